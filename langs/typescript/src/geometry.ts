/** Squares, and the rays, steps and distances between them. a1 is 0, b1 is 1 and h8 is 63. */

import { BISHOP, KNIGHT, QUEEN, ROOK, WHITE } from "./pieces";
import type { ByColour, Colour, OfficerKind } from "./pieces";

/** The union of the integers from 0 to `Limit` - 1. */
type Below<Limit extends number, Found extends number[] = []> = Found["length"] extends Limit
  ? Found[number]
  : Below<Limit, [...Found, Found["length"]]>;

// As unions, these index a table with no `undefined` to rule out. Only arithmetic has to assert them.
export type Square = Below<64>;
export type File = Below<8>;
export type Rank = Below<8>;

export type Squares = readonly Square[];
export type Rays = readonly Squares[];
export type BySquare<T> = Readonly<Record<Square, T>>;
type Offset = readonly [files: number, ranks: number];

export const FILES: readonly File[] = [0, 1, 2, 3, 4, 5, 6, 7];
export const SQUARES = [...Array(64).keys()] as Squares;

export function fileOf(square: Square): File {
  return (square & 7) as File;
}

export function rankOf(square: Square): Rank {
  return (square >> 3) as Rank;
}

/** The square as `colour` sees it, with its own back rank first. */
export function relativeSquare(colour: Colour, square: Square): Square {
  return colour === WHITE ? square : ((square ^ 56) as Square);
}

/** The next square for a pawn of `colour`, which must not be on its last rank. */
export function ahead(colour: Colour, square: Square): Square {
  return (colour === WHITE ? square + 8 : square - 8) as Square;
}

export function bySquare<T>(entry: (square: Square) => T): BySquare<T> {
  return SQUARES.map(entry) as T[] & BySquare<T>;
}

function ray(square: Square, [files, ranks]: Offset, reach: number): Squares {
  const squares: Square[] = [];
  let file = fileOf(square) + files;
  let rank = rankOf(square) + ranks;
  while (squares.length < reach && file >= 0 && file < 8 && rank >= 0 && rank < 8) {
    squares.push((rank * 8 + file) as Square);
    file += files;
    rank += ranks;
  }
  return squares;
}

function rays(offsets: readonly Offset[], reach: number): BySquare<Rays> {
  return bySquare((square) =>
    offsets.map((offset) => ray(square, offset, reach)).filter((line) => line.length > 0),
  );
}

function steps(raysBySquare: BySquare<Rays>): BySquare<Squares> {
  return bySquare((square) => raysBySquare[square].map((line) => line[0]).filter((step) => step !== undefined));
}

const JUMPS = rays([[1, 2], [2, 1], [2, -1], [1, -2], [-1, -2], [-2, -1], [-2, 1], [-1, 2]], 1);
const DIAGONALS = rays([[1, 1], [1, -1], [-1, -1], [-1, 1]], 7);
const STRAIGHTS = rays([[0, 1], [1, 0], [0, -1], [-1, 0]], 7);

export const SQUARE_NAMES = bySquare((square) => `${"abcdefgh".charAt(fileOf(square))}${rankOf(square) + 1}`);

/** The rays of an officer, nearest square first. A knight's are one long. */
export const RAYS: Readonly<Record<OfficerKind, BySquare<Rays>>> = {
  [KNIGHT]: JUMPS,
  [BISHOP]: DIAGONALS,
  [ROOK]: STRAIGHTS,
  [QUEEN]: bySquare((square) => STRAIGHTS[square].concat(DIAGONALS[square])),
};

export const KNIGHT_STEPS = steps(RAYS[KNIGHT]);
export const KING_STEPS = steps(RAYS[QUEEN]);

export const PAWN_ATTACKS: ByColour<BySquare<Squares>> = [
  steps(rays([[-1, 1], [1, 1]], 1)),
  steps(rays([[-1, -1], [1, -1]], 1)),
];

/** By both squares, in king moves. */
export const DISTANCE = bySquare((from) =>
  bySquare((to) => Math.max(Math.abs((from & 7) - (to & 7)), Math.abs((from >> 3) - (to >> 3)))),
);
