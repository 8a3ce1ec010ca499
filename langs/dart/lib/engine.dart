/// A chess engine that answers the commands of a line protocol.
library;

export 'src/errors.dart' show InputException;
export 'src/features.dart' show features;
export 'src/protocol.dart' show Engine;
