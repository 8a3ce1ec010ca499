import 'geometry.dart';
import 'pieces.dart';

/// `origin | target << 6 | promotion kind << 12`.
extension type Move._(int _code) {
  Move(Square origin, Square target) : _code = origin | target << 6;

  Square get origin => _code & 63;

  Square get target => _code >> 6 & 63;

  Kind? get promotion => _code >> 12 == 0 ? null : Kind.fromCode(_code >> 12);

  /// As the protocol writes it: `e2e4`, `a7a8q`.
  String get name =>
      '${squareNames[origin]}${squareNames[target]}${promotion?.letter ?? ''}';

  Move promotingTo(Kind kind) => Move._(_code | kind.code << 12);

  /// Whether it castles, given the kind of piece that moves.
  bool isCastling(Kind mover) =>
      mover == Kind.king && (target - origin).abs() == 2;
}
