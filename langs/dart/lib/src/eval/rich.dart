/// The rich evaluation: every term for both sides, summed and blended.
library;

import '../board.dart';
import 'context.dart';
import 'king_safety.dart';
import 'mobility.dart';
import 'pawn_structure.dart';
import 'positional.dart';
import 'score.dart';
import 'tapered.dart';

/// A named rule that scores one side. Its class says in which phases it counts.
sealed class EvalTerm {
  const EvalTerm(this.name);

  final String name;

  /// White's score minus Black's.
  Score balance(Context context) =>
      _score(context.white) - _score(context.black);

  Score _score(Side side) => switch (this) {
    FlatTerm(:final rule) => flat(rule(side)),
    MiddlegameTerm(:final rule) => (mg: rule(side), eg: 0),
    TaperedTerm(:final rule) => (
      mg: rule(side, Phase.middlegame),
      eg: rule(side, Phase.endgame),
    ),
  };
}

/// A term with one value for both phases.
final class FlatTerm extends EvalTerm {
  const FlatTerm(super.name, this.rule);

  final int Function(Side) rule;
}

/// A term that fades out as pieces leave the board.
final class MiddlegameTerm extends EvalTerm {
  const MiddlegameTerm(super.name, this.rule);

  final int Function(Side) rule;
}

/// A term with a value for each phase.
final class TaperedTerm extends EvalTerm {
  const TaperedTerm(super.name, this.rule);

  final int Function(Side, Phase) rule;
}

/// In the order that `terms` prints them.
final _terms = <EvalTerm>[
  FlatTerm('material', (side) => side.material),
  TaperedTerm('pst', (side, phase) => side.placement(phase)),
  FlatTerm('mobility', (side) => side.mobility),
  FlatTerm('doubled', (side) => side.doubled),
  FlatTerm('isolated', (side) => side.isolated),
  FlatTerm('passed', (side) => side.passed),
  FlatTerm('chain', (side) => side.chain),
  FlatTerm('backward', (side) => side.backward),
  FlatTerm('connected', (side) => side.connected),
  MiddlegameTerm('shield', (side) => side.shield),
  MiddlegameTerm('king_file', (side) => side.kingFile),
  MiddlegameTerm('king_attackers', (side) => side.kingAttackers),
  MiddlegameTerm('tropism', (side) => side.tropism),
  FlatTerm('bishop_pair', (side) => side.bishopPair),
  FlatTerm('rook_open', (side) => side.rookOpen),
  FlatTerm('rook_semi_open', (side) => side.rookSemiOpen),
  FlatTerm('rook_seventh', (side) => side.rookSeventh),
  FlatTerm('outpost', (side) => side.outpost),
];

/// The score in centipawns, from White's side.
int evaluateRich(Board board) {
  final context = scan(board);
  final total = _terms.fold(
    flat(0),
    (sum, term) => sum + term.balance(context),
  );
  return blend(total, gamePhase(context));
}

/// The game phase, and each term's balance by its name.
({int phase, Map<String, Score> terms}) itemise(Board board) {
  final context = scan(board);
  return (
    phase: gamePhase(context),
    terms: {for (final term in _terms) term.name: term.balance(context)},
  );
}
