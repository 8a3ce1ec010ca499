/* One finding of a comparison: an entry of `changes` in `compare --json`. */
#ifndef PLYBENCH_RESULT_COMPARING_CHANGE_H
#define PLYBENCH_RESULT_COMPARING_CHANGE_H

#include "result/effect.h"

typedef enum {
    CHANGE_MEASURED,
    CHANGE_NOT_RUN, /* both sides are the same */
    CHANGE_OF_STATUS
} ChangeKind;

/* Owns its strings. Release it with change_free(). */
typedef struct {
    ChangeKind kind;
    char *port, *step;
    StepKind step_kind; /* STEP_KIND_COUNT for a validation, and once it has been through JSON */
    SweepPoint parameters;
    bool gates;    /* whether it counts towards the exit status */
    Effect effect; /* unless it was measured, only the verdict */
    char *cause;   /* unless it was measured and keeps to its limits */
    bool is_muted;
    Metric limited;           /* the metric whose limit it breaks, if any; it is no part of its JSON */
    double least_difference;  /* if that is what set the least effect; else NAN */
    double at_most, at_least; /* the limit that head's own figure breaks; else NAN */
    double settling_s;        /* the further sampling that its remedy takes; it is no part of its JSON */
    Effect waiting;        /* for wall time: the part that CPU time does not explain; no pairs for all else */
    DoubleList samples[2]; /* of base and head, that the effect rests on; they are no part of its JSON */
    /* For a change of status: */
    Status statuses[2]; /* STATUS_COUNT for a validation */
    char *output;       /* may be NULL */
    bool was_reached;   /* false if head's tools, `prepare` or build failed first */
} Change;

typedef VEC(Change) ChangeList;

/* With no figures, and gating. Takes over `cause`. */
Change change_unmeasured(ChangeKind kind, const char *port, const char *step, Verdict verdict, char *cause);
/* Copies its samples, if it is a change in that measurement. */
void change_take_samples(Change *change, const Measurement *measurement);
bool change_breaks_limit(const Change *change);
/* The effect that it gates by. */
const Effect *change_gating_effect(const Change *change);
/* Worse than twice the threshold. */
bool worsening_is_alarming(double ratio, double least_effect);
/* Open, with an alarming estimate. That is never taken for a pass. */
bool effect_is_alarming(const Effect *effect);
/* The same, of one that gates or would if it were settled. */
bool change_is_alarming(const Change *change);
/* "status" for a change of status. */
const char *change_metric_name(const Change *change);
/* Puts what matters first: regressions, improvements, open verdicts, and within each the largest change. */
void changes_sort(ChangeList *changes);

extern const Field change_fields[];
void change_free(Change *change);

#endif
