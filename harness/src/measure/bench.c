#include "measure/bench.h"

#include "base/limits.h"
#include "base/progress.h"
#include "measure/source_edit.h"

#include <stdlib.h>

/* A first call that takes this much longer than later ones fills a cache, and does so in each workspace. */
#define DEAR_FIRST_CALL 1.5

enum {
    PRIMING_RUNS = 2, /* RuboCop's cache is complete only from the third run. */
    MOST_RETAKES = 10
};

static SampleRequest request_of(const Bench *bench)
{
    return (SampleRequest){bench->step->tool.run, bench->step->tool.timeout_s, &bench->step->workload};
}

static bool is_warm(const Bench *bench)
{
    return bench->step->kind == STEP_NOOP || bench->step->kind == STEP_EDIT;
}

/* NULL for a cold step, which keeps no workspace. */
static Pool *pool_of(Bench *bench)
{
    return bench->step->kind == STEP_COLD ? NULL : is_warm(bench) ? &bench->warm : &bench->site->builds;
}

static int add_primed(Sample *failure, Bench *bench, Error *error)
{
    double start = clock_seconds();
    SampleRequest request = request_of(bench);
    Workspace *workspace;
    int result = site_new_workspace(&workspace, failure, bench->site, error);
    bench->was_reached = workspace != NULL;
    for (int run = 0; result == 0 && failure->status == STATUS_OK && run < PRIMING_RUNS; run++)
        result = sample_unmeasured(failure, workspace, &request, "the run that fills the cache", error);
    if (result == 0 && failure->status == STATUS_OK)
        pool_add(&bench->warm, workspace, clock_seconds() - start);
    else
        workspace_remove(workspace);
    return result;
}

static int keep_first_workspace(Sample *failure, Bench *bench, Error *error)
{
    if (is_warm(bench))
        return bench->warm.workspaces.count > 0 ? 0 : add_primed(failure, bench, error);
    if (site_build(bench->site, error) < 0)
        return -1;
    if (!site_built(bench->site)) {
        *failure = sample_copy(&bench->site->build);
        failure->status = failure->status == STATUS_TIMEOUT ? STATUS_FAILED : failure->status;
    }
    return 0;
}

static size_t *calls_in(Bench *bench, size_t place)
{
    while (bench->calls.count <= place)
        VEC_PUSH(&bench->calls, 0);
    return &bench->calls.items[place];
}

/* A workspace ready for one call; or NULL, and `failure` says why. `place` picks among those that are kept.
 */
static int take_workspace(Workspace **out, Sample *failure, Bench *bench, size_t place, Error *error)
{
    const Pool *pool = pool_of(bench);
    if (!pool)
        return site_new_workspace(out, failure, bench->site, error);
    Workspace *workspace = pool->workspaces.items[place];
    size_t serial = (*calls_in(bench, place))++;
    int result = bench->step->kind == STEP_EDIT
                     ? source_edit_apply(failure, workspace, &bench->site->subject, serial, error)
                     : 0;
    *out = result == 0 && failure->status == STATUS_OK ? workspace : NULL;
    return result;
}

/* A cold build that went well saves the workloads a build of their own. */
static void give_back(Bench *bench, Workspace *workspace, const Sample *sample)
{
    if (pool_of(bench) || !workspace)
        return;
    bool is_built =
        str_equal(bench->step->name, "build") && sample->status == STATUS_OK && sample->seconds > 0;
    if (is_built && site_wants_build(bench->site))
        pool_add(&bench->site->builds, workspace, sample->seconds);
    else
        sweeper_remove(bench->sweeper, workspace);
}

static int sample_once(Sample *out, Bench *bench, bool is_warm_up, Error *error)
{
    bench->was_reached = false;
    if (!site_has_tools(out, bench->site, bench->step))
        return 0;
    if (pool_of(bench) ? keep_first_workspace(out, bench, error) < 0
                       : is_warm_up && snapshot_hold(&bench->site->subject.tree, error) < 0)
        return -1;
    if (out->status != STATUS_OK)
        return 0;
    Workspace *workspace;
    int result = take_workspace(&workspace, out, bench, 0, error);
    bench->was_reached = workspace || pool_of(bench);
    if (workspace) {
        sweeper_wait(bench->sweeper);
        SampleRequest request = request_of(bench);
        result = (is_warm_up ? sample_warm_up : sample_time)(out, workspace, &request, error);
        *(is_warm_up ? &bench->first_seconds : &bench->later_seconds) = out->seconds;
    }
    give_back(bench, workspace, out);
    return result;
}

int bench_sample(Sample *out, Bench *bench, bool is_warm_up, Error *error)
{
    for (int take = 0; take <= MOST_RETAKES; take++) {
        size_t pauses = clock_pauses();
        *out = (Sample){0};
        if (sample_once(out, bench, is_warm_up, error) < 0)
            return -1;
        out->is_final = !bench->was_reached || out->status == STATUS_UNAVAILABLE;
        if (clock_pauses() == pauses || out->is_final)
            return 0;
        progress_note("plybench was paused, so a sample of %s is taken again", bench->step->name);
        sample_release(out);
    }
    return error_set(error, "plybench was paused in each of %d tries to time %s; let it run without stopping",
                     MOST_RETAKES + 1, bench->step->name);
}

/* Adds kept workspaces as far as that pays, and lowers the round's count to those that there are. */
static int fill_pool(Round *round, Bench *bench, Error *error)
{
    Pool *pool = pool_of(bench);
    while (pool && pool_has_room(pool) &&
           pool->seconds_to_add * (double)pool->workspaces.count <= round->spare_seconds) {
        Sample failure = {0};
        int result = is_warm(bench) ? add_primed(&failure, bench, error)
                                    : site_add_build(&failure, bench->site, error);
        pool->is_closed = failure.status != STATUS_OK;
        sample_release(&failure);
        if (result < 0)
            return -1;
    }
    if (pool && pool->workspaces.count < round->count)
        round->count = pool->workspaces.count;
    return 0;
}

/* The kept workspaces take turns, so that the luck of one build does not pass for a change. */
static int prepare_call(SharedCall *out, Sample *sample, Bench *bench, const Round *round, Error *error)
{
    const Pool *pool = pool_of(bench);
    size_t place = pool ? bench->next++ % pool->workspaces.count : 0;
    *out = (SharedCall){.request = request_of(bench), .sample = sample};
    out->request.timeout_s += round->extra_timeout_s;
    out->is_warm_up =
        pool && *calls_in(bench, place) == 0 && bench->first_seconds > DEAR_FIRST_CALL * bench->later_seconds;
    return take_workspace(&out->workspace, sample, bench, place, error);
}

int benches_sample_together(SamplePair *out, Round *round, Bench benches[2], Error *error)
{
    if (fill_pool(round, &benches[0], error) < 0 || fill_pool(round, &benches[1], error) < 0)
        return -1;
    size_t count = 2 * round->count, pauses = clock_pauses();
    SharedCall *calls = mem_alloc(count, sizeof *calls);
    Bench **owners = mem_alloc(count, sizeof(Bench *));
    int result = 0;
    for (size_t i = 0; result == 0 && i < count; i++) {
        size_t pair = i / 2, side = (i + pair + round->leader) % 2;
        owners[i] = &benches[side];
        result = prepare_call(&calls[i], &out[pair][side], owners[i], round, error);
        calls[i].core = limits_core_id(pair);
        calls[i].rest = round->rests[side];
    }
    sweeper_wait(benches[0].sweeper);
    if (result == 0)
        result = samples_take_together(calls, count, error);
    bool was_paused = clock_pauses() != pauses;
    if (was_paused)
        progress_note("plybench was paused, so a sample of %s is taken again", benches[0].step->name);
    for (size_t i = 0; i < count && owners[i]; i++) {
        calls[i].sample->is_void = was_paused || calls[i].is_warm_up;
        give_back(owners[i], calls[i].workspace, calls[i].sample);
    }
    free(owners);
    free(calls);
    return result;
}

void bench_free(Bench *bench)
{
    if (bench->sweeper)
        sweeper_wait(bench->sweeper);
    pool_free(&bench->warm);
    free(bench->calls.items);
    bench->calls.items = NULL;
    bench->calls.count = bench->calls.capacity = 0;
}
