import 'package:engine/src/fen.dart';
import 'package:engine/src/movegen.dart';
import 'package:engine/src/perft.dart';

import 'checks.dart';
import 'support.dart';

/// The sorted names of the legal moves, or of those [from] one square.
String _names(String fen, {String from = ''}) {
  final names = [
    for (final move in parseFen(fen).legalMoves())
      if (move.name.startsWith(from)) move.name,
  ]..sort();
  return names.join(' ');
}

void main() {
  test('perft matches published counts', () {
    // From the Chess Programming Wiki's "Perft Results".
    for (final (fen, depth, nodes) in [
      (startFen, 0, 1),
      (startFen, 4, 197281),
      (kiwipete, 3, 97862),
      (rookEnding, 4, 43238),
      (promotions, 3, 9467),
    ]) {
      expectEqual(parseFen(fen).perft(depth), nodes);
    }
  });

  test('unmake restores every field', () {
    for (final fen in [kiwipete, 'r3k3/1P6/8/3pP3/8/8/8/4K2R w Kq d6 0 9']) {
      final board = parseFen(fen);
      for (final move in board.legalMoves()) {
        board
          ..make(move)
          ..unmake();
        expectEqual(formatFen(board), fen);
      }
    }
  });

  test('a pinned piece stays on its line', () {
    expectEqual(
      _names('7k/8/8/8/4r3/8/4R3/4K3 w - -', from: 'e2'),
      'e2e3 e2e4',
    );
  });

  test('only the king answers a double check', () {
    expectEqual(_names('4r2k/8/8/8/8/5n2/6B1/4K3 w - -'), 'e1d1 e1f1 e1f2');
  });

  test('en passant may not uncover the king', () {
    expectEqual(_names('7k/8/8/KPp4r/8/8/8/8 w - c6', from: 'b5'), 'b5b6');
  });

  test('en passant may take a checking pawn', () {
    expectEqual(_names('8/8/8/2k5/3Pp3/8/8/4K3 b - d3', from: 'e4'), 'e4d3');
  });

  test('the king may not castle through check', () {
    const fen = '1r3rk1/8/8/8/8/8/8/R3K2R w KQ -';
    expectEqual(_names(fen, from: 'e1'), 'e1c1 e1d1 e1d2 e1e2');
  });
}
