/* Shares a short search among the moves of a position. */
#ifndef PLYBENCH_CHESS_HUMAN_LOOKAHEAD_H
#define PLYBENCH_CHESS_HUMAN_LOOKAHEAD_H

#include "chess/movegen.h"

enum {
    LOOKAHEAD_DEPTH = 10
};

/* Scores are in centipawns, for the mover. */
typedef struct {
    int shallow; /* after the captures that follow */
    int near;    /* after two more plies, if the search got so far */
    int deep;
    int depth; /* the plies of the deep search, before its captures */
    int nodes; /* what that took */
} Outlook;

typedef struct {
    int standing; /* the score with no search */
    int best;     /* of the moves that are likely, or were searched deeply enough to be believed */
    Outlook outlooks[CHESS_MAX_MOVES];
} Lookahead;

/* Searches deepest behind the moves that are likely, as long as they seem sound. There must be a move. */
void lookahead_take(Lookahead *out, const ChessPosition *position, const ChessMoveList *moves,
                    const float *probabilities);

#endif
