import 'package:engine/src/errors.dart';
import 'package:engine/src/fen.dart';

import 'checks.dart';
import 'support.dart';

const _kings = '4k3/8/8/8/8/8/8/4K3';

String _reread(String fen) {
  try {
    return formatFen(parseFen(fen));
  } on InputException catch (error) {
    return 'refused: $error';
  }
}

void main() {
  test('a FEN survives a round trip', () {
    const enPassant = '4k3/8/8/8/4P3/8/8/4K3 b - e3 0 40';
    for (final fen in [startFen, kiwipete, promotions, enPassant]) {
      expectEqual(_reread(fen), fen);
    }
  });

  test('the counters are optional', () {
    expectEqual(_reread('$_kings w - -'), '$_kings w - - 0 1');
  });

  test('rights without their pieces are dropped', () {
    expectMatch(_reread('r2k3r/8/8/8/8/8/8/4K2R w KQkq -'), ' w K - ');
  });

  test('an impossible en passant square is dropped', () {
    for (final fen in [
      '4k3/8/8/8/4P3/8/8/4K3 w - e3',
      '4k3/8/8/8/4P3/4N3/8/4K3 b - e3',
      '4k3/8/8/8/4P3/8/4N3/4K3 b - e3',
      '$_kings b - e3',
      '$_kings b - h8',
    ]) {
      expectEqual(parseFen(fen).enPassant, null);
    }
  });

  test('refusals give their cause', () {
    for (final (fen, cause) in [
      ('$_kings w - - 0', 'six fields'),
      ('4k3/8/8/8/8/8/4K3 w - -', 'eight ranks'),
      ('4k4/8/8/8/8/8/8/4K3 w - -', 'eight squares'),
      ('4k2x/8/8/8/8/8/8/4K3 w - -', 'letters of pieces'),
      ('4k3/44/8/8/8/8/8/4K3 w - -', 'two digits'),
      ('8/8/8/8/8/8/8/4K3 w - -', 'one king'),
      ('4k3/8/8/8/8/PPPPPPPP/PPPPPPPP/4K3 w - -', '16 men'),
      ('P3k3/8/8/8/8/8/8/4K3 w - -', 'rank 1 or 8'),
      ('4k3/4R3/8/8/8/8/8/4K3 w - -', 'in check'),
      ('$_kings x - -', 'w or b'),
      ('$_kings w KK -', 'castling'),
      ('$_kings w - e9', 'en passant'),
      ('$_kings w - - +1 1', 'halfmove clock'),
      ('$_kings w - - 0 ${'9' * 5000}', 'move number'),
    ]) {
      expectMatch(_reread(fen), '^refused: .*$cause');
    }
  });
}
