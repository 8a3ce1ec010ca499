/** Reads a campaign, and checks that no mission can break what was built before it. */

import { checkHasDemand, Fields, readCells, readModel, readStock } from "../document";
import { Game, MAX_SIDE, type Patch, type Stock } from "../game";
import { type Model, modelOf, MODELS, showPoint, toKind } from "../pieces";
import { Refusal, refuse } from "../refusal";

const MAX_MISSIONS = 16;
const MAX_DESCRIPTION = 200;

export interface Mission {
  readonly name: string;
  readonly description: string | undefined;
  readonly patch: Patch;
  /** What it unlocks, and what it adds. */
  readonly stock: Stock;
}

export interface Campaign {
  readonly name: string;
  readonly missions: readonly Mission[];
}

export function loadCampaign(source: string): Campaign {
  const fields = Fields.open(source);
  const name = fields.text("name");
  const width = fields.integer("initialWidth", 1, MAX_SIDE);
  const height = fields.integer("initialHeight", 1, MAX_SIDE);
  // Each mission is read against a game in which those before it have started.
  const rehearsal = new Game(0, width, height);
  const entries = fields.objects("missions");
  if (entries.length === 0 || entries.length > MAX_MISSIONS) refuse("bad missions");
  const missions = entries.map((entry, index) => {
    try {
      const mission = readMission(entry, rehearsal);
      rehearsal.startMission(mission.patch, mission.stock);
      return mission;
    } catch (error) {
      throw error instanceof Refusal ? new Refusal(`mission ${index + 1}: ${error.message}`) : error;
    }
  });
  return { name, missions };
}

function readMission(fields: Fields, earlier: Game): Mission {
  const name = fields.text("name");
  const description = fields.has("description") ? fields.text("description", MAX_DESCRIPTION) : undefined;
  const patch = readPatch(fields, earlier);
  const unlocked = readUnlocks(fields, earlier);
  const added = readStock(fields);
  const locked = MODELS.find((model) => added.has(model) && !unlocked.has(model));
  if (locked) refuse(`the stock has ${locked.name}, which is not unlocked`);
  return { name, description, patch, stock: new Map([...unlocked].map((model) => [model, added.get(model) ?? 0])) };
}

function readPatch(mission: Fields, earlier: Game): Patch {
  const fields = new Fields(mission.get("terrainPatch"));
  const width = fields.integer("newWidth", 1, MAX_SIDE);
  const height = fields.integer("newHeight", 1, MAX_SIDE);
  if (width < earlier.width || height < earlier.height) refuse("the patch shrinks the board");
  const cells = readCells(fields, mission, width, height);
  for (const { type, at } of cells) {
    if (earlier.mission === 0 || at.col >= earlier.width || at.row >= earlier.height) continue;
    if (type !== "empty") refuse(`the patch blocks old terrain at ${showPoint(at)}`);
    if (earlier.buildingAt(at)) refuse(`the patch removes the building at ${showPoint(at)}`);
  }
  checkHasDemand(cells);
  return { width, height, cells };
}

/** All that is unlocked once the mission has started. */
function readUnlocks(fields: Fields, earlier: Game): Set<Model> {
  const kinds = fields.list("unlockedPieces").map((name) => toKind(name) ?? refuse("bad unlockedPieces"));
  const unlocked = new Set([...earlier.stock.keys(), ...kinds.map((kind) => modelOf(kind, 1))]);
  for (const entry of fields.objects("unlockedLevels")) {
    const model = readModel(entry);
    if (!unlocked.has(modelOf(model.kind, 1))) refuse(`a level of ${model.kind} is unlocked before the piece`);
    unlocked.add(model);
  }
  return unlocked;
}
