/* Reading values out of the lines that an engine printed. Each reader is false if they are not there. */
#ifndef PLYBENCH_CHESS_ENGINE_REPLY_H
#define PLYBENCH_CHESS_ENGINE_REPLY_H

#include "chess/engine/dialect.h"

#include <stdint.h>

/* As "e2e4" or "a7a8q", however the engine spelt it. */
typedef struct {
    char text[8];
} MoveText;

typedef struct {
    MoveText move;
    uint64_t nodes; /* from `divide` alone */
} ListedMove;

typedef VEC(ListedMove) MoveListing;

typedef enum {
    SCORE_NONE,
    SCORE_CENTIPAWNS, /* the line protocol gives its mates this way too, as the contract's values */
    SCORE_MATE        /* in this many moves; negative, or 0, if the side in question is mated */
} ScoreKind;

typedef struct {
    MoveText move; /* empty if the engine says that there is none */
    ScoreKind score_kind;
    int score;
    bool score_is_for_mover; /* else it is from White's side */
} SearchReply;

/* False unless `text` starts with two squares, as e2e4 or e2-e4. An unknown promotion keeps its first letter.
 */
bool reply_spell_move(MoveText *out, const char *text);
/* A whole decimal number, and nothing else. */
bool reply_parse_integer(int *out, const char *text);

/* The group of the last line that matches `reply`, which the caller frees; NULL if none does. */
char *reply_text(const Phrase *phrase, const StringList *lines);
bool reply_count(uint64_t *out, const Phrase *phrase, const StringList *lines);
bool reply_integer(int *out, const Phrase *phrase, const StringList *lines);
/* Replaces what `out` holds. The caller frees its items either way. */
bool reply_listing(MoveListing *out, const Phrase *phrase, const StringList *lines);
/* The same, but with no text in the reply's group the moves may be on any line, and need no total after them.
 */
bool reply_divide(MoveListing *out, const Phrase *phrase, const StringList *lines);
/* Leaves `score_is_for_mover` false. */
bool reply_search(SearchReply *out, const Phrase *phrase, const StringList *lines);

#endif
