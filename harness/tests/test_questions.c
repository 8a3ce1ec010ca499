/* A comparison's verdict, lapses and untimed steps follow from how its questions ended. */
#include "support/test.h"

#include "result/comparing/comparison.h"
#include "result/readings.h"

static void add_measured(Comparison *comparison, const char *step, Metric metric, Verdict verdict)
{
    Change change = change_unmeasured(CHANGE_MEASURED, "p", step, verdict, NULL);
    change.effect.metric = metric;
    change.gates = metric != METRIC_WALL;
    VEC_PUSH(&comparison->changes, change);
}

/* Due, and unchanged in all but CPU time. */
static void add_timed_step(Comparison *comparison, const char *step, Verdict of_cpu)
{
    questions_add_step(&comparison->questions, "p", step, true);
    for (Metric metric = 0; metric < METRIC_COUNT; metric++) {
        if (metric_is_asked(metric))
            add_measured(comparison, step, metric, metric == METRIC_CPU ? of_cpu : VERDICT_UNCHANGED);
    }
}

static void add_failing_step(Comparison *comparison, const char *step, Verdict verdict)
{
    questions_add_step(&comparison->questions, "p", step, true);
    VEC_PUSH(&comparison->changes,
             change_unmeasured(CHANGE_OF_STATUS, "p", step, verdict, mem_strdup("fails")));
}

static void assert_settles(Comparison *comparison, Verdict verdict, const char *untimed, bool has_lapse,
                           bool is_void)
{
    comparison_settle(comparison);
    SCOPED(strings_free) StringList steps = {0};
    comparison_list_untimed(&steps, comparison);
    OWNED char *names = strings_join(&steps, ", ");
    assert_int_equal(comparison_verdict(comparison), verdict);
    assert_string_equal(names, untimed);
    assert_int_equal(comparison_has_lapse(comparison), has_lapse);
    assert_int_equal(comparison_is_void(comparison), is_void);
}

static QuestionState state_of(Comparison *comparison, const char *step, Metric metric)
{
    return questions_find(&comparison->questions, "p", step, metric)->state;
}

static void the_worst_answer_is_the_verdict(void **state)
{
    (void)state;
    static const Verdict cases[][2] = {{VERDICT_UNCHANGED, VERDICT_UNCHANGED},
                                       {VERDICT_IMPROVED, VERDICT_UNCHANGED},
                                       {VERDICT_INCONCLUSIVE, VERDICT_INCONCLUSIVE},
                                       {VERDICT_REGRESSED, VERDICT_REGRESSED}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        SCOPED(comparison_free) Comparison comparison = {0};
        add_timed_step(&comparison, "build", VERDICT_UNCHANGED);
        add_timed_step(&comparison, "workload:w", cases[i][0]);
        assert_settles(&comparison, cases[i][1], "", false, false);
    }
}

static void a_step_that_nothing_came_of_is_not_a_pass(void **state)
{
    (void)state;
    SCOPED(comparison_free) Comparison comparison = {0};
    add_timed_step(&comparison, "build", VERDICT_UNCHANGED);
    questions_add_step(&comparison.questions, "p", "workload:w", true);
    assert_settles(&comparison, VERDICT_INCONCLUSIVE, "p workload:w", true, false);
}

static void a_metric_that_nothing_came_of_is_not_a_pass(void **state)
{
    (void)state;
    SCOPED(comparison_free) Comparison comparison = {0};
    questions_add_step(&comparison.questions, "p", "build", true);
    add_measured(&comparison, "build", METRIC_CPU, VERDICT_UNCHANGED);
    assert_settles(&comparison, VERDICT_INCONCLUSIVE, "", true, false);
    assert_int_equal(state_of(&comparison, "build", METRIC_MAX_RSS), QUESTION_PENDING);
}

static void a_step_that_fails_gives_its_metrics_their_reason(void **state)
{
    (void)state;
    SCOPED(comparison_free) Comparison on_both = {0};
    add_failing_step(&on_both, "build", VERDICT_INCONCLUSIVE);
    assert_settles(&on_both, VERDICT_INCONCLUSIVE, "p build", true, true);
    assert_int_equal(state_of(&on_both, "build", METRIC_CPU), QUESTION_STEP_FAILED);

    SCOPED(comparison_free) Comparison on_head = {0};
    add_failing_step(&on_head, "build", VERDICT_REGRESSED);
    add_failing_step(&on_head, "workload:w", VERDICT_INCONCLUSIVE);
    assert_settles(&on_head, VERDICT_REGRESSED, "p workload:w", true, false);
}

static void open_waiting_and_a_muted_metric_hold_nothing_up(void **state)
{
    (void)state;
    SCOPED(comparison_free) Comparison comparison = {0};
    add_timed_step(&comparison, "build", VERDICT_REGRESSED);
    for (Change *change = comparison.changes.items;
         change < comparison.changes.items + comparison.changes.count; change++) {
        change->is_muted = change->effect.metric == METRIC_CPU;
        change->gates = change->gates && !change->is_muted;
        if (change->effect.metric == METRIC_WALL)
            change->effect.verdict = VERDICT_INCONCLUSIVE;
    }
    assert_settles(&comparison, VERDICT_UNCHANGED, "", false, false);
    assert_int_equal(state_of(&comparison, "build", METRIC_CPU), QUESTION_MUTED);
    assert_int_equal(state_of(&comparison, "build", METRIC_WALL), QUESTION_OPEN_WAITING);
}

static void a_lost_step_has_a_reason_and_an_absent_port_is_a_lapse(void **state)
{
    (void)state;
    SCOPED(comparison_free) Comparison comparison = {0};
    VEC_PUSH(&comparison.ports, (ComparedPort){.name = mem_strdup("p"), .status = PORT_COMPARED});
    strings_add(&comparison.ports.items[0].removed_steps, "build");
    VEC_PUSH(&comparison.ports, (ComparedPort){.name = mem_strdup("q"), .status = PORT_ABSENT});
    assert_settles(&comparison, VERDICT_UNCHANGED, "", true, false);
    assert_int_equal(state_of(&comparison, "build", METRIC_COUNT), QUESTION_ONE_SIDED);
}

static Change *change_in(Comparison *comparison, Metric metric)
{
    return (Change *)comparison_find(comparison, "build", metric);
}

static void an_open_question_past_twice_its_threshold_could_not_be_told(void **state)
{
    (void)state;
    static const struct {
        double least_effect, ratio;
        Metric metric;
        bool is_muted, is_alarming;
    } cases[] = {{0.05, 1.09, METRIC_CPU, false, false},  {0.05, 1.11, METRIC_CPU, false, true},
                 {0.05, 0.2, METRIC_CPU, false, false},   {0.05, 4, METRIC_CPU, true, false},
                 {0.25, 1.49, METRIC_WALL, false, false}, {0.25, 3.98, METRIC_WALL, false, true},
                 {0.25, 3.98, METRIC_WALL, true, false},  {0.25, 4, METRIC_TREE_BYTES, false, true}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        SCOPED(comparison_free) Comparison comparison = {0};
        add_timed_step(&comparison, "build", VERDICT_UNCHANGED);
        Change *change = change_in(&comparison, cases[i].metric);
        change->effect.verdict = VERDICT_INCONCLUSIVE;
        change->effect.estimate.pairs = 1;
        change->effect.least_effect = cases[i].least_effect;
        change->effect.ratio.centre = cases[i].ratio;
        change->is_muted = cases[i].is_muted;
        change->gates = change->gates && !change->is_muted;
        if (cases[i].metric == METRIC_WALL)
            change->waiting = change->effect;
        comparison_settle(&comparison);
        assert_int_equal(comparison_could_not_tell(&comparison), cases[i].is_alarming);
    }
}

static void worse_goes_by_the_metrics_direction(void **state)
{
    (void)state;
    Effect effect = effect_unmeasured(metric_define("rate", "ops/s", BETTER_HIGHER));
    effect.least_effect = 0.05;
    effect.ratio.centre = 2;
    assert_false(effect_is_alarming(&effect));
    effect.ratio.centre = 0.5;
    assert_true(effect_is_alarming(&effect));
}

static void a_loss_is_a_lapse(void **state)
{
    (void)state;
    SCOPED(comparison_free) Comparison comparison = {0};
    add_timed_step(&comparison, "build", VERDICT_UNCHANGED);
    VEC_PUSH(&comparison.losses, (Loss){.port = mem_strdup("p"), .step = mem_strdup("workload:w")});
    assert_settles(&comparison, VERDICT_UNCHANGED, "", true, false);
    assert_int_equal(state_of(&comparison, "workload:w", METRIC_COUNT), QUESTION_LOST);
}

/* Each list is in MB, and ends with 0. */
static Verdict verdict_on_readings(const double *base, const double *head, double seconds)
{
    SCOPED(measurement_free) Measurement measurement = {.result_count = 2};
    const double *sides[] = {base, head};
    for (size_t side = 0; side < 2; side++) {
        VEC_PUSH(&measurement.results[side].samples[METRIC_WALL], seconds);
        for (const double *reading = sides[side]; *reading > 0; reading++)
            VEC_PUSH(&measurement.results[side].samples[METRIC_TREE_BYTES], *reading * 1e6);
    }
    Threshold threshold = measurement_fit_threshold(
        &measurement, METRIC_TREE_BYTES, (Threshold){.least_effect = 0.25, .least_difference = 1e6});
    return effect_of_readings(&measurement, METRIC_TREE_BYTES, threshold.least_effect).verdict;
}

static void total_memory_takes_one_reading_unless_it_has_moved(void **state)
{
    (void)state;
    static const struct {
        double base[8], head[8], seconds;
        Verdict verdict;
    } cases[] = {
        {{100}, {120}, 5, VERDICT_UNCHANGED},
        {{1}, {1.9}, 5, VERDICT_UNCHANGED},
        {{1.9}, {1}, 5, VERDICT_UNCHANGED},
        {{100}, {400}, 5, VERDICT_INCONCLUSIVE},
        {{100, 101, 99}, {400, 390, 410}, 5, VERDICT_INCONCLUSIVE},
        {{100, 101, 99, 100}, {400, 390, 410, 400}, 5, VERDICT_REGRESSED},
        {{400, 390, 410, 400}, {100, 101, 99, 100}, 5, VERDICT_IMPROVED},
        {{100, 101, 99, 100}, {400, 390, 410, 400}, 0.1, VERDICT_INCONCLUSIVE},
        {{100, 101, 99, 100, 98, 100}, {400, 390, 410, 400, 400, 405}, 0.1, VERDICT_REGRESSED},
        /* A peak that looks catch only now and then: on both sides, and so far on head alone. */
        {{100, 100, 200}, {200, 200, 200}, 5, VERDICT_UNCHANGED},
        {{100, 100, 100}, {200, 100, 100}, 5, VERDICT_UNCHANGED},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_int_equal(verdict_on_readings(cases[i].base, cases[i].head, cases[i].seconds),
                         cases[i].verdict);
}

/* In ticks of 10 ms. */
static Effect effect_on_a_coarse_clock(const double base[8], const double head[8])
{
    SCOPED(measurement_free) Measurement measurement = {.result_count = 2, .tail = 0.001};
    for (size_t i = 0; i < 8; i++) {
        VEC_PUSH(&measurement.results[0].samples[METRIC_CPU], base[i] / 100);
        VEC_PUSH(&measurement.results[1].samples[METRIC_CPU], head[i] / 100);
    }
    return effect_as_gate(&measurement, METRIC_CPU, 0.05);
}

static void a_time_that_reads_zero_gets_an_answer(void **state)
{
    (void)state;
    static const double none[8] = {0}, few[8] = {0, 1, 0, 0, 1}, many[8] = {50, 51, 50, 49, 50, 52, 50, 50};
    assert_int_equal(effect_on_a_coarse_clock(none, none).verdict, VERDICT_UNCHANGED);
    assert_int_equal(effect_on_a_coarse_clock(none, few).verdict, VERDICT_UNCHANGED);
    assert_int_equal(effect_on_a_coarse_clock(none, many).verdict, VERDICT_REGRESSED);
    assert_int_equal(effect_on_a_coarse_clock(few, many).verdict, VERDICT_REGRESSED);
    assert_int_equal(effect_on_a_coarse_clock(many, none).verdict, VERDICT_IMPROVED);
}

/* Ten pairs within 0.5% of `ratio`, but for one whose head is slower by `bad_luck`. */
static Effect effect_with_an_unlucky_pair(double ratio, double bad_luck)
{
    SCOPED(measurement_free) Measurement measurement = {.result_count = 2, .tail = 0.0001};
    for (size_t i = 0; i < 10; i++) {
        VEC_PUSH(&measurement.results[0].samples[METRIC_CPU], i % 2 ? 1.005 : 0.995);
        VEC_PUSH(&measurement.results[1].samples[METRIC_CPU], ratio * (i == 3 ? bad_luck : 1));
    }
    return effect_as_gate(&measurement, METRIC_CPU, 0.05);
}

static void an_unlucky_pair_does_not_size_a_change_and_few_pairs_are_not_trimmed_into_an_alarm(void **state)
{
    (void)state;
    Effect doubled = effect_with_an_unlucky_pair(2, 1.3);
    assert_int_equal(doubled.verdict, VERDICT_REGRESSED);
    assert_true(doubled.ratio.centre > 1.99 && doubled.ratio.centre < 2.01);
    assert_int_equal(doubled.estimate.pairs, 10);
    /* Three times as long is a slow path, and counts. */
    assert_true(effect_with_an_unlucky_pair(4, 3).ratio.centre > 4.4);
    assert_int_equal(effect_with_an_unlucky_pair(1.1, 1.3).verdict, VERDICT_INCONCLUSIVE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_worst_answer_is_the_verdict),
        cmocka_unit_test(a_step_that_nothing_came_of_is_not_a_pass),
        cmocka_unit_test(a_metric_that_nothing_came_of_is_not_a_pass),
        cmocka_unit_test(a_step_that_fails_gives_its_metrics_their_reason),
        cmocka_unit_test(open_waiting_and_a_muted_metric_hold_nothing_up),
        cmocka_unit_test(a_lost_step_has_a_reason_and_an_absent_port_is_a_lapse),
        cmocka_unit_test(an_open_question_past_twice_its_threshold_could_not_be_told),
        cmocka_unit_test(worse_goes_by_the_metrics_direction),
        cmocka_unit_test(a_loss_is_a_lapse),
        cmocka_unit_test(a_time_that_reads_zero_gets_an_answer),
        cmocka_unit_test(an_unlucky_pair_does_not_size_a_change_and_few_pairs_are_not_trimmed_into_an_alarm),
        cmocka_unit_test(total_memory_takes_one_reading_unless_it_has_moved),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
