#include "measure/schedule/schedule.h"

#include "stats/paired.h"

#include <math.h>
#include <stdlib.h>

#define SHARE_OF_BUDGET_ALONE 0.08
/* One reading of a command's memory can miss a spike. */
#define MEMORY_HEADROOM 1.25

static size_t smaller(size_t left, size_t right)
{
    return left < right ? left : right;
}

static double now(const Schedule *schedule)
{
    return schedule->executor.now(schedule->executor.context);
}

double schedule_share_alone(double budget_s, size_t trials)
{
    return SHARE_OF_BUDGET_ALONE * budget_s / (double)(trials ? trials : 1);
}

/* While one side keeps failing, the other is called as often, so that their failures can be compared. */
static int warm_up(const Schedule *schedule, Trial *trial, Error *error)
{
    const Executor *executor = &schedule->executor;
    bool is_warm[2] = {false, false};
    while ((!is_warm[0] && trial_has_side(trial, 0)) || (!is_warm[1] && trial_has_side(trial, 1))) {
        for (size_t side = 0; side < 2; side++) {
            if (!trial_has_side(trial, side))
                continue;
            Sample sample = {0};
            int result = executor->sample_alone(&sample, executor->context, trial, side, true, error);
            if (result == 0 && trial_count_call(trial, side, &sample)) {
                if (!is_warm[side])
                    sample_record(&trial->measurement.results[side], &sample);
                is_warm[side] = true;
                trial->calls[side].strikes = 0;
            }
            sample_release(&sample);
            if (result < 0)
                return -1;
        }
    }
    return 0;
}

/* Each side leads once in every two pairs; chance picks which does so first, lest a periodic load favour one.
 */
static int take_alone(Schedule *schedule, Trial *trial, Error *error)
{
    const Executor *executor = &schedule->executor;
    SamplePair samples = {0};
    bool is_good = true;
    int result = 0;
    trial->leader = trial->alone.pairs % 2 ? 1 - trial->leader : random_below(&schedule->order, 2);
    for (size_t turn = 0; result == 0 && turn < 2; turn++) {
        size_t side = turn ^ trial->leader;
        if (!trial_has_side(trial, side))
            continue;
        result = executor->sample_alone(&samples[side], executor->context, trial, side, false, error);
        is_good = result == 0 && trial_count_call(trial, side, &samples[side]) && is_good;
    }
    if (is_good)
        trial_keep_alone(trial, samples);
    sample_release(&samples[0]);
    sample_release(&samples[1]);
    return result;
}

/* One for each core, as far as memory allows; and on many cores, no more than doubles what is known. */
static size_t pairs_at_once(const Schedule *schedule, const Trial *trial)
{
    double bytes = 1;
    for (size_t side = 0; side < 2; side++) {
        const DoubleList *tree = &trial->measurement.results[side].samples[METRIC_TREE_BYTES];
        bytes += tree->count > 0 ? MEMORY_HEADROOM * tree->items[0] : 0;
    }
    const Executor *executor = &schedule->executor;
    size_t taken = trial->together.pairs;
    size_t fit = (size_t)fmin(executor->free_memory(executor->context) / bytes, (double)executor->cores);
    return smaller(smaller(fit, schedule->max_pairs - taken), taken + schedule->min_pairs);
}

static int take_together(const Schedule *schedule, Trial *trial, Error *error)
{
    const Executor *executor = &schedule->executor;
    size_t count = pairs_at_once(schedule, trial);
    if (count == 0) {
        trial_set_apart(trial, APART_MEMORY);
        return 0;
    }
    SamplePair *pairs = mem_alloc(count, sizeof *pairs);
    int result = executor->sample_together(pairs, &count, executor->context, trial, error);
    for (size_t i = 0; i < count; i++) {
        if (result == 0)
            trial_add_together(trial, pairs[i]);
        sample_release(&pairs[i][0]);
        sample_release(&pairs[i][1]);
    }
    free(pairs);
    return result;
}

static int take_turn(Schedule *schedule, Trial *trial, bool is_alone, Error *error)
{
    Turns *turns = is_alone ? &trial->alone : &trial->together;
    size_t before = turns->pairs;
    double start = now(schedule);
    int result = is_alone ? take_alone(schedule, trial, error) : take_together(schedule, trial, error);
    turns->last_seconds = now(schedule) - start;
    turns->seconds += turns->last_seconds;
    if (turns->pairs != before)
        turns->is_at_look = turns->pairs >= looks_next(before, schedule->min_pairs, schedule->max_pairs);
    return result;
}

/* Where pairs share a core, samples taken alone give only the absolute times, and get a share of the time. */
static bool lacks_alone(const Schedule *schedule, const Trial *trial)
{
    const Turns *alone = &trial->alone;
    if (trial->is_given_up || !(trial_has_side(trial, 0) || trial_has_side(trial, 1)))
        return false;
    if (!trial_has_pairs(trial) || trial->apart != APART_NOT)
        return alone->pairs < schedule->min_pairs;
    bool is_wanted =
        alone->pairs < schedule->min_pairs ||
        (schedule->aim != AIM_COSTS && alone->pairs < smaller(PAIRS_FOR_WAITING, schedule->max_pairs));
    return alone->pairs == 0 ||
           (is_wanted && alone->seconds + alone->last_seconds <= schedule->seconds_alone);
}

static bool lacks_together(const Schedule *schedule, const Trial *trial)
{
    return trial_has_pairs(trial) && !trial->is_given_up && trial->apart == APART_NOT &&
           trial->together.pairs < schedule->min_pairs;
}

/* Sides that are set apart on the way need their least pairs again. */
static int take_least(Schedule *schedule, Trial *trial, Error *error)
{
    while (lacks_alone(schedule, trial) || lacks_together(schedule, trial)) {
        if (take_turn(schedule, trial, lacks_alone(schedule, trial), error) < 0)
            return -1;
    }
    return 0;
}

static int save(const Schedule *schedule, Trial *trial, bool is_done, Error *error)
{
    trial->is_done = is_done;
    trial_write_remarks(trial);
    return schedule->executor.save(schedule->executor.context, trial, error);
}

static Need need_of(const Schedule *schedule, const Trial *trial)
{
    if (!schedule->is_answered)
        return trial_need(trial, schedule->aim, schedule->max_pairs);
    bool is_alone = trial->apart != APART_NOT;
    bool is_open = trial_has_pairs(trial) && !trial->is_given_up &&
                   (is_alone ? &trial->alone : &trial->together)->pairs < schedule->max_pairs &&
                   !schedule->is_answered(trial, schedule->question);
    return (Need){.urgency = is_open ? URGENCY_OPEN : URGENCY_NONE, .is_alone = is_alone};
}

static bool has_time_for(const Schedule *schedule, const Trial *trial, Need need)
{
    double seconds = need.is_alone ? trial->alone.last_seconds : trial->together.last_seconds;
    return need.urgency != URGENCY_NONE && now(schedule) + seconds <= schedule->deadline;
}

int schedule_begin(Schedule *schedule, Trial *trial, Error *error)
{
    if (warm_up(schedule, trial, error) < 0 || take_least(schedule, trial, error) < 0)
        return -1;
    Need need = need_of(schedule, trial);
    return save(schedule, trial, !has_time_for(schedule, trial, need), error);
}

static bool is_more_pressing(Need need, Need other)
{
    return need.urgency != other.urgency ? need.urgency > other.urgency : need.rank > other.rank;
}

/* Saves those that are done. Gives the one to serve next, or `count` if there is none. */
static int choose(size_t *out, const Schedule *schedule, Trial *const *trials, const Need *needs,
                  size_t count, Error *error)
{
    *out = count;
    for (size_t i = 0; i < count; i++) {
        if (trials[i]->is_done)
            continue;
        if (!has_time_for(schedule, trials[i], needs[i])) {
            if (save(schedule, trials[i], true, error) < 0)
                return -1;
        } else if (*out == count || is_more_pressing(needs[i], needs[*out])) {
            *out = i;
        }
    }
    return 0;
}

static int serve(Schedule *schedule, Trial *trial, Need *need, Error *error)
{
    const Turns *turns = need->is_alone ? &trial->alone : &trial->together;
    if (take_turn(schedule, trial, need->is_alone, error) < 0 || take_least(schedule, trial, error) < 0)
        return -1;
    *need = need_of(schedule, trial);
    return turns->is_at_look && need->urgency != URGENCY_NONE ? save(schedule, trial, false, error) : 0;
}

int schedule_finish(Schedule *schedule, Trial *const *trials, size_t count, Error *error)
{
    Need *needs = mem_alloc(count, sizeof *needs);
    for (size_t i = 0; i < count; i++)
        needs[i] = need_of(schedule, trials[i]);
    size_t next;
    int result = 0;
    while (result == 0 && (result = choose(&next, schedule, trials, needs, count, error)) == 0 &&
           next < count)
        result = serve(schedule, trials[next], &needs[next], error);
    free(needs);
    return result;
}
