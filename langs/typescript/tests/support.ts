/** Positions and helpers that the tests share. */

import { FEATURES } from "../src/features";
import { Engine } from "../src/protocol";

export const KIWIPETE = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1";
export const PROMOTIONS = "r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1";
export const ROOK_ENDING = "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1";
export const FOOLS_MATE = "rnb1kbnr/pppp1ppp/8/4p3/6Pq/5P2/PPPPP2P/RNBQKBNR w KQkq - 1 3";
export const STALEMATE = "7k/5Q2/6K1/8/8/8/8/8 b - - 0 1";

export function lastReply(...lines: string[]): string {
  const engine = new Engine(FEATURES);
  return lines.map((line) => engine.respond(line)).at(-1) ?? "";
}

export function swapColours(fen: string): string {
  const [placement = "", turn] = fen.split(" ");
  const swapped = placement.replace(/[a-z]/gi, (letter) => (letter < "a" ? letter.toLowerCase() : letter.toUpperCase()));
  return `${swapped.split("/").reverse().join("/")} ${turn === "w" ? "b" : "w"} - -`;
}
