/// Fixed-depth minimax with alpha-beta pruning, in its negamax form.
library;

import 'dart:math';

import 'attacks.dart';
import 'board.dart';
import 'moves.dart';
import 'ordering.dart';

/// A static evaluation, in centipawns from White's side.
typedef Evaluator = int Function(Board);

/// The best move, and its value from White's side.
typedef Choice = ({Move move, int score});

const _mate = 100_000;
const _infinity = 1_000_000;

/// The first best move at a [depth] of 1 or more, or null with no legal move.
Choice? search(Board board, int depth, Evaluator evaluate) {
  int negamax(int ply, int alpha, int beta) {
    if (ply == depth) return board.turn.sign * evaluate(board);
    final moves = board.orderedMoves();
    if (moves.isEmpty) return board.inCheck(board.turn) ? ply - _mate : 0;
    var best = alpha;
    for (final move in moves) {
      board.make(move);
      best = max(best, -negamax(ply + 1, -beta, -best));
      board.unmake();
      if (best >= beta) break;
    }
    return best;
  }

  Choice? choice;
  var best = -_infinity;
  for (final move in board.orderedMoves()) {
    board.make(move);
    final value = -negamax(1, -_infinity, -best);
    board.unmake();
    if (value > best) {
      best = value;
      choice = (move: move, score: board.turn.sign * value);
    }
  }
  return choice;
}
