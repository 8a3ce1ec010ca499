#include "stats/summary.h"

#include "base/mem.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    /* A report takes the medians of some 100,000 lists this short, on which qsort() is slow. */
    LONGEST_INSERTION_SORT = 32
};

static int compare_numbers(const void *left, const void *right)
{
    double first = *(const double *)left, second = *(const double *)right;
    return (first > second) - (first < second);
}

double *stats_sorted(const double *values, size_t count)
{
    double *sorted = mem_alloc(count, sizeof *sorted);
    if (count > 0)
        memcpy(sorted, values, count * sizeof *sorted);
    if (count > LONGEST_INSERTION_SORT) {
        qsort(sorted, count, sizeof *sorted, compare_numbers);
        return sorted;
    }
    for (size_t i = 1; i < count; i++) {
        size_t place = i;
        for (; place > 0 && sorted[place - 1] > values[i]; place--)
            sorted[place] = sorted[place - 1];
        sorted[place] = values[i];
    }
    return sorted;
}

double stats_quantile(const double *values, size_t count, double fraction)
{
    if (count == 0)
        return NAN;
    double *sorted = stats_sorted(values, count);
    double place = fraction * (double)(count - 1);
    double below = sorted[(size_t)floor(place)], above = sorted[(size_t)ceil(place)];
    free(sorted);
    return below + (above - below) * (place - floor(place));
}

double stats_median(const double *values, size_t count)
{
    return stats_quantile(values, count, 0.5);
}
