#include "document/chart.h"

#include "document/markup.h"

#include <math.h>
#include <stdio.h>

/* In percent of the width. */
#define MARGIN 7.0
#define LEAST_TICK_GAP 15.0
#define MAJOR_TICK_GAP 34.0

enum {
    ROW_HEIGHT = 34,
    MIDDLE = ROW_HEIGHT / 2,
    BAR_HEIGHT = 14
};

static double position(const Axis *axis, double value)
{
    double inside = fmin(fmax(value, axis->low), axis->high);
    double fraction =
        axis->is_logarithmic ? log(inside / axis->low) / log(axis->high / axis->low) : inside / axis->high;
    return MARGIN + fraction * (100 - 2 * MARGIN);
}

static void add_tick(Axis *axis, double value, Figure label)
{
    for (size_t i = 0; i < axis->tick_count; i++) {
        if (fabs(position(axis, value) - position(axis, axis->ticks[i])) < LEAST_TICK_GAP)
            return;
    }
    if (axis->tick_count < MOST_TICKS && value >= axis->low && value <= axis->high) {
        axis->ticks[axis->tick_count] = value;
        axis->labels[axis->tick_count++] = label;
    }
}

static void add_ratio_tick(Axis *axis, double ratio)
{
    Figure label = {"0"};
    if (ratio > 2)
        snprintf(label.text, sizeof label.text, "×%.0f", ratio);
    else if (ratio != 1)
        snprintf(label.text, sizeof label.text, "%+.0f%%", (ratio - 1) * 100);
    add_tick(axis, ratio, label);
}

Axis axis_of_ratios(double least, double most)
{
    static const double lows[] = {0.9, 0.8, 0.5, 0.25, 0.1}, highs[] = {1.1, 1.25, 1.5, 2, 4, 10};
    size_t low = 0, high = 0;
    while (low + 1 < COUNT_OF(lows) && least < lows[low])
        low++;
    while (high + 1 < COUNT_OF(highs) && most > highs[high])
        high++;
    Axis axis = {.low = lows[low], .high = highs[high], .is_logarithmic = true};
    add_ratio_tick(&axis, 1);
    for (size_t i = high + 1; i > 0; i--)
        add_ratio_tick(&axis, highs[i - 1]);
    for (size_t i = low + 1; i > 0; i--)
        add_ratio_tick(&axis, lows[i - 1]);
    return axis;
}

static Figure tick_label(Unit unit, double value, double high)
{
    Figure label = {"0"};
    if (value > 0 && unit == UNIT_SECONDS)
        snprintf(label.text, sizeof label.text, high < 1 ? "%g ms" : "%g s", high < 1 ? value * 1000 : value);
    else if (value > 0)
        label = units_of(unit, value);
    return label;
}

Axis axis_from_zero(Unit unit, double most)
{
    Axis axis = {.high = fmax(most, unit == UNIT_COUNT ? 5 : 1e-3)};
    double rough = axis.high / 5, power = pow(10, floor(log10(rough)));
    double step = power * (rough <= power ? 1 : rough <= 2 * power ? 2 : rough <= 5 * power ? 5 : 10);
    for (int i = 0; i < MOST_TICKS; i++)
        add_tick(&axis, step * i, tick_label(unit, step * i, axis.high));
    return axis;
}

void chart_begin(Str *svg, int height, const char *description)
{
    str_printf(svg, "<svg width=\"100%%\" height=\"%d\" ", height);
    if (description) {
        str_puts(svg, "role=\"img\" aria-label=\"");
        markup_put_text(svg, description);
    }
    str_puts(svg, description ? "\">" : "aria-hidden=\"true\">");
}

void chart_add_column(Table *table, const char *title, Str *svg)
{
    str_puts(svg, "</svg>");
    table_column(table, ALIGN_LEFT, "%s", title);
    table->columns.items[table->columns.count - 1].svg = str_detach(svg);
}

void chart_add_cell(Table *table, const char *text, Str *svg)
{
    str_puts(svg, "</svg>");
    table_cell(table, TONE_PLAIN, "%s", text);
    table->cells.items[table->cells.count - 1].svg = str_detach(svg);
}

void chart_axis_column(Table *table, const Axis *axis, const char *title)
{
    Str svg = {0};
    chart_begin(&svg, CHART_AXIS_HEIGHT, NULL);
    /* A narrow chart has room only for the labels that are not minor. */
    bool is_minor[MOST_TICKS] = {false};
    for (size_t i = 0; i < axis->tick_count; i++) {
        double x = position(axis, axis->ticks[i]);
        for (size_t j = 0; j < i; j++)
            is_minor[i] |= !is_minor[j] && fabs(x - position(axis, axis->ticks[j])) < MAJOR_TICK_GAP;
        str_printf(&svg, "<text class=\"middle%s\" x=\"%.1f%%\" y=\"14\">%s</text>",
                   is_minor[i] ? " minor" : "", x, axis->labels[i].text);
    }
    chart_add_column(table, title, &svg);
}

static void put_box(Str *svg, const char *class, double from, double to, int height)
{
    str_printf(svg, "<rect class=\"%s\" x=\"%.1f%%\" width=\"%.1f%%\" y=\"%d\" height=\"%d\"/>", class, from,
               fmax(to - from, 0.3), MIDDLE - height / 2, height);
}

static void put_dot(Str *svg, const char *class, double x)
{
    str_printf(svg, "<circle class=\"%s\" cx=\"%.1f%%\" cy=\"%d\" r=\"4.5\"/>", class, x, MIDDLE);
}

/* The figures stand in the same row, so a screen reader is spared the picture. */
static void begin_row(Str *svg, const Axis *axis, double band_low, double band_high)
{
    chart_begin(svg, ROW_HEIGHT, NULL);
    if (band_low <= band_high)
        put_box(svg, "band", position(axis, band_low), position(axis, band_high), ROW_HEIGHT);
    for (size_t i = 0; i < axis->tick_count; i++) {
        double x = position(axis, axis->ticks[i]);
        str_printf(svg, "<line class=\"%s\" x1=\"%.1f%%\" x2=\"%.1f%%\" y2=\"%d\"/>",
                   i == 0 ? "zero" : "grid", x, x, ROW_HEIGHT);
    }
}

/* An arrow where a value runs off the axis. */
static void put_overflow(Str *svg, const Axis *axis, double value)
{
    if (value < axis->low || value > axis->high)
        str_printf(svg, "<svg x=\"%.1f%%\" y=\"%d\"><path class=\"mark\" d=\"M0-4v8l%d-4z\"/></svg>",
                   position(axis, value), MIDDLE, value < axis->low ? -8 : 8);
}

void chart_put_dots(Str *svg, const DotList *dots, int height, const char *class)
{
    if (dots->count == 0)
        return;
    str_printf(svg, "<svg viewBox=\"0 0 1000 %d\" preserveAspectRatio=\"none\"><path class=\"dots %s\" d=\"",
               height, class);
    for (size_t i = 0; i < dots->count; i++)
        str_printf(svg, "M%.0f %.0fh0", 10 * dots->items[i].x, dots->items[i].y);
    str_puts(svg, "\"/></svg>");
}

/* In two lines above the interval and two below, so that they hide neither it nor each other. */
static void put_points(Str *svg, const Axis *axis, const DoubleList *points)
{
    static const int offsets[] = {-7, 7, -11, 11};
    DotList dots = {0};
    double least = axis->low, most = axis->high;
    for (size_t i = 0; i < points->count; i++) {
        if (points->items[i] >= axis->low && points->items[i] <= axis->high)
            VEC_PUSH(&dots, (Dot){position(axis, points->items[i]), MIDDLE + offsets[i % COUNT_OF(offsets)]});
        least = fmin(least, points->items[i]);
        most = fmax(most, points->items[i]);
    }
    chart_put_dots(svg, &dots, ROW_HEIGHT, "pairs");
    put_overflow(svg, axis, least);
    put_overflow(svg, axis, most);
    free(dots.items);
}

void chart_ratio_cell(Table *table, const Axis *axis, const RatioMark *mark)
{
    Str svg = {0};
    double centre = position(axis, mark->ratio.centre), zero = position(axis, 1);
    begin_row(&svg, axis, mark->band > 0 ? 1 / (1 + mark->band) : NAN, 1 + mark->band);
    str_printf(&svg, "<g class=\"%s\">", markup_tone(mark->tone));
    if (mark->is_bar)
        put_box(&svg, mark->is_hollow ? "bar open" : "bar", fmin(zero, centre), fmax(zero, centre),
                BAR_HEIGHT);
    if (mark->points)
        put_points(&svg, axis, mark->points);
    if (!mark->hides_interval) {
        put_box(&svg, "mark", position(axis, mark->ratio.low), position(axis, mark->ratio.high), 2);
        put_overflow(&svg, axis, mark->ratio.low);
        put_overflow(&svg, axis, mark->ratio.high);
    }
    if (!mark->is_bar)
        put_dot(&svg, mark->is_hollow ? "hollow" : "mark", centre);
    str_puts(&svg, "</g>");
    chart_add_cell(table, mark->text ? mark->text : "", &svg);
}

void chart_bar_cell(Table *table, const Axis *axis, Interval bar, double band_low, double band_high)
{
    if (!isfinite(bar.centre)) {
        table_cell(table, TONE_PLAIN, "%s", "");
        return;
    }
    Str svg = {0};
    begin_row(&svg, axis, band_low, band_high);
    put_box(&svg, "bar", position(axis, 0), position(axis, bar.centre), BAR_HEIGHT);
    if (bar.low < bar.high)
        put_box(&svg, "mark", position(axis, bar.low), position(axis, bar.high), 2);
    chart_add_cell(table, "", &svg);
}
