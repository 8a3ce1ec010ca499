/* The worked values are those of fastchess (app/tests/elo_test.cpp and sprt_test.cpp). */
#include "support/test.h"

#include "base/random.h"
#include "chess/play/result/elo.h"
#include "stats/bootstrap.h"
#include "stats/correlation.h"

#include <math.h>

static void elo_and_margin_match_published_values(void **state)
{
    (void)state;
    static const struct {
        Pentanomial results;
        double elo, margin;
    } cases[] = {
        {{{34, 54, 31 + 32, 64, 75}}, 55.58, 27.65},
        {{{332, 433, 457 + 41, 333, 334}}, -8.64, 10.33},
        {{{7895, 8757, 5485 + 200, 568, 9999}}, -21.04, 2.95},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Interval elo = elo_interval(&cases[i].results);
        assert_float_equal(elo.centre, cases[i].elo, 0.005);
        assert_float_equal(((elo.high - elo.low) / 2), cases[i].margin, 0.005);
    }
}

static void sprt_matches_published_values(void **state)
{
    (void)state;
    Sprt narrow = {0.5, 2.5, 0.05, 0.05}, wide = {0, 2, 0.05, 0.05};
    Pentanomial first = {{223, 9863, 20279 + 1000, 10037, 246}},
                second = {{871, 26175, 55003 + 980, 26678, 821}};
    assert_float_equal(sprt_llr(&narrow, &first), -3.07, 0.005);
    assert_float_equal(sprt_llr(&wide, &second), -4.98, 0.005);
    assert_float_equal(sprt_lower_bound(&wide), -2.94, 0.005);
    assert_float_equal(sprt_upper_bound(&wide), 2.94, 0.005);
    assert_int_equal(sprt_decide(&narrow, &first), SPRT_ACCEPTS_ELO0);
}

static void a_few_wins_decide_nothing(void **state)
{
    (void)state;
    Sprt sprt = {0, 10, 0.05, 0.05};
    assert_int_equal(sprt_decide(&sprt, &(Pentanomial){{0, 0, 0, 0, 5}}), SPRT_UNDECIDED);
    assert_int_equal(sprt_decide(&sprt, &(Pentanomial){{0, 0, 0, 0, 500}}), SPRT_ACCEPTS_ELO1);
}

static void three_pairs_prove_nothing(void **state)
{
    (void)state;
    Interval elo = elo_interval(&(Pentanomial){{0, 0, 1, 0, 2}});
    assert_float_equal(elo.low, -352.4, 0.5);
}

static void results_with_no_spread_still_have_an_interval(void **state)
{
    (void)state;
    Interval level = elo_interval(&(Pentanomial){{0, 0, 300, 0, 0}});
    assert_true(level.centre == 0 && level.low < -1 && level.high > 1 && level.high < 10);
    Interval sweep = elo_interval(&(Pentanomial){{0, 0, 0, 0, 10}});
    assert_true(isinf(sweep.centre) && isinf(sweep.high));
    assert_float_equal(sweep.low, 140.2, 0.1);
}

static void bootstrap_covers_the_mean_of_clustered_values(void **state)
{
    (void)state;
    Random random = {1};
    int covered = 0;
    for (uint64_t trial = 0; trial < 200; trial++) {
        /* The ten values of a cluster are alike, so resampling them singly would cover about half the time.
         */
        Cluster clusters[60];
        for (size_t i = 0; i < COUNT_OF(clusters); i++)
            clusters[i] = (Cluster){10 * random_unit(&random), 10};
        Interval mean = bootstrap_mean(clusters, COUNT_OF(clusters), 0, 1, trial);
        covered += mean.low <= 0.5 && 0.5 <= mean.high;
    }
    assert_in_range(covered, 180, 197);
}

static void an_event_never_seen_is_not_called_impossible(void **state)
{
    (void)state;
    Cluster clusters[] = {{0, 2}, {0, 1}, {0, 3}, {0, 1}};
    Interval rate = bootstrap_mean(clusters, COUNT_OF(clusters), 0, 1, 1);
    assert_true(rate.centre == 0 && rate.low == 0);
    assert_float_equal(rate.high, 0.602, 0.001);
    assert_true(isnan(bootstrap_mean(clusters, 0, 0, 1, 1).centre));
}

static void correlation_needs_two_varying_series(void **state)
{
    (void)state;
    double x[] = {1, 2, 3}, y[] = {1, 3, 2}, flat[] = {4, 4, 4};
    assert_float_equal(stats_correlation(x, y, 3), 0.5, 1e-6);
    assert_true(isnan(stats_correlation(x, flat, 3)));
}

static void a_sign_allows_for_the_number_of_comparisons(void **state)
{
    (void)state;
    /* A lead of 2.3 standard errors: clear at 95%, and not at 99%. */
    const Pentanomial ahead = {{0, 17, 50, 33, 0}}, behind = {{0, 50, 50, 10, 0}}, few = {{0, 0, 0, 0, 29}};
    assert_int_equal(elo_sign(&ahead, 1), 1);
    assert_int_equal(elo_sign(&ahead, 5), 0);
    assert_int_equal(elo_sign(&behind, 5), -1);
    assert_int_equal(elo_sign(&few, 1), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sign_allows_for_the_number_of_comparisons),
        cmocka_unit_test(elo_and_margin_match_published_values),
        cmocka_unit_test(sprt_matches_published_values),
        cmocka_unit_test(a_few_wins_decide_nothing),
        cmocka_unit_test(three_pairs_prove_nothing),
        cmocka_unit_test(results_with_no_spread_still_have_an_interval),
        cmocka_unit_test(bootstrap_covers_the_mean_of_clustered_values),
        cmocka_unit_test(an_event_never_seen_is_not_called_impossible),
        cmocka_unit_test(correlation_needs_two_varying_series),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
