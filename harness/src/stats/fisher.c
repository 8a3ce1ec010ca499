#include "stats/fisher.h"

#include <math.h>

static double log_choose(size_t total, size_t chosen)
{
    int sign;
    return lgamma_r((double)total + 1, &sign) - lgamma_r((double)chosen + 1, &sign) -
           lgamma_r((double)(total - chosen) + 1, &sign);
}

double fisher_tail(FailureCount first, FailureCount second)
{
    size_t failures = first.failures + second.failures;
    double ways = log_choose(first.calls + second.calls, failures), tail = 0;
    for (size_t share = second.failures; share <= failures && share <= second.calls; share++)
        tail += exp(log_choose(second.calls, share) + log_choose(first.calls, failures - share) - ways);
    return fmin(tail, 1);
}
