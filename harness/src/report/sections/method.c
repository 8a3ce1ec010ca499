/* How the figures were taken, on what and with which tools. */
#include "report/sections/sections.h"

#include <stdlib.h>
#include <string.h>

static void add_explanation(Document *document, const Dataset *dataset)
{
    StringList methods = {0};
    for (size_t i = 0; i < dataset->readings.count; i++) {
        const Reading *reading = &dataset->readings.items[i];
        if (reading_is_timed(reading) && !strings_contain(&methods, reading->measurement.method))
            strings_add(&methods, reading->measurement.method);
    }
    if (methods.count > 0) {
        char *list = strings_join(&methods, "; ");
        document_point(
            document, TONE_PLAIN, "Timing.",
            "Each step runs in a private copy of the sources; a cold one starts with empty caches. CPU time "
            "is the sum over all its processes, and memory is the peak of the largest. Taken with %s.",
            list);
        free(list);
    }
    if (costs_tally(dataset).count > 0) {
        document_point(document, TONE_PLAIN, "Intervals.",
                       "Before and after run at the same time on one core, so that a drifting machine "
                       "affects both alike; a "
                       "step marked “in turn” ran one side after the other. A change is the geometric mean "
                       "of the pairs' "
                       "ratios, with its 95%% interval. All other figures, and the trends, are from samples "
                       "taken alone.");
        document_point(
            document, TONE_PLAIN, "Verdicts.",
            "Slower, faster, larger or smaller: the interval excludes no change. Unchanged: it includes "
            "that, and lies within the threshold, which is %.3g%% unless the scenario sets another for "
            "the step. Inconclusive: neither.",
            100 * json_get_figure(dataset->scenario, "least_effect", 0));
    }
    document_point(document, TONE_PLAIN, "Reuse.",
                   "A result stands for as long as its sources, commands, tools and machine stay the same. "
                   "The raw samples are in the database, from which plybench %s made this page.",
                   PLYBENCH_VERSION);
    strings_free(&methods);
}

static void add_machines(Document *document, const Dataset *dataset)
{
    StringList machines = {0};
    for (size_t i = 0; i < dataset->readings.count; i++) {
        const StoredRun *run = dataset->readings.items[i].run;
        if (strings_contain(&machines, run->machine))
            continue;
        strings_add(&machines, run->machine);
        const Series *calibration = history_calibration(&dataset->history, run->machine);
        Str line = {0};
        str_puts(&line, run->machine);
        if (!str_equal(run->machine, run->hardware))
            str_printf(&line, " (%s)", run->hardware);
        if (calibration && series_newest(calibration)->is_ok)
            str_printf(&line, "; the calibration takes %s of CPU time",
                       figure_of(METRIC_CPU, series_newest(calibration)->values[TRACK_TIME]).text);
        document_point(document, TONE_PLAIN, "Machine.", "%s.", str_text(&line));
        str_free(&line);
    }
    strings_free(&machines);
}

/* A step's toolchain has a line or more for each tool; most steps of a port share some. */
static void add_versions(Table *table, const Dataset *dataset, const char *port)
{
    StringList lines = {0};
    for (size_t i = 0; i < dataset->readings.count; i++) {
        const Measurement *measurement = &dataset->readings.items[i].measurement;
        if (!str_equal(measurement->port, port) || !reading_is_timed(&dataset->readings.items[i]))
            continue;
        for (const char *text = measurement->toolchain; *text; text += strspn(text, "\n")) {
            char *line = mem_strndup(text, strcspn(text, "\n"));
            text += strlen(line);
            if (*line && !strings_contain(&lines, line))
                strings_add(&lines, line);
            free(line);
        }
    }
    char *list = strings_join(&lines, " · ");
    table_cell(table, TONE_PLAIN, "%s", port);
    table_cell(table, lines.count ? TONE_PLAIN : TONE_MUTED, "%s", lines.count ? list : "none recorded");
    free(list);
    strings_free(&lines);
}

static void add_commands(Document *document, const Dataset *dataset)
{
    document_begin_details(document, "The command of each step, and when it was measured");
    Table *table = document_table(document);
    table_column(table, ALIGN_LEFT, "Port");
    table_column(table, ALIGN_LEFT, "Step");
    table_column(table, ALIGN_LEFT, "Command");
    table_column(table, ALIGN_LEFT, "Measured");
    for (size_t i = 0; i < dataset->readings.count; i++) {
        const Reading *reading = &dataset->readings.items[i];
        json_t *definition = json_loads(reading->measurement.definition, 0, NULL);
        table_reading_cells(table, reading);
        table_cell(table, TONE_PLAIN, "%s", json_get_text(definition, "run", "–"));
        table_cell(table, TONE_PLAIN, "%s", units_moment(&reading->measurement.measured_at).text);
        json_decref(definition);
    }
    document_end_details(document);
}

void section_method(Document *document, const Dataset *dataset)
{
    if (dataset->readings.count == 0)
        return;
    document_heading(document, 2, "Method");
    add_explanation(document, dataset);

    add_machines(document, dataset);
    Table *table = document_table(document);
    table_column(table, ALIGN_LEFT, "Port");
    table_column(table, ALIGN_LEFT, "Tool versions");
    for (size_t i = 0; i < dataset->ports.count; i++)
        add_versions(table, dataset, dataset->ports.items[i]);
    add_commands(document, dataset);
}
