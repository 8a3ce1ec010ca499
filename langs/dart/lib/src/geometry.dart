/// Squares, and the rays, steps and distances between them.
library;

import 'dart:math';

import 'pieces.dart';

/// From 0 to 63: a1 is 0, b1 is 1 and h8 is 63.
typedef Square = int;

/// Squares in a row, nearest first.
typedef Line = List<Square>;

/// A step in files and in ranks.
typedef _Offset = (int, int);

const squareCount = 64;

const _straight = [(0, 1), (1, 0), (0, -1), (-1, 0)];
const _diagonal = [(1, 1), (1, -1), (-1, -1), (-1, 1)];
const _jumps = [
  (1, 2),
  (2, 1),
  (2, -1),
  (1, -2),
  (-1, -2),
  (-2, -1),
  (-2, 1),
  (-1, 2),
];

extension SquareGeometry on Square {
  /// Counted from 0, as is [rank].
  int get file => this & 7;

  int get rank => this >> 3;

  /// The square as [colour] sees it, with its own back rank first.
  Square seenBy(Colour colour) => colour == Colour.white ? this : this ^ 56;

  /// The square that a pawn of [colour] advances to.
  Square ahead(Colour colour) => this + 8 * colour.sign;
}

final squareNames = bySquare(
  (square) => '${'abcdefgh'[square.file]}${square.rank + 1}',
);

/// By kind, then square: the rays of an officer. A knight's are one long.
final rays = [
  for (final kind in Kind.values)
    switch (kind) {
      Kind.knight => _rays(_jumps, reach: 1),
      Kind.bishop => _rays(_diagonal),
      Kind.rook => _rays(_straight),
      Kind.queen => _rays([..._straight, ..._diagonal]),
      Kind.pawn || Kind.king => _rays([]),
    },
];

final knightSteps = _steps(_jumps);
final kingSteps = _steps([..._straight, ..._diagonal]);

/// By colour, then square.
final pawnAttacks = [
  for (final colour in Colour.values)
    _steps([(-1, colour.sign), (1, colour.sign)]),
];

/// By both squares, in king moves.
final distance = bySquare(
  (a) => bySquare((b) => max((a.file - b.file).abs(), (a.rank - b.rank).abs())),
);

/// A table with one entry for each square.
List<T> bySquare<T>(T Function(Square) entry) => [
  for (var square = 0; square < squareCount; square++) entry(square),
];

Line _ray(Square origin, _Offset offset, int reach) {
  final (fileStep, rankStep) = offset;
  final ray = <Square>[];
  for (var steps = 1; steps <= reach; steps++) {
    final file = origin.file + steps * fileStep;
    final rank = origin.rank + steps * rankStep;
    if (file < 0 || file > 7 || rank < 0 || rank > 7) break;
    ray.add(rank * 8 + file);
  }
  return ray;
}

List<List<Line>> _rays(List<_Offset> offsets, {int reach = 7}) => bySquare(
  (square) => [
    for (final offset in offsets)
      if (_ray(square, offset, reach) case final ray when ray.isNotEmpty) ray,
  ],
);

List<List<Square>> _steps(List<_Offset> offsets) => bySquare(
  (square) => [for (final offset in offsets) ..._ray(square, offset, 1)],
);
