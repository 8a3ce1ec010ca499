/* What `explain` found. */
#ifndef PLYBENCH_RESULT_EXPLAIN_EXPLANATION_H
#define PLYBENCH_RESULT_EXPLAIN_EXPLANATION_H

#include "git/diff/hunks.h"
#include "result/comparing/comparison.h"
#include "result/explain/profile.h"

/* Places in a HunkList, in rising order. */
typedef VEC(size_t) HunkSet;

typedef enum {
    CAUSE_PLACED,    /* in one hunk, or in several of which no part works by itself */
    CAUSE_SPREAD,    /* over hunks of which no part has much of it */
    CAUSE_UNFINISHED /* somewhere in these hunks; the budget ran out */
} CauseKind;

typedef struct {
    CauseKind kind;
    HunkSet hunks;
    HunkSet needs;        /* others, without which these do not work or do not have their cost */
    bool has_spare_needs; /* the budget ran out before `needs` was cut down */
    Interval ratio;       /* of base with `hunks` and `needs`, over base with `needs` */
} CostCause;

typedef enum {
    PROFILER_NONE,
    PROFILER_COMMAND,
    PROFILER_CALLGRIND
} Profiler;

/* Owns all that it points to. Release it with explanation_free(). */
typedef struct {
    Comparison ends;
    const Change *regression; /* in `ends`; NULL if there is nothing to explain */
    Interval total;           /* measured again */
    bool is_repeated;         /* that showed the regression too; else nothing more was tried */
    HunkList hunks;
    VEC(CostCause) causes; /* those that are placed come first, and within a kind the worst */
    Interval unexplained;  /* head over base with all that is placed; NAN if that tree does not work */
    size_t measurements;
    size_t rough_measurements; /* which ended far less precise than the search asked */
    size_t broken_trees;       /* choices of hunks that did not build or run */
    Profiler profiler;
    char *profile_remark; /* why there is no profile, or what was odd about it; may be NULL */
    Profile stacks;       /* merged */
    Profile functions;    /* those that changed, by profile_changed_functions() */
} Explanation;

/* The hunks of the placed causes, worst first, each followed by the others that it needs. */
typedef struct {
    const Hunk *hunk;
    const CostCause *cause;
    bool is_needed; /* by the cause, rather than a part of it */
} Culprit;

typedef VEC(Culprit) CulpritList;

/* How much of the regression a ratio to base is: 0 for base and 1 for head, in whichever direction is worse.
 */
double explanation_share(const Explanation *explanation, double ratio);
/* The same for what head costs beyond some other tree, given head's ratio to that. */
double explanation_share_of_rest(const Explanation *explanation, double ratio);
/* Each hunk once. The caller frees the items, which point into the explanation. */
CulpritList explanation_culprits(const Explanation *explanation);
/* The paths of these hunks, each once. */
void explanation_list_paths(StringList *out, const Explanation *explanation, const HunkSet *set);
json_t *explanation_to_json(const Explanation *explanation) NEVER_NULL;
void cause_free(CostCause *cause);
void explanation_free(Explanation *explanation);

#endif
