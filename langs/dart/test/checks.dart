/// The little that these tests need of a framework.
library;

import 'dart:io';

final class _Failure implements Exception {
  const _Failure(this.message);

  final String message;

  @override
  String toString() => message;
}

/// Runs [body] and prints one line, which starts with `ok` or `FAIL`.
void test(String name, void Function() body) {
  try {
    body();
    stdout.writeln('ok $name');
  } on Object catch (error, trace) {
    stdout.writeln('FAIL $name');
    stderr.writeln('$name: $error\n$trace');
    exitCode = 1;
  }
}

void expectEqual<T>(T actual, T expected) {
  if (actual != expected) throw _Failure('expected $expected, got $actual');
}

void expectMatch(String actual, String pattern) {
  if (!RegExp(pattern).hasMatch(actual)) {
    throw _Failure('expected a match for $pattern, got $actual');
  }
}
