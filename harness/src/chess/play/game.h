/* Plays one game. */
#ifndef PLYBENCH_CHESS_PLAY_GAME_H
#define PLYBENCH_CHESS_PLAY_GAME_H

#include "chess/play/result/tally.h"

/* `players` and `tallies` hold two each, of which the one at `white` has White. */
int game_play_out(Game *game, Player *players, MoveTally *tallies, size_t white, Error *error);

#endif
