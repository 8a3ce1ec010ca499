/* Keeps a game's moves, and says when and how it is over. */
#ifndef PLYBENCH_CHESS_PLAY_ARBITER_H
#define PLYBENCH_CHESS_PLAY_ARBITER_H

#include "chess/pgn/line.h"

typedef enum {
    ENDING_CHECKMATE,
    ENDING_STALEMATE,
    ENDING_REPETITION,
    ENDING_FIFTY_MOVES,
    ENDING_INSUFFICIENT_MATERIAL,
    ENDING_ADJUDICATED_WIN,
    ENDING_ADJUDICATED_DRAW,
    ENDING_ILLEGAL_MOVE, /* this and the next two are faults of the side to move */
    ENDING_CRASH,
    ENDING_TIMEOUT,
    ENDING_NONE
} Ending;

/* "checkmate", "fifty_moves" and so on. */
const char *ending_name(Ending ending);
bool ending_is_fault(Ending ending);

/* Release it with game_free(). */
typedef struct {
    Line line;
    Ending ending;
    int white_half_points; /* 0, 1 or 2, once it has ended */
    bool adjudicates;
    int winning_plies; /* in a row; negative for Black */
    int level_plies;
    VEC(uint64_t) keys; /* of the positions since the last capture or pawn move */
} Game;

/* The game may be over at once. */
Game game_start(const Line *opening, bool adjudicates);
/* Plays a legal move, with its player's score in centipawns from White's side, or NAN if it gave none. */
void game_play(Game *game, ChessMove move, double score);
/* The side to move loses. */
void game_forfeit(Game *game, Ending fault);
void game_free(Game *game);

#endif
