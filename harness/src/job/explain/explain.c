#include "job/explain/explain.h"

#include "job/compare/headline.h"
#include "job/explain/profiling.h"
#include "job/explain/ranks.h"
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

/* There is nothing to keep the budget for while it is open whether anything regressed. */
static int compare_ends(Comparison *out, Job *job, const ComparisonRequest *request, Error *error)
{
    ComparisonRequest ends = *request;
    ends.budget_s *= SHARE_FOR_THE_ENDS;
    ends.aim = AIM_VERDICTS;
    ends.validates = false;
    ends.seeks_cause = true;
    double start = clock_seconds();
    if (comparison_run(out, job, &ends, error) < 0)
        return -1;
    double spent = clock_seconds() - start;
    bool is_open = comparison_has_alarming_question(out) && !comparison_largest_move(out, VERDICT_REGRESSED);
    if (is_open && !isnan(out->needed_budget_s) && request->budget_s > 2 * spent) {
        ends.budget_s = fmin(out->needed_budget_s, request->budget_s - spent);
        comparison_free(out);
        progress_status("comparing base and head for longer");
        if (comparison_run(out, job, &ends, error) < 0)
            return -1;
    }
    if (comparison_could_not_tell(out)) {
        /* A budget for this command, of which the first attempt takes its part. */
        out->needed_budget_s *= 2;
        free(out->summary);
        out->summary = comparison_headline(out);
    }
    return 0;
}

int explain_run(Explanation *out, Job *job, const ComparisonRequest *request, Error *error)
{
    *out = (Explanation){0};
    progress_status("comparing base and head");
    if (job_take_lock(job, error) < 0)
        return -1;
    double start = clock_seconds();
    if (compare_ends(&out->ends, job, request, error) < 0)
        return -1;
    out->regression = comparison_largest_move(&out->ends, VERDICT_REGRESSED);
    if (!out->regression)
        return 0;

    SCOPED(partial_trees_free)
    PartialTrees trees = {.job = job,
                          .ports = {ports_find(request->base, out->regression->port),
                                    ports_find(request->head, out->regression->port)},
                          .found = out,
                          .search_deadline = start + END_OF_THE_SEARCH * request->budget_s,
                          .deadline = start + request->budget_s};
    if (partial_trees_begin(&trees, error) < 0)
        return -1;
    out->is_repeated = is_repeated(out);
    if (!out->is_repeated)
        return 0;
    if (profiling_run(&trees, fmax(SHARE_FOR_CALLGRIND * request->budget_s, LEAST_TIME_FOR_CALLGRIND_S),
                      error) < 0)
        return -1;
    for (size_t i = 0; i < out->ends.units.count; i++) {
        const UnitChanges *units = &out->ends.units.items[i];
        if (str_equal(units->port, out->regression->port) && str_equal(units->step, out->regression->step))
            hunks_rank_by_units(&out->hunks, units);
    }
    HunkMeasurer measurer = partial_trees_measurer(&trees);
    return attribution_run(out, &measurer, error);
}
