#include "job/compare/trial.h"

#include "base/interrupt.h"
#include "config/program/program.h"
#include "config/renames.h"
#include "job/builders.h"
#include "text/progress.h"

#include <math.h>

/* A level that is known to within this share of the change is not measured again. */
#define CLOSE_ENOUGH 0.15

/* Leaves the one port in question, or none. */
static int load_port(PortList *out, const Trials *trials, const Commit *commit, Error *error)
{
    if (ports_load(out, trials->request->repo, commit, trials->request->manifest_files, error) < 0 ||
        ports_follow_renames(out, trials->request->ends.head, error) < 0)
        return -1;
    ports_keep(out, &(StringList){.items = (char *[]){trials->sought->port}, .count = 1});
    ports_mark_changes(out, trials->request->ends.base);
    return 0;
}

/* The reference and the scripts beside a port can fail its validation or a workload, but change no figure. */
void trials_list_watched_paths(Trials *trials)
{
    const Change *sought = trials->sought;
    const Port *port = ports_find(trials->request->ends.head, sought->port);
    StringList *out = &trials->watched;
    const Program *program = port->manifest->program;
    const StringList *needs = &port->inputs.need_paths;
    for (size_t i = 0; i < needs->count; i++)
        strings_add(out, needs->items[i]);
    if (!program || sought->kind != CHANGE_OF_STATUS ||
        (!str_equal(sought->step, STEP_VALIDATE) && sought->step_kind != STEP_WORKLOAD))
        return;
    strings_add(out, program->folder);
    needs = &program->reference.items->inputs.need_paths;
    for (size_t i = 0; i < needs->count; i++)
        strings_add(out, needs->items[i]);
}

/* Where the folder that the port has at BAD is missing, the port may be elsewhere under the same name. */
int trials_read_tree(Digest *out, const Trials *trials, const Digest *commit_id, Error *error)
{
    const Port *at_bad = ports_find(trials->request->ends.head, trials->sought->port);
    Commit commit = {.id = *commit_id};
    SCOPED(snapshot_free) Snapshot tree = {0};
    SCOPED(snapshot_free) Snapshot beside = {0};
    SCOPED(ports_free) PortList moved = {0};
    Error unreadable; /* trials_try() says so, if it comes to this commit */
    if (snapshot_read(&tree, trials->request->repo, &commit, at_bad->folder, error) < 0 ||
        (trials->watched.count > 0 &&
         snapshot_read_paths(&beside, trials->request->repo, &commit, &trials->watched, error) < 0))
        return -1;
    bool has_moved =
        tree.files.count == 0 && load_port(&moved, trials, &commit, &unreadable) == 0 && moved.count > 0;
    *out = snapshot_id(has_moved ? &moved.items[0].tree : &tree);
    if (beside.files.count > 0) {
        Digest beside_id = snapshot_id(&beside);
        *out = digest_pair(out, &beside_id);
    }
    return 0;
}

static bool has_tried_step(const char *step, const Comparison *comparison)
{
    if (str_equal(step, STEP_VALIDATE))
        return comparison->validations.count > 0 || comparison->ports.items[0].status == PORT_UNCHANGED;
    return comparison_find(comparison, step, metric_of_work()) != NULL;
}

static bool is_flaky(const Comparison *comparison)
{
    for (size_t i = 0; i < comparison->remarks.count; i++) {
        RemarkKind kind = comparison->remarks.items[i].remark.kind;
        if (kind == REMARK_FLAKY || kind == REMARK_FLAKY_IN_COMPANY)
            return true;
    }
    return false;
}

static bool fails_to_build(const Comparison *comparison)
{
    for (size_t i = 0; i < comparison->changes.count; i++) {
        const Change *change = &comparison->changes.items[i];
        if (change->kind == CHANGE_OF_STATUS && change->step_kind == STEP_BUILD)
            return true;
    }
    return false;
}

/* The step's failure, or else the same limit as the one sought. NULL if it works and keeps to that. */
static const Change *find_breakage(const Change *sought, const ChangeList *changes)
{
    for (const Change *change = changes->items; change < changes->items + changes->count; change++) {
        bool is_same_limit = change->at_most == sought->at_most || change->at_least == sought->at_least;
        if (str_equal(change->step, sought->step) &&
            (change_breaks_limit(change) ? is_same_limit : change->kind == CHANGE_OF_STATUS))
            return change;
    }
    return NULL;
}

/* A step that fails, and one that is never reached because the port does not build, are two faults. */
static Finding judge_breakage(const Trials *trials, const Comparison *comparison)
{
    const Change *sought = trials->sought, *breakage = find_breakage(sought, &comparison->changes);
    if (!breakage && sought->statuses[1] == STATUS_OK && is_flaky(comparison))
        return FINDING_UNCLEAR;
    if (!breakage)
        return trials->is_new || has_tried_step(sought->step, comparison) ? FINDING_GOOD : FINDING_SKIPPED;
    if (breakage->effect.verdict != VERDICT_REGRESSED ||
        change_breaks_limit(breakage) != change_breaks_limit(sought))
        return FINDING_SKIPPED;
    if (!sought->was_reached)
        return breakage->was_reached ? FINDING_GOOD : FINDING_BAD;
    bool builds = !trials->needs_build || !fails_to_build(comparison);
    return breakage->was_reached && builds ? FINDING_BAD : FINDING_SKIPPED;
}

/* Turned over, if need be, so that BAD lies above 1. */
static Interval towards_bad(const Trials *trials, const Effect *effect)
{
    Interval ratio = effect->ratio;
    return change_gating_effect(trials->sought)->ratio.centre > 1
               ? ratio
               : (Interval){1 / ratio.centre, 1 / ratio.high, 1 / ratio.low};
}

Interval change_rise(const Change *change)
{
    const Effect *effect = change_gating_effect(change);
    double figure = change->effect.estimate.second;
    return change->effect.estimate.first == 0
               ? (Interval){figure, figure, figure}
               : (Interval){effect->ratio.centre - 1, effect->ratio.low - 1, effect->ratio.high - 1};
}

static Interval level_of(const Trials *trials, const Change *change)
{
    Interval rise = change_rise(change), whole = change_rise(trials->sought);
    double level = rise.centre / whole.centre;
    double margin = hypot(rise.high - rise.low, level * (whole.high - whole.low)) / 2 / fabs(whole.centre);
    return (Interval){level, level - margin, level + margin};
}

static void judge(Suspect *suspect, const Trials *trials, const Comparison *comparison)
{
    const Change *change = comparison_find(comparison, trials->sought->step, trials->sought->effect.metric);
    if (trials->sought->kind == CHANGE_OF_STATUS) {
        suspect->finding = judge_breakage(trials, comparison);
        return;
    }
    if (!change) {
        suspect->is_sized = comparison->ports.items[0].status == PORT_UNCHANGED;
        suspect->finding = suspect->is_sized ? FINDING_GOOD : FINDING_SKIPPED;
        if (suspect->is_sized)
            suspect->level = (Interval){0, 0, 0};
        return;
    }
    const Effect *effect = change_gating_effect(change), *sought = change_gating_effect(trials->sought);
    Interval ratio = towards_bad(trials, effect);
    /* An open verdict still clears a commit that may be unchanged and is plainly not half way to BAD. */
    bool is_cleared =
        effect->verdict != VERDICT_INCONCLUSIVE || (ratio.high < sqrt(towards_bad(trials, sought).centre) &&
                                                    ratio.low <= 1 && !effect_is_alarming(effect));
    suspect->finding = effect->verdict == sought->verdict ? FINDING_BAD
                       : is_cleared                       ? FINDING_GOOD
                                                          : FINDING_UNCLEAR;
    suspect->ratio = change->effect.ratio.centre;
    suspect->level = change->kind == CHANGE_MEASURED ? level_of(trials, change) : (Interval){0, 0, 0};
    suspect->is_sized = suspect->level.high - suspect->level.centre <= CLOSE_ENOUGH;
}

static int compare_with_good(Comparison *out, const Trials *trials, const PortList *head, Aim aim,
                             Error *error)
{
    SCOPED(strings_free) StringList steps = {0};
    strings_add(&steps, trials->sought->step);
    if (trials->needs_build)
        strings_add(&steps, "build");
    ComparisonRequest request = trials->request->ends;
    request.head = head;
    request.aim = aim;
    request.steps = &steps;
    request.validates = str_equal(trials->sought->step, STEP_VALIDATE);
    const Change *sought = trials->sought;
    request.only_metric = change_breaks_limit(sought) ? &sought->limited : &sought->effect.metric;
    return comparison_run(out, trials->job, &request, error);
}

/* Asked once a comparison has failed. */
static bool has_broken_reference(const Trials *trials, const Port *port)
{
    SCOPED(builder_free) Builder builder = {0};
    Error failure;
    bool is_broken = false;
    if (job_open_builder(&builder, trials->job, port, "head", trials->request->ends.steps, &failure) == 0) {
        const Step *step = steps_find(&builder.steps, trials->sought->step);
        is_broken = (step ? step_ask_reference(step, &failure)
                          : job_check_reference(trials->job, &builder, &failure)) < 0;
    }
    return is_broken && !interrupt_requested();
}

int trials_try(Suspect *suspect, const Trials *trials, Aim aim, Error *error)
{
    SCOPED(ports_free) PortList head = {0};
    SCOPED(comparison_free) Comparison comparison = {0};
    suspect->finding = FINDING_SKIPPED;
    if (load_port(&head, trials, &suspect->commit, error) < 0) {
        progress_warn("%s", error->message);
        return 0;
    }
    if (head.count == 0) {
        suspect->finding = trials->is_new ? FINDING_GOOD : FINDING_SKIPPED;
        return 0;
    }
    if (compare_with_good(&comparison, trials, &head, aim, error) == 0)
        judge(suspect, trials, &comparison);
    else if (has_broken_reference(trials, head.items))
        progress_warn("%s", error->message);
    else
        return -1;
    return 0;
}

/* An analyzer runs with no build, and fails on a commit that does not compile as well as on the one sought.
 */
int trials_check_build_of_bad(Trials *trials, Error *error)
{
    if (!trials->sought->was_reached || trials->sought->step_kind == STEP_KIND_COUNT ||
        !step_kind_info(trials->sought->step_kind)->is_analysis)
        return 0;
    SCOPED(ports_free) PortList head = {0};
    SCOPED(comparison_free) Comparison comparison = {0};
    trials->needs_build = true;
    if (load_port(&head, trials, trials->request->bad, error) < 0 ||
        compare_with_good(&comparison, trials, &head, AIM_VERDICTS, error) < 0)
        return -1;
    trials->needs_build = !fails_to_build(&comparison);
    return 0;
}
