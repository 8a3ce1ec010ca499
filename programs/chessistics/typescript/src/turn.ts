/** One turn: produce, transfer, move, resolve collisions, check the mission. */

import { type Game, MAX_SIDE, type Piece } from "./game";
import { type Point, samePoint, touches } from "./pieces";

export interface Transfer {
  readonly cargo: string;
  readonly from: Point;
  readonly to: Point;
}

export interface Loss {
  readonly piece: Piece;
  /** The piece that stayed, unless there was a tie. */
  readonly winner: Piece | undefined;
}

export interface TurnEvents {
  readonly transfers: readonly Transfer[];
  readonly losses: readonly Loss[];
  readonly hasCompletedMission: boolean;
}

export function playTurn(game: Game): TurnEvents {
  game.turn += 1;
  // Cargo passes once a turn, so only these may give.
  const loaded = game.pieces.filter(({ cargo }) => cargo);
  const transfers = produce(game);
  for (const giver of loaded) {
    const transfer = give(game, giver);
    if (transfer) transfers.push(transfer);
  }
  for (const piece of game.pieces) {
    const { start, end } = piece.route;
    piece.at = samePoint(piece.at, start) ? end : start;
  }
  const losses = findLosses(game.pieces);
  for (const { piece } of losses) game.remove(piece.id);
  game.isPaused ||= losses.length > 0;
  const hasCompletedMission = game.completed < game.mission && isMissionMet(game);
  if (hasCompletedMission) game.completed += 1;
  return { transfers, losses, hasCompletedMission };
}

function produce({ buildings, pieces }: Game): Transfer[] {
  const transfers: Transfer[] = [];
  for (const building of buildings) {
    if (building.type !== "production") continue;
    building.held = building.amount;
    for (const piece of pieces) {
      if (building.held === 0 || piece.cargo || !touches(piece.at, building.at)) continue;
      building.held -= 1;
      piece.cargo = { name: building.cargo };
      transfers.push({ cargo: building.cargo, from: building.at, to: piece.at });
    }
  }
  return transfers;
}

function give({ buildings, pieces }: Game, giver: Piece): Transfer | undefined {
  const { cargo, at: from } = giver;
  if (!cargo) return undefined;
  const receiver =
    buildings.find((site) => touches(site.at, from) && site.type === "demand" && site.cargo === cargo.name) ??
    pieces.find((piece) => touches(piece.at, from) && !piece.cargo && piece.id !== cargo.giver);
  if (!receiver) return undefined;
  if ("held" in receiver) receiver.held += 1;
  else receiver.cargo = { name: cargo.name, giver: giver.id };
  giver.cargo = null;
  return { cargo: cargo.name, from, to: receiver.at };
}

function findLosses(pieces: readonly Piece[]): Loss[] {
  const cellOf = ({ at }: Piece): number => at.row * MAX_SIDE + at.col;
  const winners = new Map<number, Piece | undefined>();
  for (const piece of pieces) {
    const cell = cellOf(piece);
    if (!winners.has(cell)) winners.set(cell, piece);
    else if (winners.get(cell)?.model.rank === piece.model.rank) winners.set(cell, undefined);
  }
  return pieces
    .filter((piece) => winners.get(cellOf(piece)) !== piece)
    .map((piece) => ({ piece, winner: winners.get(cellOf(piece)) }));
}

function isMissionMet(game: Game): boolean {
  return game.buildings
    .filter(({ type, mission }) => type === "demand" && mission === game.mission)
    .every(({ held, amount }) => held >= amount);
}
