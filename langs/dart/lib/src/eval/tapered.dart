/// Material, piece placement, and the blend of middlegame and endgame.
library;

import 'dart:math';

import '../pieces.dart';
import 'context.dart';
import 'score.dart';
import 'tables.dart';

const _openingWeight = 24;
const _fullPhase = 256;

extension Tapered on Side {
  /// Adds up the values of the men.
  int get material =>
      men.sumBy((man) => man.kind == Kind.king ? 0 : man.kind.value);

  /// Adds up the piece-square entries of one phase.
  int placement(Phase phase) =>
      men.sumBy((man) => man.kind.placementTable(phase)[man.square]);

  int get _phaseWeight => officers.sumBy((officer) => officer.kind.phaseWeight);
}

/// 256 with every officer on the board, falling to 0 with none.
int gamePhase(Context context) {
  final weight = context.white._phaseWeight + context.black._phaseWeight;
  return min(weight, _openingWeight) * _fullPhase ~/ _openingWeight;
}

/// Weighs both values by [phase]. Truncating toward zero keeps colours equal.
int blend(Score score, int phase) =>
    (score.mg * phase + score.eg * (_fullPhase - phase)) ~/ _fullPhase;
