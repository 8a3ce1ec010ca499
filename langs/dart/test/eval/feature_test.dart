import 'package:engine/engine.dart';

import '../checks.dart';
import '../support.dart';

const _load = 'fen 6k1/5ppp/8/8/8/8/5PPP/R5K1 w - - 0 1';
const _simple = 'EVALUATION: 500';
const _rich = 'EVALUATION: 549';

void main() {
  test('rich-eval is off by default', () {
    expectEqual(lastReply([_load, 'eval']), _simple);
  });

  test('the switch survives new and fen', () {
    expectEqual(lastReply(['rich-eval on', 'new', _load, 'eval']), _rich);
    expectEqual(
      lastReply(['rich-eval on', 'rich-eval off', _load, 'eval']),
      _simple,
    );
  });

  test('the switch takes on or off', () {
    expectEqual(lastReply(['rich-eval on']), 'OK: rich-eval on');
    expectMatch(lastReply(['rich-eval yes']), '^ERROR: ');
  });

  test('the flag turns it on', () {
    final engine = Engine(features)
      ..applyFlag('--rich-eval')
      ..respond(_load);
    expectEqual(engine.respond('eval'), _rich);
  });

  test('the search uses it', () {
    expectMatch(
      lastReply(['rich-eval on', 'ai 2']),
      r'^AI: e2e4 \(depth=2, eval=0, ',
    );
  });

  test('terms works while it is off', () {
    expectMatch(
      lastReply([_load, 'terms']),
      r'^TERMS: phase=21 material=500,500 pst=0,0 .* outpost=0,0$',
    );
  });
}
