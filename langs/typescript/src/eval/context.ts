/**
 * One scan of the board, shared by every term.
 * Squares and ranks here are as their side sees them, counted from 0, so no term knows of colours.
 */

import type { Board } from "../board";
import { DISTANCE, fileOf, rankOf, RAYS, relativeSquare } from "../geometry";
import type { File, Rank, Square } from "../geometry";
import { BLACK, colourOf, EMPTY, KING, kindOf, opponent, PAWN, WHITE } from "../pieces";
import type { ByColour, Colour, Kind, OfficerKind } from "../pieces";

/** By file: a mask with bit r set for a pawn on rank r. */
export type PawnFiles = Readonly<Record<File, number>>;

export interface Man<K extends Kind = Kind> {
  readonly kind: K;
  readonly square: Square;
  readonly file: File;
  readonly rank: Rank;
}

export type Pawn = Man<typeof PAWN>;

/** A knight, bishop, rook or queen, and what it attacks. */
export interface Officer extends Man<OfficerKind> {
  readonly mobility: number;
  readonly enemyKingDistance: number;
  readonly attacksKingZone: boolean;
}

interface Army {
  readonly king: Man<typeof KING>;
  readonly pawns: Pawn[];
  readonly officers: Officer[];
}

/** The position from one side. */
export interface Side {
  readonly men: readonly Man[];
  readonly king: Man<typeof KING>;
  readonly pawns: readonly Pawn[];
  readonly officers: readonly Officer[];
  readonly enemyOfficers: readonly Officer[];
  readonly ownPawns: PawnFiles;
  readonly enemyPawns: PawnFiles;
  /** The pawns on the two files next to each file, taken together. */
  readonly ownNeighbours: PawnFiles;
  readonly enemyNeighbours: PawnFiles;
}

export type Context = ByColour<Side>;

export function hasRank(mask: number, rank: number): boolean {
  return ((mask >> rank) & 1) === 1;
}

export function anyAhead(mask: number, rank: number): boolean {
  return mask >> rank > 1;
}

/** Gathers all that the terms read. */
export function scan(board: Board): Context {
  const armies = [loneKing(board, WHITE), loneKing(board, BLACK)] as const;
  for (let index = 0; index < 64; index++) {
    const square = index as Square;
    const piece = board.squares[square];
    if (piece === EMPTY) continue;
    const colour = colourOf(piece);
    const kind = kindOf(piece);
    if (kind === PAWN) armies[colour].pawns.push(man(colour, kind, square));
    else if (kind !== KING) armies[colour].officers.push(survey(board, colour, kind, square));
  }
  return [sideOf(armies[WHITE], armies[BLACK]), sideOf(armies[BLACK], armies[WHITE])];
}

function loneKing(board: Board, colour: Colour): Army {
  return { king: man(colour, KING, board.kings[colour]), pawns: [], officers: [] };
}

function man<K extends Kind>(colour: Colour, kind: K, onBoard: Square): Man<K> {
  const square = relativeSquare(colour, onBoard);
  return { kind, square, file: fileOf(square), rank: rankOf(square) };
}

function survey({ squares, kings }: Board, colour: Colour, kind: OfficerKind, origin: Square): Officer {
  const kingDistance = DISTANCE[kings[opponent(colour)]];
  let mobility = 0;
  let attacksKingZone = false;
  for (const ray of RAYS[kind][origin]) {
    for (const target of ray) {
      const piece = squares[target];
      attacksKingZone ||= kingDistance[target] === 1;
      if (piece === EMPTY || colourOf(piece) !== colour) mobility++;
      if (piece !== EMPTY) break;
    }
  }
  const { square, file, rank } = man(colour, kind, origin);
  return { kind, square, file, rank, mobility, enemyKingDistance: kingDistance[origin], attacksKingZone };
}

function sideOf({ king, pawns, officers }: Army, enemy: Army): Side {
  const ownPawns: Record<File, number> = [0, 0, 0, 0, 0, 0, 0, 0];
  const enemyPawns: Record<File, number> = [0, 0, 0, 0, 0, 0, 0, 0];
  for (const { file, rank } of pawns) ownPawns[file] |= 1 << rank;
  for (const { file, rank } of enemy.pawns) enemyPawns[file] |= 1 << (7 - rank);
  return {
    men: [king, ...pawns, ...officers],
    king,
    pawns,
    officers,
    enemyOfficers: enemy.officers,
    ownPawns,
    enemyPawns,
    ownNeighbours: neighbours(ownPawns),
    enemyNeighbours: neighbours(enemyPawns),
  };
}

function neighbours({ 0: a, 1: b, 2: c, 3: d, 4: e, 5: f, 6: g, 7: h }: PawnFiles): PawnFiles {
  return [b, a | c, b | d, c | e, d | f, e | g, f | h, g];
}
