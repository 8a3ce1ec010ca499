/* A match between two contestants, each opening played with both colours. See docs/strength.md. */
#ifndef PLYBENCH_CHESS_PLAY_MATCH_H
#define PLYBENCH_CHESS_PLAY_MATCH_H

#include "chess/play/contestant.h"
#include "chess/play/openings.h"
#include "chess/play/result/match_result.h"

typedef struct {
    const Contestant *contestants; /* two; the result is the first one's */
    size_t pairs;
    uint64_t seed;
    const char *openings; /* a book; NULL for random ones */
    bool adjudicates;
    const Sprt *sprt; /* may be NULL */
    const char *pgn;  /* where to write the games; may be NULL */
    size_t workers;   /* pairs are counted in order, so a seed gives the same games with any number */
} MatchPlan;

/* Release `out` either way, for both. One draw serves any number of matches. */
int match_draw_openings(Openings *out, const MatchPlan *plan, Error *error);
int match_play(MatchResult *out, const MatchPlan *plan, const Openings *openings, Error *error);

#endif
