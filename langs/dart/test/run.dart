/// Runs every `*_test.dart` under this folder, and adds up their results.
library;

import 'dart:convert';
import 'dart:io';

void main() {
  final results = _testFiles().expand(_run).toList();
  final failures = results.where((line) => !line.startsWith('ok ')).toList();
  failures.forEach(stdout.writeln);
  final passed = results.length - failures.length;
  stdout.writeln('$passed passed, ${failures.length} failed');
  if (failures.isNotEmpty || passed == 0) exitCode = 1;
}

List<String> _testFiles() => [
  for (final entry in File.fromUri(
    Platform.script,
  ).parent.listSync(recursive: true))
    if (entry.path.endsWith('_test.dart')) entry.path,
]..sort();

/// One line for each test. A file that crashes or runs none is a failure too.
List<String> _run(String path) {
  final result = Process.runSync(Platform.resolvedExecutable, [
    '--enable-asserts',
    path,
  ]);
  stderr.write(result.stderr);
  final lines = LineSplitter.split('${result.stdout}').toList();
  final hasFailure = lines.any((line) => line.startsWith('FAIL '));
  return [
    ...lines,
    if (lines.isEmpty || result.exitCode != 0 && !hasFailure)
      'FAIL $path: exit ${result.exitCode} after ${lines.length} tests',
  ];
}
