/* How one figure grows with another. */
#ifndef PLYBENCH_STATS_EXPONENT_H
#define PLYBENCH_STATS_EXPONENT_H

#include "base/vec.h"

/*
 * The k of y = c x^k, by least squares on the logarithms. `x` rises. A fixed cost flattens the small end, so
 * only the larger half of the points count, and at least three. NAN unless two of those are positive in x,
 * and all of those in y.
 */
double exponent_fit(const DoubleList *x, const DoubleList *y);

#endif
