/* The positions that a seed stands for. */
#ifndef PLYBENCH_CHESS_POSITIONS_GENERATE_H
#define PLYBENCH_CHESS_POSITIONS_GENERATE_H

#include "base/vec.h"
#include "chess/chess.h"

typedef VEC(ChessPosition) PositionList;

/*
 * Appends `count` positions, in random order. Many more are drawn, and those are kept that show a rule, a
 * table entry or a term's value of which there are still too few examples.
 */
void generate_positions(PositionList *out, size_t count, uint64_t seed);

#endif
