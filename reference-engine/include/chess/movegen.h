/* The moves of a valid position, and the ways in which a game ends. */
#ifndef CHESS_MOVEGEN_H
#define CHESS_MOVEGEN_H

#include "chess/move.h"

/* Above what a king and fifteen queens can have, so above the 218 of real games. */
enum {
    CHESS_MAX_MOVES = 448
};

typedef struct {
    int count;
    ChessMove moves[CHESS_MAX_MOVES];
} ChessMoveList;

/* The legal moves, in an order that is the same on every machine but otherwise unspecified. */
void chess_legal_moves(ChessMoveList *out, const ChessPosition *position);

/* The legal moves, plus those that leave the king attacked or castle out of, through or into check. */
void chess_pseudo_legal_moves(ChessMoveList *out, const ChessPosition *position);

/* The legal moves of one type of piece to one square; several times faster than listing them all. */
void chess_legal_moves_to(ChessMoveList *out, const ChessPosition *position, ChessPieceType piece,
                          ChessSquare to);

/* The legal promotions, and the legal captures of a man on one of `victims`. */
void chess_legal_captures(ChessMoveList *out, const ChessPosition *position, ChessBitboard victims);

/* Puts the moves in the ASCII order of their text. */
void chess_sort_moves(ChessMoveList *list);

bool chess_move_list_contains(const ChessMoveList *list, ChessMove move);

typedef enum {
    CHESS_ONGOING,
    CHESS_CHECKMATE,
    CHESS_STALEMATE
} ChessStatus;

ChessStatus chess_status(const ChessPosition *position);

/*
 * A 64-bit hash that is equal for positions that count as repeated: the same pieces, side to move and
 * castling rights, and the same en passant capture if one is legal.
 */
uint64_t chess_repetition_key(const ChessPosition *position);

/* True when the kings are alone, with one knight, or with bishops that all stand on one colour. */
bool chess_insufficient_material(const ChessPosition *position);

#endif
