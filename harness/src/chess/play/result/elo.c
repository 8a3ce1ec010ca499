#include "chess/play/result/elo.h"

#include "stats/bootstrap.h"
#include "stats/student.h"

#include <math.h>

static const double NORMAL_95 = 1.959963984540054;
/* Stands in for a count of zero, so that every mean score can be fitted. */
static const double UNSEEN_WEIGHT = 1e-3;

static double outcome_score(int outcome)
{
    return outcome / (PAIR_OUTCOMES - 1.0);
}

size_t pentanomial_count(const Pentanomial *results)
{
    size_t count = 0;
    for (int i = 0; i < PAIR_OUTCOMES; i++)
        count += results->pairs[i];
    return count;
}

double pentanomial_score(const Pentanomial *results)
{
    double sum = 0;
    for (int i = 0; i < PAIR_OUTCOMES; i++)
        sum += (double)results->pairs[i] * outcome_score(i);
    return sum / (double)pentanomial_count(results);
}

static double elo_of(double score)
{
    if (score <= 0 || score >= 1)
        return score <= 0 ? -INFINITY : INFINITY;
    return 400 * log10(score / (1 - score));
}

/* The normal approximation, as other match runners use; with few pairs it is too narrow, and t serves. */
static double margin_of(double squares, size_t pairs)
{
    double count = (double)pairs;
    if (pairs < 2 || pairs >= ENOUGH_PAIRS)
        return NORMAL_95 * sqrt(squares) / count;
    return student_critical(0.025, count - 1) * sqrt(squares / (count - 1) / count);
}

static double squared_deviations(const Pentanomial *results)
{
    double score = pentanomial_score(results), squares = 0;
    for (int i = 0; i < PAIR_OUTCOMES; i++)
        squares += (double)results->pairs[i] * pow(outcome_score(i) - score, 2);
    return squares;
}

Interval elo_interval(const Pentanomial *results)
{
    size_t count = pentanomial_count(results);
    double score = pentanomial_score(results), squares = squared_deviations(results);
    double margin = margin_of(squares, count);
    Interval share = squares == 0 ? unvaried_interval(score, 0, 1, count)
                                  : (Interval){score, score - margin, score + margin};
    return (Interval){elo_of(share.centre), elo_of(share.low), elo_of(share.high)};
}

int elo_sign(const Pentanomial *results, size_t comparisons)
{
    double count = (double)pentanomial_count(results), lead = pentanomial_score(results) - 0.5;
    if (count < ENOUGH_PAIRS)
        return 0;
    double margin = student_critical(TAIL_OF_95 / (double)comparisons, count - 1) *
                    sqrt(squared_deviations(results) / (count - 1) / count);
    return (lead > margin) - (lead < -margin);
}

static double outcome_weight(const Pentanomial *results, int outcome)
{
    return results->pairs[outcome] ? (double)results->pairs[outcome] : UNSEEN_WEIGHT;
}

/*
 * Of the distributions with this mean, the likeliest divides each observed share by 1 + tilt * (its score -
 * mean). The tilt that gives that mean is the root of a falling function, found by bisection.
 */
static double likeliest_tilt(const Pentanomial *results, double mean)
{
    double low = -1 / (1 - mean), high = 1 / mean;
    for (int step = 0; step < 60; step++) {
        double tilt = (low + high) / 2, excess = 0;
        for (int i = 0; i < PAIR_OUTCOMES; i++) {
            double offset = outcome_score(i) - mean;
            excess += outcome_weight(results, i) * offset / (1 + tilt * offset);
        }
        *(excess > 0 ? &low : &high) = tilt;
    }
    return (low + high) / 2;
}

/* Up to a constant that does not depend on `elo`. */
static double log_likelihood(const Pentanomial *results, double elo)
{
    double mean = 1 / (1 + pow(10, -elo / 400)), tilt = likeliest_tilt(results, mean), sum = 0;
    for (int i = 0; i < PAIR_OUTCOMES; i++)
        sum -= outcome_weight(results, i) * log1p(tilt * (outcome_score(i) - mean));
    return sum;
}

double sprt_llr(const Sprt *sprt, const Pentanomial *results)
{
    return log_likelihood(results, sprt->elo1) - log_likelihood(results, sprt->elo0);
}

double sprt_lower_bound(const Sprt *sprt)
{
    return log(sprt->beta / (1 - sprt->alpha));
}

double sprt_upper_bound(const Sprt *sprt)
{
    return log((1 - sprt->beta) / sprt->alpha);
}

SprtDecision sprt_decide(const Sprt *sprt, const Pentanomial *results)
{
    double llr = sprt_llr(sprt, results);
    if (llr >= sprt_upper_bound(sprt))
        return SPRT_ACCEPTS_ELO1;
    return llr <= sprt_lower_bound(sprt) ? SPRT_ACCEPTS_ELO0 : SPRT_UNDECIDED;
}
