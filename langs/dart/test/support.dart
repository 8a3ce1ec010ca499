/// Positions and helpers that the tests share.
library;

import 'package:engine/engine.dart';

const kiwipete =
    'r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1';
const promotions =
    'r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1';
const rookEnding = '8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1';
const foolsMate =
    'rnb1kbnr/pppp1ppp/8/4p3/6Pq/5P2/PPPPP2P/RNBQKBNR w KQkq - 1 3';
const stalemate = '7k/5Q2/6K1/8/8/8/8/8 b - - 0 1';

String lastReply(List<String> lines) =>
    lines.map(Engine(features).respond).toList().last;

String swapColours(String fen) {
  final [placement, turn, ...] = fen.split(' ');
  final ranks = placement.split('/').reversed.join('/');
  final swapped = ranks.split('').map(_swapCase).join();
  return '$swapped ${turn == 'w' ? 'b' : 'w'} - -';
}

String _swapCase(String letter) => letter == letter.toUpperCase()
    ? letter.toLowerCase()
    : letter.toUpperCase();
