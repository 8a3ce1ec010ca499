/* Elo and the sequential test, from games played in pairs. See docs/strength.md. */
#ifndef PLYBENCH_CHESS_PLAY_RESULT_ELO_H
#define PLYBENCH_CHESS_PLAY_RESULT_ELO_H

#include "stats/paired.h"

enum {
    PAIR_OUTCOMES = 5,
    ENOUGH_PAIRS = 30 /* with fewer, an interval is only a rough guide */
};

/* How many pairs gave the first player 0, 1/2, 1, 3/2 and 2 points. */
typedef struct {
    size_t pairs[PAIR_OUTCOMES];
} Pentanomial;

size_t pentanomial_count(const Pentanomial *results);
/* The first player's share of the points. */
double pentanomial_score(const Pentanomial *results);

/* Logistic Elo with its 95% interval. A score of 0 or 1 is infinite; no pairs give NAN. */
Interval elo_interval(const Pentanomial *results);

/*
 * 1 if the first player is the stronger, -1 if the second is, and 0 if that is not shown. Over that many
 * comparisons of equal players, the chance of any false claim is 5%. Too few pairs show nothing.
 */
int elo_sign(const Pentanomial *results, size_t comparisons);

/* Tests "the difference is elo0" against "it is elo1", with these chances of accepting the wrong one. */
typedef struct {
    double elo0, elo1, alpha, beta;
} Sprt;

typedef enum {
    SPRT_UNDECIDED,
    SPRT_ACCEPTS_ELO0,
    SPRT_ACCEPTS_ELO1
} SprtDecision;

/* The generalised log-likelihood ratio. */
double sprt_llr(const Sprt *sprt, const Pentanomial *results);
double sprt_lower_bound(const Sprt *sprt);
double sprt_upper_bound(const Sprt *sprt);
SprtDecision sprt_decide(const Sprt *sprt, const Pentanomial *results);

#endif
