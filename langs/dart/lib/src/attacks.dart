/// Attacked squares, checks and pins, found by looking outward from a square.
library;

import 'board.dart';
import 'geometry.dart';
import 'pieces.dart';

/// A queen moves along the rays of both.
const _sliders = [Kind.bishop, Kind.rook];

extension Attacks on Board {
  bool inCheck(Colour colour) => isAttacked(kingOf(colour), colour.opponent);

  /// Whether a piece of colour [by] attacks [square].
  bool isAttacked(Square square, Colour by) =>
      _anyHolds(pawnAttacks[by.opponent.index][square], Piece(by, Kind.pawn)) ||
      _anyHolds(knightSteps[square], Piece(by, Kind.knight)) ||
      _anyHolds(kingSteps[square], Piece(by, Kind.king)) ||
      _sliderReaches(square, by, Kind.bishop) ||
      _sliderReaches(square, by, Kind.rook);

  bool _anyHolds(List<Square> origins, Piece piece) {
    for (final origin in origins) {
      if (squares[origin] == piece) return true;
    }
    return false;
  }

  bool _sliderReaches(Square square, Colour by, Kind kind) {
    for (final ray in rays[kind.index][square]) {
      for (final origin in ray) {
        if (!squares[origin].exists) continue;
        if (_slidesFrom(origin, by, kind)) return true;
        break;
      }
    }
    return false;
  }

  bool _slidesFrom(Square square, Colour colour, Kind kind) =>
      holds(square, colour, kind) || holds(square, colour, Kind.queen);
}

/// What binds the side to move.
///
/// Each line runs from beside its king up to and onto the attacker.
final class Threats {
  Threats(Board board) {
    final king = board.kingOf(board.turn);
    _findSteppers(board, pawnAttacks[board.turn.index][king], Kind.pawn);
    _findSteppers(board, knightSteps[king], Kind.knight);
    for (final kind in _sliders) {
      for (final ray in rays[kind.index][king]) {
        _followRay(board, ray, kind);
      }
    }
  }

  final checks = <Line>[];

  /// By the pinned piece's square.
  final pins = <Square, Line>{};

  void _findSteppers(Board board, List<Square> origins, Kind kind) {
    for (final origin in origins) {
      if (board.holds(origin, board.turn.opponent, kind)) checks.add([origin]);
    }
  }

  void _followRay(Board board, Line ray, Kind kind) {
    Square? shield;
    for (final square in ray) {
      final piece = board.squares[square];
      if (!piece.exists) continue;
      if (shield == null && piece.colour == board.turn) {
        shield = square;
        continue;
      }
      if (!board._slidesFrom(square, board.turn.opponent, kind)) return;
      final line = ray.sublist(0, ray.indexOf(square) + 1);
      if (shield == null) {
        checks.add(line);
      } else {
        pins[shield] = line;
      }
      return;
    }
  }
}
