/** The position, with make and unmake. */

import { castleOf, RIGHTS_KEPT } from "./castling";
import { ahead, SQUARES, type Square } from "./geometry";
import { originOf, promotionOf, targetOf, type Move } from "./moves";
import { BLACK, EMPTY, KING, kindOf, makePiece, opponent, PAWN, WHITE } from "./pieces";
import type { Colour, Piece } from "./pieces";

/** The piece on each square. */
export type Mailbox = Uint8Array & Record<Square, Piece>;

interface Undo {
  readonly move: Move;
  readonly captured: Piece;
  readonly castling: number;
  readonly enPassant: Square | null;
  readonly halfmoveClock: number;
}

function findKing(squares: Mailbox, colour: Colour): Square {
  const king = SQUARES.find((square) => squares[square] === makePiece(colour, KING));
  if (king === undefined) throw new RangeError("a side has no king");
  return king;
}

/** A mailbox of 64 pieces, the rest of a FEN, and the moves made since. */
export class Board {
  readonly kings: [white: Square, black: Square];
  castling = 0;
  enPassant: Square | null = null;
  halfmoveClock = 0;
  fullmoveNumber = 1;
  private readonly history: Undo[] = [];

  /** Takes over `squares`, which holds one king a side. */
  constructor(
    readonly squares: Mailbox,
    public turn: Colour,
  ) {
    this.kings = [findKing(squares, WHITE), findKing(squares, BLACK)];
  }

  get canUnmake(): boolean {
    return this.history.length > 0;
  }

  /** Plays a move from the move generator. */
  make(move: Move): void {
    const { squares, turn: us, castling, enPassant, halfmoveClock } = this;
    const origin = originOf(move);
    const target = targetOf(move);
    const promotion = promotionOf(move);
    const kind = kindOf(squares[origin]);
    const captured = squares[target];
    this.history.push({ move, captured, castling, enPassant, halfmoveClock });

    squares[origin] = EMPTY;
    squares[target] = makePiece(us, promotion === EMPTY ? kind : promotion);
    this.enPassant = null;
    if (kind === KING) {
      this.kings[us] = target;
      this.swapCastlingRook(origin, target);
    } else if (kind === PAWN && target === enPassant) {
      squares[ahead(opponent(us), target)] = EMPTY;
    } else if (kind === PAWN && Math.abs(target - origin) === 16) {
      this.enPassant = ahead(us, origin);
    }

    this.castling &= RIGHTS_KEPT[origin] & RIGHTS_KEPT[target];
    this.halfmoveClock = captured !== EMPTY || kind === PAWN ? 0 : halfmoveClock + 1;
    if (us === BLACK) this.fullmoveNumber++;
    this.turn = opponent(us);
  }

  /** Takes back the last move. */
  unmake(): void {
    const undo = this.history.pop();
    if (undo === undefined) throw new RangeError("unmake without make");
    const { squares, turn: them } = this;
    const us = opponent(them);
    const origin = originOf(undo.move);
    const target = targetOf(undo.move);
    const kind = promotionOf(undo.move) === EMPTY ? kindOf(squares[target]) : PAWN;

    squares[origin] = makePiece(us, kind);
    squares[target] = undo.captured;
    if (kind === KING) {
      this.kings[us] = origin;
      this.swapCastlingRook(origin, target);
    } else if (kind === PAWN && target === undo.enPassant) {
      squares[ahead(them, target)] = makePiece(them, PAWN);
    }

    this.castling = undo.castling;
    this.enPassant = undo.enPassant;
    this.halfmoveClock = undo.halfmoveClock;
    if (us === BLACK) this.fullmoveNumber--;
    this.turn = us;
  }

  /** If this move of the king castles, moves the rook, or moves it back. */
  private swapCastlingRook(origin: Square, target: Square): void {
    const castle = castleOf(origin, target);
    if (castle === undefined) return;
    const { squares } = this;
    const { rookFrom, rookTo } = castle;
    [squares[rookFrom], squares[rookTo]] = [squares[rookTo], squares[rookFrom]];
  }
}
