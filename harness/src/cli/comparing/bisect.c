#include "cli/comparing/two_revisions.h"
#include "command/output.h"
#include "job/builders.h"
#include "job/compare/bisection.h"
#include "report/views/bisection.h"

#include <math.h>

enum {
    DEFAULT_BUDGET_S = 60
};

static int check_order(const TwoRevisions *revisions, Error *error)
{
    bool is_ordered;
    if (revision_is_ancestor(&is_ordered, revisions->project.repo, &revisions->base, &revisions->head,
                             error) < 0)
        return -1;
    if (is_ordered)
        return 0;
    return error_set(error, "GOOD (%s) must be an ancestor of BAD (%s); git merge-base finds one",
                     commit_label(&revisions->base).text, commit_label(&revisions->head).text);
}

/* For the commit that brought the most, which may lie under the threshold by itself. */
static void add_explain_command(Document *document, const TwoRevisions *revisions, const Bisection *found)
{
    const Suspect *candidates = found->candidates.items;
    const Contribution *largest = found->contributions.items;
    if (found->contributions.count == 0) {
        two_revisions_add_explain_command(document, revisions, found->sought, &candidates[0].commit.parent,
                                          &candidates[found->candidates.count - 1].commit.id, NAN);
        return;
    }
    double half = (fmax(largest->ratio, 1 / largest->ratio) - 1) / 2;
    two_revisions_add_explain_command(document, revisions, found->sought, &largest->base, &largest->commit.id,
                                      half < found->sought->effect.least_effect ? half : NAN);
}

static int bisect(TwoRevisions *revisions, const Arguments *arguments, Error *error)
{
    const StringList *steps = arguments_values(arguments, "step");
    BisectionRequest request = {revisions->project.repo, arguments_values(arguments, "manifest"),
                                &revisions->base,        &revisions->head,
                                revisions->request,      arguments_given(arguments, "improvement")};
    request.ends.validates =
        !request.seeks_improvement && (steps->count == 0 || step_matches_any(steps, STEP_VALIDATE));
    request.ends.aim = AIM_SIZES;
    request.ends.seeks_cause = true;
    if (!arguments_given(arguments, "budget"))
        request.ends.budget_s = DEFAULT_BUDGET_S;
    SCOPED(bisection_free) Bisection found = {0};
    if (check_order(revisions, error) < 0 || two_revisions_begin(revisions, "bisect", error) < 0 ||
        bisection_run(&found, &revisions->job, &request, error) < 0)
        return -1;
    Document *document = document_create();
    report_add_bisection(document, &found);
    bool has_regressed = found.sought && !found.seeks_improvement;
    if (has_regressed)
        add_explain_command(document, revisions, &found);
    json_t *outcome = bisection_to_json(&found);
    int status = two_revisions_finish(revisions, "bisection", outcome, &found.ends, has_regressed, error);
    output_either(arguments, outcome, document);
    return status;
}

static int run(const Arguments *arguments, Error *error)
{
    SCOPED(two_revisions_close) TwoRevisions revisions = {0};
    return two_revisions_open(&revisions, arguments, error) < 0 ? -1 : bisect(&revisions, arguments, error);
}

const Command bisect_command = {
    .name = "bisect",
    .operands = "GOOD BAD",
    .least_operands = 2,
    .most_operands = 2,
    .summary = "find the first commit at which a step regressed or validation broke",
    .details =
        "Compares the two, takes the worst regression, and searches the commits that change that port.\n"
        "A commit that does not build is skipped. If the first bad one brought only a part of the change, "
        "it\n"
        "also lists those that brought the most. Exits 1 when it finds a bad commit, 0 when nothing\n"
        "regressed, and 2 if it could not tell. --step validate looks at validation alone. The repository\n"
        "is only read.",
    .json = "`first_bad` is the commit, and `regression` the change that was sought. If skipped commits or\n"
            "noise leave a range, `exact` is false, `candidates` lists the range, and `first_bad` is its\n"
            "last commit. With --improvement, `first_improved` and `improvement` take the place of\n"
            "`first_bad` and `regression`.\n"
            "`share`, `share_low` and `share_high` are the fraction of the change that the candidates\n"
            "brought. If that is not most of it, `contributions` lists who did, with the same three keys,\n"
            "`id`, `subject`, the `base` before it, and `commits`, which is 1 unless it is a range.",
    .example = "plybench bisect HEAD~20 HEAD --port lua --step build",
    .options =
        (const Option[]){
            OPTION_SCENARIO,
            {"budget", "SECONDS", "for each comparison (default: 60)", false},
            OPTION_LEAST_EFFECT,
            OPTION_METRIC,
            {"improvement", NULL, "look for the largest improvement instead, and exit 0", false},
            OPTION_REPO,
            OPTION_COMPARISON_DB,
            OPTION_PROGRAM,
            OPTION_PORT,
            OPTION_STEP,
            OPTION_MANIFEST,
            OPTION_MACHINE,
            OPTION_JSON,
            {0},
        },
    .run = run,
};
