/// Scores: a middlegame and an endgame value, kept apart until the final blend.
library;

enum Phase { middlegame, endgame }

/// Centipawns in each phase.
typedef Score = ({int mg, int eg});

/// A score that is the same in both phases.
Score flat(int value) => (mg: value, eg: value);

extension ScoreArithmetic on Score {
  Score operator +(Score other) => (mg: mg + other.mg, eg: eg + other.eg);

  Score operator -(Score other) => (mg: mg - other.mg, eg: eg - other.eg);
}

extension Totals<T> on Iterable<T> {
  int sumBy(int Function(T) value) => fold(0, (sum, item) => sum + value(item));

  int count(bool Function(T) test) => where(test).length;
}
