/* Telling a gradual change of level from a sudden one. */
#ifndef PLYBENCH_STATS_DRIFT_H
#define PLYBENCH_STATS_DRIFT_H

#include <stdbool.h>
#include <stddef.h>

/* Running sums over a series: entry i covers the first i values. */
typedef struct {
    double *values;  /* of each value */
    double *moments; /* of each value times its index */
} RunningSums;

/*
 * Whether a step fits around `cut` better than a slope does, by `margin` in squares. The view widens, within
 * `from` and `to`, until one of them is so far ahead.
 */
bool drift_is_ruled_out(const RunningSums *sums, size_t from, size_t cut, size_t to, double margin);

/* Level at `before` up to `first`, then straight to `after` at `last`, and level again. */
typedef struct {
    size_t first, last;
    double before, after;
    double explained; /* how much of the values' sum of squares */
} Ramp;

/* The one that fits the values from `from` up to `to` best. They are at least two. */
Ramp drift_fit(const RunningSums *sums, size_t from, size_t to);

#endif
