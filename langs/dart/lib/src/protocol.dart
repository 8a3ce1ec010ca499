/// The line protocol: flags, then one reply for each command line.
library;

import 'commands.dart';
import 'errors.dart';
import 'session.dart';

/// A session, with the core commands and those of some features.
final class Engine {
  Engine(this._features);

  final List<Feature> _features;
  final _session = Session();

  late final Map<String, Command> _commands = {
    for (final command in [
      ...coreCommands,
      for (final feature in _features) ...feature.commands,
      Command('help', _help),
    ])
      command.name: command,
  };

  /// Whether `quit` has been read.
  bool get finished => _session.finished;

  /// Acts on a command-line flag, or throws [InputException].
  void applyFlag(String flag) {
    final flags = {for (final feature in _features) ...feature.flags};
    final apply = flags[flag];
    if (apply == null) {
      final known = flags.isEmpty ? 'none' : flags.keys.join(', ');
      throw InputException('unknown flag; this build takes $known');
    }
    apply(_session);
  }

  /// The reply to a line without its ending; empty for a blank line and `quit`.
  String respond(String line) {
    final words = line.replaceAll('\t', ' ').split(' ')
      ..removeWhere((word) => word.isEmpty);
    if (words.isEmpty) return '';
    try {
      return _run(words.first.toLowerCase(), words.sublist(1));
    } on InputException catch (error) {
      return 'ERROR: $error';
    }
  }

  String _run(String name, List<String> arguments) {
    final command = _commands[name];
    if (command == null) {
      throw const InputException('unknown command; `help` lists them');
    }
    if (!command.argumentCounts.contains(arguments.length)) {
      throw InputException(
        'wrong number of arguments; usage: ${command.usage}',
      );
    }
    return command.run(_session, arguments);
  }

  String _help(Session _, List<String> _) {
    final usages = _commands.values.map((command) => command.usage);
    return 'COMMANDS: ${usages.join(', ')}';
  }
}
