#include "stats/shifts.h"

#include "stats/drift.h"
#include "stats/student.h"
#include "stats/summary.h"

#include <math.h>
#include <stdlib.h>

/* The chance allowed, at each end, that a flat series shows a step somewhere. */
#define SERIES_TAIL 0.001
/* These two are in standard deviations of the noise. */
#define SPIKE_DISTANCE 3.0
#define CANDIDATE_SCORE 3.0
/* These are in variances of the noise, by which one account of the values must fit better than another. */
#define PLACE_MARGIN 6.0  /* a step's place than any outside its range */
#define DRIFT_MARGIN 10.0 /* a ramp than one step */
#define CUT_MARGIN 16.0   /* stairs than a ramp, for each further step */
#define SHARP_MARGIN 20.0 /* a step than a slope, for it to stand out from a drift */
/* The median distance between two independent normal values, in standard deviations. */
#define MEDIAN_GAP 0.9539

enum {
    NEIGHBOURHOOD = 2 * SHIFT_LEAST_LENGTH - 1
};

typedef VEC(size_t) IndexList;

/* The logarithms of a series, and running sums over those that are not spikes. */
typedef struct {
    double *logs;
    size_t count;
    double noise;
    size_t *kept; /* indexes into `logs` */
    size_t kept_count;
    double *sums, *squares, *moments; /* entry i covers the first i kept values */
} Signal;

/* From neighbouring values, so that a step counts once and a spike twice, and the median ignores both. */
static double estimate_noise(const double *logs, size_t count)
{
    double *gaps = mem_alloc(count, sizeof *gaps);
    for (size_t i = 1; i < count; i++)
        gaps[i - 1] = fabs(logs[i] - logs[i - 1]);
    double noise = stats_median(gaps, count - 1) / MEDIAN_GAP;
    free(gaps);
    return fmax(noise, SHIFT_LEAST_NOISE);
}

/* Far from the median of its neighbourhood: most of that lies far to one side of it. */
static bool is_spike(const Signal *signal, size_t index)
{
    size_t first = index > NEIGHBOURHOOD / 2 ? index - NEIGHBOURHOOD / 2 : 0, above = 0, below = 0;
    if (first + NEIGHBOURHOOD > signal->count)
        first = signal->count - NEIGHBOURHOOD;
    for (size_t i = first; i < first + NEIGHBOURHOOD; i++) {
        double distance = (signal->logs[i] - signal->logs[index]) / signal->noise;
        above += distance > SPIKE_DISTANCE;
        below += distance < -SPIKE_DISTANCE;
    }
    return above > NEIGHBOURHOOD / 2 || below > NEIGHBOURHOOD / 2;
}

static Signal signal_of(const double *values, size_t count)
{
    Signal signal = {
        .logs = mem_alloc(count, sizeof(double)),
        .count = count,
        .kept = mem_alloc(count, sizeof(size_t)),
        .sums = mem_alloc(count + 1, sizeof(double)),
        .squares = mem_alloc(count + 1, sizeof(double)),
        .moments = mem_alloc(count + 1, sizeof(double)),
    };
    for (size_t i = 0; i < count; i++)
        signal.logs[i] = log(values[i] / values[0]);
    signal.noise = estimate_noise(signal.logs, count);
    for (size_t i = 0; i < count; i++) {
        if (is_spike(&signal, i))
            continue;
        size_t last = signal.kept_count++;
        signal.kept[last] = i;
        signal.sums[last + 1] = signal.sums[last] + signal.logs[i];
        signal.squares[last + 1] = signal.squares[last] + signal.logs[i] * signal.logs[i];
        signal.moments[last + 1] = signal.moments[last] + signal.logs[i] * (double)last;
    }
    return signal;
}

static double level(const Signal *signal, size_t from, size_t to)
{
    return (signal->sums[to] - signal->sums[from]) / (double)(to - from);
}

static double scatter(const Signal *signal, size_t from, size_t to)
{
    return signal->squares[to] - signal->squares[from] -
           (double)(to - from) * pow(level(signal, from, to), 2);
}

/* The difference between the levels on the two sides of `cut`, over its standard error for a noise of 1. */
static double contrast(const Signal *signal, size_t from, size_t cut, size_t to)
{
    return fabs(level(signal, cut, to) - level(signal, from, cut)) *
           sqrt((double)(cut - from) * (double)(to - cut) / (double)(to - from));
}

/* Windows of every size are tried, so that a short plateau is not lost in a long series. 0 if there is none.
 */
static size_t best_cut(const Signal *signal, size_t from, size_t to)
{
    size_t best = 0;
    double best_contrast = CANDIDATE_SCORE * signal->noise;
    for (size_t cut = from + SHIFT_LEAST_LENGTH; cut + SHIFT_LEAST_LENGTH <= to; cut++) {
        for (size_t reach = SHIFT_LEAST_LENGTH; reach / 2 < to - from; reach *= 2) {
            double found = contrast(signal, cut - from > reach ? cut - reach : from, cut,
                                    to - cut > reach ? cut + reach : to);
            if (found > best_contrast) {
                best_contrast = found;
                best = cut;
            }
        }
    }
    return best;
}

/* Appends the end of each stretch between `from` and `to`. */
static void split(IndexList *ends, const Signal *signal, size_t from, size_t to)
{
    for (size_t cut; (cut = best_cut(signal, from, to)) != 0; from = cut)
        split(ends, signal, from, cut);
    VEC_PUSH(ends, to);
}

/* Student's t of a cut over what it needs, or its size over the least if that is less: it stands above 1. */
static double strength(const Signal *signal, const size_t *bounds, double least_effect)
{
    size_t from = bounds[0], cut = bounds[1], to = bounds[2];
    double freedom = (double)(to - from - 2);
    double spread = sqrt(fmax(scatter(signal, from, cut) + scatter(signal, cut, to), 0) / freedom);
    double t = contrast(signal, from, cut, to) / fmax(spread, fmax(SHIFT_LEAST_NOISE, signal->noise / 2));
    double certainty = log(student_tail(t, freedom)) / log(SERIES_TAIL / (double)signal->count);
    double size = fabs(level(signal, cut, to) - level(signal, from, cut));
    return size < log1p(least_effect) ? fmin(certainty, size / log1p(least_effect)) : certainty;
}

static void drop_weak_cuts(IndexList *bounds, const Signal *signal, double least_effect)
{
    while (bounds->count > 2) {
        size_t weakest = 0;
        double least = 1;
        for (size_t i = 1; i + 1 < bounds->count; i++) {
            double found = strength(signal, &bounds->items[i - 1], least_effect);
            if (found < least) {
                least = found;
                weakest = i;
            }
        }
        if (weakest == 0)
            return;
        for (bounds->count--; weakest < bounds->count; weakest++)
            bounds->items[weakest] = bounds->items[weakest + 1];
    }
}

static double misfit(const Signal *signal, size_t index, double expected)
{
    return pow(fmin(fabs(signal->logs[index] - expected) / signal->noise, SPIKE_DISTANCE), 2);
}

/*
 * Where the two levels fit best, among all the values from `first` on: one beside a step may have passed for
 * a spike. The places that fit almost as well widen its range.
 */
static Shift place_step(const Signal *signal, const size_t *bounds, size_t first)
{
    Shift step = {.index = first + 1,
                  .before = level(signal, bounds[0], bounds[1]),
                  .after = level(signal, bounds[1], bounds[2]),
                  .kind = SHIFT_STEP};
    size_t last = signal->kept[bounds[2] - 1];
    double *gains = mem_alloc(signal->count, sizeof *gains);
    for (size_t i = first; i < last; i++) {
        gains[i + 1] = gains[i] + misfit(signal, i, step.after) - misfit(signal, i, step.before);
        step.index = gains[i + 1] > gains[step.index] ? i + 1 : step.index;
    }
    step.last_old = step.index - 1;
    step.first_new = step.index;
    for (size_t i = first; i < last; i++) {
        if (gains[i + 1] > gains[step.index] - PLACE_MARGIN) {
            step.last_old = i < step.last_old ? i : step.last_old;
            step.first_new = i + 1;
        }
    }
    free(gains);
    return step;
}

static bool rises(const Signal *signal, const size_t *bounds)
{
    return level(signal, bounds[1], bounds[2]) > level(signal, bounds[0], bounds[1]);
}

/* Sets `*out` to the ramp over so many cuts from bounds[1] on, and says whether it beats the stairs. */
static bool fits_ramp(Ramp *out, const Signal *signal, const size_t *bounds, size_t cuts)
{
    size_t from = bounds[0], to = bounds[cuts + 1];
    *out = drift_fit(&(RunningSums){signal->sums, signal->moments}, from, to);
    double lead = out->explained - scatter(signal, from, to);
    for (size_t i = 0; i <= cuts; i++)
        lead += scatter(signal, bounds[i], bounds[i + 1]);
    return out->last - out->first >= 2 * (size_t)SHIFT_LEAST_LENGTH &&
           lead / (signal->noise * signal->noise) >= DRIFT_MARGIN - CUT_MARGIN * (double)(cuts - 1);
}

/* The most cuts from bounds[1] on that go one way, none of them sharply, and are better seen as one ramp. */
static size_t find_ramp(Ramp *out, const Signal *signal, const size_t *bounds, size_t most_cuts)
{
    size_t cuts = 0;
    while (cuts < most_cuts && rises(signal, bounds + cuts) == rises(signal, bounds) &&
           !drift_is_ruled_out(&(RunningSums){signal->sums, signal->moments}, bounds[cuts], bounds[cuts + 1],
                               bounds[cuts + 2], SHARP_MARGIN * signal->noise * signal->noise))
        cuts++;
    while (cuts > 0 && !fits_ramp(out, signal, bounds, cuts))
        cuts--;
    return cuts;
}

/* A drift that changes its pace takes several ramps. */
static void add_ramp(ShiftList *shifts, const Signal *signal, const Ramp *ramp)
{
    size_t last = signal->kept[ramp->last];
    Shift drift = {.index = last,
                   .before = ramp->before,
                   .after = ramp->after,
                   .kind = SHIFT_DRIFT,
                   .last_old = signal->kept[ramp->first],
                   .first_new = last};
    const Shift *previous = shifts->count > 0 ? &shifts->items[shifts->count - 1] : NULL;
    if (previous && previous->kind == SHIFT_DRIFT && previous->index + SHIFT_LEAST_LENGTH >= drift.last_old &&
        (previous->after > previous->before) == (drift.after > drift.before)) {
        drift.before = previous->before;
        drift.last_old = previous->last_old;
        shifts->count--;
    }
    VEC_PUSH(shifts, drift);
}

/* With their levels as logarithms. */
static ShiftList describe_cuts(const Signal *signal, const IndexList *bounds)
{
    ShiftList shifts = {0};
    for (size_t i = 1, first = 0; i + 1 < bounds->count;) {
        const size_t *bound = &bounds->items[i - 1];
        Ramp ramp;
        size_t cuts = find_ramp(&ramp, signal, bound, bounds->count - 1 - i);
        if (cuts > 0) {
            add_ramp(&shifts, signal, &ramp);
            first = signal->kept[bound[cuts]];
            i += cuts;
            continue;
        }
        Shift step = place_step(signal, bound, first);
        if (step.index + SHIFT_LEAST_LENGTH <= signal->count && step.index >= SHIFT_LEAST_LENGTH)
            VEC_PUSH(&shifts, step);
        first = step.index;
        i++;
    }
    return shifts;
}

void shifts_find(ShiftList *out, const double *values, size_t count, double least_effect)
{
    if (count < 2 * (size_t)SHIFT_LEAST_LENGTH)
        return;
    Signal signal = signal_of(values, count);
    IndexList bounds = {0};
    VEC_PUSH(&bounds, 0);
    split(&bounds, &signal, 0, signal.kept_count);
    drop_weak_cuts(&bounds, &signal, least_effect);
    ShiftList shifts = describe_cuts(&signal, &bounds);
    for (size_t i = 0; i < shifts.count; i++) {
        Shift shift = shifts.items[i];
        shift.before = values[0] * exp(shift.before);
        shift.after = values[0] * exp(shift.after);
        VEC_PUSH(out, shift);
    }
    FREE_ALL(shifts.items, bounds.items, signal.logs, signal.kept, signal.sums, signal.squares,
             signal.moments);
}
