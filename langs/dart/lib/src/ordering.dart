import 'board.dart';
import 'movegen.dart';
import 'moves.dart';

const _gainWeight = 10;
const _centreBonus = 10;
const _castlingBonus = 50;
const _centre = {27, 28, 35, 36};

typedef _Ranked = ({Move move, int score, String name});

/// The order in which the search tries moves.
extension MoveOrdering on Board {
  /// The legal moves by falling order score, ties in ASCII order.
  List<Move> orderedMoves() {
    final ranked = [
      for (final move in legalMoves())
        (move: move, score: _orderScore(move), name: move.name),
    ]..sort(_bestFirst);
    return [for (final entry in ranked) entry.move];
  }

  /// How promising a move looks before it is searched.
  int _orderScore(Move move) {
    final mover = squares[move.origin].kind;
    final victim = squares[move.target];
    var score = _gainWeight * (move.promotion?.value ?? 0);
    if (victim.exists) score += _gainWeight * victim.kind.value - mover.value;
    if (_centre.contains(move.target)) score += _centreBonus;
    if (move.isCastling(mover)) score += _castlingBonus;
    return score;
  }
}

int _bestFirst(_Ranked a, _Ranked b) =>
    a.score == b.score ? a.name.compareTo(b.name) : b.score - a.score;
