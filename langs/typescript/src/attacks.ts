/** Attacked squares, checks and pins, all found by looking outward from one square. */

import type { Board, Mailbox } from "./board";
import { KING_STEPS, KNIGHT_STEPS, PAWN_ATTACKS, RAYS } from "./geometry";
import type { Rays, Square, Squares } from "./geometry";
import { BISHOP, colourOf, EMPTY, KING, KNIGHT, makePiece, opponent, PAWN, QUEEN, ROOK } from "./pieces";
import type { Colour, Piece } from "./pieces";

export interface Pin {
  readonly square: Square;
  readonly line: Squares;
}

/** What binds the side to move. A line runs from beside its king up to and onto the attacker. */
export interface Threats {
  readonly checks: Squares[];
  readonly pins: Pin[];
}

function standsOnAny(squares: Mailbox, origins: Squares, piece: Piece): boolean {
  for (let index = 0, origin; (origin = origins[index]) !== undefined; index++) {
    if (squares[origin] === piece) return true;
  }
  return false;
}

function slidesAlongAny(squares: Mailbox, rays: Rays, slider: Piece, queen: Piece): boolean {
  for (let direction = 0, ray; (ray = rays[direction]) !== undefined; direction++) {
    for (let step = 0, origin; (origin = ray[step]) !== undefined; step++) {
      const piece = squares[origin];
      if (piece === slider || piece === queen) return true;
      if (piece !== EMPTY) break;
    }
  }
  return false;
}

export function isAttacked(squares: Mailbox, square: Square, by: Colour): boolean {
  const queen = makePiece(by, QUEEN);
  return (
    standsOnAny(squares, PAWN_ATTACKS[opponent(by)][square], makePiece(by, PAWN)) ||
    standsOnAny(squares, KNIGHT_STEPS[square], makePiece(by, KNIGHT)) ||
    standsOnAny(squares, KING_STEPS[square], makePiece(by, KING)) ||
    slidesAlongAny(squares, RAYS[BISHOP][square], makePiece(by, BISHOP), queen) ||
    slidesAlongAny(squares, RAYS[ROOK][square], makePiece(by, ROOK), queen)
  );
}

export function inCheck(board: Board, colour: Colour): boolean {
  return isAttacked(board.squares, board.kings[colour], opponent(colour));
}

function addStepChecks(threats: Threats, board: Board, origins: Squares, attacker: Piece): void {
  for (let index = 0, origin; (origin = origins[index]) !== undefined; index++) {
    if (board.squares[origin] === attacker) threats.checks.push([origin]);
  }
}

function followRays(threats: Threats, board: Board, rays: Rays, slider: Piece): void {
  const { squares, turn: us } = board;
  const queen = makePiece(opponent(us), QUEEN);
  for (let direction = 0, ray; (ray = rays[direction]) !== undefined; direction++) {
    let shield: Square | null = null;
    for (let step = 0, square; (square = ray[step]) !== undefined; step++) {
      const piece = squares[square];
      if (piece === EMPTY) continue;
      if (shield === null && colourOf(piece) === us) {
        shield = square;
        continue;
      }
      if (piece === slider || piece === queen) {
        const line = ray.slice(0, step + 1);
        if (shield === null) threats.checks.push(line);
        else threats.pins.push({ square: shield, line });
      }
      break;
    }
  }
}

export function findThreats(board: Board): Threats {
  const king = board.kings[board.turn];
  const them = opponent(board.turn);
  const threats: Threats = { checks: [], pins: [] };
  addStepChecks(threats, board, PAWN_ATTACKS[board.turn][king], makePiece(them, PAWN));
  addStepChecks(threats, board, KNIGHT_STEPS[king], makePiece(them, KNIGHT));
  followRays(threats, board, RAYS[BISHOP][king], makePiece(them, BISHOP));
  followRays(threats, board, RAYS[ROOK][king], makePiece(them, ROOK));
  return threats;
}
