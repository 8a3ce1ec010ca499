/// A refused command, FEN or flag: the one error that bad input raises.
final class InputException implements Exception {
  const InputException(this.cause);

  /// Why it was refused. It never quotes the input.
  final String cause;

  @override
  String toString() => cause;
}
