import 'dart:io';

import 'package:engine/src/fen.dart';
import 'package:engine/src/protocol.dart';

import 'checks.dart';
import 'support.dart';

String _replyIn(String fen, String line) => lastReply(['fen $fen', line]);

/// Runs the program on what `printf` makes of [input].
ProcessResult _runProgram(String input, [List<String> flags = const []]) =>
    Process.runSync('sh', [
      '-c',
      r'printf "$0" | "$@"',
      input,
      Platform.resolvedExecutable,
      Platform.script.resolve('../bin/engine.dart').toFilePath(),
      ...flags,
    ]);

void main() {
  test('case and spacing are free', () {
    expectEqual(lastReply([' MOVE \t E2E4']), 'OK: e2e4');
  });

  test('promotion defaults to a queen', () {
    expectEqual(_replyIn('7k/P7/8/8/8/8/8/K7 w - -', 'move a7a8'), 'OK: a7a8q');
  });

  test('undo takes back ai and move', () {
    expectEqual(
      lastReply(['move e2e4', 'ai 1', 'undo', 'undo', 'export']),
      'FEN: $startFen',
    );
  });

  test('finished games have a result and no move', () {
    expectEqual(_replyIn(foolsMate, 'status'), 'CHECKMATE: Black wins');
    expectEqual(_replyIn(stalemate, 'status'), 'STALEMATE: Draw');
    expectEqual(_replyIn(stalemate, 'moves'), 'MOVES:');
    expectEqual(_replyIn(stalemate, 'divide 1'), 'DIVIDE:');
    expectEqual(_replyIn(stalemate, 'ai 1'), 'ERROR: no legal move');
  });

  test('errors change nothing', () {
    for (final line in [
      'castle',
      'new game',
      'undo',
      'move e2e5',
      'move e2e4q',
      'fen 8/8/8/8/8/8/8/8 w - -',
      'perft',
      'perft +1',
      'perft 0x1',
      'perft \u0661',
      'perft 21',
      'divide 0',
      'ai 0',
    ]) {
      expectMatch(lastReply([line]), '^ERROR: ');
      expectEqual(lastReply([line, 'export']), 'FEN: $startFen');
    }
  });

  test('feature commands need their feature', () {
    final engine = Engine([]);
    expectMatch(engine.respond('terms'), '^ERROR: ');
    expectEqual(engine.respond('help').contains('terms'), false);
  });

  test('the program survives any bytes and stops at quit', () {
    final result = _runProgram(r'\377\000\n\nperft 1\r\nquit\nperft 2\n');
    expectMatch('${result.stdout}', r'^ERROR: .*\nNODES: 20\n$');
    expectEqual(result.exitCode, 0);
  });

  test('an unknown flag exits 2', () {
    final result = _runProgram('', ['--fast']);
    expectEqual((result.exitCode, '${result.stdout}'), (2, ''));
    expectMatch('${result.stderr}', '--fast');
  });
}
