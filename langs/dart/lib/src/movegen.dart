/// Legal moves. Pins and checks decide, so only en passant is tried out.
library;

import 'attacks.dart';
import 'board.dart';
import 'castling.dart';
import 'geometry.dart';
import 'moves.dart';
import 'pieces.dart';

const _promotions = [Kind.queen, Kind.rook, Kind.bishop, Kind.knight];
const _homeRank = 1;
const _promotingRank = 6;

extension MoveGeneration on Board {
  /// Every legal move, in no set order.
  List<Move> legalMoves() {
    final Threats(:checks, :pins) = Threats(this);
    final moves = <Move>[];
    if (checks.length < 2) {
      _addPieceMoves(moves, pins);
      if (checks case [final line]) {
        _keepOnLine(moves, 0, line);
      } else {
        _addCastling(moves);
      }
      _addEnPassant(moves);
    }
    _addKingSteps(moves);
    return moves;
  }

  void _addPieceMoves(List<Move> moves, Map<Square, Line> pins) {
    for (var origin = 0; origin < squareCount; origin++) {
      final piece = squares[origin];
      if (!piece.belongsTo(turn)) continue;
      final first = moves.length;
      if (piece.kind == Kind.pawn) {
        _addPawnMoves(moves, origin);
      } else if (piece.kind != Kind.king) {
        _addOfficerMoves(moves, origin, piece.kind);
      }
      if (pins[origin] case final line?) _keepOnLine(moves, first, line);
    }
  }

  void _addOfficerMoves(List<Move> moves, Square origin, Kind kind) {
    for (final ray in rays[kind.index][origin]) {
      for (final target in ray) {
        final piece = squares[target];
        if (!piece.belongsTo(turn)) moves.add(Move(origin, target));
        if (piece.exists) break;
      }
    }
  }

  void _addPawnMoves(List<Move> moves, Square origin) {
    final first = moves.length;
    final rank = origin.seenBy(turn).rank;
    final next = origin.ahead(turn);
    if (!squares[next].exists) {
      moves.add(Move(origin, next));
      if (rank == _homeRank && !squares[next.ahead(turn)].exists) {
        moves.add(Move(origin, next.ahead(turn)));
      }
    }
    for (final target in pawnAttacks[turn.index][origin]) {
      if (squares[target].belongsTo(turn.opponent)) {
        moves.add(Move(origin, target));
      }
    }
    if (rank == _promotingRank) {
      moves.replaceRange(first, moves.length, [
        for (final move in moves.skip(first))
          ..._promotions.map(move.promotingTo),
      ]);
    }
  }

  /// Two pawns leave a rank at once, which can uncover a check no pin shows.
  void _addEnPassant(List<Move> moves) {
    final (us, target) = (turn, enPassant);
    if (target == null) return;
    for (final origin in pawnAttacks[us.opponent.index][target]) {
      if (!holds(origin, us, Kind.pawn)) continue;
      final capture = Move(origin, target);
      make(capture);
      if (!inCheck(us)) moves.add(capture);
      unmake();
    }
  }

  void _addCastling(List<Move> moves) {
    for (final castle in Castle.values) {
      if (_canCastle(castle)) moves.add(Move(castle.kingFrom, castle.kingTo));
    }
  }

  bool _canCastle(Castle castle) =>
      castle.colour == turn &&
      castling & castle.right != 0 &&
      !castle.between.any((square) => squares[square].exists) &&
      !isAttacked(castle.rookTo, turn.opponent) &&
      !isAttacked(castle.kingTo, turn.opponent);

  void _addKingSteps(List<Move> moves) {
    final origin = kingOf(turn);
    // Lift the king, or it would hide the squares behind it from a slider.
    squares[origin] = Piece.none;
    for (final target in kingSteps[origin]) {
      if (squares[target].belongsTo(turn)) continue;
      if (!isAttacked(target, turn.opponent)) moves.add(Move(origin, target));
    }
    squares[origin] = Piece(turn, Kind.king);
  }
}

/// Drops the moves from index [first] on that do not end on [line].
void _keepOnLine(List<Move> moves, int first, Line line) {
  moves.replaceRange(first, moves.length, [
    ...moves.skip(first).where((move) => line.contains(move.target)),
  ]);
}
