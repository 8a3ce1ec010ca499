/* What `run` prints when it is done. */
#include "report/report.h"
#include "report/sections.h"

enum {
    TERMINAL_OUTPUT_LINES = 10
};

static void add_costs(Document *document, const Survey *survey, Metric metric, const char *title)
{
    Table *table = document_table(document);
    table_column(table, ALIGN_LEFT, "Port");
    table_column(table, ALIGN_LEFT, "Step");
    table_column(table, ALIGN_RIGHT, "%s before", title);
    table_column(table, ALIGN_RIGHT, "After");
    table_column(table, ALIGN_RIGHT, "Change");
    table_column(table, ALIGN_LEFT, "95%% interval");
    table_column(table, ALIGN_RIGHT, "Pairs");
    table_column(table, ALIGN_LEFT, "Verdict");
    for (size_t i = 0; i < survey->readings.count; i++) {
        const Reading *reading = &survey->readings.items[i];
        if (!reading_is_timed(reading) || !reading_before(reading))
            continue;
        Cost cost = reading_cost(reading, metric);
        table_reading_cells(table, reading);
        table_cost_cells(table, reading, &cost, metric);
        if (cost.pairs > 0) {
            table_cell(table, TONE_PLAIN, "%s", units_change(cost.ratio.centre).text);
            table_cell(table, TONE_MUTED, "%s", cost_interval(&cost).text);
            table_cell(table, TONE_MUTED, "%zu%s", cost.pairs, cost.is_together ? "" : " in turn");
            table_cell(table, cost_tone(&cost), "%s", cost_word(cost.verdict, metric));
        }
        table_end_row(table);
    }
}

static void add_validations(Document *document, const FindingList *validations)
{
    Table *table = document_table(document);
    table_column(table, ALIGN_LEFT, "Port");
    table_column(table, ALIGN_LEFT, "Variant");
    table_column(table, ALIGN_LEFT, "Validation");
    table_column(table, ALIGN_LEFT, "%s", "");
    for (size_t i = 0; i < validations->count; i++) {
        const Finding *validation = &validations->items[i];
        table_cell(table, TONE_PLAIN, "%s", validation->name);
        table_cell(table, TONE_PLAIN, "%s", validation->variant);
        table_cell(table, validation_tone(validation_status(validation)), "%s",
                   validation_status(validation));
        table_cell(table, TONE_MUTED, "%s", json_get_text(validation->document, "summary", ""));
    }
    checks_add_faults(document, validations);
}

int report_add_run(Document *document, Store *store, const Digest *run, Error *error)
{
    Survey survey = {0};
    int result = store_begin_reading(store, error) < 0 ? -1 : survey_load_run(&survey, store, run, error);
    if (result == 0) {
        lines_add_table(document, &survey, true);
        costs_add_alone(document, &survey);
        if (costs_tally(&survey).count > 0)
            document_paragraph(
                document, TONE_MUTED,
                "What %s costs, from pairs that ran at the same time on one core:", survey_feature(&survey));
        add_costs(document, &survey, METRIC_CPU, "CPU time");
        add_costs(document, &survey, METRIC_MAX_RSS, "Memory");
        costs_add_remarks(document, &survey);
        costs_add_advice(document, &survey);
        add_validations(document, &survey.validations);
        checks_add_failures(document, &survey, TERMINAL_OUTPUT_LINES);
    }
    survey_free(&survey);
    return store_end_reading(store, result, error);
}
