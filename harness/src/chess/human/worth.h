/* What each man is worth on each square, in one position and in those that are a few moves from it. */
#ifndef PLYBENCH_CHESS_HUMAN_WORTH_H
#define PLYBENCH_CHESS_HUMAN_WORTH_H

#include "chess/human/survey.h"
#include "chess/move.h"

enum {
    OFFICER_PERCENT = 120 /* of its usual value, that any man but a pawn is worth */
};

/* In centipawns. */
typedef struct {
    int of[CHESS_COLORS][CHESS_PIECE_TYPES][CHESS_SQUARES];
    int standing; /* their sum in the position itself, for its mover */
} Worths;

void worths_take(Worths *out, const ChessPosition *position);

/* What a move adds to its player's score. */
static inline int gain_of(const Worths *worths, const ChessPosition *position, ChessMove move)
{
    ChessColor us = position->side_to_move, them = chess_opponent(us);
    ChessSquare to = chess_move_to(move);
    ChessPieceType piece = chess_move_piece(move), promotion = chess_move_promotion(move);
    int gain = worths->of[us][promotion == CHESS_NO_PIECE ? piece : promotion][to] -
               worths->of[us][piece][chess_move_from(move)];
    if (position->by_color[them] & chess_bit(to))
        return gain + worths->of[them][type_on(position, to)][to];
    return chess_move_kind(move) == CHESS_MOVE_EN_PASSANT ? gain + worths->of[them][CHESS_PAWN][to ^ 8]
                                                          : gain;
}

#endif
