/* A selective search behind one move, by material and piece squares. */
#ifndef PLYBENCH_CHESS_HUMAN_SEARCH_H
#define PLYBENCH_CHESS_HUMAN_SEARCH_H

#include "chess/human/worth.h"

enum {
    SEARCH_PLIES = 24,
    SEARCH_MATE = 30000, /* above any lead in material */
    SEARCH_TABLE_SIZE = 4096
};

typedef struct {
    uint32_t key;
    ChessMove move;
    int16_t least, most; /* the bounds of the score */
    int16_t depth;
} Remembered;

/* Serves the moves of one position, and learns from each search how to order the next. */
typedef struct {
    ChessPosition root;
    Worths worths;
    ChessMove refutations[SEARCH_PLIES][2];
    int successes[CHESS_COLORS][CHESS_PIECE_TYPES][CHESS_SQUARES];
    Remembered table[SEARCH_TABLE_SIZE];
    int nodes_left; /* the caller sets it. Once it is below 0, a score is only a guess */
} Searcher;

void searcher_start(Searcher *out, const ChessPosition *position);
/* In centipawns, for the mover, after `depth` more plies and the captures. Only a bound outside the window.
 */
int searcher_score(Searcher *searcher, ChessMove move, int depth, int low, int high);

#endif
