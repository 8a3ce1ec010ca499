import 'context.dart';
import 'score.dart';
import 'tables.dart';

/// How freely the officers move.
extension Mobility on Side {
  /// Scores each officer by the squares it attacks that hold no friend.
  int get mobility =>
      officers.sumBy((officer) => officer.kind.mobilityTable[officer.mobility]);
}
