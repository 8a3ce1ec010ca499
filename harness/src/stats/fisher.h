/* Fisher's exact test, for two rates of failure. */
#ifndef PLYBENCH_STATS_FISHER_H
#define PLYBENCH_STATS_FISHER_H

#include <stddef.h>

typedef struct {
    size_t failures, calls;
} FailureCount;

/* The chance that `second` gets this many of the failures or more, if both fail equally often. */
double fisher_tail(FailureCount first, FailureCount second);

#endif
