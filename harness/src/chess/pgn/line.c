#include "chess/pgn/line.h"

#include <stdlib.h>

Line line_from(const ChessPosition *start)
{
    return (Line){.start = *start, .position = *start};
}

void line_play(Line *line, ChessMove move)
{
    VEC_PUSH(&line->moves, move);
    chess_make_move(&line->position, move);
}

void line_free(Line *line)
{
    free(line->moves.items);
    *line = (Line){0};
}
