/* What `versus` found. */
#ifndef PLYBENCH_RESULT_COMPARING_VERSUS_H
#define PLYBENCH_RESULT_COMPARING_VERSUS_H

#include "result/comparing/change.h"

enum {
    MOST_SIDES = 26
};

/* "A" for side 0, and so on. */
const char *versus_side_name(size_t side);

/* One step of a later side, against the first side's. */
typedef struct {
    size_t side;
    Measurement measurement;
    ChangeList changes;
} Matchup;

/* Owns all that it points to. Release it with versus_free(). */
typedef struct {
    StringList labels; /* by side: its command, variable or manifest */
    bool is_of_commands;
    bool may_share_core;
    size_t max_pairs;
    VEC(Matchup) matchups;
} Versus;

/* Whether any side of any step ended so. */
bool versus_has_status(const Versus *versus, Status status);
/* Whether any metric of this later side was measured against the first side's. */
bool versus_has_compared(const Versus *versus, size_t side);
json_t *versus_to_json(const Versus *versus) NEVER_NULL;
void versus_free(Versus *versus);

#endif
