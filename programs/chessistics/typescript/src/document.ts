/** Reads typed values from a level or a campaign, or refuses. */

import { isUtf8 } from "node:buffer";
import { readFileSync } from "node:fs";

import type { BuildingCell, Cell, Stock } from "./game";
import { LEVELS, type Model, modelOf, type Point, samePoint, showPoint, toKind } from "./pieces";
import { refuse } from "./refusal";

const MAX_NAME = 40;
const MAX_AMOUNT = { production: 4, demand: 999 };
const MAX_COUNT = 99;

/** A JSON object. Any other value counts as one with no keys. */
export class Fields {
  private readonly values: ReadonlyMap<string, unknown>;

  constructor(value: unknown) {
    this.values = new Map(value instanceof Object ? Object.entries(value) : []);
  }

  /** `source` is JSON if it starts with a brace, or else a file's path; either way, a byte a character. */
  static open(source: string): Fields {
    const argument = Buffer.from(source, "latin1");
    const bytes = source.startsWith("{") ? argument : attempt(() => readFileSync(argument), "cannot read the file");
    if (!isUtf8(bytes)) refuse("bad JSON");
    return new Fields(attempt((): unknown => JSON.parse(bytes.toString()), "bad JSON"));
  }

  get(key: string): unknown {
    return this.values.get(key);
  }

  has(key: string): boolean {
    return this.values.has(key);
  }

  integer(key: string, least: number, most: number): number {
    const value = this.get(key);
    const isValid = typeof value === "number" && Number.isInteger(value) && value >= least && value <= most;
    return isValid ? value : refuse(`bad ${key}`);
  }

  text(key: string, mostBytes = MAX_NAME): string {
    const value = this.get(key);
    const isValid = typeof value === "string" && /^[ -\uffff]+$/.test(value) && Buffer.byteLength(value) <= mostBytes;
    return isValid ? value : refuse(`bad ${key}`);
  }

  /** An absent list is empty. */
  list(key: string): unknown[] {
    const value = this.has(key) ? this.get(key) : [];
    return Array.isArray(value) ? (value as unknown[]) : refuse(`bad ${key}`);
  }

  objects(key: string): Fields[] {
    return this.list(key).map((value) => new Fields(value));
  }
}

function attempt<T>(action: () => T, reason: string): T {
  try {
    return action();
  } catch {
    return refuse(reason);
  }
}

export function readModel(fields: Fields): Model {
  const kind = toKind(fields.get("kind")) ?? refuse("bad kind");
  return modelOf(kind, fields.has("level") ? fields.integer("level", 1, LEVELS) : 1);
}

export function readStock(fields: Fields): Stock {
  const stock: Stock = new Map();
  for (const entry of fields.objects("stock")) {
    const model = readModel(entry);
    stock.set(model, (stock.get(model) ?? 0) + entry.integer("count", 1, MAX_COUNT));
  }
  return stock;
}

/** The `cells` of one object and the `demands` of another. */
export function readCells(terrain: Fields, goals: Fields, width: number, height: number): Cell[] {
  const cells: Cell[] = [];
  const readPlace = (fields: Fields): Point => {
    const at = { col: fields.integer("col", 0, width - 1), row: fields.integer("row", 0, height - 1) };
    return cells.some((cell) => samePoint(cell.at, at)) ? refuse(`cell ${showPoint(at)} is listed twice`) : at;
  };
  for (const cell of terrain.objects("cells")) cells.push(readCell(cell, readPlace(cell)));
  for (const demand of goals.objects("demands")) cells.push(readBuilding(demand, "demand", readPlace(demand)));
  return cells;
}

export function checkHasDemand(cells: readonly Cell[]): void {
  if (!cells.some(({ type }) => type === "demand")) refuse("there is no demand");
}

function readCell(fields: Fields, at: Point): Cell {
  const type = fields.get("type");
  if (type === "empty" || type === "wall") return { type, at };
  if (type === "production" || type === "demand") return readBuilding(new Fields(fields.get(type)), type, at);
  return refuse("bad type");
}

function readBuilding(fields: Fields, type: BuildingCell["type"], at: Point): BuildingCell {
  const name = fields.text("name");
  const cargo = fields.text("cargo");
  if (!/^[a-z]{1,12}$/.test(cargo)) refuse("bad cargo");
  return { type, at, name, cargo, amount: fields.integer("amount", 1, MAX_AMOUNT[type]) };
}
