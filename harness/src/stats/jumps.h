/* Changes of level too near an end of a series for shifts_find(). */
#ifndef PLYBENCH_STATS_JUMPS_H
#define PLYBENCH_STATS_JUMPS_H

#include "stats/shifts.h"

/* What was measured in another way, just before or after a series. It cannot show a jump, but can bear one
 * out. */
typedef struct {
    const double *values;
    size_t count; /* 0 if there is nothing */
} Adjoining;

/* Adds them, in order, to what shifts_find() found in the same values. */
void jumps_find(ShiftList *shifts, const double *values, size_t count, double least_effect, Adjoining earlier,
                Adjoining later);

#endif
