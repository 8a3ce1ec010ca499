/* How soon a comparison at the defaults has its answer, on the simulated machine with a real one's noise. */
#include "result/comparing/change.h"
#include "support/fake_machine.h"
#include "support/test.h"

#include <math.h>

enum {
    TRIES = 200,
    MIN_PAIRS = 3,
    MAX_PAIRS = 256,
    BUDGET_S = 600
};

static void compare(FakeMachine *machine, size_t seed, double budget_s)
{
    machine->noise = (Random){(seed + 1) << 32};
    machine->has_real_noise = true;
    machine->patience_s = budget_s / 10;
    fake_run(machine, AIM_SIZES, MIN_PAIRS, MAX_PAIRS, budget_s);
}

static FakeMachine one_step(double seconds, double ratio, bool is_workload)
{
    return (FakeMachine){
        .steps = {{.ratio = ratio, .memory_ratio = 1, .seconds = seconds, .is_workload = is_workload}},
        .step_count = 1};
}

/* How many of the tries gave the first step's CPU time this verdict, within so many calls and seconds. */
static size_t count_verdicts(FakeMachine model, Verdict verdict, size_t calls, double seconds)
{
    size_t count = 0;
    for (size_t seed = 0; seed < TRIES; seed++) {
        SCOPED(fake_release) FakeMachine machine = model;
        compare(&machine, seed, BUDGET_S);
        count += fake_effect(&machine, 0, METRIC_CPU).verdict == verdict &&
                 machine.calls[0][0] + machine.calls[0][1] <= calls && machine.done_at[0] <= seconds;
    }
    print_message("%g s, ratio %g: %zu of %d\n", model.steps[0].seconds, model.steps[0].ratio, count, TRIES);
    return count;
}

static void a_long_build_is_judged_in_six_builds(void **state)
{
    (void)state;
    assert_in_range(count_verdicts(one_step(45, 1, false), VERDICT_UNCHANGED, 6, INFINITY), TRIES * 97 / 100,
                    TRIES);
    assert_in_range(count_verdicts(one_step(45, 1.15, false), VERDICT_REGRESSED, 6, INFINITY), TRIES * 9 / 10,
                    TRIES);
    assert_int_equal(count_verdicts(one_step(45, 1.15, false), VERDICT_REGRESSED, SIZE_MAX, BUDGET_S), TRIES);
}

static void a_doubled_half_second_is_found_in_ten_seconds(void **state)
{
    (void)state;
    assert_in_range(count_verdicts(one_step(0.5, 2, true), VERDICT_REGRESSED, SIZE_MAX, 9.5),
                    TRIES * 97 / 100, TRIES);
}

static void a_change_of_three_thresholds_of_half_a_percent_is_found_in_thirty_seconds(void **state)
{
    (void)state;
    FakeMachine model = one_step(0.2, 1.015, true);
    model.least_effect = 0.005;
    assert_in_range(count_verdicts(model, VERDICT_REGRESSED, SIZE_MAX, 25), TRIES * 95 / 100, TRIES);
}

static void planted_ratios_are_read_within_two_percent(void **state)
{
    (void)state;
    static const double ratios[] = {1.02, 1.3, 2};
    size_t misread = 0;
    for (size_t seed = 0; seed < TRIES; seed++) {
        double ratio = ratios[seed % COUNT_OF(ratios)];
        SCOPED(fake_release) FakeMachine machine = one_step(0.3, ratio, true);
        compare(&machine, seed, BUDGET_S);
        misread += fabs(fake_effect(&machine, 0, METRIC_CPU).ratio.centre / ratio - 1) > 0.02;
    }
    assert_in_range(misread, 0, TRIES / 100);
}

/* The builds and analyzers take about what those of the seven chess ports do. */
static void many_unchanged_steps_do_not_use_up_the_budget(void **state)
{
    (void)state;
    static const double tools[] = {4.4, 3,   2.2, 0.08, 0.06, 0.02, 0.006, 5.4, 4.8, 3,
                                   2.9, 2.4, 1.4, 1.2,  1,    0.9,  0.75,  0.7, 0.17};
    for (size_t seed = 0; seed < 10; seed++) {
        SCOPED(fake_release) FakeMachine machine = {.step_count = COUNT_OF(tools) + 21};
        for (size_t i = 0; i < machine.step_count; i++) {
            bool is_workload = i >= COUNT_OF(tools);
            machine.steps[i] = (FakeStep){.ratio = 1,
                                          .seconds = is_workload ? 0.05 * (double)(1 + i % 7) : tools[i],
                                          .is_workload = is_workload};
        }
        compare(&machine, seed, BUDGET_S);
        for (size_t i = 0; i < machine.step_count; i++) {
            assert_int_equal(fake_effect(&machine, i, METRIC_CPU).verdict, VERDICT_UNCHANGED);
            assert_int_equal(fake_effect(&machine, i, METRIC_MAX_RSS).verdict, VERDICT_UNCHANGED);
        }
        assert_in_range(machine.clock, 0, 240);
    }
}

/* As pyright's does, whose pairs spread by 12%. */
static void an_erratic_peak_gets_a_part_of_the_budget_unless_it_looks_worse(void **state)
{
    (void)state;
    size_t soon = 0, sooner = 0, found = 0;
    for (size_t seed = 0; seed < TRIES; seed++) {
        SCOPED(fake_release) FakeMachine same = one_step(3, 1, false);
        SCOPED(fake_release) FakeMachine larger = one_step(3, 1, false);
        same.steps[0].memory_spread = larger.steps[0].memory_spread = 0.085;
        larger.steps[0].memory_ratio = 1.15;
        compare(&same, seed, BUDGET_S);
        compare(&larger, seed, BUDGET_S);
        soon += same.tasks[0].together.seconds <= 90;
        sooner += same.tasks[0].together.seconds <= 40;
        found += fake_effect(&larger, 0, METRIC_MAX_RSS).verdict == VERDICT_REGRESSED;
    }
    print_message("%zu soon, %zu sooner, %zu found\n", soon, sooner, found);
    assert_in_range(sooner, TRIES * 4 / 10, TRIES);
    assert_in_range(soon, TRIES * 8 / 10, TRIES);
    assert_in_range(found, TRIES * 99 / 100, TRIES);
}

static void unchanged_steps_of_any_length_raise_no_alarm(void **state)
{
    (void)state;
    static const double lengths[] = {0.001, 0.01, 0.1, 1, 5, 45};
    size_t alarms = 0, untold = 0, tries = 5 * (size_t)TRIES;
    for (size_t seed = 0; seed < tries; seed++) {
        SCOPED(fake_release)
        FakeMachine machine = one_step(lengths[seed % COUNT_OF(lengths)], 1, seed % 5 < 2);
        compare(&machine, seed, seed % 7 == 0 ? 0 : BUDGET_S);
        FOR_EACH_METRIC (metric, metric_is_asked) {
            Effect effect = fake_effect(&machine, 0, metric);
            alarms += effect.verdict == VERDICT_REGRESSED;
            untold += effect_is_alarming(&effect);
        }
    }
    assert_in_range(alarms, 0, tries / 1000);
    assert_in_range(untold, 0, tries / 100);
}

/* Two pairs then rest on the bound alone, and no change at all is not the hardest case for it. */
static void a_long_step_at_its_threshold_or_of_erratic_work_is_seldom_blamed(void **state)
{
    (void)state;
    assert_in_range(count_verdicts(one_step(45, 1.05, false), VERDICT_REGRESSED, SIZE_MAX, INFINITY), 0,
                    TRIES / 100);
    size_t alarms = 0, tries = 5 * (size_t)TRIES;
    for (size_t seed = 0; seed < tries; seed++) {
        SCOPED(fake_release) FakeMachine machine = one_step(45, 1, false);
        machine.steps[0].spread = 0.02;
        machine.noise = (Random){(seed + 1) << 32};
        fake_run(&machine, AIM_SIZES, MIN_PAIRS, MAX_PAIRS, BUDGET_S);
        alarms += fake_effect(&machine, 0, METRIC_CPU).verdict == VERDICT_REGRESSED;
    }
    assert_in_range(alarms, 0, tries / 100);
}

static void a_long_workload_with_unlucky_layouts_is_neither_blamed_nor_let_through(void **state)
{
    (void)state;
    size_t wrong[2] = {0, 0}, tries = 5 * (size_t)TRIES;
    for (size_t seed = 0; seed < 2 * tries; seed++) {
        bool is_slower = seed % 2;
        SCOPED(fake_release) FakeMachine machine = one_step(45, is_slower ? 1.15 : 1, true);
        machine.steps[0].is_one_hot_loop = true;
        machine.steps[0].is_engine = seed % 4 < 2;
        compare(&machine, seed, BUDGET_S);
        wrong[is_slower] += fake_effect(&machine, 0, METRIC_CPU).verdict ==
                            (is_slower ? VERDICT_UNCHANGED : VERDICT_REGRESSED);
    }
    assert_in_range(wrong[0], 0, tries / 1000);
    assert_in_range(wrong[1], 0, tries / 1000);
}

static void a_dear_step_does_not_starve_a_cheap_one(void **state)
{
    (void)state;
    for (size_t budget_s = 100; budget_s <= BUDGET_S; budget_s += 500) {
        SCOPED(fake_release) FakeMachine machine = one_step(150, 1, false);
        machine.steps[machine.step_count++] =
            (FakeStep){.ratio = 1.3, .memory_ratio = 1, .seconds = 0.04, .is_workload = true};
        compare(&machine, 0, (double)budget_s);
        assert_int_equal(fake_effect(&machine, 1, METRIC_CPU).verdict, VERDICT_REGRESSED);
        assert_int_equal(fake_effect(&machine, 0, METRIC_CPU).verdict, VERDICT_UNCHANGED);
        assert_true(machine.tasks[1].together.pairs >= PAIRS_FOR_A_SPREAD);
        assert_string_equal(str_text(&machine.order), "ab++");
    }
}

static void a_build_that_waits_four_times_as_long_is_found_by_two_pairs_alone(void **state)
{
    (void)state;
    for (size_t seed = 0; seed < TRIES; seed++) {
        SCOPED(fake_release) FakeMachine machine = one_step(20, 1, false);
        machine.steps[0].waits[1] = 60;
        compare(&machine, seed, seed % 2 ? 0 : BUDGET_S);
        assert_int_equal(fake_effect(&machine, 0, METRIC_WALL).verdict, VERDICT_REGRESSED);
        assert_in_range(machine.tasks[0].alone.pairs, 2, 4);
    }
}

static void waiting_at_its_threshold_does_not_hold_up_a_step_that_has_regressed(void **state)
{
    (void)state;
    FakeMachine model = one_step(0.05, 1.4, true);
    model.steps[0].waits[0] = 0.2;
    model.steps[0].waits[1] = 0.27;
    assert_int_equal(count_verdicts(model, VERDICT_REGRESSED, SIZE_MAX, 20), TRIES);
}

static void total_memory_that_seems_to_have_grown_is_read_again(void **state)
{
    (void)state;
    SCOPED(fake_release) FakeMachine machine = one_step(3, 1, true);
    machine.steps[0].memory_ratio = 4;
    compare(&machine, 0, BUDGET_S);
    assert_int_equal(fake_effect(&machine, 0, METRIC_TREE_BYTES).verdict, VERDICT_REGRESSED);
    assert_int_equal(machine.tasks[0].untimed.pairs, 4);
}

static void one_pair_alone_that_points_elsewhere_gives_the_figure(void **state)
{
    (void)state;
    SCOPED(fake_release) FakeMachine machine = one_step(1, 0.8, true);
    machine.steps[0].ratio_alone = 9;
    fake_run(&machine, AIM_COSTS, MIN_PAIRS, MAX_PAIRS, 0);
    assert_int_equal(machine.tasks[0].alone.pairs, 1);
    Effect effects[] = {fake_effect(&machine, 0, METRIC_CPU),
                        effect_as_cost(&machine.tasks[0].measurement, METRIC_CPU, 0.05)};
    for (size_t i = 0; i < COUNT_OF(effects); i++)
        assert_true(!effects[i].is_together && effects[i].verdict == VERDICT_INCONCLUSIVE &&
                    effects[i].ratio.centre > 8);
}

static void a_change_that_is_far_larger_alone_is_given_its_size_alone(void **state)
{
    (void)state;
    SCOPED(fake_release) FakeMachine machine = one_step(1, 2, true);
    machine.steps[0].ratio_alone = 9;
    compare(&machine, 0, BUDGET_S);
    Effect effect = fake_effect(&machine, 0, METRIC_CPU);
    assert_true(effect.verdict == VERDICT_REGRESSED && effect.ratio.low < 9 && effect.ratio.centre > 7);
}

static void a_ninefold_change_that_shows_only_alone_needs_no_budget(void **state)
{
    (void)state;
    size_t found = 0;
    for (size_t seed = 0; seed < TRIES; seed++) {
        SCOPED(fake_release) FakeMachine machine = one_step(5, 0.8, true);
        machine.steps[0].ratio_alone = 9;
        compare(&machine, seed, 0);
        found += fake_effect(&machine, 0, METRIC_CPU).verdict == VERDICT_REGRESSED;
    }
    assert_in_range(found, TRIES * 97 / 100, TRIES);
}

static void samples_alone_that_stray_by_half_raise_no_alarm(void **state)
{
    (void)state;
    size_t alarms = 0, disagreements = 0, tries = 10 * (size_t)TRIES;
    for (size_t seed = 0; seed < tries; seed++) {
        SCOPED(fake_release) FakeMachine machine = one_step(5, 1, true);
        machine.steps[0].spread = 0.03;
        machine.noise = (Random){(seed + 1) << 32};
        fake_run(&machine, AIM_SIZES, MIN_PAIRS, MAX_PAIRS, 0);
        Effect effect = fake_effect(&machine, 0, METRIC_CPU);
        alarms += effect.verdict == VERDICT_REGRESSED;
        disagreements += effect.doubt == DOUBT_ALONE;
    }
    assert_in_range(disagreements, tries / 100, tries);
    assert_in_range(alarms, 0, tries / 1000);
}

static void the_search_for_a_slow_path_gets_a_bounded_time(void **state)
{
    (void)state;
    SCOPED(fake_release) FakeMachine cheap = one_step(0.1, 1, true);
    SCOPED(fake_release) FakeMachine dear = one_step(5, 1, true);
    compare(&cheap, 0, INFINITY);
    compare(&dear, 0, INFINITY);
    assert_int_equal(cheap.tasks[0].together.pairs, PAIRS_FOR_A_SLOW_PATH);
    assert_in_range(dear.tasks[0].together.seconds, 20, 40);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_long_build_is_judged_in_six_builds),
        cmocka_unit_test(a_doubled_half_second_is_found_in_ten_seconds),
        cmocka_unit_test(a_change_of_three_thresholds_of_half_a_percent_is_found_in_thirty_seconds),
        cmocka_unit_test(planted_ratios_are_read_within_two_percent),
        cmocka_unit_test(many_unchanged_steps_do_not_use_up_the_budget),
        cmocka_unit_test(an_erratic_peak_gets_a_part_of_the_budget_unless_it_looks_worse),
        cmocka_unit_test(unchanged_steps_of_any_length_raise_no_alarm),
        cmocka_unit_test(a_long_step_at_its_threshold_or_of_erratic_work_is_seldom_blamed),
        cmocka_unit_test(a_long_workload_with_unlucky_layouts_is_neither_blamed_nor_let_through),
        cmocka_unit_test(a_dear_step_does_not_starve_a_cheap_one),
        cmocka_unit_test(a_build_that_waits_four_times_as_long_is_found_by_two_pairs_alone),
        cmocka_unit_test(waiting_at_its_threshold_does_not_hold_up_a_step_that_has_regressed),
        cmocka_unit_test(total_memory_that_seems_to_have_grown_is_read_again),
        cmocka_unit_test(one_pair_alone_that_points_elsewhere_gives_the_figure),
        cmocka_unit_test(a_change_that_is_far_larger_alone_is_given_its_size_alone),
        cmocka_unit_test(a_ninefold_change_that_shows_only_alone_needs_no_budget),
        cmocka_unit_test(samples_alone_that_stray_by_half_raise_no_alarm),
        cmocka_unit_test(the_search_for_a_slow_path_gets_a_bounded_time),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
