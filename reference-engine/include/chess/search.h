/* The contract's search: fixed-depth minimax, with values from White's side. */
#ifndef CHESS_SEARCH_H
#define CHESS_SEARCH_H

#include "chess/eval.h"
#include "chess/movegen.h"
#include "chess/path.h"

/* Black mated k plies from the root scores CHESS_MATE - k, and White mated the negative of that. */
enum {
    CHESS_MATE = 100000
};

static inline bool chess_is_mate_value(int value)
{
    return value >= CHESS_MATE - CHESS_MAX_DEPTH || value <= CHESS_MAX_DEPTH - CHESS_MATE;
}

/* The contract's order score of a legal move. */
int chess_order_score(const ChessPosition *position, ChessMove move);

/* Sorts by falling order score, ties in ASCII order. */
void chess_order_moves(ChessMoveList *list, const ChessPosition *position);

/* Only `depth` is needed; the other fields may be zero. */
typedef struct {
    int depth; /* brought into 1 to CHESS_MAX_DEPTH */
    ChessEvaluation evaluation;
    ChessPath path;
    const ChessMoveList *root_moves; /* legal moves to choose among; NULL or empty for all */
    ChessStopHook should_stop;
    void *context;
    unsigned without; /* a set of modules that the rich evaluation leaves out */
} ChessSearchOptions;

typedef struct {
    ChessMove move;
    int value;
    uint64_t nodes; /* not fixed by the contract */
} ChessSearchResult;

typedef enum {
    CHESS_SEARCH_DONE,
    CHESS_SEARCH_NO_MOVE, /* the result holds CHESS_NO_MOVE and the value of the mate or stalemate */
    CHESS_SEARCH_STOPPED  /* the result holds CHESS_NO_MOVE and the nodes */
} ChessSearchStatus;

/* Finds the first move, in the contract's order, whose minimax value is the best. */
ChessSearchStatus chess_search(ChessSearchResult *out, const ChessPosition *position,
                               const ChessSearchOptions *options);

/* The exact minimax value of one legal move, which counts as the first of `depth` plies. */
ChessSearchStatus chess_search_move(ChessSearchResult *out, const ChessPosition *position, ChessMove move,
                                    const ChessSearchOptions *options);

#endif
