#include "report/checkup.h"

#include <string.h>

static void add_tools(Document *document, const json_t *tools)
{
    document_heading(document, 2, "Tools");
    Table *table = document_table(document);
    table_column(table, ALIGN_LEFT, "Port");
    table_column(table, ALIGN_LEFT, "Tool");
    table_column(table, ALIGN_LEFT, "Version");
    for (size_t i = 0; i < json_array_size(tools); i++) {
        const json_t *tool = json_array_get(tools, i);
        const char *version = json_get_text(tool, "version", "no version command"),
                   *cause = json_get_text(tool, "cause", NULL);
        table_cell(table, TONE_PLAIN, "%s", json_get_text(tool, "port", ""));
        table_cell(table, TONE_PLAIN, "%s", json_get_text(tool, "name", ""));
        if (cause)
            table_cell(table, TONE_WARNING, "unavailable: %s", cause);
        else
            table_cell(table, TONE_PLAIN, "%.*s", (int)strcspn(version, "\n"), version);
    }
}

static void add_noise(Document *document, const json_t *noise)
{
    static const char *const keys[] = {"spread", "resolution", "least_regression"};
    static const char *const headings[] = {"Spread of a pair", "Smallest change resolved",
                                           "Smallest regression called"};
    document_heading(document, 2, "Noise");
    if (json_array_size(noise) == 0) {
        document_paragraph(document, TONE_WARNING, "Not measured, since hyperfine is missing.");
        return;
    }
    document_paragraph(
        document, TONE_PLAIN,
        "A shell loop against itself, in %.0f pairs. Four times the pairs about halve what can be resolved.",
        json_get_figure(json_array_get(noise, 0), "pairs", 0));
    Table *table = document_table(document);
    table_column(table, ALIGN_LEFT, "Metric");
    table_column(table, ALIGN_LEFT, "Sides");
    for (size_t i = 0; i < COUNT_OF(headings); i++)
        table_column(table, ALIGN_RIGHT, "%s", headings[i]);
    for (size_t i = 0; i < json_array_size(noise); i++) {
        const json_t *row = json_array_get(noise, i);
        table_cell(table, TONE_PLAIN, "%s", json_get_text(row, "metric", ""));
        table_cell(table, TONE_PLAIN, json_get_flag(row, "together", false) ? "on one core" : "in turn");
        for (size_t j = 0; j < COUNT_OF(keys); j++)
            table_cell(table, TONE_PLAIN, "%.1f%%", 100 * json_get_figure(row, keys[j], 0));
    }
}

void report_add_analyzer_checks(Document *document, const json_t *checks)
{
    Table *table = document_table(document);
    table_column(table, ALIGN_LEFT, "Port");
    table_column(table, ALIGN_LEFT, "Analyzer");
    table_column(table, ALIGN_LEFT, "Planted error");
    for (size_t i = 0; i < json_array_size(checks); i++) {
        const json_t *check = json_array_get(checks, i);
        const char *status = json_get_text(check, "status", ""), *cause = json_get_text(check, "cause", NULL);
        Tone tone = str_equal(status, "rejected")   ? TONE_GOOD
                    : str_starts_with(status, "un") ? TONE_WARNING
                                                    : TONE_BAD;
        table_cell(table, TONE_PLAIN, "%s", json_get_text(check, "port", ""));
        table_cell(table, TONE_PLAIN, "%s", json_get_text(check, "analyzer", ""));
        table_cell(table, tone, "%s%s%s", status, cause ? ": " : "", cause ? cause : "");
        if (tone == TONE_BAD)
            document_code(document, json_get_text(check, "output", NULL));
    }
}

void report_add_checkup(Document *document, const json_t *checkup)
{
    const json_t *checks = json_object_get(checkup, "checks");
    document_paragraph(document, TONE_PLAIN, "Machine: %s", json_get_text(checkup, "machine", ""));
    add_tools(document, json_object_get(checkup, "tools"));
    add_noise(document, json_object_get(checkup, "noise"));
    if (json_array_size(checks) > 0) {
        document_heading(document, 2, "Analyzers");
        report_add_analyzer_checks(document, checks);
    }
}
