/// The four ways to castle, and the rights that a move gives up.
library;

import 'geometry.dart';
import 'pieces.dart';

/// In the order of a FEN. The king crosses the square that the rook lands on.
enum Castle {
  whiteShort('K', Colour.white, 4, 6, 7, 5, between: [5, 6]),
  whiteLong('Q', Colour.white, 4, 2, 0, 3, between: [1, 2, 3]),
  blackShort('k', Colour.black, 60, 62, 63, 61, between: [61, 62]),
  blackLong('q', Colour.black, 60, 58, 56, 59, between: [57, 58, 59]);

  const Castle(
    this.letter,
    this.colour,
    this.kingFrom,
    this.kingTo,
    this.rookFrom,
    this.rookTo, {
    required this.between,
  });

  final String letter;
  final Colour colour;
  final Square kingFrom;
  final Square kingTo;
  final Square rookFrom;
  final Square rookTo;

  /// The squares that must be empty.
  final List<Square> between;

  /// Its bit in the castling rights.
  int get right => 1 << index;

  static Castle byKingTarget(Square target) =>
      values.firstWhere((castle) => castle.kingTo == target);

  /// The rights to the ways that pass [test].
  static int rightsWhere(bool Function(Castle) test) =>
      values.where(test).fold(0, (rights, castle) => rights | castle.right);
}

/// By square: the rights that outlive a move from it or to it.
final rightsKept = bySquare(
  (square) => Castle.rightsWhere(
    (castle) => square != castle.kingFrom && square != castle.rookFrom,
  ),
);
