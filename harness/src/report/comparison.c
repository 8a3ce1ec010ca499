#include "report/comparison.h"

#include "base/units.h"
#include "report/figures.h"
#include "report/validation.h"
#include "store/records.h"

#include <math.h>
#include <stdlib.h>

static const char *text_of(const json_t *object, const char *key)
{
    return json_get_text(object, key, "");
}

static bool has(const json_t *object, const char *key, const char *value)
{
    return str_equal(text_of(object, key), value);
}

static bool is_measured(const json_t *change)
{
    return json_get_figure(change, "pairs", 0) > 0;
}

static bool gates(const json_t *change)
{
    return json_get_flag(change, "gates", false);
}

static bool has_moved(const json_t *change)
{
    return has(change, "verdict", "regressed") || has(change, "verdict", "improved");
}

static Tone tone_of(const json_t *change)
{
    if (has(change, "verdict", "regressed"))
        return gates(change) ? TONE_BAD : TONE_WARNING;
    return has(change, "verdict", "improved")    ? TONE_GOOD
           : has(change, "verdict", "unchanged") ? TONE_MUTED
                                                 : TONE_PLAIN;
}

static const char *change_metric_words(const json_t *change)
{
    static const char *const words[METRIC_COUNT + 1] = {
        [METRIC_WALL] = "wall time",
        [METRIC_CPU] = "CPU time",
        [METRIC_MAX_RSS] = "memory",
        [METRIC_TREE_BYTES] = "tree memory",
        [METRIC_INSTRUCTIONS] = "instructions",
        [METRIC_CODE_LINES] = "code lines",
    };
    const char *known = words[metric_named(text_of(change, "metric"))];
    return known ? known : text_of(change, "metric");
}

static Figure side_figure(const json_t *change, const char *side)
{
    const char *metric = text_of(change, "metric");
    double value = json_get_figure(change, side, NAN);
    return str_ends_with(metric, "_s")       ? units_seconds(value)
           : str_ends_with(metric, "_bytes") ? units_bytes(value)
                                             : units_count(value);
}

static Table *begin_table(Document *document)
{
    static const char *const headings[] = {"Port",   "Step",     "Metric", "Base",   "Head",
                                           "Change", "Interval", "Pairs",  "Verdict"};
    Table *table = document_table(document);
    for (size_t i = 0; i < COUNT_OF(headings); i++)
        table_column(table, i >= 3 && i + 1 < COUNT_OF(headings) ? ALIGN_RIGHT : ALIGN_LEFT, "%s",
                     headings[i]);
    return table;
}

static void add_row(Table *table, const json_t *change)
{
    double ratio = json_get_figure(change, "ratio", NAN), high = json_get_figure(change, "high", INFINITY);
    double pairs = json_get_figure(change, "pairs", 0);
    table_cell(table, TONE_PLAIN, "%s", text_of(change, "port"));
    table_cell(table, TONE_PLAIN, "%s", text_of(change, "step"));
    table_cell(table, TONE_PLAIN, "%s", change_metric_words(change));
    table_cell(table, TONE_PLAIN, "%s", side_figure(change, "base").text);
    table_cell(table, TONE_PLAIN, "%s", side_figure(change, "head").text);
    table_cell(table, tone_of(change), "%s", isnan(ratio) ? "" : units_change(ratio).text);
    if (high < 100 * ratio)
        table_cell(table, TONE_MUTED, "%s to %s", units_change(json_get_figure(change, "low", 0)).text,
                   units_change(high).text);
    else
        table_cell(table, TONE_MUTED, "too few pairs");
    bool is_apart = gates(change) && !json_get_flag(change, "together", true);
    table_cell(table, TONE_MUTED, "%.0f%s", pairs, is_apart ? " in turn" : "");
    if (!metric_is_paired(metric_named(text_of(change, "metric"))))
        table_cell(table, TONE_MUTED, "one reading");
    else
        table_cell(table, tone_of(change), "%s%s", text_of(change, "verdict"),
                   json_get_flag(change, "muted", false) ? ", muted"
                   : gates(change)                       ? ""
                                                         : ", not gating");
}

/* Wall time that is seen to move by itself, though not yet for certain. */
static bool is_open_waiting(const json_t *change)
{
    const json_t *waiting = json_object_get(change, "waiting");
    return has(waiting, "verdict", "inconclusive") && !json_get_flag(change, "muted", false) &&
           json_get_figure(waiting, "ratio", 1) > 1 + json_get_figure(change, "least_effect", 0);
}

typedef enum {
    GROUP_NONE,
    GROUP_BROKEN,
    GROUP_MOVED,
    GROUP_OPEN,
    GROUP_SMALL,
    GROUP_REST,
    GROUP_LINES
} Group;

static Group group_of(const json_t *change)
{
    if (!is_measured(change))
        return has(change, "verdict", "unchanged") ? GROUP_NONE : GROUP_BROKEN;
    if (has(change, "step", "loc"))
        return GROUP_LINES;
    if (gates(change) && has_moved(change))
        return GROUP_MOVED;
    if ((gates(change) && has(change, "verdict", "inconclusive")) || is_open_waiting(change))
        return GROUP_OPEN;
    return gates(change) && json_get_flag(change, "certain", false) ? GROUP_SMALL : GROUP_REST;
}

static size_t count_group(const json_t *changes, Group group)
{
    size_t count = 0;
    for (size_t i = 0; i < json_array_size(changes); i++)
        count += group_of(json_array_get(changes, i)) == group;
    return count;
}

static void add_group(Document *document, const json_t *changes, Group group)
{
    Table *table = begin_table(document);
    for (size_t i = 0; i < json_array_size(changes); i++) {
        if (group_of(json_array_get(changes, i)) == group)
            add_row(table, json_array_get(changes, i));
    }
}

static void add_broken(Document *document, const json_t *changes)
{
    if (count_group(changes, GROUP_BROKEN) > 0)
        document_heading(document, 3, "Steps that could not be compared");
    for (size_t i = 0; i < json_array_size(changes); i++) {
        const json_t *change = json_array_get(changes, i);
        if (group_of(change) != GROUP_BROKEN)
            continue;
        document_point(document, tone_of(change), text_of(change, "verdict"), "%s %s: %s",
                       text_of(change, "port"), text_of(change, "step"), text_of(change, "cause"));
        document_code(document, text_of(change, "output"));
    }
}

static void add_moved(Document *document, const json_t *changes)
{
    if (count_group(changes, GROUP_MOVED) > 0)
        document_heading(document, 3, "What changed");
    add_group(document, changes, GROUP_MOVED);
    for (size_t i = 0; i < json_array_size(changes); i++) {
        const json_t *change = json_array_get(changes, i);
        const json_t *waiting = json_object_get(change, "waiting");
        if (waiting && group_of(change) == GROUP_MOVED)
            document_item(
                document, tone_of(change),
                "%s %s: CPU time does not explain %s of wall time; look for waiting, or a change in "
                "parallel work.",
                text_of(change, "port"), text_of(change, "step"),
                units_change(json_get_figure(waiting, "ratio", NAN)).text);
    }
}

static void add_small(Document *document, const json_t *changes)
{
    if (count_group(changes, GROUP_SMALL) > 0)
        document_heading(document, 3, "Certain, but under the threshold");
    add_group(document, changes, GROUP_SMALL);
}

/* Names the open verdicts that have this remedy, unless all have it. */
static void add_advice(Document *document, const json_t *changes, const char *remedy, const char *advice)
{
    StringList names = {0};
    for (size_t i = 0; i < json_array_size(changes); i++) {
        const json_t *change = json_array_get(changes, i), *waiting = json_object_get(change, "waiting");
        if (group_of(change) == GROUP_OPEN && has(waiting ? waiting : change, "remedy", remedy))
            strings_take(&names, mem_format("%s %s %s", text_of(change, "port"), text_of(change, "step"),
                                            change_metric_words(change)));
    }
    char *list = figure_list(&names);
    if (names.count > 0 && names.count == count_group(changes, GROUP_OPEN))
        document_item(document, TONE_MUTED, "%s.", advice);
    else if (names.count > 0)
        document_item(document, TONE_MUTED, "%s: %s.", advice, list);
    free(list);
    strings_free(&names);
}

static void add_open(Document *document, const json_t *changes)
{
    if (count_group(changes, GROUP_OPEN) == 0)
        return;
    document_heading(document, 3, "Not settled");
    add_group(document, changes, GROUP_OPEN);
    add_advice(document, changes, "budget", "A larger --budget should settle this");
    add_advice(document, changes, "max_pairs",
               "A larger compare.max_pairs in the scenario should settle this");
    add_advice(document, changes, "",
               "More pairs would not settle this, which lies too near the threshold or has a remark below");
}

static void add_caveat(Document *document, const json_t *changes)
{
    size_t count = 0;
    for (size_t i = 0; i < json_array_size(changes); i++) {
        const json_t *change = json_array_get(changes, i);
        count += is_measured(change) && gates(change) && has(change, "metric", "cpu_s") &&
                 has(change, "verdict", "unchanged") &&
                 json_get_figure(change, "pairs", 0) < PAIRS_FOR_A_SLOW_PATH;
    }
    if (count > 0)
        document_point(document, TONE_PLAIN, "Few pairs",
                       "%zu unchanged step%s had under %d pairs, which can miss a rare slow path", count,
                       str_plural(count), PAIRS_FOR_A_SLOW_PATH);
}

static void add_remarks(Document *document, const json_t *remarks)
{
    if (json_array_size(remarks) > 0)
        document_heading(document, 3, "Remarks");
    for (size_t i = 0; i < json_array_size(remarks); i++) {
        const json_t *remark = json_array_get(remarks, i);
        document_item(document, TONE_WARNING, "%s %s: %s.", text_of(remark, "port"), text_of(remark, "step"),
                      text_of(remark, "text"));
    }
}

/* The default first, and then each series that a rule gives another. */
static void add_thresholds(Document *document, const json_t *comparison)
{
    const json_t *changes = json_object_get(comparison, "changes");
    double usual = json_get_figure(comparison, "least_effect", NAN),
           wall = fmax(usual, LEAST_EFFECT_OF_WALL_TIME);
    if (isnan(usual))
        return;
    StringList others = {0};
    for (size_t i = 0; i < json_array_size(changes); i++) {
        const json_t *change = json_array_get(changes, i);
        double expected = has(change, "metric", "wall_s") ? wall : usual;
        double own = json_get_figure(change, "least_effect", expected);
        if (own != expected && metric_is_paired(metric_named(text_of(change, "metric"))))
            strings_take(&others, mem_format("%.3g%% in %s %s %s", 100 * own, text_of(change, "port"),
                                             text_of(change, "step"), change_metric_words(change)));
    }
    char *list = figure_list(&others);
    document_point(document, TONE_PLAIN, "Threshold",
                   "%.3g%% in CPU time and memory, and %.3g%% in wall time beyond what CPU time explains%s%s",
                   100 * usual, 100 * wall, others.count > 0 ? "; by rule, " : "", list);
    free(list);
    strings_free(&others);
}

static void add_port_steps(Document *document, const json_t *port, const char *key, const char *words)
{
    StringList steps = {0};
    json_get_strings(&steps, port, key);
    char *joined = strings_join(&steps, ", ");
    if (steps.count > 0)
        document_item(document, TONE_WARNING, "%s: %s, so not compared: %s", text_of(port, "name"), words,
                      joined);
    free(joined);
    strings_free(&steps);
}

static void add_ports(Document *document, const json_t *comparison)
{
    const json_t *ports = json_object_get(comparison, "ports"),
                 *changes = json_object_get(comparison, "changes");
    const json_t *validations = json_object_get(comparison, "validations");
    document_heading(document, 3, "Ports");
    for (size_t i = 0; i < json_array_size(ports); i++) {
        const json_t *port = json_array_get(ports, i);
        Str line = {0};
        str_puts(&line, has(port, "status", "unchanged") ? "unchanged, so nothing was run"
                                                         : text_of(port, "status"));
        for (size_t j = 0; j < json_array_size(changes); j++) {
            const json_t *change = json_array_get(changes, j);
            if (has(change, "port", text_of(port, "name")) && has(change, "metric", "code_lines"))
                str_printf(&line, "; code lines %s to %s", side_figure(change, "base").text,
                           side_figure(change, "head").text);
        }
        for (size_t j = 0; j < json_array_size(validations); j++) {
            if (has(json_array_get(validations, j), "name", text_of(port, "name")))
                str_printf(&line, "; validation: %s", text_of(json_array_get(validations, j), "status"));
        }
        document_item(document, TONE_PLAIN, "%s: %s", text_of(port, "name"), str_text(&line));
        add_port_steps(document, port, "added_steps", "only in head");
        add_port_steps(document, port, "removed_steps", "only in base");
        str_free(&line);
    }
}

static void add_faults(Document *document, const json_t *validations)
{
    for (size_t i = 0; i < json_array_size(validations); i++) {
        const json_t *validation = json_array_get(validations, i);
        if (!json_get_flag(validation, "built", true))
            document_code(document, text_of(validation, "output"));
        else if (has(validation, "status", "fail"))
            report_add_validation(document, validation, false);
    }
}

static void add_revision(Document *document, const char *lead, const json_t *commit)
{
    document_point(document, TONE_PLAIN, lead, "%s %s", text_of(commit, "label"), text_of(commit, "subject"));
}

void report_add_comparison(Document *document, const json_t *comparison)
{
    const json_t *changes = json_object_get(comparison, "changes");
    Tone tone = has(comparison, "status", "regressed") ? TONE_BAD
                : has(comparison, "status", "ok")      ? TONE_GOOD
                                                       : TONE_WARNING;
    document_paragraph(document, tone, "%s", text_of(comparison, "summary"));
    if (json_object_get(comparison, "base")) {
        add_revision(document, "Base", json_object_get(comparison, "base"));
        add_revision(document, "Head", json_object_get(comparison, "head"));
    }
    add_thresholds(document, comparison);
    add_caveat(document, changes);
    add_broken(document, changes);
    add_faults(document, json_object_get(comparison, "validations"));
    add_moved(document, changes);
    add_open(document, changes);
    add_small(document, changes);
    add_remarks(document, json_object_get(comparison, "remarks"));
    add_ports(document, comparison);
    if (count_group(changes, GROUP_REST) > 0) {
        document_begin_details(document, "Unchanged, and figures that do not gate");
        add_group(document, changes, GROUP_REST);
        document_end_details(document);
    }
}

void report_add_bisection(Document *document, const json_t *bisection)
{
    const json_t *regression = json_object_get(bisection, "regression"),
                 *candidates = json_object_get(bisection, "candidates");
    if (!json_is_object(regression)) {
        document_paragraph(document, TONE_PLAIN,
                           "There is nothing to bisect: BAD shows no regression against GOOD.");
        report_add_comparison(document, json_object_get(bisection, "comparison"));
        return;
    }
    if (is_measured(regression))
        add_row(begin_table(document), regression);
    else
        document_paragraph(document, TONE_PLAIN, "%s %s: %s", text_of(regression, "port"),
                           text_of(regression, "step"), text_of(regression, "cause"));
    size_t count = json_array_size(candidates);
    if (count == 1)
        document_paragraph(document, TONE_BAD, "The first bad commit is:");
    else
        document_paragraph(document, TONE_BAD,
                           "The first bad commit is one of these %zu. A skipped one does not build or run; "
                           "an unclear one got no verdict within the budget.",
                           count);
    for (size_t i = 0; i < count; i++) {
        const json_t *candidate = json_array_get(candidates, i);
        document_item(document, TONE_PLAIN, "%s %s (%s)", text_of(candidate, "id"),
                      text_of(candidate, "subject"), text_of(candidate, "finding"));
    }
}
