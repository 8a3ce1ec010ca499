import 'errors.dart';

/// Reads ASCII digits alone: [int.parse] also takes signs, spaces and hex.
int parseNumber(String text, String name, int lowest, int highest) {
  final number = text.codeUnits.every(_isDigit) ? int.tryParse(text) : null;
  if (number == null || number < lowest || number > highest) {
    throw InputException('$name must be a number from $lowest to $highest');
  }
  return number;
}

bool _isDigit(int codeUnit) => codeUnit >= 0x30 && codeUnit <= 0x39;
