/** The king's shelter and the pressure on it. */

import { FILES, type File } from "../geometry";
import { hasRank, type Officer, type Side } from "./context";
import { sum, type Term } from "./score";
import { TABLES } from "./tables";

const SHIELD_IN_FRONT = 30;
const SHIELD_BESIDE = 20;
const SHIELD_ADVANCED = 10;
const BARE_FILE = -30;
const ATTACKER = -10;
const CENTRE_FILES = [3, 4];
const MAX_DISTANCE = 7;

function shieldOnFile({ king, ownPawns }: Side, file: File): number {
  if (hasRank(ownPawns[file], king.rank + 1)) return file === king.file ? SHIELD_IN_FRONT : SHIELD_BESIDE;
  return hasRank(ownPawns[file], king.rank + 2) ? SHIELD_ADVANCED : 0;
}

/** Rewards the pawns just ahead of a king that has left the centre files. */
function shield(side: Side): number {
  const { file } = side.king;
  if (CENTRE_FILES.includes(file)) return 0;
  const files = FILES.filter((near) => Math.abs(near - file) <= 1);
  return sum(files, (near) => shieldOnFile(side, near));
}

/** Penalises a king with no friendly pawn on its file. */
function kingFile({ king, ownPawns }: Side): number {
  return ownPawns[king.file] === 0 ? BARE_FILE : 0;
}

/** Penalises each enemy officer that attacks a square next to the king. */
function kingAttackers(side: Side): number {
  return sum(side.enemyOfficers, (officer) => (officer.attacksKingZone ? ATTACKER : 0));
}

/** Rewards an officer for standing near the enemy king. */
function tropism({ kind, enemyKingDistance }: Officer): number {
  return TABLES[kind].tropismWeight * (MAX_DISTANCE - enemyKingDistance);
}

export const KING_SAFETY_TERMS: readonly Term[] = [
  { name: "shield", per: "side", counts: "middlegame", value: shield },
  { name: "king_file", per: "side", counts: "middlegame", value: kingFile },
  { name: "king_attackers", per: "side", counts: "middlegame", value: kingAttackers },
  { name: "tropism", per: "officer", counts: "middlegame", value: tropism },
];
