import '../geometry.dart';
import 'context.dart';
import 'score.dart';
import 'tables.dart';

const _shieldInFront = 30;
const _shieldBeside = 20;
const _shieldAdvanced = 10;
const _bareFile = -30;
const _attacker = -10;
const _maxDistance = 7;

/// The king's shelter and the pressure on it.
extension KingSafety on Side {
  /// Rewards the pawns just ahead of a king that has left the centre files.
  int get shield => _shieldFiles.sumBy(_shieldOn);

  /// Penalises a king with no friendly pawn on its file.
  int get kingFile => ownPawns[king.file].isEmpty ? _bareFile : 0;

  /// Penalises each enemy officer that attacks a square next to the king.
  int get kingAttackers =>
      _attacker * enemyOfficers.count((officer) => officer.attacksKingZone);

  /// Rewards each officer for standing near the enemy king.
  int get tropism => officers.sumBy(
    (officer) =>
        officer.kind.tropismWeight * (_maxDistance - officer.enemyKingDistance),
  );

  List<int> get _shieldFiles => switch (king.file) {
    3 || 4 => const [],
    final file => [if (file > 0) file - 1, file, if (file < 7) file + 1],
  };

  int _shieldOn(int file) {
    final ranks = ownPawns[file];
    return switch ((ranks.has(king.rank + 1), ranks.has(king.rank + 2))) {
      (true, _) => file == king.file ? _shieldInFront : _shieldBeside,
      (false, true) => _shieldAdvanced,
      (false, false) => 0,
    };
  }
}
