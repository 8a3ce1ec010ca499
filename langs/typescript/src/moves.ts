/** Moves as integers: `origin | target << 6 | promotion kind << 12`. */

import { SQUARE_NAMES, type Square } from "./geometry";
import { EMPTY, LETTERS, type OfficerKind } from "./pieces";

export type Move = number;
type Promotion = OfficerKind | typeof EMPTY;

export function makeMove(origin: Square, target: Square): Move {
  return origin | (target << 6);
}

export function withPromotion(move: Move, kind: OfficerKind): Move {
  return move | (kind << 12);
}

export function originOf(move: Move): Square {
  return (move & 63) as Square;
}

export function targetOf(move: Move): Square {
  return ((move >> 6) & 63) as Square;
}

export function promotionOf(move: Move): Promotion {
  return (move >> 12) as Promotion;
}

/** The move as the protocol writes it: `e2e4`, `a7a8q`. */
export function moveName(move: Move): string {
  const promotion = promotionOf(move);
  const squares = SQUARE_NAMES[originOf(move)] + SQUARE_NAMES[targetOf(move)];
  return promotion === EMPTY ? squares : squares + LETTERS.charAt(promotion);
}

/** Compares two different moves in the ASCII order of their names. */
export function compareNames(first: Move, second: Move): number {
  return moveName(first) < moveName(second) ? -1 : 1;
}
