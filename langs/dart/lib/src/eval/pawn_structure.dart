import '../geometry.dart';
import 'context.dart';
import 'score.dart';
import 'tables.dart';

const _doubled = -20;
const _isolated = -15;
const _backward = -10;
const _connected = 5;

/// Strong and weak pawns.
extension PawnStructure on Side {
  /// Penalises each pawn beyond the first on a file.
  int get doubled => _doubled * pawns.count(_isBehindFriend);

  /// Penalises each pawn with no friendly pawn on an adjacent file.
  int get isolated => _isolated * pawns.count(_isIsolated);

  /// Rewards each pawn that no pawn can block or take on its way, by its rank.
  int get passed =>
      pawns.where(_isPassed).sumBy((pawn) => passedByRank[pawn.rank]);

  /// Rewards each pawn that a friendly pawn defends, by its rank.
  int get chain =>
      pawns.where(pawnDefends).sumBy((pawn) => chainByRank[pawn.rank]);

  /// Penalises each pawn that its neighbours left and an enemy pawn holds back.
  int get backward => _backward * pawns.count(_isBackward);

  /// Rewards each pawn with a friendly pawn beside it.
  int get connected => _connected * pawns.count(_isConnected);

  bool _isBehindFriend(Square pawn) =>
      ownPawns[pawn.file].anyAheadOf(pawn.rank);

  bool _isIsolated(Square pawn) => ownNeighbours[pawn.file].isEmpty;

  bool _isPassed(Square pawn) {
    final Square(:file, :rank) = pawn;
    final obstacles = ownPawns[file] | enemyPawns[file] | enemyNeighbours[file];
    return !obstacles.anyAheadOf(rank);
  }

  bool _isBackward(Square pawn) =>
      !_isIsolated(pawn) &&
      ownNeighbours[pawn.file].allAheadOf(pawn.rank) &&
      enemyNeighbours[pawn.file].has(pawn.rank + 2);

  bool _isConnected(Square pawn) => ownNeighbours[pawn.file].has(pawn.rank);
}
