import 'board.dart';
import 'movegen.dart';
import 'moves.dart';

/// Counting the leaves of the move tree.
extension Perft on Board {
  /// Counts the lines of [depth] plies. The last ply is counted, not played.
  int perft(int depth) => switch (depth) {
    0 => 1,
    1 => legalMoves().length,
    _ => legalMoves().fold(0, (sum, move) => sum + perftAfter(move, depth - 1)),
  };

  /// Counts the lines of [depth] plies that follow [move].
  int perftAfter(Move move, int depth) {
    make(move);
    final nodes = perft(depth);
    unmake();
    return nodes;
  }
}
