/* Validation, the checks on the analyzers, and the steps that did not end well. */
#include "report/sections.h"
#include "report/validation.h"

#include <stdlib.h>
#include <string.h>

enum {
    PAGE_OUTPUT_LINES = 40
};

Tone validation_tone(const char *status)
{
    if (str_equal(status, "pass"))
        return TONE_GOOD;
    return str_equal(status, "skipped") || str_equal(status, "unavailable") ? TONE_WARNING : TONE_BAD;
}

const char *validation_status(const Finding *validation)
{
    return json_get_text(validation->document, "status", "fail");
}

static void add_stage_cell(Table *table, const Finding *validation, const char *name)
{
    const json_t *stages = json_object_get(validation->document, "stages");
    for (size_t i = 0; i < json_array_size(stages); i++) {
        const json_t *stage = json_array_get(stages, i);
        if (!str_equal(json_get_text(stage, "name", ""), name))
            continue;
        const char *status = json_get_text(stage, "status", "fail");
        double checked = json_get_figure(stage, "checked", 0);
        table_cell(table, str_equal(status, "skipped") ? TONE_MUTED : validation_tone(status), "%s", status);
        if (checked > 0)
            table_note(table, "%s", units_count(checked).text);
        return;
    }
    table_cell(table, TONE_MUTED, "–");
}

static void list_stages(StringList *out, const FindingList *validations)
{
    for (size_t i = 0; i < validations->count; i++) {
        const json_t *stages = json_object_get(validations->items[i].document, "stages");
        for (size_t j = 0; j < json_array_size(stages); j++) {
            const char *name = json_get_text(json_array_get(stages, j), "name", "");
            if (!strings_contain(out, name))
                strings_add(out, name);
        }
    }
}

/* `survey` is NULL for validations that belong to no commit. */
static void add_matrix(Document *document, const FindingList *validations, const Survey *survey)
{
    StringList stages = {0};
    list_stages(&stages, validations);
    Table *table = document_table(document);
    table_column(table, ALIGN_LEFT, "Port");
    table_column(table, ALIGN_LEFT, "Variant");
    table_column(table, ALIGN_LEFT, "Result");
    for (size_t i = 0; i < stages.count; i++)
        table_column(table, ALIGN_RIGHT, "%s", stages.items[i]);
    for (size_t i = 0; i < validations->count; i++) {
        const Finding *validation = &validations->items[i];
        table_cell(table, TONE_PLAIN, "%s", validation->name);
        table_cell(table, TONE_PLAIN, "%s", validation->variant);
        if (survey)
            table_note_age(table, survey, &validation->run);
        table_cell(table, validation_tone(validation_status(validation)), "%s",
                   validation_status(validation));
        if (json_object_get(validation->document, "seed"))
            table_note(table, "seed %.0f", json_get_figure(validation->document, "seed", 0));
        for (size_t j = 0; j < stages.count; j++)
            add_stage_cell(table, validation, stages.items[j]);
    }
    for (size_t i = 0; survey && i < survey->missing_ports.count; i++) {
        table_cell(table, TONE_PLAIN, "%s", survey->missing_ports.items[i]);
        table_cell(table, TONE_PLAIN, "now");
        table_cell(table, TONE_BAD, "missing");
        table_end_row(table);
    }
    strings_free(&stages);
}

void checks_add_faults(Document *document, const FindingList *validations)
{
    for (size_t i = 0; i < validations->count; i++) {
        const Finding *validation = &validations->items[i];
        if (validation_tone(validation_status(validation)) == TONE_GOOD)
            continue;
        document_heading(document, 4, "%s, %s", validation->name, validation->variant);
        report_add_validation(document, validation->document, true);
    }
}

static const char *last_lines(const char *text, size_t count)
{
    const char *start = text + strlen(text);
    while (start > text && start[-1] == '\n')
        start--;
    while (start > text && (start[-1] != '\n' || --count > 0))
        start--;
    return start;
}

static bool have_same_cause(const Result *left, const Result *right)
{
    return left->status == right->status &&
           str_equal(left->cause ? left->cause : "", right->cause ? right->cause : "");
}

/* `shown` holds the outputs so far: the steps after a failed build may all carry the build's. */
static void add_failure(Document *document, const Reading *reading, const Result *result, const char *sides,
                        size_t output_lines, StringList *shown)
{
    Str lead = {0}, cause = {0};
    str_printf(&lead, "%s %s%s %s:", reading->measurement.port, reading->measurement.step, sides,
               status_words(result->status));
    str_puts(&cause, result->cause ? result->cause : "no cause was stored");
    if (result->exit_code != NO_EXIT_CODE && !strstr(str_text(&cause), "exit"))
        str_printf(&cause, " (exit status %d)", result->exit_code);
    if (!reading->is_current)
        str_printf(&cause, " (older: %s)", figure_origin(reading->run).text);
    bool is_repeat = result->output && *result->output && strings_contain(shown, result->output);
    document_point(document, status_tone(result->status), str_text(&lead), "%s%s", str_text(&cause),
                   is_repeat ? " (the same output as above)" : "");
    if (result->output && !is_repeat) {
        document_code(document, last_lines(result->output, output_lines));
        strings_add(shown, result->output);
    }
    str_free(&lead);
    str_free(&cause);
}

void checks_add_failures(Document *document, const Survey *survey, size_t output_lines)
{
    StringList shown = {0};
    for (size_t i = 0; i < survey->readings.count; i++) {
        const Reading *reading = &survey->readings.items[i];
        const Result *before = reading_before(reading), *after = reading_after(reading);
        bool is_alike = !before || have_same_cause(before, after);
        if (!is_alike && before->status != STATUS_OK)
            add_failure(document, reading, before, " (before)", output_lines, &shown);
        if (after->status != STATUS_OK)
            add_failure(document, reading, after, is_alike ? "" : " (after)", output_lines, &shown);
    }
    strings_free(&shown);
}

static void add_analyzer_check(Table *table, const Survey *survey, const Finding *outcome,
                               const json_t *check)
{
    const char *status = json_get_text(check, "status", "failed");
    bool is_bad = str_equal(status, "accepted") || str_equal(status, "failed");
    table_cell(table, TONE_PLAIN, "%s", json_get_text(check, "port", ""));
    table_cell(table, TONE_PLAIN, "%s", json_get_text(check, "analyzer", ""));
    table_note_age(table, survey, &outcome->run);
    table_cell(table,
               str_equal(status, "rejected") ? TONE_GOOD
               : is_bad                      ? TONE_BAD
                                             : TONE_WARNING,
               "%s", status);
    table_cell(table, TONE_PLAIN, "%s", json_get_text(check, "cause", ""));
}

static void add_analyzer_checks(Document *document, const Survey *survey)
{
    document_heading(document, 3, "Do the analyzers look?");
    document_paragraph(
        document, TONE_MUTED,
        "Each is given a planted error. One that accepts it is being timed for work that it does not do.");
    Table *table = document_table(document);
    table_column(table, ALIGN_LEFT, "Port");
    table_column(table, ALIGN_LEFT, "Analyzer");
    table_column(table, ALIGN_LEFT, "Planted error");
    table_column(table, ALIGN_LEFT, "Cause");
    for (size_t i = 0; i < survey->analyzer_checks.count; i++) {
        const Finding *outcome = &survey->analyzer_checks.items[i];
        const json_t *checks = json_object_get(outcome->document, "checks");
        for (size_t j = 0; j < json_array_size(checks); j++)
            add_analyzer_check(table, survey, outcome, json_array_get(checks, j));
    }
}

void section_checks(Document *document, const Survey *survey)
{
    bool has_failures = false, has_remarks = false,
         has_validations = survey->validations.count + survey->later_validations.count > 0;
    for (size_t i = 0; i < survey->readings.count; i++) {
        has_failures = has_failures || !measurement_is_ok(&survey->readings.items[i].measurement);
        has_remarks = has_remarks || survey->readings.items[i].measurement.remarks.count > 0;
    }
    if (!has_failures && !has_remarks && !has_validations && survey->analyzer_checks.count == 0)
        return;
    document_heading(document, 2, "%s",
                     !has_validations ? "Checks"
                     : has_failures   ? "Validation and failures"
                                      : "Validation");
    if (survey->validations.count > 0) {
        document_paragraph(
            document, TONE_MUTED,
            "Each engine's answers against the reference's, with the number of positions in each stage.");
        add_matrix(document, &survey->validations, survey);
        checks_add_faults(document, &survey->validations);
    }
    if (survey->later_validations.count > 0) {
        document_heading(document, 3, "plybench validate, %s",
                         figure_moment(&survey->later_validations.items[0].run.started_at).text);
        add_matrix(document, &survey->later_validations, NULL);
        checks_add_faults(document, &survey->later_validations);
    }
    if (has_failures) {
        document_heading(document, 3, "Steps with no result");
        checks_add_failures(document, survey, PAGE_OUTPUT_LINES);
    }
    if (has_remarks)
        document_heading(document, 3, "Remarks on the sampling");
    costs_add_remarks(document, survey);
    if (survey->analyzer_checks.count > 0)
        add_analyzer_checks(document, survey);
}
