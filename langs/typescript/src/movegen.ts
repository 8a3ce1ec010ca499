/** Legal moves. Pins and checks decide legality, so only en passant is tried on the board. */

import { findThreats, inCheck, isAttacked, type Pin } from "./attacks";
import type { Board } from "./board";
import { CASTLES } from "./castling";
import { ahead, KING_STEPS, PAWN_ATTACKS, rankOf, RAYS } from "./geometry";
import type { Rays, Square, Squares } from "./geometry";
import { makeMove, originOf, targetOf, withPromotion, type Move } from "./moves";
import { BISHOP, colourOf, EMPTY, KING, kindOf, KNIGHT, makePiece, opponent, PAWN, QUEEN, ROOK } from "./pieces";
import type { ByColour } from "./pieces";

const PROMOTIONS = [QUEEN, ROOK, BISHOP, KNIGHT] as const;

// The rank that a pawn starts on, and the one that it promotes from.
const HOME_RANK: ByColour<number> = [1, 6];
const PROMOTING_RANK: ByColour<number> = [6, 1];

/** Every legal move, in no set order. */
export function legalMoves(board: Board): Move[] {
  const { checks, pins } = findThreats(board);
  let moves: Move[] = [];
  if (checks.length < 2) {
    addPieceMoves(moves, board);
    if (pins.length > 0) moves = keepingPins(moves, pins);
    if (checks[0] !== undefined) moves = endingOn(moves, checks[0]);
    else addCastling(moves, board);
    addEnPassant(moves, board);
  }
  addKingSteps(moves, board);
  return moves;
}

function keepingPins(moves: readonly Move[], pins: readonly Pin[]): Move[] {
  return moves.filter((move) =>
    pins.every((pin) => pin.square !== originOf(move) || pin.line.includes(targetOf(move))),
  );
}

function endingOn(moves: readonly Move[], line: Squares): Move[] {
  return moves.filter((move) => line.includes(targetOf(move)));
}

function addPieceMoves(moves: Move[], board: Board): void {
  const { squares, turn: us } = board;
  for (let index = 0; index < 64; index++) {
    const origin = index as Square;
    const piece = squares[origin];
    if (piece === EMPTY || colourOf(piece) !== us) continue;
    const kind = kindOf(piece);
    if (kind === PAWN) addPawnMoves(moves, board, origin);
    else if (kind !== KING) addOfficerMoves(moves, board, origin, RAYS[kind][origin]);
  }
}

function addOfficerMoves(moves: Move[], board: Board, origin: Square, rays: Rays): void {
  const { squares, turn: us } = board;
  for (let direction = 0, ray; (ray = rays[direction]) !== undefined; direction++) {
    for (let step = 0, target; (target = ray[step]) !== undefined; step++) {
      const piece = squares[target];
      if (piece === EMPTY || colourOf(piece) !== us) moves.push(makeMove(origin, target));
      if (piece !== EMPTY) break;
    }
  }
}

function addPawnMoves(moves: Move[], board: Board, origin: Square): void {
  const { squares, turn: us } = board;
  const first = moves.length;
  const rank = rankOf(origin);
  const next = ahead(us, origin);
  if (squares[next] === EMPTY) {
    moves.push(makeMove(origin, next));
    if (rank === HOME_RANK[us] && squares[ahead(us, next)] === EMPTY) moves.push(makeMove(origin, ahead(us, next)));
  }
  const targets = PAWN_ATTACKS[us][origin];
  for (let index = 0, target; (target = targets[index]) !== undefined; index++) {
    const piece = squares[target];
    if (piece !== EMPTY && colourOf(piece) !== us) moves.push(makeMove(origin, target));
  }
  if (rank === PROMOTING_RANK[us]) promoteFrom(moves, first);
}

/** Replaces each move from index `first` on by its four promotions. */
function promoteFrom(moves: Move[], first: number): void {
  for (const move of moves.splice(first)) {
    for (const kind of PROMOTIONS) moves.push(withPromotion(move, kind));
  }
}

// Two pawns leave a rank at once, which can uncover a check that no pin shows.
function addEnPassant(moves: Move[], board: Board): void {
  const { enPassant: target, turn: us } = board;
  if (target === null) return;
  for (const origin of PAWN_ATTACKS[opponent(us)][target]) {
    if (board.squares[origin] !== makePiece(us, PAWN)) continue;
    const move = makeMove(origin, target);
    board.make(move);
    if (!inCheck(board, us)) moves.push(move);
    board.unmake();
  }
}

function addCastling(moves: Move[], board: Board): void {
  const { squares, turn: us } = board;
  for (let index = 0, castle; (castle = CASTLES[index]) !== undefined; index++) {
    if (
      castle.colour === us &&
      (board.castling & castle.right) !== 0 &&
      castle.between.every((square) => squares[square] === EMPTY) &&
      !isAttacked(squares, castle.rookTo, opponent(us)) &&
      !isAttacked(squares, castle.kingTo, opponent(us))
    ) {
      moves.push(makeMove(castle.kingFrom, castle.kingTo));
    }
  }
}

function addKingSteps(moves: Move[], board: Board): void {
  const { squares, turn: us } = board;
  const origin = board.kings[us];
  // The king is lifted, or it would hide the squares behind it from a checking slider.
  squares[origin] = EMPTY;
  const targets = KING_STEPS[origin];
  for (let index = 0, target; (target = targets[index]) !== undefined; index++) {
    const piece = squares[target];
    if ((piece === EMPTY || colourOf(piece) !== us) && !isAttacked(squares, target, opponent(us))) {
      moves.push(makeMove(origin, target));
    }
  }
  squares[origin] = makePiece(us, KING);
}
