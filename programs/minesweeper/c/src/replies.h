/* The text of each reply. */
#ifndef REPLIES_H
#define REPLIES_H

#include "game.h"

#include <stdio.h>

void reply_status(FILE *out, const Board *board);
void reply_iteration(FILE *out, const Board *board, const Iteration *iteration);
void reply_tally(FILE *out, const Tally *tally);
void reply_board(FILE *out, const Board *board);
void reply_odds(FILE *out, const View *view, const Odds odds[MAX_CELLS]);

#endif
