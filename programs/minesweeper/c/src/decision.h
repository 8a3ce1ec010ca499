/* Decides what to flag and what to open, from the view alone. */
#ifndef DECISION_H
#define DECISION_H

#include "view.h"

#define BYPASS_CSP_THRESHOLD 1
#define NO_GUESS (-1)

typedef enum {
    PHASE_START,
    PHASE_REDUCE,
    PHASE_SOLVE,
    PHASE_COUNT,
    PHASE_GUESS,
    PHASE_STUCK
} Phase;

typedef struct {
    Phase phase;
    bool is_mine[MAX_CELLS], is_safe[MAX_CELLS];
    int flags, safe; /* how many of each */
    int zones;       /* how many were solved */
    int guess;
} Decision;

/* The weights of a cell's two cases. Both are kept, since a quotient can round to 1. */
typedef struct {
    double mine, safe;
} Odds;

typedef struct {
    /* Adds what the zones marked TO_PROCESS prove, and marks them PROCESSED. */
    void (*solve_zones)(View *view, Decision *decision);
    void (*count_odds)(const View *view, Odds odds[MAX_CELLS]);
} ConstraintSolver;

typedef struct {
    const ConstraintSolver *solver; /* or NULL */
    int bypass_threshold;
    bool allow_guess, enable_cleanup;
} Settings;

/* That of this build, or NULL; features.c sets it. */
extern const ConstraintSolver *const BUILT_IN_SOLVER;

Settings settings_default(const ConstraintSolver *solver);
void decision_add(Decision *decision, int at, bool is_mine);
void decision_make(Decision *decision, View *view, const Settings *settings);
/* Fills in the unknown cells. */
void odds_weigh(Odds odds[MAX_CELLS], const View *view, const ConstraintSolver *solver);
double odds_chance(Odds odds);

#endif
