#include "stats/student.h"

#include <math.h>
#include <stddef.h>

/* The continued fraction of the incomplete beta function (DLMF 8.17.22), evaluated from its far end. */
static double beta_fraction(double a, double b, double x)
{
    double value = 1;
    for (int m = 200; m >= 0; m--) {
        value = 1 - (a + m) * (a + b + m) * x / ((a + 2 * m) * (a + 2 * m + 1)) / value;
        if (m > 0)
            value = 1 + m * (b - m) * x / ((a + 2 * m - 1) * (a + 2 * m)) / value;
    }
    return 1 / value;
}

/* `rest` is 1 - x, given apart so that neither loses digits. */
static double incomplete_beta(double a, double b, double x, double rest)
{
    int sign;
    double log_beta = lgamma_r(a, &sign) + lgamma_r(b, &sign) - lgamma_r(a + b, &sign);
    double front = exp(a * log(x) + b * log(rest) - log_beta);
    if (x < (a + 1) / (a + b + 2))
        return front * beta_fraction(a, b, x) / a;
    return 1 - front * beta_fraction(b, a, rest) / b;
}

double student_tail(double t, double degrees_of_freedom)
{
    double total = degrees_of_freedom + t * t;
    return incomplete_beta(degrees_of_freedom / 2, 0.5, degrees_of_freedom / total, t * t / total) / 2;
}

static double search_critical(double tail, double degrees_of_freedom)
{
    double low = 0, high = 1;
    while (high < 1e100 && student_tail(high, degrees_of_freedom) > tail) {
        low = high;
        high *= 2;
    }
    for (int i = 0; i < 36; i++) {
        double middle = (low + high) / 2;
        if (student_tail(middle, degrees_of_freedom) > tail)
            low = middle;
        else
            high = middle;
    }
    return high;
}

/* The schedule asks for the same few values after every pair, and a search takes a tenth of a millisecond. */
double student_critical(double tail, double degrees_of_freedom)
{
    enum {
        ROWS = 128,
        TAILS = 4
    };
    static _Thread_local struct {
        double tail, degrees_of_freedom, value;
    } known[ROWS][TAILS];
    size_t row = (size_t)fmod(degrees_of_freedom, ROWS), place = 0;
    for (; place < TAILS; place++) {
        if (known[row][place].tail == tail && known[row][place].degrees_of_freedom == degrees_of_freedom)
            return known[row][place].value;
    }
    while (--place > 0)
        known[row][place] = known[row][place - 1];
    known[row][0].tail = tail;
    known[row][0].degrees_of_freedom = degrees_of_freedom;
    return known[row][0].value = search_critical(tail, degrees_of_freedom);
}
