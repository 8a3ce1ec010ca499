/* Standard algebraic notation. */
#ifndef PLYBENCH_CHESS_PGN_SAN_H
#define PLYBENCH_CHESS_PGN_SAN_H

#include "base/str.h"
#include "chess/movegen.h"

typedef enum {
    SAN_OK,
    SAN_UNREADABLE,
    SAN_NULL_MOVE,
    SAN_ILLEGAL,
    SAN_AMBIGUOUS
} SanStatus;

/* Also takes what people write instead: 0-0, e8Q, e8(Q), ed5, Pe4, Ng1-f3, g1f3, and any marks after a move.
 */
SanStatus san_parse(ChessMove *out, const ChessPosition *position, const char *text, size_t length);

/* Appends a legal move as the PGN standard exports it. */
void san_put(Str *out, const ChessPosition *position, ChessMove move);

#endif
