#include "result/explain/explanation.h"

#include <math.h>

enum {
    MOST_FUNCTIONS_IN_JSON = 100
};

/* Of a figure that rose from 0, as a count of allocations may, a part has all or nothing. */
double explanation_share(const Explanation *explanation, double ratio)
{
    double total = explanation->total.centre;
    return ratio == total ? 1 : (ratio - 1) / (total - 1);
}

double explanation_share_of_rest(const Explanation *explanation, double ratio)
{
    double total = explanation->total.centre;
    return ratio > 0 && total > 0 ? (1 - 1 / ratio) / (1 - 1 / total) : explanation_share(explanation, ratio);
}

CulpritList explanation_culprits(const Explanation *explanation)
{
    CulpritList culprits = {0};
    const CostCause *causes = explanation->causes.items;
    bool *is_listed = mem_alloc(explanation->hunks.count, sizeof *is_listed);
    size_t placed = 0;
    for (; placed < explanation->causes.count && causes[placed].kind == CAUSE_PLACED; placed++) {
        for (size_t i = 0; i < causes[placed].hunks.count; i++)
            is_listed[causes[placed].hunks.items[i]] = true;
    }
    for (size_t at = 0; at < placed; at++) {
        const CostCause *cause = &causes[at];
        for (size_t i = 0; i < cause->hunks.count; i++)
            VEC_PUSH(&culprits, (Culprit){&explanation->hunks.items[cause->hunks.items[i]], cause, false});
        for (size_t i = 0; !cause->has_spare_needs && i < cause->needs.count; i++) {
            size_t place = cause->needs.items[i];
            if (!is_listed[place])
                VEC_PUSH(&culprits, (Culprit){&explanation->hunks.items[place], cause, true});
            is_listed[place] = true;
        }
    }
    free(is_listed);
    return culprits;
}

void explanation_list_paths(StringList *out, const Explanation *explanation, const HunkSet *set)
{
    for (size_t i = 0; i < set->count; i++) {
        const char *path = explanation->hunks.items[set->items[i]].path;
        if (out->count == 0 || !str_equal(out->items[out->count - 1], path))
            strings_add(out, path);
    }
}

static json_t *ratio_to_json(Interval ratio)
{
    json_t *entry = mem_require(json_object());
    json_put_ratio(entry, ratio);
    return entry;
}

static json_t *culprits_to_json(const Explanation *explanation)
{
    json_t *entries = mem_require(json_array());
    CulpritList culprits = explanation_culprits(explanation);
    for (size_t i = 0; i < culprits.count; i++) {
        const Culprit *culprit = &culprits.items[i];
        json_t *entry = mem_require(json_object());
        json_put_text(entry, "path", culprit->hunk->path);
        json_put_figure(entry, "line", (double)culprit->hunk->new_lines.first);
        json_put_figure(entry, "lines", (double)culprit->hunk->new_lines.count);
        json_put_ratio(entry, culprit->cause->ratio);
        json_put_figure(entry, "cause", (double)(culprit->cause - explanation->causes.items + 1));
        json_put_flag(entry, "needed", culprit->is_needed);
        json_put_text(entry, "diff", culprit->hunk->text);
        json_push(entries, entry);
    }
    free(culprits.items);
    return entries;
}

static json_t *unplaced_to_json(const Explanation *explanation)
{
    json_t *entries = mem_require(json_array());
    for (size_t i = 0; i < explanation->causes.count; i++) {
        const CostCause *cause = &explanation->causes.items[i];
        if (cause->kind == CAUSE_PLACED)
            continue;
        StringList paths = {0};
        explanation_list_paths(&paths, explanation, &cause->hunks);
        json_t *entry = ratio_to_json(cause->ratio);
        json_put_text(entry, "reason", cause->kind == CAUSE_SPREAD ? "spread" : "budget");
        json_put_figure(entry, "hunks", (double)cause->hunks.count);
        json_put(entry, "paths", json_strings(&paths));
        json_push(entries, entry);
        strings_free(&paths);
    }
    return entries;
}

static json_t *functions_to_json(const Profile *functions)
{
    json_t *entries = mem_require(json_array());
    for (size_t i = 0; i < functions->count && i < MOST_FUNCTIONS_IN_JSON; i++) {
        json_t *entry = mem_require(json_object());
        json_put_text(entry, "name", functions->items[i].name);
        json_put_figure(entry, "base", functions->items[i].costs[0]);
        json_put_figure(entry, "head", functions->items[i].costs[1]);
        json_push(entries, entry);
    }
    return entries;
}

json_t *explanation_to_json(const Explanation *explanation)
{
    static const char *const profilers[] = {
        [PROFILER_COMMAND] = "profile", [PROFILER_CALLGRIND] = "callgrind"};
    const Change *regression = explanation->regression;
    json_t *document = mem_require(json_object());
    json_put(document, "regression", regression ? change_to_json(regression) : json_null());
    json_put(document, "total", regression ? ratio_to_json(explanation->total) : json_null());
    json_put_figure(document, "hunks", regression ? (double)explanation->hunks.count : NAN);
    json_put(document, "culprits", culprits_to_json(explanation));
    json_put(document, "unplaced", unplaced_to_json(explanation));
    json_put(document, "unexplained",
             explanation->is_repeated ? ratio_to_json(explanation->unexplained) : json_null());
    json_put_figure(document, "measurements", (double)explanation->measurements);
    json_put_figure(document, "rough_measurements", (double)explanation->rough_measurements);
    json_put_figure(document, "broken_trees", (double)explanation->broken_trees);
    json_put_text(document, "profiler", profilers[explanation->profiler]);
    json_put_text(document, "profile_remark", explanation->profile_remark);
    json_put(document, "functions", functions_to_json(&explanation->functions));
    json_put(document, "comparison", comparison_to_json(&explanation->ends));
    return document;
}

void cause_free(CostCause *cause)
{
    FREE_ALL(cause->hunks.items, cause->needs.items);
}

void explanation_free(Explanation *explanation)
{
    comparison_free(&explanation->ends);
    hunks_free(&explanation->hunks);
    VEC_FREE(&explanation->causes, cause_free);
    free(explanation->profile_remark);
    profile_free(&explanation->stacks);
    profile_free(&explanation->functions);
}
