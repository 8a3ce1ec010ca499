#include "job/compare/bisection.h"

#include "base/interrupt.h"
#include "job/compare/growth.h"
#include "text/progress.h"

#include <math.h>
#include <stdlib.h>

static const Interval unknown = {NAN, NAN, NAN};

typedef VEC(Suspect) SuspectList;

typedef struct {
    Trials trials;
    Bisection *found;
    Commit last_good;     /* the latest known */
    Suspect first_bad;    /* the earliest known */
    SuspectList suspects; /* its ancestors that are not yet cleared, parents first */
    Digest good_tree, bad_tree;
    SuspectList line; /* GOOD, and the first parents up to BAD that change the port */
} Search;

/* Appends the commits up to BAD that change the port, parents first. */
static int list_changes(SuspectList *out, const Search *search, bool first_parent, Error *error)
{
    const BisectionRequest *request = search->trials.request;
    SCOPED(vec_release) CommitList commits = {0};
    if (revision_walk(&commits, request->repo, request->good, request->bad, first_parent, error) < 0)
        return -1;
    for (size_t i = 0; i < commits.count; i++) {
        Suspect suspect = {.commit = commits.items[i], .ratio = NAN, .level = unknown};
        Digest parent_tree = {{0}};
        if (trials_read_tree(&suspect.tree, &search->trials, &suspect.commit.id, error) < 0 ||
            (*suspect.commit.parent.text &&
             trials_read_tree(&parent_tree, &search->trials, &suspect.commit.parent, error) < 0))
            return -1;
        if (str_equal(suspect.tree.text, search->bad_tree.text))
            suspect.finding = FINDING_BAD;
        if (!str_equal(suspect.tree.text, parent_tree.text))
            VEC_PUSH(out, suspect);
    }
    return 0;
}

static int list_suspects(Search *search, Error *error)
{
    const BisectionRequest *request = search->trials.request;
    SuspectList *suspects = &search->suspects;
    trials_list_watched_paths(&search->trials);
    search->first_bad =
        (Suspect){.commit = *request->bad, .ratio = NAN, .level = unknown, .finding = FINDING_BAD};
    if (trials_read_tree(&search->good_tree, &search->trials, &request->good->id, error) < 0 ||
        trials_read_tree(&search->bad_tree, &search->trials, &request->bad->id, error) < 0 ||
        list_changes(suspects, search, false, error) < 0)
        return -1;
    search->first_bad.tree = search->bad_tree;
    if (suspects->count > 0 &&
        str_equal(suspects->items[suspects->count - 1].commit.id.text, request->bad->id.text))
        suspects->count--;
    return 0;
}

static void note_visit(const Search *search, const Suspect *suspect)
{
    progress_note("%s %s: %s%s%s", commit_label(&suspect->commit).text, suspect->commit.subject,
                  finding_name(suspect->finding, search->trials.request->seeks_improvement),
                  isfinite(suspect->ratio) ? ", " : "",
                  isfinite(suspect->ratio) ? units_change(suspect->ratio).text : "");
}

static int visit(Search *search, Suspect suspect, Error *error)
{
    progress_status("trying %s, of %zu suspects", commit_label(&suspect.commit).text,
                    search->suspects.count + 1);
    if (trials_try(&suspect, &search->trials, AIM_VERDICTS, error) < 0)
        return -1;
    for (size_t i = 0; i < search->suspects.count; i++) {
        if (str_equal(search->suspects.items[i].tree.text, suspect.tree.text))
            search->suspects.items[i].finding = suspect.finding;
    }
    VEC_PUSH(&search->found->visits, suspect);
    note_visit(search, &suspect);
    return 0;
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
static int narrow(Search *search, Suspect settled, Error *error)
{
    SCOPED(vec_release) CommitList ancestry = {0};
    if (revision_walk(&ancestry, search->trials.request->repo, search->trials.request->good, &settled.commit,
                      false, error) < 0)
        return -1;
    size_t kept = 0;
    for (size_t i = 0; i < search->suspects.count; i++) {
        const Suspect *suspect = &search->suspects.items[i];
        if (!str_equal(suspect->commit.id.text, settled.commit.id.text) &&
            has_commit(&ancestry, &suspect->commit) == (settled.finding == FINDING_BAD))
            search->suspects.items[kept++] = *suspect;
    }
    search->suspects.count = kept;
    if (settled.finding == FINDING_BAD)
        search->first_bad = settled;
    else
        search->last_good = settled.commit;
    return 0;
}

/* One whose finding is already known, or else the untested one nearest the middle; NULL if there is neither.
 */
static const Suspect *next_suspect(const Search *search)
{
    const Suspect *chosen = NULL, *first = search->suspects.items;
    ptrdiff_t middle = (ptrdiff_t)(search->suspects.count / 2);
    for (size_t i = 0; i < search->suspects.count; i++) {
        if (first[i].finding == FINDING_GOOD || first[i].finding == FINDING_BAD)
            return &first[i];
        if (first[i].finding == FINDING_UNTESTED &&
            (!chosen || labs((ptrdiff_t)i - middle) < labs(chosen - first - middle)))
            chosen = &first[i];
    }
    return chosen;
}

/* A good commit on a merged branch is no start for a search, since it need not lead to the bad one. */
static int advise_how_to_resume(const Search *search, Error *error)
{
    const Commit *good = &search->last_good, *bad = &search->first_bad.commit;
    bool is_ordered = false;
    Error unreadable;
    if (revision_is_ancestor(&is_ordered, search->trials.request->repo, good, bad, &unreadable) < 0 ||
        !is_ordered)
        good = search->trials.request->good;
    SCOPED(str_free) Str advice = {0};
    str_printf(&advice, "to resume, give the same options to: plybench bisect %s %s",
               digest_short(&good->id).text, digest_short(&bad->id).text);
    return interrupt_advise(error, str_text(&advice));
}

static int find_first_bad(Search *search, Error *error)
{
    if (list_suspects(search, error) < 0 ||
        (search->suspects.count > 0 && trials_check_build_of_bad(&search->trials, error) < 0))
        return -1;
    for (const Suspect *next; (next = next_suspect(search));) {
        if ((next->finding == FINDING_UNTESTED ? visit : narrow)(search, *next, error) < 0)
            return -1;
    }
    for (size_t i = 0; i < search->suspects.count; i++)
        VEC_PUSH(&search->found->candidates, search->suspects.items[i]);
    VEC_PUSH(&search->found->candidates, search->first_bad);
    return 0;
}

static Suspect *find_visit(const Search *search, const Digest *tree)
{
    for (size_t i = 0; i < search->found->visits.count; i++) {
        if (str_equal(search->found->visits.items[i].tree.text, tree->text))
            return &search->found->visits.items[i];
    }
    return NULL;
}

/* NAN unless it is known closely enough, or cannot be known better. */
static Interval known_level(const Search *search, const Digest *tree)
{
    const Suspect *visited = find_visit(search, tree);
    if (str_equal(tree->text, search->good_tree.text))
        return (Interval){0, 0, 0};
    if (str_equal(tree->text, search->bad_tree.text))
        return (Interval){1, 1, 1};
    return visited && visited->is_sized ? visited->level : unknown;
}

static int measure_level(Interval *out, const Search *search, Suspect suspect, Error *error)
{
    Suspect *visited = find_visit(search, &suspect.tree);
    *out = known_level(search, &suspect.tree);
    if (!isnan(out->centre) || (visited && visited->finding == FINDING_SKIPPED))
        return 0;
    progress_status("sizing the change at %s", commit_label(&suspect.commit).text);
    if (trials_try(&suspect, &search->trials, AIM_SIZES, error) < 0)
        return -1;
    *out = suspect.level;
    suspect.is_sized = true;
    if (visited) {
        visited->level = suspect.level;
        visited->is_sized = true;
    } else {
        VEC_PUSH(&search->found->visits, suspect);
        note_visit(search, &suspect);
    }
    return 0;
}

static int measure_place(Interval *out, void *context, size_t place, Error *error)
{
    const Search *search = context;
    return measure_level(out, search, search->line.items[place], error);
}

/* A merge stands for its branch, so that each commit has one before it and the shares add up. */
static int find_contributions(Search *search, Error *error)
{
    SuspectList *line = &search->line;
    VEC_PUSH(line, (Suspect){.commit = *search->trials.request->good, .tree = search->good_tree});
    if (list_changes(line, search, true, error) < 0)
        return -1;
    OWNED Interval *levels = mem_alloc(line->count, sizeof *levels);
    for (size_t i = 0; i < line->count; i++)
        levels[i] = known_level(search, &line->items[i].tree);
    SCOPED(vec_release) StretchList stretches = {0};
    if (growth_divide(&stretches, &(Growth){levels, line->count, measure_place, search}, error) < 0)
        return -1;
    const Estimate *ends = &search->trials.sought->effect.estimate;
    double at_good = ends->first / (ends->second - ends->first);
    search->found->commits = line->count - 1;
    for (size_t i = 0; i < stretches.count; i++) {
        Stretch stretch = stretches.items[i];
        VEC_PUSH(
            &search->found->contributions,
            (Contribution){line->items[stretch.from].commit.id, line->items[stretch.to].commit,
                           stretch.to - stretch.from, stretch.share,
                           (at_good + levels[stretch.to].centre) / (at_good + levels[stretch.from].centre)});
    }
    return 0;
}

/* The first bad commit may only be the one that crossed the threshold. */
static int find_shares(Search *search, Error *error)
{
    Bisection *found = search->found;
    const Digest *parent = &found->candidates.items[0].commit.parent;
    Interval whole = change_rise(search->trials.sought), from, to;
    if (search->trials.sought->kind != CHANGE_MEASURED || !(whole.low > 0 || whole.high < 0) ||
        !*parent->text)
        return 0;
    Suspect before = {.ratio = NAN, .level = unknown};
    if (revision_resolve(&before.commit, search->trials.request->repo, parent->text, error) < 0 ||
        trials_read_tree(&before.tree, &search->trials, parent, error) < 0 ||
        measure_level(&from, search, before, error) < 0 ||
        measure_level(&to, search, search->first_bad, error) < 0)
        return -1;
    found->share = growth_share(from, to);
    if (!(found->share.centre < MOST_OF_A_CHANGE && found->share.high < 1))
        return 0;
    progress_note("%s brought only a part of the change; looking for the rest",
                  commit_label(&search->first_bad.commit).text);
    return find_contributions(search, error);
}

static bool is_of_new_step(const Change *change, const Comparison *ends)
{
    for (const ComparedPort *port = ends->ports.items; port < ends->ports.items + ends->ports.count; port++) {
        if (str_equal(port->name, change->port))
            return port->status == PORT_ADDED || strings_contain(&port->added_steps, change->step);
    }
    return false;
}

static void free_search(Search *search)
{
    FREE_ALL(search->suspects.items, search->line.items);
    strings_free(&search->trials.watched);
}

int bisection_run(Bisection *out, Job *job, const BisectionRequest *request, Error *error)
{
    *out = (Bisection){.good = *request->good,
                       .bad = *request->bad,
                       .seeks_improvement = request->seeks_improvement,
                       .share = unknown};
    progress_status("comparing the two ends");
    if (comparison_run(&out->ends, job, &request->ends, error) < 0)
        return interrupt_advise(error, "no commit had been judged, so the same command loses nothing");
    if (request->seeks_improvement)
        out->sought = comparison_largest_move(&out->ends, VERDICT_IMPROVED);
    else if (comparison_verdict(&out->ends) == VERDICT_REGRESSED)
        out->sought = &out->ends.changes.items[0];
    if (!out->sought)
        return 0;
    SCOPED(free_search)
    Search search = {.trials = {job, request, out->sought, .is_new = is_of_new_step(out->sought, &out->ends)},
                     .found = out,
                     .last_good = *request->good};
    if (find_first_bad(&search, error) < 0)
        return advise_how_to_resume(&search, error);
    OWNED char *advice = mem_format("only its share was still to be measured; the first %s commit is %s%s",
                                    finding_name(FINDING_BAD, request->seeks_improvement),
                                    out->candidates.count > 1 ? "at the latest " : "",
                                    commit_label(&search.first_bad.commit).text);
    return find_shares(&search, error) < 0 ? interrupt_advise(error, advice) : 0;
}
