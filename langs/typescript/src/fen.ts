/** Reading and writing Forsyth-Edwards Notation. */

import { inCheck } from "./attacks";
import { Board, type Mailbox } from "./board";
import { CASTLES, rightsOf } from "./castling";
import { parseNumber } from "./digits";
import { InputError } from "./errors";
import { ahead, rankOf, relativeSquare, SQUARE_NAMES, SQUARES, type Square } from "./geometry";
import { colourOf, COLOURS, EMPTY, KINDS, KING, kindOf, makePiece, opponent, PAWN, pieceLetter, ROOK } from "./pieces";
import type { ByColour, Colour, Piece } from "./pieces";

export const START_FEN = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

const MAX_COUNTER = 999_999_999;
const MAX_MEN = 16;
const TURNS: ByColour<string> = ["w", "b"];
const PIECES = COLOURS.flatMap((colour) => KINDS.map((kind) => makePiece(colour, kind)));
const PIECE_BY_LETTER = new Map(PIECES.map((piece) => [pieceLetter(piece), piece]));

/** Reads a FEN with one space between fields, or throws InputError. */
export function parseFen(text: string): Board {
  const fields = text.split(" ");
  if (![4, 6].includes(fields.length)) throw new InputError("a FEN has six fields, or four without its counters");
  const [placement = "", turn = "", castling = "", enPassant = "", halfmoveClock = "0", fullmoveNumber = "1"] = fields;

  const squares = parsePlacement(placement);
  checkMen(squares);
  const board = new Board(Uint8Array.from(squares) as Mailbox, parseTurn(turn));
  board.castling = parseCastling(castling, board);
  board.enPassant = parseEnPassant(enPassant, board);
  board.halfmoveClock = parseNumber(halfmoveClock, "the halfmove clock", 0, MAX_COUNTER);
  board.fullmoveNumber = parseNumber(fullmoveNumber, "the move number", 0, MAX_COUNTER);
  if (inCheck(board, opponent(board.turn))) throw new InputError("the side that is not to move is in check");
  return board;
}

/** Writes all six fields. */
export function formatFen(board: Board): string {
  const ranks: string[] = [];
  for (let first = 56; first >= 0; first -= 8) ranks.push(formatRank(board.squares.subarray(first, first + 8)));
  const castles = CASTLES.filter((castle) => (board.castling & castle.right) !== 0);
  return [
    ranks.join("/"),
    TURNS[board.turn],
    castles.map((castle) => castle.letter).join("") || "-",
    board.enPassant === null ? "-" : SQUARE_NAMES[board.enPassant],
    board.halfmoveClock,
    board.fullmoveNumber,
  ].join(" ");
}

function formatRank(pieces: Uint8Array): string {
  const letters = Array.from(pieces, (piece) => (piece === EMPTY ? "." : pieceLetter(piece)));
  return letters.join("").replace(/\.+/g, (gap) => String(gap.length));
}

function parsePlacement(placement: string): Piece[] {
  const ranks = placement.split("/");
  if (ranks.length !== 8) throw new InputError("the board must have eight ranks");
  return ranks.reverse().flatMap(parseRank);
}

function parseRank(rank: string): Piece[] {
  const pieces: Piece[] = [];
  for (const letter of rank) {
    const piece = PIECE_BY_LETTER.get(letter);
    if (piece !== undefined) {
      pieces.push(piece);
    } else if (!"12345678".includes(letter)) {
      throw new InputError("a rank holds only the letters of pieces and the digits 1 to 8");
    } else if (pieces.at(-1) === EMPTY) {
      throw new InputError("a rank has two digits in a row");
    } else {
      pieces.push(...Array<Piece>(Number(letter)).fill(EMPTY));
    }
  }
  if (pieces.length !== 8) throw new InputError("each rank must have eight squares");
  return pieces;
}

function checkMen(squares: readonly Piece[]): void {
  for (const colour of COLOURS) {
    const men = squares.filter((piece) => piece !== EMPTY && colourOf(piece) === colour);
    const kings = men.filter((piece) => kindOf(piece) === KING);
    if (kings.length !== 1) throw new InputError("each side must have one king");
    if (men.length > MAX_MEN) throw new InputError(`a side has more than ${MAX_MEN} men`);
  }
  const backRanks = [...squares.slice(0, 8), ...squares.slice(56)];
  if (backRanks.some((piece) => piece !== EMPTY && kindOf(piece) === PAWN)) {
    throw new InputError("a pawn stands on rank 1 or 8");
  }
}

function parseTurn(field: string): Colour {
  const turn = COLOURS.find((colour) => TURNS[colour] === field);
  if (turn === undefined) throw new InputError("the side to move must be w or b");
  return turn;
}

function parseCastling(field: string, { squares }: Board): number {
  if (field === "-") return 0;
  const claimed = CASTLES.filter((castle) => field.includes(castle.letter));
  if (claimed.length !== field.length) {
    throw new InputError("castling rights must be - or letters of KQkq, each at most once");
  }
  return rightsOf(
    claimed.filter(
      ({ colour, kingFrom, rookFrom }) =>
        squares[kingFrom] === makePiece(colour, KING) && squares[rookFrom] === makePiece(colour, ROOK),
    ),
  );
}

function parseEnPassant(field: string, { squares, turn }: Board): Square | null {
  if (field === "-") return null;
  const square = SQUARES.find((named) => SQUARE_NAMES[named] === field);
  if (square === undefined) throw new InputError("the en passant field must be - or a square");
  const pusher = opponent(turn);
  const leftByDoublePush =
    rankOf(relativeSquare(pusher, square)) === 2 &&
    squares[ahead(pusher, square)] === makePiece(pusher, PAWN) &&
    squares[square] === EMPTY &&
    squares[ahead(turn, square)] === EMPTY;
  return leftByDoublePush ? square : null;
}
