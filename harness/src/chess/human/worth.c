/* The contract's values and tables, scaled to agree better with Stockfish about blunders in training games.
 */
#include "chess/human/worth.h"

#include "chess/eval.h"

enum {
    SQUARE_PERCENT = 130,
    PASSED_PAWN_STEP = 3
};

/* A pawn that none can stop gains more with each rank, and twice as much in an ending. */
static void reward_passed_pawns(Worths *worths, const ChessPosition *position, ChessColor us, int phase)
{
    ChessBitboard stoppers = chess_pieces(position, chess_opponent(us), CHESS_PAWN), stopped = 0;
    stoppers |= beside(stoppers);
    while (stoppers)
        stopped |= stoppers = us == CHESS_WHITE ? stoppers >> 8 : stoppers << 8;
    for (ChessBitboard unstopped = ~stopped; unstopped;) {
        ChessSquare square = chess_pop_square(&unstopped);
        int rank = chess_rank_of(chess_relative_square(us, square));
        int bonus = PASSED_PAWN_STEP * rank * (rank - 1);
        worths->of[us][CHESS_PAWN][square] += chess_taper((ChessScore){bonus / 2, bonus}, phase);
    }
}

void worths_take(Worths *out, const ChessPosition *position)
{
    int officers = chess_count_squares(chess_occupied(position) & ~position->by_type[CHESS_PAWN]) - 2;
    int phase = officers >= 12 ? CHESS_FULL_PHASE : officers * CHESS_FULL_PHASE / 12;
    for (ChessPieceType type = CHESS_PAWN; type <= CHESS_KING; type++) {
        int value = chess_piece_value(type) * (type == CHESS_PAWN ? 100 : OFFICER_PERCENT) / 100;
        for (ChessSquare square = 0; square < CHESS_SQUARES; square++) {
            int placing = chess_taper(chess_piece_square((ChessPiece){type, CHESS_WHITE}, square), phase);
            out->of[CHESS_WHITE][type][square] = out->of[CHESS_BLACK][type][square ^ 56] =
                value + placing * SQUARE_PERCENT / 100;
        }
    }
    reward_passed_pawns(out, position, CHESS_WHITE, phase);
    reward_passed_pawns(out, position, CHESS_BLACK, phase);
    out->standing = 0;
    for (ChessBitboard men = chess_occupied(position); men;) {
        ChessSquare square = chess_pop_square(&men);
        ChessPiece piece = chess_piece_at(position, square);
        int worth = out->of[piece.color][piece.type][square];
        out->standing += piece.color == position->side_to_move ? worth : -worth;
    }
}
