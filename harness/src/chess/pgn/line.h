/* A position together with the moves that led to it. */
#ifndef PLYBENCH_CHESS_PGN_LINE_H
#define PLYBENCH_CHESS_PGN_LINE_H

#include "base/vec.h"
#include "chess/move.h"

/* Release it with line_free(). */
typedef struct {
    ChessPosition start;
    VEC(ChessMove) moves;
    ChessPosition position; /* after the moves */
} Line;

Line line_from(const ChessPosition *start);
void line_play(Line *line, ChessMove move);
void line_free(Line *line);

#endif
