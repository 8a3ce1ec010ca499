/* Any text is refused, or is a position that survives being written, read back and played in. */
#include "base/mem.h"
#include "chess/positions/rules.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length);

static void check_position(const ChessPosition *position)
{
    char fen[CHESS_FEN_SIZE];
    ChessPosition again, flipped = chess_position_flipped(position);
    if (!chess_fen_parse(&again, chess_fen_format(fen, position), NULL) ||
        !chess_position_equal(&again, position))
        abort();
    if (chess_evaluate(position, CHESS_EVAL_RICH) != -chess_evaluate(&flipped, CHESS_EVAL_RICH) ||
        rules_exercised(position) != rules_exercised(&flipped))
        abort();
    ChessMoveList moves;
    chess_legal_moves(&moves, position);
    uint64_t replies = 0;
    for (int i = 0; i < moves.count; i++) {
        ChessUndo undo = chess_make_move(&again, moves.moves[i]);
        replies += chess_perft(&again, 1);
        chess_unmake_move(&again, &undo);
    }
    if (!chess_position_equal(&again, position) || replies != chess_perft(position, 2))
        abort();
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    char *text = mem_strndup((const char *)bytes, length);
    ChessPosition position;
    ChessCause cause = {""};
    if (chess_fen_parse(&position, text, &cause))
        check_position(&position);
    else if (!*cause.text)
        abort();
    free(text);
    return 0;
}
