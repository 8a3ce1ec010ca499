/* Lasting changes of level in a series, as against spikes and noise. See docs/reports.md. */
#ifndef PLYBENCH_STATS_SHIFTS_H
#define PLYBENCH_STATS_SHIFTS_H

#include "base/vec.h"

/* Memory can repeat exactly, which must not make every wobble a spike. */
#define SHIFT_LEAST_NOISE 0.002

enum {
    /* A level lasts if this many values keep to it. */
    SHIFT_LEAST_LENGTH = 5
};

typedef enum {
    SHIFT_STEP,
    SHIFT_DRIFT,
    SHIFT_JUMP /* a step whose new level has not lasted yet; see jumps.h */
} ShiftKind;

typedef struct {
    size_t index;         /* of the first value at the new level */
    double before, after; /* the two levels */
    ShiftKind kind;
    /* The values between these two could belong to either level, or are on the way. */
    size_t last_old, first_new;
    size_t seen; /* how many values keep to a jump's new level, a later series' included */
} Shift;

typedef VEC(Shift) ShiftList;

/* Appends the steps and drifts of more than `least_effect` (0.05 is 5%), in order. Every value is above 0. */
void shifts_find(ShiftList *out, const double *values, size_t count, double least_effect);

#endif
