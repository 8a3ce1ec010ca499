/** A campaign: missions that follow each other on one growing board. */

import type { Game } from "../game";
import { MODELS } from "../pieces";
import { refuse } from "../refusal";
import { status } from "../replies";
import type { Commands, Session } from "../session";
import { loadCampaign, type Mission } from "./loader";

const NO_MISSION = "no mission is left";

export function campaignCommands(session: Session): Commands {
  let missions: readonly Mission[] = [];
  return {
    "campaign SOURCE": (source) => {
      const campaign = loadCampaign(source);
      missions = campaign.missions;
      session.restart(missions.length);
      return [`loaded ${campaign.name}`, ...startNext(session.game, missions)];
    },
    advance: () => {
      const { game } = session;
      if (game.mission === game.missions) refuse(NO_MISSION);
      if (game.completed < game.mission) refuse("the mission is not complete");
      game.isPaused = false;
      return startNext(game, missions);
    },
  };
}

function startNext(game: Game, missions: readonly Mission[]): string[] {
  const { name, description, patch, stock } = missions[game.mission] ?? refuse(NO_MISSION);
  const newCells = patch.width * patch.height - game.width * game.height;
  const unlocked = MODELS.filter((model) => stock.has(model) && !game.stock.has(model));
  game.startMission(patch, stock);
  return [
    `mission_started ${game.mission} ${name}`,
    ...(description === undefined ? [] : [`story ${description}`]),
    `terrain_expanded ${patch.width} ${patch.height} new_cells=${newCells}`,
    ...unlocked.map((model) => `unlocked ${model.name}`),
    status(game),
  ];
}
