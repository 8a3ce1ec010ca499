/** How freely the officers move. */

import type { Officer } from "./context";
import type { Term } from "./score";
import { TABLES } from "./tables";

/** Scores an officer by the squares it attacks that hold no friend. */
function mobility(officer: Officer): number {
  const bonus = TABLES[officer.kind].mobility[officer.mobility];
  if (bonus === undefined) throw new RangeError("an officer attacks more squares than its kind can");
  return bonus;
}

export const MOBILITY_TERMS: readonly Term[] = [
  { name: "mobility", per: "officer", counts: "always", value: mobility },
];
