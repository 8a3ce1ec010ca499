/* The text of each reply. */
#ifndef REPLIES_H
#define REPLIES_H

#include "turn.h"

#include <stdio.h>

void reply_status(FILE *out, const Game *game);
void reply_route(FILE *out, const char *label, Route route);
void reply_transfers(FILE *out, const TurnEvents *events);
/* A turn's collisions, and the mission that it completed. */
void reply_outcome(FILE *out, const Game *game, const TurnEvents *events);
void reply_inventory(FILE *out, const Game *game);
void reply_board(FILE *out, const Game *game);

#endif
