import '../errors.dart';
import '../session.dart';
import '../simple_eval.dart';
import 'rich.dart';

/// The rich-eval feature as the engine sees it: one flag and two commands.
const Feature richEval = (
  commands: [
    Command('rich-eval on|off', _switch, argumentCounts: {1}),
    Command('terms', _terms),
  ],
  flags: {'--rich-eval': _turnOn},
);

void _turnOn(Session session) => session.evaluate = evaluateRich;

String _switch(Session session, List<String> arguments) {
  session.evaluate = switch (arguments) {
    ['on'] => evaluateRich,
    ['off'] => evaluateSimple,
    _ => throw const InputException('rich-eval takes on or off'),
  };
  return 'OK: rich-eval ${arguments.single}';
}

String _terms(Session session, List<String> _) {
  final (:phase, :terms) = itemise(session.board);
  return [
    'TERMS: phase=$phase',
    for (final MapEntry(key: name, value: (:mg, :eg)) in terms.entries)
      '$name=$mg,$eg',
  ].join(' ');
}
