#include "chess/movegen.h"

#include "kernel/generate.h"

void chess_legal_moves(ChessMoveList *out, const ChessPosition *position)
{
    list_legal_moves(out, position);
}

SPECIALIZED void generate_captures(MoveSink *sink, const ChessPosition *position, ChessColor us,
                                   ChessBitboard victims)
{
    ChessColor them = chess_opponent(us);
    KingGuard guard = guard_king(position, us);
    victims &= position->by_color[them];
    guard.targets &= victims | own_rank(us, 8);
    generate_pawn_moves(sink, position, us, &guard);
    if (position->en_passant != CHESS_NO_SQUARE &&
        (victims & chess_bit(position->en_passant - pawn_step(us))))
        generate_en_passant(sink, position, us, true);
    guard.targets &= victims;
    if (guard.targets)
        generate_officer_moves(sink, position, us, &guard);
    ChessSquare king = king_square(position, us);
    for (ChessBitboard near = chess_geometry.king[king] & victims; near;) {
        ChessSquare to = chess_pop_square(&near);
        if (!attackers(position, to, them, chess_occupied(position) ^ chess_bit(king)))
            add_move(sink, encode_move(king, to, CHESS_KING, CHESS_MOVE_NORMAL));
    }
}

void chess_legal_captures(ChessMoveList *out, const ChessPosition *position, ChessBitboard victims)
{
    MoveSink sink = {.listing = true, .moves = out->moves};
    if (position->side_to_move == CHESS_WHITE)
        generate_captures(&sink, position, CHESS_WHITE, victims);
    else
        generate_captures(&sink, position, CHESS_BLACK, victims);
    out->count = sink.count;
}

void chess_pseudo_legal_moves(ChessMoveList *out, const ChessPosition *position)
{
    ChessColor us = position->side_to_move;
    KingGuard unguarded = {.targets = ~position->by_color[us]};
    MoveSink sink = {.listing = true, .moves = out->moves};
    generate_pawn_moves(&sink, position, us, &unguarded);
    generate_en_passant(&sink, position, us, false);
    generate_officer_moves(&sink, position, us, &unguarded);
    generate_king_moves(&sink, position, us, 0);
    out->count = sink.count;
}

bool chess_move_list_contains(const ChessMoveList *list, ChessMove move)
{
    for (int i = 0; i < list->count; i++)
        if (list->moves[i] == move)
            return true;
    return false;
}
