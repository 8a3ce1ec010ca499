/* The tokens of PGN. White space, move numbers and annotation marks are passed over. */
#ifndef PLYBENCH_CHESS_PGN_LEXER_H
#define PLYBENCH_CHESS_PGN_LEXER_H

#include "chess/pgn/source.h"

typedef enum {
    PGN_END,
    PGN_TAG,
    PGN_BROKEN_TAG,
    PGN_WORD,       /* a move, if it is anything */
    PGN_FIRST_MOVE, /* "1.", but not "1..." */
    PGN_RESULT,
    PGN_COMMENT,
    PGN_UNCLOSED_COMMENT,
    PGN_VARIATION_START,
    PGN_VARIATION_END
} PgnTokenKind;

typedef struct {
    const char *start;
    size_t length;
} Span;

/* Valid until the next one is read. */
typedef struct {
    PgnTokenKind kind;
    size_t line;
    bool follows_blank_line;
    Span text;  /* a word, a comment (empty if it is longer than PGN_LOOKAHEAD) or a tag's name */
    Span value; /* a tag's, with its escapes as they are */
    char respelt[32];
} PgnToken;

int pgn_next_token(PgnToken *out, PgnSource *source, Error *error);

bool span_is(Span span, const char *text);

#endif
