#include "stats/exponent.h"

#include <math.h>

enum {
    LEAST_POINTS = 3
};

double exponent_fit(const DoubleList *x, const DoubleList *y)
{
    size_t wanted = (x->count + 1) / 2 > LEAST_POINTS ? (x->count + 1) / 2 : LEAST_POINTS;
    double points = 0, mean_x = 0, mean_y = 0, squares = 0, products = 0;
    for (size_t i = x->count > wanted ? x->count - wanted : 0; i < x->count; i++) {
        if (!(x->items[i] > 0))
            continue;
        if (!(y->items[i] > 0))
            return NAN;
        double log_x = log(x->items[i]), log_y = log(y->items[i]), deviation = log_x - mean_x;
        mean_x += deviation / ++points;
        mean_y += (log_y - mean_y) / points;
        squares += deviation * (log_x - mean_x);
        products += deviation * (log_y - mean_y);
    }
    return squares > 0 ? products / squares : NAN;
}
