/** The lines of each reply. */

import type { Game, Piece, Route } from "./game";
import { type Kind, MODELS, type Point, showPoint } from "./pieces";
import type { TurnEvents } from "./turn";

const LETTERS: Record<Kind, string> = { pawn: "P", knight: "N", bishop: "B", rook: "R", queen: "Q" };

export function status({ isPaused, turn, mission, missions, completed }: Game): string {
  const phase = isPaused ? "paused" : completed === mission ? "complete" : "running";
  return `${phase} turn=${turn} mission=${mission}/${missions} completed=${completed}`;
}

export function showRoute({ start, end }: Route): string {
  return `${showPoint(start)} ${showPoint(end)}`;
}

function showPiece({ id, model, at }: Piece): string {
  return `${id} ${model.name} at ${showPoint(at)}`;
}

export function transfers(events: TurnEvents): string[] {
  return events.transfers.map(({ cargo, from, to }) => `transfer ${cargo} from ${showPoint(from)} to ${showPoint(to)}`);
}

/** A turn's collisions, and the mission that it completed. */
export function outcome(game: Game, { losses, hasCompletedMission }: TurnEvents): string[] {
  const lines = losses.map(({ piece, winner }) => `returned ${showPiece(piece)} by ${winner?.id ?? "tie"}`);
  if (losses.length > 0) lines.push("auto_pause");
  if (hasCompletedMission) lines.push(`mission_complete ${game.mission} turn=${game.turn}`);
  if (hasCompletedMission && game.mission === game.missions) lines.push("victory");
  return lines;
}

export function inventory({ stock, pieces, buildings }: Game): string[] {
  return [
    ...MODELS.flatMap((model) => {
      const count = stock.get(model);
      return count === undefined ? [] : `stock ${model.name} count=${count}`;
    }),
    ...pieces.map(
      (piece) => `piece ${showPiece(piece)} route ${showRoute(piece.route)} cargo=${piece.cargo?.name ?? "-"}`,
    ),
    ...buildings.map(
      ({ type, at, cargo, held, amount, mission, name }) =>
        `${type} ${showPoint(at)} ${cargo} ${held}/${amount} mission=${mission} ${name}`,
    ),
  ];
}

export function drawing(game: Game): string[] {
  const line = (label: string, cell: (col: number) => string): string =>
    label.padStart(2) + Array.from({ length: game.width }, (_, col) => cell(col).padStart(4)).join("");
  return [
    line("", String),
    ...Array.from({ length: game.height }, (_, row) => line(String(row), (col) => symbol(game, { col, row }))),
  ];
}

function symbol(game: Game, at: Point): string {
  const piece = game.pieceAt(at);
  if (piece) return `${LETTERS[piece.model.kind]}${piece.model.level}${piece.cargo?.name.charAt(0) ?? ""}`;
  const building = game.buildingAt(at);
  if (building) return (building.type === "production" ? "+" : "-") + building.cargo.charAt(0);
  return game.isWall(at) ? "#" : ".";
}
