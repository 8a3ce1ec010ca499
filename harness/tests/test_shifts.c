#include "support/test.h"

#include "base/random.h"
#include "stats/jumps.h"

#include <math.h>
#include <stdlib.h>

#define NOISE 0.05

enum {
    TRIALS = 1000,
    LONGEST = 1000
};

static const size_t lengths[] = {30, 100, LONGEST};

static double normal(Random *random)
{
    double radius = sqrt(-2 * log(random_unit(random)));
    return radius * cos(2 * M_PI * random_unit(random));
}

/* A spike is 15% to 100% high, and one value in `spike_rate` is one; 0 is for none. */
static void fill(double *values, size_t count, Random *random, uint64_t spike_rate)
{
    for (size_t i = 0; i < count; i++) {
        values[i] = 2 * (1 + NOISE * normal(random));
        if (spike_rate && random_below(random, spike_rate) == 0)
            values[i] *= 1.15 + 0.85 * random_unit(random);
    }
}

static void scale(double *values, size_t from, size_t to, double factor)
{
    for (size_t i = from; i < to; i++)
        values[i] *= factor;
}

static ShiftList find(const double *values, size_t count)
{
    ShiftList shifts = {0};
    shifts_find(&shifts, values, count, 0.05);
    return shifts;
}

static ShiftList find_all(const double *values, size_t count, Adjoining earlier, Adjoining later)
{
    ShiftList shifts = find(values, count);
    jumps_find(&shifts, values, count, 0.05, earlier, later);
    return shifts;
}

/* Releases the list. */
static bool is_only(ShiftList shifts, ShiftKind kind, size_t index)
{
    bool is_found = shifts.count == 1 && shifts.items[0].kind == kind &&
                    (kind == SHIFT_DRIFT || shifts.items[0].index == index);
    free(shifts.items);
    return is_found;
}

static void a_lasting_step_is_placed_within_two_in_19_of_20(void **state)
{
    (void)state;
    double values[LONGEST];
    for (size_t i = 0; i < COUNT_OF(lengths); i++) {
        Random random = {i};
        size_t count = lengths[i], placed = 0, covered = 0;
        for (size_t trial = 0; trial < TRIALS; trial++) {
            size_t start = 10 + random_below(&random, count - 19);
            fill(values, count, &random, 0);
            scale(values, start, count, 1.15);
            ShiftList shifts = find(values, count);
            const Shift *step = shifts.count == 1 && shifts.items->kind == SHIFT_STEP ? shifts.items : NULL;
            placed += step && step->index + 2 >= start && step->index <= start + 2;
            covered += step && step->last_old < start && start <= step->first_new;
            free(shifts.items);
        }
        print_message("%zu values: placed in %zu of %d, and within its range in %zu\n", count, placed, TRIALS,
                      covered);
        assert_in_range(covered, TRIALS * 9 / 10, TRIALS);
        assert_in_range(placed, TRIALS * 19 / 20, TRIALS);
    }
}

static void a_flat_series_with_spikes_is_flagged_in_at_most_1_of_20(void **state)
{
    (void)state;
    double values[LONGEST];
    for (size_t i = 0; i < COUNT_OF(lengths); i++) {
        Random random = {100 + i};
        size_t flagged = 0, unconfirmed = 0;
        for (size_t trial = 0; trial < TRIALS; trial++) {
            fill(values, lengths[i], &random, 20);
            ShiftList shifts = find_all(values, lengths[i], (Adjoining){0}, (Adjoining){0});
            bool ends_in_jump = shifts.count > 0 && shifts.items[shifts.count - 1].kind == SHIFT_JUMP;
            flagged += shifts.count > ends_in_jump;
            unconfirmed += ends_in_jump;
            free(shifts.items);
        }
        print_message("%zu values: flagged in %zu of %d, and as unconfirmed in %zu\n", lengths[i], flagged,
                      TRIALS, unconfirmed);
        assert_in_range(flagged, 0, TRIALS / 50);
        assert_in_range(flagged + unconfirmed, 0, TRIALS / 20);
    }
}

static void a_short_plateau_in_a_long_series_has_both_its_ends(void **state)
{
    (void)state;
    double values[LONGEST];
    fill(values, LONGEST, &(Random){7}, 0);
    scale(values, 500, 512, 1.5);
    ShiftList shifts = find(values, LONGEST);
    assert_int_equal(shifts.count, 2);
    assert_int_equal(shifts.items[0].index, 500);
    assert_int_equal(shifts.items[1].index, 512);
    assert_true(fabs(shifts.items[0].before - 2) < 0.05 && fabs(shifts.items[0].after - 3) < 0.15);
    free(shifts.items);
}

static size_t count_shifts(size_t count, size_t start, double factor)
{
    double values[LONGEST];
    for (size_t i = 0; i < count; i++)
        values[i] = i < start ? 1e6 : 1e6 * factor;
    ShiftList shifts = find(values, count);
    free(shifts.items);
    return shifts.count;
}

static void a_step_must_last_and_pass_the_threshold(void **state)
{
    (void)state;
    assert_int_equal(count_shifts(10, 5, 1.06), 1);
    assert_int_equal(count_shifts(40, 35, 0.5), 1);
    assert_int_equal(count_shifts(40, 36, 2), 0);
    assert_int_equal(count_shifts(40, 20, 1.04), 0);
    assert_int_equal(count_shifts(40, 20, 1), 0);
    assert_int_equal(count_shifts(9, 4, 2), 0);
    assert_int_equal(count_shifts(0, 0, 1), 0);
}

static void a_drift_is_one_drift_in_9_of_10(void **state)
{
    (void)state;
    double values[LONGEST];
    for (size_t i = 1; i < COUNT_OF(lengths); i++) {
        Random random = {200 + i};
        size_t count = lengths[i], named = 0;
        for (size_t trial = 0; trial < TRIALS; trial++) {
            size_t length = count / 2 + random_below(&random, count / 2),
                   start = random_below(&random, count - length);
            fill(values, count, &random, 0);
            for (size_t at = start; at < count; at++)
                values[at] *= 1 + 0.6 * fmin((double)(at - start) / (double)length, 1);
            named += is_only(find(values, count), SHIFT_DRIFT, 0);
        }
        print_message("%zu values: one drift in %zu of %d\n", count, named, TRIALS);
        assert_in_range(named, TRIALS * 9 / 10, TRIALS);
    }
}

static void a_step_stands_out_from_a_drift_and_stairs_are_steps(void **state)
{
    (void)state;
    double values[LONGEST];
    fill(values, LONGEST, &(Random){7}, 0);
    for (size_t i = 0; i < LONGEST; i++)
        values[i] *= (1 + (double)i / LONGEST) * (i < 600 ? 1 : 1.4);
    ShiftList shifts = find(values, LONGEST);
    assert_int_equal(shifts.count, 3);
    assert_true(shifts.items[0].kind == SHIFT_DRIFT && shifts.items[2].kind == SHIFT_DRIFT);
    assert_true(shifts.items[1].kind == SHIFT_STEP && shifts.items[1].index == 600);
    assert_true(fabs(shifts.items[0].before - 2) < 0.1 && fabs(shifts.items[2].after - 5.6) < 0.3);
    free(shifts.items);

    fill(values, 200, &(Random){7}, 0);
    for (size_t start = 40; start < 200; start += 40)
        scale(values, start, 200, 1.3);
    shifts = find(values, 200);
    assert_int_equal(shifts.count, 4);
    for (size_t i = 0; i < shifts.count; i++)
        assert_true(shifts.items[i].kind == SHIFT_STEP && shifts.items[i].index == 40 * (i + 1));
    free(shifts.items);
}

static void a_jump_in_the_last_four_values_is_unconfirmed_in_19_of_20(void **state)
{
    (void)state;
    double values[LONGEST];
    for (size_t i = 0; i < COUNT_OF(lengths); i++) {
        Random random = {300 + i};
        size_t count = lengths[i], found = 0;
        for (size_t trial = 0; trial < TRIALS; trial++) {
            size_t start = count - 1 - random_below(&random, SHIFT_LEAST_LENGTH - 1);
            fill(values, count, &random, 0);
            scale(values, start, count, 1.5);
            found += is_only(find_all(values, count, (Adjoining){0}, (Adjoining){0}), SHIFT_JUMP, start);
        }
        print_message("%zu values: the jump found in %zu of %d\n", count, found, TRIALS);
        assert_in_range(found, TRIALS * 19 / 20, TRIALS);
    }
}

/* The toolchain changes after the 30th value, and makes up to 10% of difference itself. */
static void a_doubling_beside_a_new_toolchain_is_a_step_in_19_of_20(void **state)
{
    (void)state;
    double values[60], *later = values + 30;
    Random random = {400};
    size_t found_before = 0, found_after = 0, false_steps = 0;
    for (size_t trial = 0; trial < TRIALS; trial++) {
        fill(values, 60, &random, 0);
        scale(values, 30, 60, 0.9 + 0.2 * random_unit(&random));
        scale(values, 28, 60, 2);
        found_before += is_only(find_all(values, 30, (Adjoining){0}, (Adjoining){later, 30}), SHIFT_STEP, 28);
        scale(values, 28, 32, 0.5);
        found_after += is_only(find_all(later, 30, (Adjoining){values, 30}, (Adjoining){0}), SHIFT_STEP, 2);

        fill(values, 60, &random, 20);
        ShiftList shifts = find_all(values, 30, (Adjoining){0}, (Adjoining){later, 30});
        false_steps += shifts.count > 0;
        free(shifts.items);
    }
    print_message("of %d: found two values before in %zu, two after in %zu; flagged with none in %zu\n",
                  TRIALS, found_before, found_after, false_steps);
    assert_in_range(found_before, TRIALS * 19 / 20, TRIALS);
    assert_in_range(found_after, TRIALS * 19 / 20, TRIALS);
    assert_in_range(false_steps, 0, TRIALS / 50);
}

static void a_short_series_shows_a_jump_and_a_spike_that_passed_is_none(void **state)
{
    (void)state;
    const double values[] = {1, 1.01, 1, 2, 2.01, 2, 2.02, 2}, back[] = {1, 1, 1, 1, 1};
    const Adjoining none = {0};
    for (size_t count = 4; count <= COUNT_OF(values); count++)
        assert_true(is_only(find_all(values, count, none, none), count < 8 ? SHIFT_JUMP : SHIFT_STEP, 3));
    assert_int_equal(find_all(values, 3, none, none).count, 0);
    assert_int_equal(find_all(values, 4, none, (Adjoining){back, 5}).count, 0);
    assert_true(is_only(find_all(values, 5, none, (Adjoining){back, 5}), SHIFT_JUMP, 3));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_lasting_step_is_placed_within_two_in_19_of_20),
        cmocka_unit_test(a_flat_series_with_spikes_is_flagged_in_at_most_1_of_20),
        cmocka_unit_test(a_short_plateau_in_a_long_series_has_both_its_ends),
        cmocka_unit_test(a_step_must_last_and_pass_the_threshold),
        cmocka_unit_test(a_drift_is_one_drift_in_9_of_10),
        cmocka_unit_test(a_step_stands_out_from_a_drift_and_stairs_are_steps),
        cmocka_unit_test(a_jump_in_the_last_four_values_is_unconfirmed_in_19_of_20),
        cmocka_unit_test(a_doubling_beside_a_new_toolchain_is_a_step_in_19_of_20),
        cmocka_unit_test(a_short_series_shows_a_jump_and_a_spike_that_passed_is_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
