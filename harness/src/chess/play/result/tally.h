/* What one contestant used, and how it failed. */
#ifndef PLYBENCH_CHESS_PLAY_RESULT_TALLY_H
#define PLYBENCH_CHESS_PLAY_RESULT_TALLY_H

#include "chess/play/player.h"

/* Start from {0}; release with tally_free(). */
typedef struct {
    size_t moves;
    double seconds;
    size_t depths; /* the sum of those reached against the clock */
    size_t faults[ENDING_NONE];
    char *first_fault, *first_fault_fen;
} MoveTally;

void tally_count(MoveTally *tally, const Choice *choice, const ChessPosition *position);
/* Adds a later part to the total, and releases the part. The total's first fault is also shown at once. */
void tally_absorb(MoveTally *total, MoveTally *part, const Contestant *contestant);
void tally_free(MoveTally *tally);

#endif
