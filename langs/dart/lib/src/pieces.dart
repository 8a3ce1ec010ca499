/// Colours, kinds and pieces.
library;

enum Colour {
  white(sign: 1),
  black(sign: -1);

  const Colour({required this.sign});

  /// Turns a score from White's side into one from this side, and back.
  final int sign;

  Colour get opponent => this == white ? black : white;
}

enum Kind {
  pawn('p', 100),
  knight('n', 320),
  bishop('b', 330),
  rook('r', 500),
  queen('q', 900),
  king('k', 20000);

  const Kind(this.letter, this.value);

  final String letter;

  /// In centipawns. The kings cancel, so theirs shows in move ordering alone.
  final int value;

  /// From 1 to 6, as pieces and moves hold it.
  int get code => index + 1;

  static Kind fromCode(int code) => values[code - 1];
}

/// `colour << 3 | kind`, or 0 for an empty square.
extension type const Piece._(int _code) {
  Piece(Colour colour, Kind kind) : _code = colour.index << 3 | kind.code;

  static const none = Piece._(0);

  bool get exists => _code != 0;

  /// Only for a piece that [exists], as are [kind] and [letter].
  Colour get colour => _code < 8 ? Colour.white : Colour.black;

  Kind get kind => Kind.fromCode(_code & 7);

  /// As a FEN writes it.
  String get letter =>
      colour == Colour.white ? kind.letter.toUpperCase() : kind.letter;

  /// False for an empty square.
  bool belongsTo(Colour side) => exists && colour == side;
}
