/* The rich evaluation's entry. Its modules are headers so that each path compiles them into its search. */
#ifndef CHESS_EVAL_RICH_H
#define CHESS_EVAL_RICH_H

#include "king_safety.h"
#include "mobility.h"
#include "pawn_structure.h"
#include "positional.h"
#include "tapered.h"

SPECIALIZED bool keeps(unsigned without, ChessModule module)
{
    return !(without >> module & 1);
}

/* Looks up each piece's attacks once, for all the terms that need them. */
SPECIALIZED void tally_officers(Tally *ours, Tally *theirs, const ChessPosition *position, ChessColor us,
                                ChessPieceType type, unsigned without)
{
    ChessSquare enemy_king = king_square(position, chess_opponent(us));
    for (ChessBitboard pieces = chess_pieces(position, us, type); pieces;) {
        ChessSquare square = chess_pop_square(&pieces);
        ChessBitboard attacks = officer_attacks(type, square, chess_occupied(position));
        tally_placement(ours, us, type, square);
        if (keeps(without, CHESS_MODULE_MOBILITY))
            tally_mobility(ours, type, attacks, position->by_color[us]);
        if (keeps(without, CHESS_MODULE_KING_SAFETY))
            tally_king_pressure(ours, theirs, type, square, attacks, enemy_king);
    }
}

SPECIALIZED void tally_side(Tally *ours, Tally *theirs, const ChessPosition *position, ChessColor us,
                            unsigned without)
{
    for (ChessBitboard pawns = chess_pieces(position, us, CHESS_PAWN); pawns;)
        tally_placement(ours, us, CHESS_PAWN, chess_pop_square(&pawns));
    tally_placement(ours, us, CHESS_KING, king_square(position, us));
    tally_officers(ours, theirs, position, us, CHESS_KNIGHT, without);
    tally_officers(ours, theirs, position, us, CHESS_BISHOP, without);
    tally_officers(ours, theirs, position, us, CHESS_ROOK, without);
    tally_officers(ours, theirs, position, us, CHESS_QUEEN, without);
    if (keeps(without, CHESS_MODULE_PAWN_STRUCTURE))
        tally_pawn_structure(ours, position, us);
    if (keeps(without, CHESS_MODULE_KING_SAFETY))
        tally_shelter(ours, position, us);
    if (keeps(without, CHESS_MODULE_POSITIONAL))
        tally_positional(ours, position, us);
}

SPECIALIZED int score_modules(const ChessPosition *position, unsigned without)
{
    Tally white = {0};
    Tally black = {0};
    tally_side(&white, &black, position, CHESS_WHITE, without);
    tally_side(&black, &white, position, CHESS_BLACK, without);
    ChessScore score = score_difference(white.sum, black.sum);
    return keeps(without, CHESS_MODULE_TAPERED) ? taper(score, game_phase(position)) : score.mg;
}

/* Compiled apart from the next, so that the contract's evaluation pays for no switch. */
static inline int rich_evaluation(const ChessPosition *position)
{
    return score_modules(position, 0);
}

static inline int rich_evaluation_without(const ChessPosition *position, unsigned modules)
{
    return score_modules(position, modules);
}

#endif
