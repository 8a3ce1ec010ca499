/// The program: a chess engine on standard input and output.
library;

import 'dart:convert';
import 'dart:io';

import 'package:engine/engine.dart';

/// Commands are ASCII, so any other byte only has to match nothing.
const _encoding = AsciiCodec(allowInvalid: true);

Future<void> main(List<String> flags) async {
  final engine = Engine(features);
  for (final flag in flags) {
    try {
      engine.applyFlag(flag);
    } on InputException catch (error) {
      return _fail(2, '${jsonEncode(flag)}: $error');
    }
  }
  // A failed write also fails flush(), which is where it is handled.
  stdout.done.ignore();
  try {
    await _serve(engine);
  } on IOException catch (error) {
    _fail(1, '$error');
  }
}

/// Answers lines until `quit` or the end of input.
Future<void> _serve(Engine engine) async {
  while (!engine.finished) {
    final line = _readLine();
    if (line == null) return;
    final reply = engine.respond(line);
    if (reply.isEmpty) continue;
    stdout.writeln(reply);
    await stdout.flush();
  }
}

/// A CR belongs to the ending only at the end, even if no LF follows it.
String? _readLine() => stdin
    .readLineSync(encoding: _encoding, retainNewlines: true)
    ?.withoutSuffix('\n')
    .withoutSuffix('\r');

void _fail(int status, String message) {
  stderr.writeln('engine: $message');
  exitCode = status;
}

extension on String {
  String withoutSuffix(String suffix) =>
      endsWith(suffix) ? substring(0, length - suffix.length) : this;
}
