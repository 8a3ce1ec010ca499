/* A series over commits and nights, at a size that does not grow with the history. */
#include "report/trend_chart.h"

#include "report/figures.h"

#include "document/markup.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

/* The vertical axis spans at least this ratio, so that noise looks like noise. */
#define LEAST_SPAN 1.3

enum {
    HEIGHT = 64,
    TOP = 14,
    BOTTOM = 50,
    SLOTS = 120, /* across; each draws the least and the most of its points */
    MOST_DOTS = 40,
    TEXT_SLOTS = 16
};

typedef struct {
    const Dataset *dataset;
    const Series *series;
    Track track;
    double least, most;
    size_t value_count;
} Trend;

static Trend trend_of(const Dataset *dataset, const Series *series, Track track)
{
    Trend trend = {dataset, series, track, NAN, NAN, 0};
    for (size_t i = 0; i < series->points.count; i++) {
        double value = series->points.items[i].values[track];
        trend.least = fmin(trend.least, value);
        trend.most = fmax(trend.most, value);
        trend.value_count += isfinite(value) != 0;
    }
    return trend;
}

static int slot_of(const Trend *trend, const StoredRun *run)
{
    size_t first = trend->dataset->first_occasion, span = trend->dataset->newest->occasion - first;
    return span ? (int)lround((double)(run->occasion - first) * SLOTS / (double)span) : SLOTS;
}

static double percent_of(int slot)
{
    return 100.0 * slot / SLOTS;
}

/* From 0, at the bottom, to 1. */
static double height_of(const Trend *trend, double value)
{
    double span = fmax(trend->most - trend->least, trend->least * (LEAST_SPAN - 1));
    return span > 0 ? 0.5 + (value - (trend->least + trend->most) / 2) / span : 0.5;
}

static int y_of(const Trend *trend, double value)
{
    return (int)lround(BOTTOM - height_of(trend, value) * (BOTTOM - TOP));
}

static bool starts_setup(const Series *series, size_t index)
{
    return index > 0 &&
           !str_equal(series->points.items[index].setup.text, series->points.items[index - 1].setup.text);
}

typedef struct {
    Str *path;
    bool is_down, has_slot;
    int slot, first, highest, lowest, last;
} Pen;

static void flush_slot(Pen *pen)
{
    if (!pen->has_slot)
        return;
    str_printf(pen->path, "%c%d %d", pen->is_down ? 'L' : 'M', pen->slot, pen->first);
    if (pen->highest != pen->lowest)
        str_printf(pen->path, "V%dV%dV%d", pen->highest, pen->lowest, pen->last);
    else if (!pen->is_down)
        str_puts(pen->path, "h0");
    pen->is_down = true;
    pen->has_slot = false;
}

static void draw_to(Pen *pen, int slot, int y)
{
    if (pen->has_slot && slot != pen->slot)
        flush_slot(pen);
    if (!pen->has_slot)
        *pen = (Pen){pen->path, pen->is_down, true, slot, y, y, y, y};
    pen->highest = y < pen->highest ? y : pen->highest;
    pen->lowest = y > pen->lowest ? y : pen->lowest;
    pen->last = y;
}

/* The line breaks at a failure and at a change of setup, and runs level while a result is reused. */
static void put_line(Str *svg, const Trend *trend)
{
    const Series *series = trend->series;
    Pen pen = {.path = svg};
    str_printf(svg, "<svg viewBox=\"0 0 %d %d\" preserveAspectRatio=\"none\"><path class=\"line\" d=\"",
               SLOTS, HEIGHT);
    for (size_t i = 0; i < series->points.count; i++) {
        const Point *point = &series->points.items[i];
        double value = point->values[trend->track];
        int slot = slot_of(trend, point->first_run);
        if ((!isfinite(value) || starts_setup(series, i)) && slot != pen.slot) {
            flush_slot(&pen);
            pen.is_down = false;
        }
        if (!isfinite(value))
            continue;
        draw_to(&pen, slot, y_of(trend, value));
        if (i + 1 == series->points.count || point->last_run < point[1].first_run)
            draw_to(&pen, slot_of(trend, point->last_run), y_of(trend, value));
    }
    flush_slot(&pen);
    str_puts(svg, "\"/></svg>");
}

/* Marks of one kind share a path, and a slot has at most one of them. */
static void put_marks(Str *svg, const char *class, const bool *is_marked, const char *stroke)
{
    Str path = {0};
    for (int slot = 0; slot <= SLOTS; slot++) {
        if (is_marked[slot])
            str_printf(&path, "M%d %s", slot, stroke);
    }
    if (path.length > 0)
        str_printf(
            svg, "<svg viewBox=\"0 0 %d 1\" preserveAspectRatio=\"none\"><path class=\"%s\" d=\"%s\"/></svg>",
            SLOTS, class, str_text(&path));
    str_free(&path);
}

static void put_events(Str *svg, const Trend *trend)
{
    const Series *series = trend->series;
    bool has_setup[SLOTS + 1] = {0}, has_failure[SLOTS + 1] = {0}, has_step[SLOTS + 1] = {0};
    for (size_t i = 0; i < series->points.count; i++) {
        int slot = slot_of(trend, series->points.items[i].first_run);
        has_setup[slot] = has_setup[slot] || starts_setup(series, i);
        has_failure[slot] = has_failure[slot] || !series->points.items[i].is_ok;
    }
    for (size_t i = 0; i < series->lasting_steps.count; i++) {
        const LastingStep *step = &series->lasting_steps.items[i];
        int slot = slot_of(trend, series->points.items[step->to].first_run);
        if (step->track != trend->track || has_step[slot])
            continue;
        has_step[slot] = true;
        str_printf(svg, "<svg x=\"%.1f%%\" y=\"6\"><path class=\"mark warning\" d=\"%s\"/></svg>",
                   percent_of(slot), step->after > step->before ? "M-5 4h10L0-5z" : "M-5-4h10L0 5z");
    }
    put_marks(svg, "setup", has_setup, ".1V.9");
    put_marks(svg, "step", has_step, ".1V.9");
    put_marks(svg, "failure", has_failure, ".92h0");
}

static void put_dots(Str *svg, const Trend *trend)
{
    for (size_t i = 0; trend->value_count <= MOST_DOTS && i < trend->series->points.count; i++) {
        const Point *point = &trend->series->points.items[i];
        if (isfinite(point->values[trend->track]))
            str_printf(svg, "<circle class=\"bar\" cx=\"%.1f%%\" cy=\"%d\" r=\"2\"/>",
                       percent_of(slot_of(trend, point->first_run)),
                       y_of(trend, point->values[trend->track]));
    }
}

/* Each character is the mean of an equal share of the points; an x is a share with no figure. */
static void put_blocks(Str *text, const Trend *trend)
{
    static const char *const blocks[] = {"▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};
    size_t count = trend->series->points.count, slots = count < TEXT_SLOTS ? count : TEXT_SLOTS;
    for (size_t slot = 0; slot < slots; slot++) {
        double sum = 0, values = 0;
        for (size_t i = slot * count / slots; i < (slot + 1) * count / slots; i++) {
            double value = trend->series->points.items[i].values[trend->track];
            sum += isfinite(value) ? value : 0;
            values += isfinite(value) != 0;
        }
        str_puts(text,
                 values > 0 ? blocks[lround(7 * fmin(fmax(height_of(trend, sum / values), 0), 1))] : "x");
    }
}

void chart_trend_cell(Table *table, const Dataset *dataset, const Series *series, Track track)
{
    Trend trend = trend_of(dataset, series, track);
    if (trend.value_count == 0) {
        table_cell(table, TONE_PLAIN, "%s", "");
        return;
    }
    Metric metric = series_metric(series, track);
    Figure least = figure_of(metric, trend.least), most = figure_of(metric, trend.most);
    char *range = str_equal(least.text, most.text) ? mem_strdup(least.text)
                                                   : mem_format("%s to %s", least.text, most.text);
    char *description = mem_format("%s of %zu measurement%s: %s", metric_info(metric)->words,
                                   trend.value_count, str_plural(trend.value_count), range);
    Str svg = {0}, text = {0};
    chart_begin(&svg, HEIGHT, description);
    put_events(&svg, &trend);
    put_line(&svg, &trend);
    put_dots(&svg, &trend);
    put_blocks(&text, &trend);
    chart_add_cell(table, str_text(&text), &svg);
    table_note(table, "%s", range);
    str_free(&text);
    free(description);
    free(range);
}

/* A night may measure an old commit, so it goes by its own date. */
static Figure date_of(const StoredRun *run)
{
    Figure date;
    snprintf(date.text, sizeof date.text, "%.10s",
             *run->label || !*run->commit.text ? run->started_at.text : run->committed_at.text);
    return date;
}

static void put_end(Str *svg, const char *place, const char *text)
{
    str_printf(svg, "<text %s y=\"14\">", place);
    markup_put_text(svg, text);
    str_puts(svg, "</text>");
}

void chart_trend_column(Table *table, const Dataset *dataset, const char *title)
{
    const StoredRun *first = dataset->runs.items, *last = dataset->newest;
    while (first->occasion < dataset->first_occasion)
        first++;
    bool names_commits =
        str_equal(date_of(first).text, date_of(last).text) && *first->commit.text && *last->commit.text;
    Str svg = {0};
    chart_begin(&svg, CHART_AXIS_HEIGHT, NULL);
    put_end(&svg, "x=\"0\"", names_commits ? digest_short(&first->commit).text : date_of(first).text);
    put_end(&svg, "x=\"100%\" class=\"end\"",
            names_commits ? digest_short(&last->commit).text : date_of(last).text);
    chart_add_column(table, title, &svg);
}
