/// Reading and writing Forsyth-Edwards Notation.
library;

import 'attacks.dart';
import 'board.dart';
import 'castling.dart';
import 'digits.dart';
import 'errors.dart';
import 'geometry.dart';
import 'pieces.dart';

const startFen = 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1';

const _maxCounter = 999_999_999;
const _maxMen = 16;

final _piecesByLetter = {
  for (final colour in Colour.values)
    for (final kind in Kind.values)
      Piece(colour, kind).letter: Piece(colour, kind),
};

/// Reads a FEN with one space between fields, or throws [InputException].
Board parseFen(String text) {
  final fields = text.split(' ');
  if (fields.length == 4) fields.addAll(['0', '1']);
  if (fields.length != 6) {
    throw const InputException(
      'a FEN has six fields, or four without its counters',
    );
  }
  final [placement, turn, castling, enPassant, clock, number] = fields;

  final squares = _parsePlacement(placement);
  _checkMen(squares);
  final board = Board(squares, _parseTurn(turn));
  board
    ..castling = _parseCastling(castling, board)
    ..enPassant = _parseEnPassant(enPassant, board)
    ..halfmoveClock = parseNumber(clock, 'the halfmove clock', 0, _maxCounter)
    ..fullmoveNumber = parseNumber(number, 'the move number', 0, _maxCounter);
  if (board.inCheck(board.turn.opponent)) {
    throw const InputException('the side that is not to move is in check');
  }
  return board;
}

/// Writes all six fields.
String formatFen(Board board) {
  final ranks = [
    for (var first = 56; first >= 0; first -= 8)
      _formatRank(board.squares.getRange(first, first + 8)),
  ];
  final rights = [
    for (final castle in Castle.values)
      if (board.castling & castle.right != 0) castle.letter,
  ];
  return [
    ranks.join('/'),
    if (board.turn == Colour.white) 'w' else 'b',
    if (rights.isEmpty) '-' else rights.join(),
    if (board.enPassant case final square?) squareNames[square] else '-',
    board.halfmoveClock,
    board.fullmoveNumber,
  ].join(' ');
}

final _emptyRun = RegExp(' +');

String _formatRank(Iterable<Piece> pieces) => pieces
    .map((piece) => piece.exists ? piece.letter : ' ')
    .join()
    .replaceAllMapped(_emptyRun, (run) => '${run.end - run.start}');

List<Piece> _parsePlacement(String placement) {
  final ranks = placement.split('/');
  if (ranks.length != 8) {
    throw const InputException('the board must have eight ranks');
  }
  return [...ranks.reversed.expand(_parseRank)];
}

List<Piece> _parseRank(String rank) {
  final pieces = <Piece>[];
  for (final letter in rank.split('')) {
    if (_piecesByLetter[letter] case final piece?) {
      pieces.add(piece);
    } else if (!'12345678'.contains(letter)) {
      throw const InputException(
        'a rank holds only the letters of pieces and the digits 1 to 8',
      );
    } else if (pieces case [..., Piece.none]) {
      throw const InputException('a rank has two digits in a row');
    } else {
      pieces.addAll(List.filled(int.parse(letter), Piece.none));
    }
  }
  if (pieces.length != 8) {
    throw const InputException('each rank must have eight squares');
  }
  return pieces;
}

void _checkMen(List<Piece> squares) {
  for (final colour in Colour.values) {
    final men = squares.where((piece) => piece.belongsTo(colour));
    if (men.where((piece) => piece.kind == Kind.king).length != 1) {
      throw const InputException('each side must have one king');
    }
    if (men.length > _maxMen) {
      throw const InputException('a side has more than $_maxMen men');
    }
  }
  final backRanks = [...squares.take(8), ...squares.skip(56)];
  if (backRanks.any((piece) => piece.exists && piece.kind == Kind.pawn)) {
    throw const InputException('a pawn stands on rank 1 or 8');
  }
}

Colour _parseTurn(String field) => switch (field) {
  'w' => Colour.white,
  'b' => Colour.black,
  _ => throw const InputException('the side to move must be w or b'),
};

int _parseCastling(String field, Board board) {
  if (field == '-') return 0;
  bool isClaimed(Castle castle) => field.contains(castle.letter);
  if (Castle.values.where(isClaimed).length != field.length) {
    throw const InputException(
      'castling rights must be - or letters of KQkq, each at most once',
    );
  }
  return Castle.rightsWhere(
    (castle) =>
        isClaimed(castle) &&
        board.holds(castle.kingFrom, castle.colour, Kind.king) &&
        board.holds(castle.rookFrom, castle.colour, Kind.rook),
  );
}

Square? _parseEnPassant(String field, Board board) {
  if (field == '-') return null;
  final square = squareNames.indexOf(field);
  if (square < 0) {
    throw const InputException('the en passant field must be - or a square');
  }
  final pusher = board.turn.opponent;
  final leftByDoublePush =
      square.seenBy(pusher).rank == 2 &&
      board.holds(square.ahead(pusher), pusher, Kind.pawn) &&
      !board.squares[square].exists &&
      !board.squares[square.ahead(board.turn)].exists;
  return leftByDoublePush ? square : null;
}
