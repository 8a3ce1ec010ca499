/* The simulated board: it holds the mines, and answers clicks by changing the view. */
#ifndef BOARD_H
#define BOARD_H

#include "view.h"

#include <stdint.h>

typedef enum {
    STATE_PLAYING,
    STATE_WON,
    STATE_LOST
} State;

typedef struct {
    int width, height, mines;
    uint64_t seed;
} Deal;

typedef struct {
    View view;
    State state;
    int mines;
    uint64_t seed;
    bool is_laid; /* the mines of a deal are laid at its first click */
    bool is_mine[MAX_CELLS];
    bool has_player_flag[MAX_CELLS];
} Board;

void board_deal(Board *board, Deal deal);
/* False, with the board unchanged, if `rows` is no position. */
bool board_set_position(Board *board, const char *rows);
/* Opens an unknown cell, or the neighbours of a satisfied number. Does nothing once the game is over. */
void board_click(Board *board, int at);

#endif
