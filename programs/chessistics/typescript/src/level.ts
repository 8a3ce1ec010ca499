/** A level: one board, one stock, and one mission. */

import { checkHasDemand, Fields, readCells, readStock } from "./document";
import { MAX_SIDE, type Patch, type Stock } from "./game";

export interface Level {
  readonly name: string;
  readonly terrain: Patch;
  readonly stock: Stock;
}

export function loadLevel(source: string): Level {
  const fields = Fields.open(source);
  const name = fields.text("name");
  const width = fields.integer("width", 1, MAX_SIDE);
  const height = fields.integer("height", 1, MAX_SIDE);
  const cells = readCells(fields, fields, width, height);
  const stock = readStock(fields);
  checkHasDemand(cells);
  return { name, terrain: { width, height, cells }, stock };
}
