/* Writes finished games as PGN. */
#ifndef PLYBENCH_CHESS_PGN_WRITER_H
#define PLYBENCH_CHESS_PGN_WRITER_H

#include "chess/play/arbiter.h"

typedef struct {
    const char *players[CHESS_COLORS];
    size_t pair, leg; /* the round, as "12.2" */
} PgnHeading;

/* Appends the game in the standard's export format. */
void pgn_put_game(Str *out, const Game *game, const PgnHeading *heading);

#endif
