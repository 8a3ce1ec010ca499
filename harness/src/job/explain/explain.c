#include "job/explain/explain.h"

#include "job/explain/profiling.h"
#include "text/progress.h"

#include <math.h>

/* Shares of the budget. The last quarter is kept for confirming what the search has found. */
#define SHARE_FOR_THE_ENDS 0.2
#define SHARE_FOR_CALLGRIND 0.3
#define END_OF_THE_SEARCH 0.75
#define LEAST_TIME_FOR_CALLGRIND_S 30

/* Whether the second measurement is clearly on the same side of 1 as the first. */
static bool is_repeated(const Explanation *found)
{
    return change_gating_effect(found->regression)->ratio.centre > 1 ? found->total.low > 1
                                                                     : found->total.high < 1;
}

static int look_inside(PartialTrees *trees, double budget_s, Error *error)
{
    if (partial_trees_begin(trees, error) < 0)
        return -1;
    trees->found->is_repeated = is_repeated(trees->found);
    if (!trees->found->is_repeated)
        return 0;
    Scales scales = partial_trees_scales(trees);
    if (profiling_run(trees, fmax(SHARE_FOR_CALLGRIND * budget_s, LEAST_TIME_FOR_CALLGRIND_S), error) < 0)
        return -1;
    return attribution_run(trees->found, &scales, error);
}

int explain_run(Explanation *out, Job *job, const ComparisonRequest *request, Error *error)
{
    *out = (Explanation){0};
    ComparisonRequest ends = *request;
    ends.budget_s *= SHARE_FOR_THE_ENDS;
    ends.aim = AIM_VERDICTS;
    ends.validates = false;
    progress_status("comparing base and head");
    if (job_take_lock(job, error) < 0)
        return -1;
    double start = clock_seconds();
    if (comparison_run(&out->ends, job, &ends, error) < 0)
        return -1;
    out->regression = comparison_largest_move(&out->ends, VERDICT_REGRESSED);
    if (!out->regression)
        return 0;

    /* Trees that no commit has are not stored. */
    const Job whole_job = *job;
    StringList step = {0};
    strings_add(&step, out->regression->step);
    job->steps = &step;
    job->store = NULL;
    job->deadline = 0;
    PartialTrees trees = {.job = job,
                          .ports = {ports_find(request->base, out->regression->port),
                                    ports_find(request->head, out->regression->port)},
                          .found = out,
                          .search_deadline = start + END_OF_THE_SEARCH * request->budget_s,
                          .deadline = start + request->budget_s};
    int result = look_inside(&trees, request->budget_s, error);
    partial_trees_free(&trees);
    job->steps = whole_job.steps;
    job->store = whole_job.store;
    strings_free(&step);
    return result;
}
