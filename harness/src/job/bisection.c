#include "job/bisection.h"

#include "base/interrupt.h"
#include "base/progress.h"
#include "job/commit_json.h"
#include "job/sites.h"
#include "job/validation.h"

#include <math.h>
#include <stdlib.h>

typedef enum {
    UNTESTED,
    GOOD,
    BAD,
    SKIPPED,
    UNCLEAR
} Finding;

static const char *const finding_names[] = {"untested", "good", "bad", "skipped", "unclear"};

typedef struct {
    Commit commit;
    Digest tree; /* the port's; commits with one tree share one finding */
    Finding finding;
} Suspect;

typedef struct {
    Job *job;
    const BisectionRequest *request;
    const char *port, *step, *metric; /* what regressed */
    double ratio;                     /* by how much; NAN if it broke instead */
    bool is_flaky;                    /* if it broke: whether BAD only fails more often */
    bool was_reached;                 /* if it broke: whether BAD got as far as the step */
    bool needs_build;  /* an analyzer broke, and BAD builds, so a commit that does not is another matter */
    Commit last_good;  /* the latest known */
    Suspect first_bad; /* the earliest known */
    VEC(Suspect) suspects; /* its ancestors that are not yet cleared, parents first */
    json_t *visits;
} Bisection;

/* Leaves the one port in question, or none. */
static int load_port(PortList *out, const Bisection *bisection, const Commit *commit, Error *error)
{
    StringList name = {0};
    strings_add(&name, bisection->port);
    int result = ports_load(out, bisection->request->repo, commit, bisection->request->manifest_files, error);
    ports_keep(out, &name);
    strings_free(&name);
    return result;
}

/* Where the folder that the port has at BAD is missing, the port may be elsewhere under the same name. */
static int read_tree_id(Digest *out, const Bisection *bisection, const char *folder, const Digest *commit_id,
                        Error *error)
{
    Commit commit = {.id = *commit_id};
    Snapshot tree;
    PortList moved = {0};
    Error unreadable; /* visit() says so, if it comes to this commit */
    int result = snapshot_read(&tree, bisection->request->repo, &commit, folder, error);
    bool has_moved = result == 0 && tree.files.count == 0 &&
                     load_port(&moved, bisection, &commit, &unreadable) == 0 && moved.count > 0;
    *out = snapshot_id(has_moved ? &moved.items[0].tree : &tree);
    ports_free(&moved);
    snapshot_free(&tree);
    return result;
}

static int list_suspects(Bisection *bisection, Error *error)
{
    const BisectionRequest *request = bisection->request;
    const char *folder = ports_find(request->ends.head, bisection->port)->folder;
    CommitList commits = {0};
    bisection->first_bad = (Suspect){.commit = *request->bad, .finding = BAD};
    int result = read_tree_id(&bisection->first_bad.tree, bisection, folder, &request->bad->id, error);
    if (result == 0)
        result = revision_walk(&commits, request->repo, request->good, request->bad, false, error);
    /* The last is BAD itself. */
    for (size_t i = 0; result == 0 && i + 1 < commits.count; i++) {
        Suspect suspect = {.commit = commits.items[i]};
        Digest parent_tree = {{0}};
        result = read_tree_id(&suspect.tree, bisection, folder, &suspect.commit.id, error);
        if (result == 0 && suspect.commit.parent.text[0])
            result = read_tree_id(&parent_tree, bisection, folder, &suspect.commit.parent, error);
        if (str_equal(suspect.tree.text, bisection->first_bad.tree.text))
            suspect.finding = BAD;
        if (!str_equal(suspect.tree.text, parent_tree.text))
            VEC_PUSH(&bisection->suspects, suspect);
    }
    free(commits.items);
    return result;
}

static const json_t *find_change(const json_t *comparison, const char *step, const char *metric)
{
    const json_t *changes = json_object_get(comparison, "changes");
    for (size_t i = 0; i < json_array_size(changes); i++) {
        const json_t *change = json_array_get(changes, i);
        if (str_equal(json_get_text(change, "step", NULL), step) &&
            str_equal(json_get_text(change, "metric", NULL), metric))
            return change;
    }
    return NULL;
}

static bool has_tried_step(const Bisection *bisection, const json_t *comparison)
{
    const json_t *port = json_array_get(json_object_get(comparison, "ports"), 0);
    if (str_equal(bisection->step, STEP_VALIDATE))
        return json_array_size(json_object_get(comparison, "validations")) > 0 ||
               str_equal(json_get_text(port, "status", NULL), "unchanged");
    return find_change(comparison, bisection->step, metric_name(METRIC_CPU)) != NULL;
}

static bool has_flaky_remark(const json_t *comparison)
{
    const json_t *remarks = json_object_get(comparison, "remarks");
    for (size_t i = 0; i < json_array_size(remarks); i++) {
        if (str_starts_with(json_get_text(json_array_get(remarks, i), "kind", ""),
                            remark_kind_name(REMARK_FLAKY)))
            return true;
    }
    return false;
}

/* A step that fails, and one that is never reached because the port does not build, are two faults. */
static Finding judge_breakage(const Bisection *bisection, const json_t *comparison)
{
    const json_t *breakage = find_change(comparison, bisection->step, "status");
    if (!breakage && bisection->is_flaky && has_flaky_remark(comparison))
        return UNCLEAR;
    if (!breakage)
        return has_tried_step(bisection, comparison) ? GOOD : SKIPPED;
    if (!str_equal(json_get_text(breakage, "verdict", NULL), "regressed"))
        return SKIPPED;
    bool was_reached = json_get_flag(breakage, "reached", true);
    if (!bisection->was_reached)
        return was_reached ? GOOD : BAD;
    bool builds = !bisection->needs_build || !find_change(comparison, "build", "status");
    return was_reached && builds ? BAD : SKIPPED;
}

/* For wall time, it is the part that CPU time does not explain. */
static const json_t *gating_part(const json_t *change)
{
    const json_t *waiting = json_object_get(change, "waiting");
    return waiting ? waiting : change;
}

static Finding judge(const Bisection *bisection, const json_t *comparison)
{
    if (isnan(bisection->ratio))
        return judge_breakage(bisection, comparison);
    const json_t *change = gating_part(find_change(comparison, bisection->step, bisection->metric));
    if (!change)
        return SKIPPED;
    const char *verdict = json_get_text(change, "verdict", "");
    if (!str_equal(verdict, "inconclusive"))
        return str_equal(verdict, "regressed") ? BAD : GOOD;
    /* An open verdict still clears a commit that may be unchanged and is plainly not half way to BAD. */
    bool is_cleared = json_get_figure(change, "high", INFINITY) < sqrt(bisection->ratio) &&
                      json_get_figure(change, "low", 0) <= 1;
    return is_cleared ? GOOD : UNCLEAR;
}

static int compare_with_good(json_t **out, Bisection *bisection, const PortList *head, Error *error)
{
    StringList step = {0};
    strings_add(&step, bisection->step);
    if (bisection->needs_build)
        strings_add(&step, "build");
    const StringList *chosen_steps = bisection->job->steps;
    bisection->job->steps = &step;
    ComparisonRequest request = bisection->request->ends;
    request.head = head;
    request.validates = str_equal(bisection->step, STEP_VALIDATE);
    request.only_metric = bisection->metric;
    int result = comparison_run(out, bisection->job, &request, error);
    bisection->job->steps = chosen_steps;
    strings_free(&step);
    return result;
}

static int visit(Bisection *bisection, Suspect suspect, Error *error)
{
    PortList head = {0};
    json_t *comparison = NULL;
    Error unreadable;
    int result = 0;
    progress_status("trying %s, of %zu suspects", commit_label(&suspect.commit).text,
                    bisection->suspects.count + 1);
    if (load_port(&head, bisection, &suspect.commit, &unreadable) < 0)
        progress_warn("%s", unreadable.message);
    else if (head.count > 0)
        result = compare_with_good(&comparison, bisection, &head, error);
    Finding finding = comparison ? judge(bisection, comparison) : SKIPPED;
    for (size_t i = 0; i < bisection->suspects.count; i++) {
        if (str_equal(bisection->suspects.items[i].tree.text, suspect.tree.text))
            bisection->suspects.items[i].finding = finding;
    }
    json_t *entry = commit_to_json(&suspect.commit);
    json_put_text(entry, "finding", finding_names[finding]);
    json_put_figure(
        entry, "ratio",
        json_get_figure(find_change(comparison, bisection->step, bisection->metric), "ratio", NAN));
    json_push(bisection->visits, entry);
    if (result == 0)
        progress_note("%s %s: %s", commit_label(&suspect.commit).text, suspect.commit.subject,
                      finding_names[finding]);
    json_decref(comparison);
    ports_free(&head);
    return result;
}

static bool has_commit(const CommitList *commits, const Commit *commit)
{
    for (size_t i = 0; i < commits->count; i++) {
        if (str_equal(commits->items[i].id.text, commit->id.text))
            return true;
    }
    return false;
}

/* A good commit clears its ancestors, and a bad one clears all but its ancestors. */
static int narrow(Bisection *bisection, Suspect settled, Error *error)
{
    CommitList ancestry = {0};
    int result = revision_walk(&ancestry, bisection->request->repo, bisection->request->good, &settled.commit,
                               false, error);
    size_t kept = 0;
    for (size_t i = 0; i < bisection->suspects.count; i++) {
        const Suspect *suspect = &bisection->suspects.items[i];
        if (!str_equal(suspect->commit.id.text, settled.commit.id.text) &&
            has_commit(&ancestry, &suspect->commit) == (settled.finding == BAD))
            bisection->suspects.items[kept++] = *suspect;
    }
    bisection->suspects.count = kept;
    if (settled.finding == BAD)
        bisection->first_bad = settled;
    else
        bisection->last_good = settled.commit;
    free(ancestry.items);
    return result;
}

/* One whose finding is already known, or else the untested one nearest the middle; NULL if there is neither.
 */
static const Suspect *next_suspect(const Bisection *bisection)
{
    const Suspect *chosen = NULL, *first = bisection->suspects.items;
    ptrdiff_t middle = (ptrdiff_t)(bisection->suspects.count / 2);
    for (size_t i = 0; i < bisection->suspects.count; i++) {
        if (first[i].finding == GOOD || first[i].finding == BAD)
            return &first[i];
        if (first[i].finding == UNTESTED &&
            (!chosen || labs((ptrdiff_t)i - middle) < labs(chosen - first - middle)))
            chosen = &first[i];
    }
    return chosen;
}

/* An analyzer runs with no build, and fails on a commit that does not compile as well as on the one sought.
 */
static int check_build_of_bad(Bisection *bisection, Error *error)
{
    if (bisection->suspects.count == 0 || !isnan(bisection->ratio) || !bisection->was_reached ||
        !str_starts_with(bisection->step, "analyze:"))
        return 0;
    PortList head = {0};
    json_t *comparison = NULL;
    bisection->needs_build = true;
    int result = load_port(&head, bisection, bisection->request->bad, error) < 0
                     ? -1
                     : compare_with_good(&comparison, bisection, &head, error);
    bisection->needs_build = !find_change(comparison, "build", "status");
    json_decref(comparison);
    ports_free(&head);
    return result;
}

/* A good commit on a merged branch is no start for a search, since it need not lead to the bad one. */
static int advise_how_to_resume(const Bisection *bisection, Error *error)
{
    const Commit *good = &bisection->last_good, *bad = &bisection->first_bad.commit;
    bool is_ordered = false;
    Error unreadable;
    if (revision_is_ancestor(&is_ordered, bisection->request->repo, good, bad, &unreadable) < 0 ||
        !is_ordered)
        good = bisection->request->good;
    Str advice = {0};
    str_printf(&advice, "to resume, give the same options to: plybench bisect %s %s", commit_label(good).text,
               commit_label(bad).text);
    int result = interrupt_advise(error, str_text(&advice));
    str_free(&advice);
    return result;
}

static int search(json_t *document, Bisection *bisection, Error *error)
{
    int result = list_suspects(bisection, error) < 0 ? -1 : check_build_of_bad(bisection, error);
    for (const Suspect *next; result == 0 && (next = next_suspect(bisection));)
        result = (next->finding == UNTESTED ? visit : narrow)(bisection, *next, error);
    json_t *candidates = json_object_get(document, "candidates");
    for (size_t i = 0; i <= bisection->suspects.count; i++) {
        const Suspect *suspect =
            i < bisection->suspects.count ? &bisection->suspects.items[i] : &bisection->first_bad;
        json_t *entry = commit_to_json(&suspect->commit);
        json_put_text(entry, "finding", finding_names[suspect->finding]);
        json_push(candidates, entry);
    }
    json_put_text(document, "first_bad", bisection->first_bad.commit.id.text);
    json_put_flag(document, "exact", bisection->suspects.count == 0);
    return result < 0 ? advise_how_to_resume(bisection, error) : 0;
}

/* The changes are sorted by how much they matter. */
static void choose_regression(json_t *document, Bisection *bisection, const json_t *comparison)
{
    json_t *worst = json_array_get(json_object_get(comparison, "changes"), 0);
    if (!str_equal(json_get_text(comparison, "status", NULL), "regressed"))
        return;
    bisection->port = json_get_text(worst, "port", "");
    bisection->step = json_get_text(worst, "step", "");
    bisection->metric = json_get_text(worst, "metric", "");
    bisection->ratio = json_get_figure(gating_part(worst), "ratio", NAN);
    bisection->is_flaky = str_equal(json_get_text(worst, "head_status", NULL), status_name(STATUS_OK));
    bisection->was_reached = json_get_flag(worst, "reached", true);
    json_put(document, "regression", json_incref(worst));
}

int bisection_run(json_t **out, Job *job, const BisectionRequest *request, Error *error)
{
    *out = NULL;
    json_t *comparison;
    progress_status("comparing the two ends");
    if (comparison_run(&comparison, job, &request->ends, error) < 0)
        return interrupt_advise(error, "no commit had been judged, so the same command loses nothing");
    Bisection bisection = {
        .job = job, .request = request, .last_good = *request->good, .visits = mem_require(json_array())};
    json_t *document = *out = mem_require(json_object());
    json_put(document, "first_bad", json_null());
    json_put_flag(document, "exact", false);
    json_put(document, "good", commit_to_json(request->good));
    json_put(document, "bad", commit_to_json(request->bad));
    json_put(document, "regression", json_null());
    json_put(document, "candidates", json_array());
    json_put(document, "visits", bisection.visits);
    json_put(document, "comparison", comparison);
    choose_regression(document, &bisection, comparison);
    int result = bisection.port ? search(document, &bisection, error) : 0;
    free(bisection.suspects.items);
    return result;
}
