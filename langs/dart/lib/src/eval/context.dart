/// One scan of the board, shared by every term.
///
/// Squares here are as their side sees them, so no term knows of colours.
library;

import '../board.dart';
import '../geometry.dart';
import '../pieces.dart';

/// The pawns of a file: bit r is set for a pawn on rank r, counted from 0.
extension type const Ranks._(int _mask) {
  Ranks.only(int rank) : _mask = 1 << rank;

  static const none = Ranks._(0);

  bool get isEmpty => _mask == 0;

  Ranks operator |(Ranks other) => Ranks._(_mask | other._mask);

  bool has(int rank) => _mask >> rank & 1 == 1;

  bool anyAheadOf(int rank) => _mask >> rank > 1;

  bool allAheadOf(int rank) => _mask & ((2 << rank) - 1) == 0;
}

/// A knight, bishop, rook or queen, and what it attacks.
typedef Officer = ({
  Kind kind,
  Square square,
  int mobility,
  int enemyKingDistance,
  bool attacksKingZone,
});

/// The position from one side.
final class Side {
  Side._(this.king);

  final Square king;
  final men = <({Kind kind, Square square})>[];
  final pawns = <Square>[];
  final officers = <Officer>[];
  late final List<Officer> enemyOfficers;

  /// By file.
  final ownPawns = List.filled(8, Ranks.none);
  final enemyPawns = List.filled(8, Ranks.none);

  /// The same for the two files next to each file, taken together.
  late final ownNeighbours = _neighbours(ownPawns);
  late final enemyNeighbours = _neighbours(enemyPawns);

  /// Whether a friendly pawn attacks [square], which is past the back rank.
  bool pawnDefends(Square square) =>
      ownNeighbours[square.file].has(square.rank - 1);
}

typedef Context = ({Side white, Side black});

/// Gathers all that the terms read.
Context scan(Board board) {
  final sides = [
    for (final colour in Colour.values)
      Side._(board.kingOf(colour).seenBy(colour)),
  ];
  for (var square = 0; square < squareCount; square++) {
    final piece = board.squares[square];
    if (!piece.exists) continue;
    final Piece(:colour, :kind) = piece;
    final seen = square.seenBy(colour);
    final side = sides[colour.index]..men.add((kind: kind, square: seen));
    if (kind == Kind.pawn) {
      final enemy = sides[colour.opponent.index];
      side.pawns.add(seen);
      side.ownPawns[seen.file] |= Ranks.only(seen.rank);
      enemy.enemyPawns[seen.file] |= Ranks.only(7 - seen.rank);
    } else if (kind != Kind.king) {
      side.officers.add(_survey(board, square));
    }
  }
  final [white, black] = sides;
  white.enemyOfficers = black.officers;
  black.enemyOfficers = white.officers;
  return (white: white, black: black);
}

List<Ranks> _neighbours(List<Ranks> files) {
  Ranks at(int file) => file < 0 || file > 7 ? Ranks.none : files[file];
  return List.generate(8, (file) => at(file - 1) | at(file + 1));
}

Officer _survey(Board board, Square square) {
  final Piece(:colour, :kind) = board.squares[square];
  final kingDistance = distance[board.kingOf(colour.opponent)];
  var mobility = 0;
  var attacksKingZone = false;
  for (final ray in rays[kind.index][square]) {
    for (final target in ray) {
      final piece = board.squares[target];
      if (kingDistance[target] == 1) attacksKingZone = true;
      if (!piece.belongsTo(colour)) mobility++;
      if (piece.exists) break;
    }
  }
  return (
    kind: kind,
    square: square.seenBy(colour),
    mobility: mobility,
    enemyKingDistance: kingDistance[square],
    attacksKingZone: attacksKingZone,
  );
}
