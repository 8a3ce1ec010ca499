/* Each series over time, its lasting steps, and the changes of toolchain. */
#include "report/sections/sections.h"
#include "report/trend_chart.h"
#include "stats/shifts.h"

#include <stdlib.h>
#include <string.h>

/* These keep the page's size bounded; what they leave out is counted on it. */
enum {
    MOST_MACHINES = 3,
    MOST_STEPS = 40,
    MOST_OWN_METRICS = 200,
    MOST_SETUP_CHANGES = 40
};

/* Something that happened between two points of a series. */
typedef struct {
    const Series *series;
    const Point *from, *to;
    const LastingStep *step; /* NULL for a change of setup */
} Event;

typedef VEC(Event) EventList;

static int compare_newest_first(const void *first, const void *second)
{
    const Event *left = first, *right = second;
    size_t a = left->to->first_run->occasion, b = right->to->first_run->occasion;
    if (a != b)
        return (a < b) - (a > b);
    int order = strcmp(left->series->program, right->series->program);
    order = order ? order : strcmp(left->series->port, right->series->port);
    order = order ? order
                  : step_compare(left->series->kind, left->series->step, right->series->kind,
                                 right->series->step);
    order = order ? order : strcmp(left->series->machine, right->series->machine);
    order = order ? order : (int)left->series->metric - (int)right->series->metric;
    if (order != 0)
        return order;
    if (left->to != right->to)
        return (left->to < right->to) - (left->to > right->to);
    return left->step ? (int)left->step->track - (int)right->step->track : 0;
}

static void list_lasting_steps(EventList *out, const Series *series)
{
    const Point *points = series->points.items;
    for (size_t i = 0; i < series->lasting_steps.count; i++) {
        const LastingStep *step = &series->lasting_steps.items[i];
        VEC_PUSH(out, (Event){series, &points[step->from], &points[step->to], step});
    }
}

static void list_events(EventList *steps, EventList *setups, const Dataset *dataset)
{
    for (size_t i = 0; i < dataset->history.count; i++) {
        const Series *series = &dataset->history.items[i];
        const Point *points = series->points.items;
        const Series *part;
        for (size_t j = 0; (part = series_part(series, j)); j++)
            list_lasting_steps(steps, part);
        for (size_t j = 1; j < series->points.count; j++) {
            if (!str_equal(points[j].setup.text, points[j - 1].setup.text))
                VEC_PUSH(setups, (Event){series, &points[j - 1], &points[j], NULL});
        }
    }
    if (steps->count > 0)
        qsort(steps->items, steps->count, sizeof(Event), compare_newest_first);
    if (setups->count > 0)
        qsort(setups->items, setups->count, sizeof(Event), compare_newest_first);
}

static const char *port_of(const Series *series)
{
    return series->kind == STEP_CALIBRATION ? "reference" : series->port;
}

static void add_series_cells(Table *table, const Series *series, bool names_machine)
{
    table_cell(table, TONE_PLAIN, "%s", port_of(series));
    table_cell(table, TONE_PLAIN, "%s", series->step);
    if (names_machine)
        table_note(table, "%.24s%s", series->machine, strlen(series->machine) > 24 ? "…" : "");
}

static void add_range_cell(Table *table, const Event *event)
{
    const StoredRun *to = event->to->first_run;
    const StoredRun *from = event->from->last_run < to ? event->from->last_run : event->from->first_run;
    if (*from->commit.text && *to->commit.text && !str_equal(from->commit.text, to->commit.text))
        table_cell(table, TONE_PLAIN, "%s..%s", digest_short(&from->commit).text,
                   digest_short(&to->commit).text);
    else
        table_cell(table, TONE_PLAIN, "%s", figure_origin(to).text);
    if (event->step && str_equal(event->from->tree.text, event->to->tree.text))
        table_note(table, "the port's sources did not change");
    else if (*to->subject)
        table_note(table, "%s", to->subject);
}

static void note_left_out(Document *document, size_t count, size_t most, const char *what)
{
    if (count > most)
        document_paragraph(document, TONE_MUTED, "Only the newest %zu of %zu %s are shown.", most, count,
                           what);
}

static void add_lasting_steps(Document *document, const Dataset *dataset, const EventList *steps,
                              bool names_machine)
{
    size_t longest = 0;
    for (size_t i = 0; i < dataset->history.count; i++)
        longest = dataset->history.items[i].points.count > longest ? dataset->history.items[i].points.count
                                                                   : longest;
    document_heading(document, 3, "Lasting steps");
    if (steps->count == 0 && longest < 2 * (size_t)SHIFT_LEAST_LENGTH)
        document_paragraph(document, TONE_PLAIN,
                           "Too early to say: a series needs %d measurements, and the longest has %zu.",
                           2 * SHIFT_LEAST_LENGTH, longest);
    else if (steps->count == 0)
        document_paragraph(document, TONE_PLAIN,
                           "None: no series has moved to a new level and stayed there for %d measurements.",
                           SHIFT_LEAST_LENGTH);
    Table *table = document_table(document);
    table_column(table, ALIGN_LEFT, "Port");
    table_column(table, ALIGN_LEFT, "Step");
    table_column(table, ALIGN_LEFT, "Change");
    table_column(table, ALIGN_LEFT, "Commits");
    chart_trend_column(table, dataset, "Trend");
    for (size_t i = 0; i < steps->count && i < MOST_STEPS; i++) {
        const Event *event = &steps->items[i];
        const LastingStep *step = event->step;
        Metric metric = series_metric(event->series, step->track);
        add_series_cells(table, event->series, names_machine);
        bool is_worse = (step->after > step->before) != (metric_info(metric)->better == BETTER_HIGHER);
        table_cell(table, is_worse ? TONE_WARNING : TONE_GOOD, "%s %s", metric_info(metric)->words,
                   units_change(step->after / step->before).text);
        table_note(table, "%s to %s", figure_of(metric, step->before).text,
                   figure_of(metric, step->after).text);
        add_range_cell(table, event);
        chart_trend_cell(table, dataset, event->series, step->track);
    }
    note_left_out(document, steps->count, MOST_STEPS, "steps");
}

static int add_setup_change(Table *table, Store *store, const Event *event, bool names_machine, Error *error)
{
    Setup old = {0}, new = {0};
    int result = store_read_setup(&old, store, event->from->setup.text, error) < 0
                     ? -1
                     : store_read_setup(&new, store, event->to->setup.text, error);
    if (result == 0) {
        add_series_cells(table, event->series, names_machine);
        add_range_cell(table, event);
        if (!str_equal(old.toolchain, new.toolchain))
            table_cell(table, TONE_PLAIN, "toolchain: %s → %s", *old.toolchain ? old.toolchain : "none",
                       *new.toolchain ? new.toolchain : "none");
        else
            table_cell(table, TONE_PLAIN, "%s",
                       str_equal(old.method, new.method) ? "the step's definition" : "the way of measuring");
    }
    setup_free(&old);
    setup_free(&new);
    return result;
}

static int add_setup_changes(Document *document, Store *store, const EventList *setups, bool names_machine,
                             Error *error)
{
    if (setups->count == 0)
        return 0;
    document_begin_details(document, "Changes of toolchain or definition (%zu)", setups->count);
    document_paragraph(document, TONE_MUTED,
                       "Figures are never compared across one of these, so none is reported as a step.");
    Table *table = document_table(document);
    table_column(table, ALIGN_LEFT, "Port");
    table_column(table, ALIGN_LEFT, "Step");
    table_column(table, ALIGN_LEFT, "Commits");
    table_column(table, ALIGN_LEFT, "What changed");
    for (size_t i = 0; i < setups->count && i < MOST_SETUP_CHANGES; i++) {
        if (add_setup_change(table, store, &setups->items[i], names_machine, error) < 0)
            return -1;
    }
    note_left_out(document, setups->count, MOST_SETUP_CHANGES, "changes");
    document_end_details(document);
    return 0;
}

static Table *begin_charts(Document *document, const Dataset *dataset, const char *first_title)
{
    Table *table = document_table(document);
    table_column(table, ALIGN_LEFT, "%s", first_title);
    chart_trend_column(table, dataset, "CPU time");
    chart_trend_column(table, dataset, "Memory");
    return table;
}

static void add_chart_row(Table *table, const Dataset *dataset, const Series *series, const char *name)
{
    table_cell(table, TONE_PLAIN, "%s", name);
    if (series->kind == STEP_LINES)
        table_note(table, "lines of code");
    else if (!series_newest(series)->is_ok)
        table_note(table, "no result last time");
    for (Track track = 0; track < TRACK_COUNT; track++)
        chart_trend_cell(table, dataset, series, track);
}

static void add_own_metrics(Document *document, const Dataset *dataset, const char *machine)
{
    Table *table = NULL;
    size_t count = 0;
    for (size_t i = 0; i < dataset->history.count; i++) {
        const Series *series = &dataset->history.items[i];
        for (size_t j = 0; str_equal(series->machine, machine) && j < series->own.count; j++) {
            if (++count > MOST_OWN_METRICS)
                continue;
            if (!table) {
                document_heading(document, 4, "The project's own metrics");
                table = document_table(document);
                table_column(table, ALIGN_LEFT, "Port");
                table_column(table, ALIGN_LEFT, "Step");
                table_column(table, ALIGN_LEFT, "Metric");
                chart_trend_column(table, dataset, "Trend");
            }
            add_series_cells(table, series, false);
            table_cell(table, TONE_PLAIN, "%s", metric_name(series->own.items[j].metric));
            chart_trend_cell(table, dataset, &series->own.items[j], TRACK_TIME);
        }
    }
    if (count > MOST_OWN_METRICS)
        document_paragraph(document, TONE_MUTED,
                           "Only %d of %zu metrics are drawn; plybench export has them all.",
                           MOST_OWN_METRICS, count);
}

/* The cold builds are in view, and every step of each port is a click away. */
static void add_machine(Document *document, const Dataset *dataset, const char *machine)
{
    const Series *all = dataset->history.items;
    document_heading(document, 3, "On %s", machine);
    add_own_metrics(document, dataset, machine);
    Table *table = NULL;
    for (size_t i = 0; i < dataset->history.count; i++) {
        if (!str_equal(all[i].machine, machine) || all[i].kind != STEP_BUILD)
            continue;
        if (!table) {
            document_heading(document, 4, "Cold build");
            table = begin_charts(document, dataset, "Port");
        }
        add_chart_row(table, dataset, &all[i], all[i].port);
    }
    const char *port = NULL;
    bool is_mixed = dataset->programs.count > 1;
    for (size_t i = 0; i < dataset->history.count; i++) {
        if (!str_equal(all[i].machine, machine))
            continue;
        if (!port || !str_equal(port, all[i].port) || !str_equal(all[i].program, all[i - 1].program)) {
            if (port)
                document_end_details(document);
            port = all[i].port;
            document_begin_details(document, "%s%s%s: %s", is_mixed ? all[i].program : "",
                                   is_mixed && *all[i].program ? " " : "", port_of(&all[i]),
                                   *port ? "every step" : "the machine's own speed");
            table = begin_charts(document, dataset, "Step");
        }
        add_chart_row(table, dataset, &all[i], all[i].step);
    }
    if (port)
        document_end_details(document);
}

/* The last used comes first. */
static void list_machines(StringList *out, const Dataset *dataset)
{
    for (size_t i = dataset->runs.count;
         i > 0 && dataset->runs.items[i - 1].occasion >= dataset->first_occasion; i--) {
        if (!strings_contain(out, dataset->runs.items[i - 1].machine))
            strings_add(out, dataset->runs.items[i - 1].machine);
    }
}

int section_trends(Document *document, const Dataset *dataset, Store *store, Error *error)
{
    if (dataset->history.count == 0)
        return 0;
    document_heading(document, 2, "Trends");
    size_t occasions = dataset->newest->occasion + 1;
    if (occasions == 1) {
        document_paragraph(document, TONE_PLAIN,
                           "One commit has been measured so far. Each later run adds to the trends, and "
                           "plybench run --rev A..B fills in the past.");
        return 0;
    }
    document_paragraph(
        document, TONE_PLAIN,
        "The ports as committed, over %s commits or nights, oldest first. Each machine has its own series.",
        units_count((double)(occasions - dataset->first_occasion)).text);
    note_left_out(document, occasions, TREND_OCCASIONS, "commits or nights in the database");
    document_legend(
        document, "Triangle: a lasting step, up or down. Dashed line: a new toolchain or definition. Square "
                  "at the foot: no result. Each chart spans the range written under it, and at least 30%.");
    StringList machines = {0};
    EventList steps = {0}, setups = {0};
    list_machines(&machines, dataset);
    list_events(&steps, &setups, dataset);
    add_lasting_steps(document, dataset, &steps, machines.count > 1);
    int result = add_setup_changes(document, store, &setups, machines.count > 1, error);
    for (size_t i = 0; i < machines.count && i < MOST_MACHINES; i++)
        add_machine(document, dataset, machines.items[i]);
    note_left_out(document, machines.count, MOST_MACHINES, "machines");
    free(steps.items);
    free(setups.items);
    strings_free(&machines);
    return result;
}
