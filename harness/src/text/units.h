/* Figures as people read them. plybench never calls setlocale(), so no locale changes them. */
#ifndef PLYBENCH_TEXT_UNITS_H
#define PLYBENCH_TEXT_UNITS_H

#include "base/clock.h"

typedef struct {
    char text[40];
} Figure;

typedef enum {
    UNIT_SECONDS,
    UNIT_BYTES,
    UNIT_COUNT,
    UNIT_MULTIPLE
} Unit;

/* As one of those below, or as "2×"; a dash for what is not finite. */
Figure units_of(Unit unit, double value);
/* In a unit that a project names, which may be "": "1,234/s", "37.25%". Seconds and bytes are scaled. */
Figure units_in(const char *unit, double value);
/* "812 ms", "4.21 s", "3 min 20 s" */
Figure units_seconds(double seconds);
/* A rough time to wait, rounded up: "20 s", "4 min" */
Figure units_wait(double seconds);
/* "57.3 MB", in powers of 1000 */
Figure units_bytes(double bytes);
/* "197,281" */
Figure units_count(double count);
/* "1 line", "1,400 lines" */
Figure units_count_of(double count, const char *noun);
/* A ratio as a change: 1.052 is "+5.2%", and 12 is "×12". */
Figure units_change(double ratio);
/* "2026-01-31 09:30 UTC" */
Figure units_moment(const Timestamp *timestamp);

#endif
