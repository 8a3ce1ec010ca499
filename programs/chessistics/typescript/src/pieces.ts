/** The kinds of piece, their levels, and how they move. */

export const KINDS = ["pawn", "knight", "bishop", "rook", "queen"] as const;
export const LEVELS = 3;

export type Kind = (typeof KINDS)[number];

export interface Point {
  readonly col: number;
  readonly row: number;
}

/** A kind at a level. There is one object for each, so models can be keys. */
export interface Model {
  readonly kind: Kind;
  readonly level: number;
  readonly name: string;
  /** Orders by status, then level. */
  readonly rank: number;
}

const STATUS: Record<Kind, number> = { pawn: 1, knight: 3, bishop: 3, rook: 5, queen: 9 };

export const MODELS: readonly Model[] = KINDS.flatMap((kind) =>
  [1, 2, 3].map((level) => ({ kind, level, name: `${kind} ${level}`, rank: STATUS[kind] * LEVELS + level })),
);

export function toKind(name: unknown): Kind | undefined {
  return KINDS.find((kind) => kind === name);
}

export function modelOf(kind: Kind, level: number): Model {
  const model = MODELS.find((each) => each.kind === kind && each.level === level);
  if (!model) throw new RangeError(`no piece has level ${level}`);
  return model;
}

/** Whether the two are one move apart on an empty board. */
export function reaches({ kind, level }: Model, from: Point, to: Point): boolean {
  const across = Math.abs(to.col - from.col);
  const down = Math.abs(to.row - from.row);
  const inRange = across + down > 0 && Math.max(across, down) <= level;
  const isStraight = across === 0 || down === 0;
  switch (kind) {
    case "pawn":
      return across + down === 1;
    case "knight":
      return across * down === 2;
    case "bishop":
      return inRange && across === down;
    case "rook":
      return inRange && isStraight;
    case "queen":
      return inRange && (isStraight || across === down);
  }
}

export function samePoint(a: Point, b: Point): boolean {
  return a.col === b.col && a.row === b.row;
}

export function touches(a: Point, b: Point): boolean {
  return Math.abs(a.col - b.col) + Math.abs(a.row - b.row) === 1;
}

export function showPoint({ col, row }: Point): string {
  return `${col} ${row}`;
}
