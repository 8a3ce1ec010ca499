/// The tables of the rich evaluation.
///
/// Ranks count from 0, on the back rank of the side scored.
library;

import 'dart:math';

import '../geometry.dart';
import '../pieces.dart';
import '../simple_eval.dart';
import 'score.dart';

const passedByRank = [0, 10, 20, 40, 60, 90, 120, 0];
const chainByRank = [0, 0, 5, 5, 10, 15, 15, 0];
const _endgamePawnByRank = [0, 0, 5, 10, 20, 35, 55, 0];

extension KindTables on Kind {
  int get phaseWeight => switch (this) {
    Kind.pawn || Kind.king => 0,
    Kind.knight || Kind.bishop => 1,
    Kind.rook => 2,
    Kind.queen => 4,
  };

  int get tropismWeight => switch (this) {
    Kind.pawn || Kind.king => 0,
    Kind.bishop || Kind.rook => 1,
    Kind.knight => 2,
    Kind.queen => 3,
  };

  /// By the number of squares reached.
  // dart format off
  List<int> get mobilityTable => switch (this) {
    Kind.pawn || Kind.king => const [],
    Kind.knight => const [-15, -5, 0, 5, 10, 15, 20, 22, 24],
    Kind.bishop => const [
      -20, -10, 0, 5, 10, 15, 18, 21, 24, 26, 28, 30, 32, 34,
    ],
    Kind.rook => const [
      -15, -8, 0, 3, 6, 9, 12, 14, 16, 18, 20, 22, 24, 26, 28,
    ],
    Kind.queen => const [
      -10, -5, 0, 2, 4, 6, 8, 10, 12, 13, 14, 15, 16, 17,
      18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31,
    ],
  };
  // dart format on

  /// By square as its owner sees it.
  List<int> placementTable(Phase phase) => switch (phase) {
    Phase.middlegame => pieceSquare[index],
    Phase.endgame => _endgamePieceSquare[index],
  };
}

final _endgamePieceSquare = [
  for (final kind in Kind.values)
    bySquare((square) => _endgameEntry(kind, square)),
];

int _endgameEntry(Kind kind, Square square) => switch (kind) {
  Kind.pawn => _endgamePawnByRank[square.rank],
  Kind.knight => 8 * square.centrality - 28,
  Kind.bishop || Kind.queen => 4 * square.centrality - 12,
  Kind.rook => 0,
  Kind.king => 12 * square.centrality - 36,
};

extension on Square {
  /// From 0 in a corner to 6 in the centre.
  int get centrality => min<int>(file, 7 - file) + min<int>(rank, 7 - rank);
}
