#include "stats/jumps.h"

#include "stats/student.h"
#include "stats/summary.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* The chance allowed that noise alone goes as far, for each length and direction of a jump. */
#define JUMP_TAIL 0.0005
/* A jump goes this much further than any earlier excursion of its length. */
#define RECORD_MARGIN 1.25
/* In median distances from the median: four standard deviations. */
#define SPIKE_DISTANCE 6.0

enum {
    LEAST_BASE = 3,
    LEAST_BASE_WITH_SPIKES = 10,
    LONGEST_BASE = 30,
    RECORD_REACH = 200
};

/* The last `length` values of a series, against those before them. In logarithms. */
typedef struct {
    size_t length; /* 0 for no jump */
    double level, distance;
} Jump;

static size_t least_of(size_t first, size_t second)
{
    return first < second ? first : second;
}

/* How far the values all lie from `level`, in the direction of `sign`. */
static double least_distance(const double *logs, size_t count, double level, double sign)
{
    double least = INFINITY;
    for (size_t i = 0; i < count; i++)
        least = fmin(least, sign * (logs[i] - level));
    return least;
}

static bool is_beyond_noise(const double *base, size_t count, const Jump *jump, double distance)
{
    double gaps[LONGEST_BASE], squares = 0, kept = 0;
    for (size_t i = 0; i < count; i++)
        gaps[i] = fabs(base[i] - jump->level);
    double limit = SPIKE_DISTANCE * fmax(stats_median(gaps, count), SHIFT_LEAST_NOISE);
    for (size_t i = 0; i < count; i++) {
        if (count < LEAST_BASE_WITH_SPIKES || gaps[i] <= limit) {
            squares += gaps[i] * gaps[i];
            kept++;
        }
    }
    double noise = fmax(sqrt(squares / (kept - 1)), SHIFT_LEAST_NOISE);
    return student_tail(distance / (noise * sqrt(1 / (double)jump->length + 1 / kept)), kept - 1) < JUMP_TAIL;
}

/* One high value is no news in a series that has had spikes as high. */
static bool is_record(const double *logs, size_t count, const Jump *jump, double distance)
{
    size_t first = count - least_of(count, RECORD_REACH);
    for (size_t i = first; i + jump->length <= count; i++) {
        double level = i < LEAST_BASE ? jump->level : stats_median(logs + i - LEAST_BASE, LEAST_BASE);
        if (RECORD_MARGIN * least_distance(logs + i, jump->length, level, copysign(1, jump->distance)) >=
            distance)
            return false;
    }
    return true;
}

static Jump find_at_end(const double *logs, size_t count, double least_effect)
{
    for (size_t length = SHIFT_LEAST_LENGTH - 1; length > 0; length--) {
        if (count < length + LEAST_BASE)
            continue;
        size_t start = count - length, base = least_of(start, LONGEST_BASE);
        Jump jump = {.length = length, .level = stats_median(logs + start - base, base)};
        jump.distance = stats_median(logs + start, length) - jump.level;
        double distance = least_distance(logs + start, length, jump.level, copysign(1, jump.distance));
        if (fabs(jump.distance) >= log1p(least_effect) && distance > fabs(jump.distance) / 2 &&
            is_beyond_noise(logs + start - base, base, &jump, distance) &&
            is_record(logs, start, &jump, distance))
            return jump;
    }
    return (Jump){0};
}

static Jump find_jump(const double *values, size_t count, bool is_at_start, double least_effect)
{
    double *logs = mem_alloc(count + 1, sizeof *logs);
    for (size_t i = 0; i < count; i++)
        logs[i] = log(values[is_at_start ? count - 1 - i : i]);
    Jump jump = find_at_end(logs, count, least_effect);
    free(logs);
    return jump;
}

/* Whether the values lie on the jump's side of halfway. */
static bool bear_out(const double *values, size_t count, const Jump *jump)
{
    return count > 0 && (log(stats_median(values, count)) - jump->level) / jump->distance > 0.5;
}

static Shift shift_at(size_t index, double before, double after, size_t values_since)
{
    return (Shift){.index = index,
                   .before = exp(before),
                   .after = exp(after),
                   .kind = values_since < SHIFT_LEAST_LENGTH ? SHIFT_JUMP : SHIFT_STEP,
                   .last_old = index - 1,
                   .first_new = index,
                   .seen = values_since};
}

/* A single value that what came later does not bear out was a spike. */
static void add_at_end(ShiftList *shifts, const double *values, size_t count, double least_effect,
                       Adjoining later)
{
    size_t start = 0;
    for (size_t i = 0; i < shifts->count; i++)
        start = shifts->items[i].kind == SHIFT_STEP ? shifts->items[i].index : start;
    Jump jump = find_jump(values + start, count - start, false, least_effect);
    if (jump.length == 0)
        return;
    bool has_held = bear_out(later.values, least_of(later.count, SHIFT_LEAST_LENGTH), &jump);
    if (later.count == 0 || has_held || jump.length > 1)
        VEC_PUSH(shifts, shift_at(count - jump.length, jump.level, jump.level + jump.distance,
                                  jump.length + (has_held ? later.count : 0)));
}

/* The first few values were a level if what came earlier bears them out, or else if nothing did come. */
static void add_at_start(ShiftList *shifts, const double *values, size_t count, double least_effect,
                         Adjoining earlier)
{
    size_t end = shifts->count > 0 ? shifts->items[0].last_old + 1 : count;
    size_t nearest = least_of(earlier.count, SHIFT_LEAST_LENGTH);
    Jump jump = find_jump(values, end, true, least_effect);
    if (jump.length == 0 ||
        !(nearest > 0 ? bear_out(earlier.values + earlier.count - nearest, nearest, &jump) : jump.length > 1))
        return;
    VEC_PUSH(shifts, (Shift){0});
    memmove(shifts->items + 1, shifts->items, (shifts->count - 1) * sizeof(Shift));
    shifts->items[0] = shift_at(jump.length, jump.level + jump.distance, jump.level, count - jump.length);
}

void jumps_find(ShiftList *shifts, const double *values, size_t count, double least_effect, Adjoining earlier,
                Adjoining later)
{
    add_at_end(shifts, values, count, least_effect, later);
    add_at_start(shifts, values, count, least_effect, earlier);
}
