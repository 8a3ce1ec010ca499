import '../geometry.dart';
import '../pieces.dart';
import 'context.dart';
import 'score.dart';

const _bishopPair = 30;
const _rookOpen = 25;
const _rookSemiOpen = 15;
const _rookSeventh = 20;
const _outpost = 20;
const _seventhRank = 6;
const _outpostRanks = [3, 4, 5];

enum _FileState { open, semiOpen, closed }

/// Well-placed officers.
extension Positional on Side {
  /// Rewards two or more bishops.
  int get bishopPair => _squaresOf(Kind.bishop).length >= 2 ? _bishopPair : 0;

  /// Rewards each rook on a file with no pawn.
  int get rookOpen => _rookOpen * _rooksOn(_FileState.open);

  /// Rewards each rook on a file whose only pawns are the enemy's.
  int get rookSemiOpen => _rookSemiOpen * _rooksOn(_FileState.semiOpen);

  /// Rewards each rook on the enemy pawns' home rank.
  int get rookSeventh =>
      _rookSeventh *
      _squaresOf(Kind.rook).count((rook) => rook.rank == _seventhRank);

  /// Rewards each advanced knight that a pawn defends and none can drive away.
  int get outpost => _outpost * _squaresOf(Kind.knight).count(_isOutpost);

  List<Square> _squaresOf(Kind kind) => [
    for (final officer in officers)
      if (officer.kind == kind) officer.square,
  ];

  int _rooksOn(_FileState state) =>
      _squaresOf(Kind.rook).count((rook) => _stateOf(rook.file) == state);

  _FileState _stateOf(int file) =>
      switch ((ownPawns[file].isEmpty, enemyPawns[file].isEmpty)) {
        (true, true) => _FileState.open,
        (true, false) => _FileState.semiOpen,
        (false, _) => _FileState.closed,
      };

  bool _isOutpost(Square square) =>
      _outpostRanks.contains(square.rank) &&
      pawnDefends(square) &&
      !enemyNeighbours[square.file].anyAheadOf(square.rank);
}
