/* The loop: decide, plan, act. */
#ifndef GAME_H
#define GAME_H

#include "board.h"
#include "decision.h"

typedef struct {
    Decision decision;
    int delta_revealed, delta_active;
} Iteration;

typedef struct {
    long won, lost, stuck;
    long blunders; /* games lost on a cell that was no guess */
    long iterations, zones, guesses;
} Tally;

void game_iterate(Iteration *iteration, Board *board, const Settings *settings);
/* Iterates until the game is over or stuck, and adds it to the tally. */
void game_play(Tally *tally, Board *board, const Settings *settings);

#endif
