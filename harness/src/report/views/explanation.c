#include "report/views/explanation.h"

#include "report/figures.h"
#include "report/views/comparison.h"
#include "report/views/flame_graph.h"

#include <math.h>
#include <string.h>

/* A function that changed by less than this share of the largest change is not listed. */
#define LEAST_SHARE_OF_A_FUNCTION 0.02
/* The share of a regression that may stay unexplained in one that is called explained. */
#define SMALL_REST 0.15

enum {
    LINES_OF_A_HUNK = 24,
    LINES_OF_A_HUNK_ON_A_PAGE = 200,
    MOST_HUNKS_SHOWN = 12,
    MOST_FUNCTIONS = 8,
    LONGEST_FUNCTION_NAME = 100
};

/* "+21.0% (20.1 to 21.9)", with `words` after the first figure. The caller frees it. */
static char *describe_ratio(Interval ratio, const char *words)
{
    Str text = {0};
    if (isinf(ratio.centre))
        return mem_format("a change from 0%s%s", *words ? " in " : "", words);
    str_printf(&text, "%+.1f%%%s%s", 100 * (ratio.centre - 1), *words ? " " : "", words);
    if (isfinite(ratio.high) && ratio.low < ratio.high)
        str_printf(&text, " (%.1f to %.1f)", 100 * (ratio.low - 1), 100 * (ratio.high - 1));
    return str_detach(&text);
}

static void add_headline(Document *document, const Explanation *explanation, const CulpritList *culprits)
{
    const Change *regression = explanation->regression;
    Metric metric = regression->effect.metric;
    OWNED char *total =
        describe_ratio(explanation->total, metric == METRIC_WALL ? "wall time that CPU time does not explain"
                                                                 : metric_info(metric)->words);
    Figure hunks = units_count_of((double)explanation->hunks.count, "hunk");
    bool is_whole = explanation_share_of_rest(explanation, explanation->unexplained.centre) < SMALL_REST;
    if (culprits->count == 0)
        document_paragraph(document, TONE_BAD, "%s %s: %s. None of %s was shown to explain it.",
                           regression->port, regression->step, total, hunks.text);
    else
        document_paragraph(document, TONE_BAD, "%s %s: %s. %zu of %s explain%s %s:", regression->port,
                           regression->step, total, culprits->count, hunks.text,
                           culprits->count == 1 ? "s" : "", is_whole ? "it" : "a part of it");
}

static void add_hunk_text(Document *document, const char *text, size_t most_lines)
{
    size_t lines = 0, shown_length = 0;
    for (const char *end = strchr(text, '\n'); end; end = strchr(end + 1, '\n'))
        shown_length = ++lines <= most_lines ? (size_t)(end - text) + 1 : shown_length;
    SCOPED(str_free) Str shown = {0};
    str_append(&shown, text, shown_length);
    if (lines > most_lines)
        str_printf(&shown, "(and %s more)", units_count_of((double)(lines - most_lines), "line").text);
    document_code(document, str_text(&shown));
}

/* The caller frees the result. */
static char *describe_share(const Culprit *culprit, bool is_first)
{
    const CostCause *cause = culprit->cause;
    if (!is_first)
        return mem_strdup(culprit->is_needed ? "needed by the hunk above" : "works only with the hunk above");
    OWNED char *ratio = describe_ratio(cause->ratio, "");
    Str text = {0};
    str_puts(&text, ratio);
    if (cause->hunks.count > 1)
        str_printf(&text, " for %zu hunks that work only together", cause->hunks.count);
    if (cause->needs.count > 0)
        str_printf(&text, ", given %s%zu other hunk%s", cause->has_spare_needs ? "some of " : "",
                   cause->needs.count, str_plural(cause->needs.count));
    return str_detach(&text);
}

static void add_culprits(Document *document, const CulpritList *culprits, bool is_page)
{
    for (size_t i = 0; i < culprits->count; i++) {
        const Culprit *culprit = &culprits->items[i];
        LineRange lines = culprit->hunk->new_lines;
        SCOPED(str_free) Str place = {0};
        str_puts(&place, culprit->hunk->path);
        if (lines.first > 0)
            str_printf(&place, ":%zu", lines.first);
        if (lines.count > 1)
            str_printf(&place, "-%zu", lines.first + lines.count - 1);
        OWNED char *share = describe_share(culprit, i == 0 || culprit[-1].cause != culprit->cause);
        document_point(document, TONE_PLAIN, str_text(&place), "%s", share);
        if (is_page || i < MOST_HUNKS_SHOWN)
            add_hunk_text(document, culprit->hunk->text,
                          is_page ? LINES_OF_A_HUNK_ON_A_PAGE : LINES_OF_A_HUNK);
    }
}

static void add_unplaced(Document *document, const Explanation *explanation, const CostCause *cause)
{
    SCOPED(strings_free) StringList paths = {0};
    explanation_list_paths(&paths, explanation, &cause->hunks);
    OWNED char *list = figure_list(&paths);
    OWNED char *ratio = describe_ratio(cause->ratio, "");
    if (cause->kind == CAUSE_SPREAD)
        document_item(document, TONE_PLAIN, "%s is spread over %zu hunks in %s.", ratio, cause->hunks.count,
                      list);
    else
        document_item(document, TONE_WARNING,
                      "%s lies among %zu hunks in %s; a larger --budget would narrow it down.", ratio,
                      cause->hunks.count, list);
}

static void add_rest(Document *document, const Explanation *explanation, size_t culprits)
{
    size_t others = explanation->hunks.count - culprits;
    OWNED char *ratio = describe_ratio(explanation->unexplained, "");
    if (isnan(explanation->unexplained.centre))
        document_paragraph(
            document, TONE_WARNING,
            "What stays unexplained was not measured, since base does not work with just these.");
    else if (culprits > 0 && others > 0)
        document_paragraph(document, TONE_PLAIN, "Unexplained, in the %s left: %s.",
                           units_count_of((double)others, "hunk").text, ratio);
    for (size_t i = 0; i < explanation->causes.count; i++) {
        if (explanation->causes.items[i].kind != CAUSE_PLACED)
            add_unplaced(document, explanation, &explanation->causes.items[i]);
    }
    bool may_hide_cause =
        !(fmax(explanation_share_of_rest(explanation, explanation->unexplained.low),
               explanation_share_of_rest(explanation, explanation->unexplained.high)) < SMALL_REST);
    if (explanation->rough_measurements > 0 && may_hide_cause)
        document_paragraph(document, TONE_WARNING,
                           "%zu of %zu measurements stayed rough, so a cause may have been missed; a larger "
                           "--budget would help.",
                           explanation->rough_measurements, explanation->measurements);
}

static void add_function_table(Document *document, const Explanation *explanation)
{
    const Profile *functions = &explanation->functions;
    double total = profile_total(&explanation->stacks, 0), largest = 0;
    Table *table = document_table(document);
    table_column(table, ALIGN_LEFT, "Function");
    table_column(table, ALIGN_RIGHT, "Base");
    table_column(table, ALIGN_RIGHT, "Head");
    table_column(table, ALIGN_RIGHT, "Share of base");
    for (size_t i = 0; i < functions->count && i < MOST_FUNCTIONS; i++) {
        const ProfileEntry *function = &functions->items[i];
        double change = function->costs[1] - function->costs[0];
        largest = fmax(largest, fabs(change));
        if (fabs(change) < LEAST_SHARE_OF_A_FUNCTION * largest)
            break;
        table_cell(table, TONE_PLAIN, "%.*s%s", LONGEST_FUNCTION_NAME, function->name,
                   strlen(function->name) > LONGEST_FUNCTION_NAME ? "…" : "");
        table_cell(table, TONE_PLAIN, "%s", units_count(function->costs[0]).text);
        table_cell(table, TONE_PLAIN, "%s", units_count(function->costs[1]).text);
        table_cell(table, change > 0 ? TONE_BAD : TONE_GOOD, "%+.1f%%", 100 * change / total);
    }
}

static void add_functions(Document *document, const Explanation *explanation, bool is_page)
{
    if (explanation->profiler == PROFILER_NONE) {
        if (explanation->profile_remark)
            document_paragraph(document, TONE_MUTED, "No functions are shown: %s.",
                               explanation->profile_remark);
        return;
    }
    const char *source = explanation->profiler == PROFILER_CALLGRIND ? "in instructions, by callgrind"
                                                                     : "in the counts of the profile command";
    if (explanation->functions.count == 0)
        document_paragraph(document, TONE_PLAIN, "No function changed, %s.", source);
    else
        document_heading(document, 3, "The functions that changed most, %s", source);
    add_function_table(document, explanation);
    if (explanation->profile_remark)
        document_item(document, TONE_WARNING, "%s.", explanation->profile_remark);
    if (is_page)
        document_flame_graph(document, &explanation->stacks);
}

static void add_unrepeated(Document *document, const Explanation *explanation)
{
    OWNED char *total = describe_ratio(explanation->total, "");
    document_paragraph(document, TONE_WARNING,
                       "%s %s regressed, but a second measurement %s%s, so no hunk was tried.",
                       explanation->regression->port, explanation->regression->step,
                       isnan(explanation->total.centre) ? "failed" : "gave only ",
                       isnan(explanation->total.centre) ? "" : total);
}

void report_add_explanation(Document *document, const Explanation *explanation, bool is_page)
{
    if (!explanation->is_repeated) {
        if (explanation->regression)
            add_unrepeated(document, explanation);
        else if (!comparison_is_void(&explanation->ends) &&
                 !comparison_has_alarming_question(&explanation->ends))
            document_paragraph(document, TONE_PLAIN,
                               "There is nothing to explain: no step was shown to cost more in head.");
        report_add_comparison(document, &explanation->ends);
        return;
    }
    SCOPED(vec_release) CulpritList culprits = explanation_culprits(explanation);
    const Commit *base = &explanation->ends.base, *head = &explanation->ends.head;
    if (is_page || *base->name || *head->name)
        document_paragraph(document, TONE_MUTED, "Base: %s %s. Head: %s%s%s.", commit_label(base).text,
                           base->subject, commit_label(head).text, *head->subject ? " " : "", head->subject);
    add_headline(document, explanation, &culprits);
    add_culprits(document, &culprits, is_page);
    add_rest(document, explanation, culprits.count);
    add_functions(document, explanation, is_page);
}
