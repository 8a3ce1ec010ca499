/* One turn: produce, transfer, move, resolve collisions, check the mission. */
#ifndef TURN_H
#define TURN_H

#include "game.h"

typedef struct {
    Cargo cargo;
    Point from, to;
} Transfer;

typedef struct {
    Piece piece;
    int winner; /* the piece that stayed, or 0 */
} Loss;

typedef struct {
    Transfer transfers[2 * MAX_CELLS];
    Loss losses[MAX_CELLS];
    int transfer_count, loss_count;
    bool has_completed_mission;
} TurnEvents;

void turn_play(Game *game, TurnEvents *events);

#endif
