#include "stats/drift.h"

#include <math.h>

enum {
    NARROWEST_REACH = 5,
    /* How many places are tried for each end of a ramp. */
    RAMP_PLACES = 64
};

/* By least squares. */
static Ramp fit_levels(const RunningSums *sums, size_t from, size_t to, size_t first, size_t last)
{
    const double *values = sums->values, *moments = sums->moments;
    double count = (double)(to - from), width = (double)(last - first), high = (double)(to - last);
    /* Sums of the ramp's height x, which runs from 0 to 1, and of the values y. */
    double x = (width - 1) / 2 + high, xx = (width - 1) * (2 * width - 1) / (6 * width) + high;
    double y = values[to] - values[from];
    double xy = (moments[last] - moments[first] - (double)first * (values[last] - values[first])) / width +
                values[to] - values[last];
    double covariance = xy - x * y / count, rise = covariance / (xx - x * x / count);
    double before = (y - rise * x) / count;
    return (Ramp){first, last, before, before + rise, covariance * rise};
}

bool drift_is_ruled_out(const RunningSums *sums, size_t from, size_t cut, size_t to, double margin)
{
    size_t widest = cut - from < to - cut ? cut - from : to - cut;
    for (size_t reach = NARROWEST_REACH;; reach += reach / 2) {
        reach = reach < widest ? reach : widest;
        size_t start = cut - reach, end = cut + reach;
        double step = 0;
        for (size_t place = start + 1; place < end; place++)
            step = fmax(step, fit_levels(sums, start, end, place - 1, place).explained);
        double lead = step - fit_levels(sums, start, end, start, end - 1).explained;
        if (fabs(lead) >= margin || reach == widest)
            return lead >= margin;
    }
}

Ramp drift_fit(const RunningSums *sums, size_t from, size_t to)
{
    size_t stride = (to - from - 1) / RAMP_PLACES + 1;
    Ramp best = {.explained = -1};
    for (size_t first = from; first + 1 < to; first += stride) {
        for (size_t back = 1; back < to - first; back += stride) {
            Ramp ramp = fit_levels(sums, from, to, first, to - back);
            best = ramp.explained > best.explained ? ramp : best;
        }
    }
    return best;
}
