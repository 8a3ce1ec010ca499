/* Reads the games of a PGN file one by one, in constant memory, and checks every move. */
#ifndef PLYBENCH_CHESS_PGN_READER_H
#define PLYBENCH_CHESS_PGN_READER_H

#include "base/error.h"
#include "base/str.h"
#include "chess/pgn/record.h"

enum {
    PGN_PLY_LIMIT = 4096
};

/* Why a game cannot be used. The first two are sound games that are left out; the others are skipped. */
typedef enum {
    FLAW_BOT,
    FLAW_VARIANT,
    FLAW_ILLEGAL_MOVE,
    FLAW_AMBIGUOUS_MOVE,
    FLAW_NULL_MOVE, /* before any other move */
    FLAW_UNREADABLE_MOVE,
    FLAW_BAD_FEN,
    FLAW_BROKEN_TAG,
    FLAW_UNCLOSED_COMMENT,
    FLAW_UNBALANCED_VARIATION,
    FLAW_TOO_LONG,
    FLAW_NONE
} PgnFlaw;

const char *pgn_flaw_name(PgnFlaw flaw);
bool pgn_flaw_is_damage(PgnFlaw flaw);

typedef struct {
    GameRecord record; /* whole only if there is no flaw */
    PgnFlaw flaw;      /* the first */
    size_t flaw_line;
    size_t null_move_line; /* of one at which the record ends early; else 0 */
} PgnGame;

typedef struct PgnReader PgnReader;

/* "-" is standard input. Release `*out` with pgn_close(), also after a failure. */
int pgn_open(PgnReader **out, const char *path, Error *error);
/* The same for the whole of that file, already decoded. Takes over `text`. */
int pgn_open_text(PgnReader **out, Str *text, const char *path, Error *error);
void pgn_close(PgnReader *reader);

/* `*out` is NULL after the last game; it belongs to the reader, and is valid until the next call. */
int pgn_next_game(const PgnGame **out, PgnReader *reader, Error *error);
size_t pgn_bytes_read(const PgnReader *reader);

#endif
