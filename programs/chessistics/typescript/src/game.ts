/** The state of a game, and the player's edits to it. */

import { type Model, type Point, reaches, samePoint } from "./pieces";
import { refuse } from "./refusal";

export const MAX_SIDE = 16;

export interface BuildingCell {
  readonly type: "production" | "demand";
  readonly at: Point;
  readonly name: string;
  readonly cargo: string;
  readonly amount: number;
}

export type Cell = BuildingCell | { readonly type: "empty" | "wall"; readonly at: Point };

export interface Building extends BuildingCell {
  readonly mission: number;
  /** A production's buffer, or all that a demand has received. */
  held: number;
}

/** A board's new size, and the cells that it gains. */
export interface Patch {
  readonly width: number;
  readonly height: number;
  readonly cells: readonly Cell[];
}

/** A count for each model that is unlocked. */
export type Stock = Map<Model, number>;

export interface Route {
  readonly start: Point;
  readonly end: Point;
}

export interface Piece {
  readonly id: number;
  readonly model: Model;
  route: Route;
  at: Point;
  cargo: { readonly name: string; readonly giver?: number } | null;
}

export class Game {
  walls: readonly Point[] = [];
  /** In reading order. */
  buildings: Building[] = [];
  stock: Stock = new Map();
  /** By priority. */
  pieces: Piece[] = [];
  turn = 0;
  isPaused = true;
  mission = 0;
  completed = 0;
  private lastId = 0;

  constructor(
    readonly missions: number,
    public width = 0,
    public height = 0,
  ) {}

  snapshot(): Game {
    return Object.assign(new Game(this.missions), this, {
      buildings: this.buildings.map((building) => ({ ...building })),
      stock: new Map(this.stock),
      pieces: this.pieces.map((piece) => ({ ...piece })),
    });
  }

  startMission({ width, height, cells }: Patch, stock: Stock): void {
    this.mission += 1;
    this.width = width;
    this.height = height;
    this.walls = [
      ...this.walls.filter((wall) => !cells.some(({ at }) => samePoint(at, wall))),
      ...cells.filter(({ type }) => type === "wall").map(({ at }) => at),
    ];
    for (const cell of cells) {
      if ("cargo" in cell) this.buildings.push({ ...cell, mission: this.mission, held: 0 });
    }
    this.buildings.sort((a, b) => a.at.row - b.at.row || a.at.col - b.at.col);
    for (const [model, count] of stock) this.addToStock(model, count);
  }

  isWall(point: Point): boolean {
    return this.walls.some((wall) => samePoint(wall, point));
  }

  buildingAt(point: Point): Building | undefined {
    return this.buildings.find(({ at }) => samePoint(at, point));
  }

  pieceAt(point: Point): Piece | undefined {
    return this.pieces.find(({ at }) => samePoint(at, point));
  }

  /** Returns the new piece's number. */
  place(model: Model, route: Route): number {
    const count = this.stock.get(model) ?? refuse("the piece is locked");
    if (count === 0) refuse("the stock is empty");
    this.checkRoute(model, route);
    this.addToStock(model, -1);
    this.pieces.push({ id: ++this.lastId, model, route, at: route.start, cargo: null });
    this.pieces.sort((a, b) => b.model.rank - a.model.rank || a.id - b.id);
    return this.lastId;
  }

  /** Returns the old route. */
  move(id: number, route: Route): Route {
    const piece = this.findPiece(id);
    const oldRoute = piece.route;
    this.checkRoute(piece.model, route, piece);
    piece.route = route;
    piece.at = route.start;
    piece.cargo = null;
    return oldRoute;
  }

  remove(id: number): void {
    this.addToStock(this.findPiece(id).model, 1);
    this.pieces = this.pieces.filter((piece) => piece.id !== id);
  }

  private addToStock(model: Model, count: number): void {
    this.stock.set(model, (this.stock.get(model) ?? 0) + count);
  }

  private findPiece(id: number): Piece {
    return this.pieces.find((piece) => piece.id === id) ?? refuse("no such piece");
  }

  private checkRoute(model: Model, route: Route, mover?: Piece): void {
    if (!reaches(model, route.start, route.end)) refuse("the piece does not move so");
    const path = model.kind === "knight" ? [route.start, route.end] : lineOf(route);
    if (path.some((at) => this.isWall(at) || this.buildingAt(at) !== undefined)) refuse("the route is blocked");
    const occupant = this.pieceAt(route.start);
    if (occupant && occupant !== mover) refuse("the cell is occupied");
  }
}

function lineOf({ start, end }: Route): Point[] {
  const [across, down] = [end.col - start.col, end.row - start.row];
  return Array.from({ length: Math.max(Math.abs(across), Math.abs(down)) + 1 }, (_, steps) => ({
    col: start.col + steps * Math.sign(across),
    row: start.row + steps * Math.sign(down),
  }));
}
