/* A window of decoded text that slides over a PGN file, so that memory does not grow with the file. */
#ifndef PLYBENCH_CHESS_PGN_SOURCE_H
#define PLYBENCH_CHESS_PGN_SOURCE_H

#include "chess/pgn/unpack.h"
#include "text/text.h"

enum {
    PGN_LOOKAHEAD = 64 << 10
};

/* Release it with pgn_source_close(). */
typedef struct {
    const char *next, *end; /* the text not yet read; a NUL stands at `end` */
    bool is_drained;        /* nothing follows `end` */
    size_t line;            /* of `next` */
    size_t bytes_read;      /* once unpacked */
    Unpacker *unpacker;
    Str window;
    TextDecoder decoder;
} PgnSource;

/* "-" is standard input. Refuses a binary file. */
int pgn_source_open(PgnSource *out, const char *path, Error *error);
/* The same for the whole of that file, already decoded. Takes over `text`. */
int pgn_source_open_text(PgnSource *out, Str *text, const char *path, Error *error);
void pgn_source_close(PgnSource *source);

int pgn_source_refill(PgnSource *source, Error *error);

/* Brings PGN_LOOKAHEAD bytes, or all that are left, into the window. Earlier pointers into it lapse. */
static inline int pgn_source_fill(PgnSource *source, Error *error)
{
    return source->end - source->next >= PGN_LOOKAHEAD || source->is_drained
               ? 0
               : pgn_source_refill(source, error);
}

#endif
