#include "report/figures.h"

#include "config/scenario.h"
#include "stats/summary.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

/* The upper end of an interval over its lower end. */
#define WIDEST_USEFUL_INTERVAL 2.0

enum {
    LONGEST_LIST = 7
};

const Result *reading_before(const Reading *reading)
{
    return reading->measurement.result_count == 2 ? &reading->measurement.results[0] : NULL;
}

const Result *reading_after(const Reading *reading)
{
    return &reading->measurement.results[reading->measurement.result_count == 2];
}

bool reading_is_toolchain(const Reading *reading)
{
    const char *step = reading->measurement.step;
    return str_starts_with(step, "build") || str_starts_with(step, "analyze:");
}

bool reading_is_timed(const Reading *reading)
{
    return !str_equal(reading->measurement.step, "loc");
}

Spread result_spread(const Result *result, Metric metric)
{
    const DoubleList *samples = result ? &result->samples[metric] : &(DoubleList){0};
    return (Spread){stats_median(samples->items, samples->count),
                    stats_quantile(samples->items, samples->count, 0),
                    stats_quantile(samples->items, samples->count, 1), samples->count};
}

Cost reading_cost(const Reading *reading, Metric metric)
{
    const Measurement *measurement = &reading->measurement;
    Threshold threshold = scenario_threshold(&(Scenario){.json = reading->scenario}, measurement->port,
                                             measurement->step, metric_name(metric));
    if (!reading_before(reading) || !reading_is_timed(reading))
        return (Cost){NAN, NAN, {NAN, NAN, NAN}, VERDICT_INCONCLUSIVE, threshold.least_effect, false, 0};
    Change change = change_as_cost(measurement, metric, threshold.least_effect);
    return (Cost){change.estimate.first,  change.estimate.second, change.ratio,         change.verdict,
                  threshold.least_effect, change.is_together,     change.estimate.pairs};
}

double reading_added(const Reading *reading, Metric metric)
{
    if (!reading)
        return NAN;
    return result_spread(reading_after(reading), metric).median -
           result_spread(reading_before(reading), metric).median;
}

bool cost_lacks_pairs(const Cost *cost)
{
    return cost->verdict == VERDICT_INCONCLUSIVE &&
           !(cost->ratio.high < cost->ratio.low * WIDEST_USEFUL_INTERVAL);
}

Tone cost_tone(const Cost *cost)
{
    static const Tone tones[] = {[VERDICT_REGRESSED] = TONE_WARNING,
                                 [VERDICT_IMPROVED] = TONE_GOOD,
                                 [VERDICT_INCONCLUSIVE] = TONE_MUTED,
                                 [VERDICT_UNCHANGED] = TONE_PLAIN};
    return tones[cost->verdict];
}

static Figure figure_format(const char *format, ...) PRINTF_LIKE(1, 2);

static Figure figure_format(const char *format, ...)
{
    Figure figure;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(figure.text, sizeof figure.text, format, arguments);
    va_end(arguments);
    return figure;
}

Figure cost_interval(const Cost *cost)
{
    if (cost_lacks_pairs(cost))
        return (Figure){"too few pairs"};
    return figure_format("%s to %s", units_change(cost->ratio.low).text, units_change(cost->ratio.high).text);
}

Figure figure_of(Metric metric, double value)
{
    if (!isfinite(value))
        return (Figure){"–"};
    if (metric == METRIC_CPU || metric == METRIC_WALL)
        return units_seconds(value);
    return metric == METRIC_MAX_RSS || metric == METRIC_TREE_BYTES ? units_bytes(value) : units_count(value);
}

Figure figure_signed(Metric metric, double value)
{
    return figure_format("%s%s", value > 0 ? "+" : value < 0 ? "-" : "", figure_of(metric, fabs(value)).text);
}

/* The least and the most, without the unit where it is the median's: "3.70–3.95". */
static Figure figure_range(Metric metric, Spread spread)
{
    Figure least = figure_of(metric, spread.least), most = figure_of(metric, spread.most);
    char *least_unit = strchr(least.text, ' '), *most_unit = strchr(most.text, ' ');
    if (least_unit && most_unit && str_equal(least_unit, most_unit) && !strchr(most_unit + 1, ' '))
        *least_unit = *most_unit = '\0';
    return figure_format("%s–%s", least.text, most.text);
}

Figure figure_moment(const Timestamp *timestamp)
{
    const char *time = strchr(timestamp->text, 'T');
    return figure_format("%.10s %.5s UTC", timestamp->text, time ? time + 1 : "");
}

Figure figure_origin(const StoredRun *run)
{
    if (!*run->commit.text)
        return figure_moment(&run->started_at);
    Digest commit = digest_short(&run->commit);
    return *run->label ? figure_format("%s, %.10s", commit.text, run->started_at.text)
                       : figure_format("%s", commit.text);
}

char *figure_list(const StringList *names)
{
    Str list = {0};
    size_t shown = names->count > LONGEST_LIST ? LONGEST_LIST - 1 : names->count;
    for (size_t i = 0; i < shown; i++)
        str_printf(&list, "%s%s", i == 0 ? "" : i + 1 == names->count ? " and " : ", ", names->items[i]);
    if (shown < names->count)
        str_printf(&list, " and %zu more", names->count - shown);
    return str_detach(&list);
}

const char *metric_words(Metric metric)
{
    static const char *const words[METRIC_COUNT] = {[METRIC_WALL] = "wall time",
                                                    [METRIC_CPU] = "CPU time",
                                                    [METRIC_MAX_RSS] = "memory",
                                                    [METRIC_CODE_LINES] = "lines"};
    return words[metric] ? words[metric] : metric_name(metric);
}

const char *status_words(Status status)
{
    return status == STATUS_TIMEOUT ? "timed out" : status_name(status);
}

Tone status_tone(Status status)
{
    return status == STATUS_OK ? TONE_PLAIN : status == STATUS_UNAVAILABLE ? TONE_WARNING : TONE_BAD;
}

static void note_origin(Table *table, const StoredRun *run)
{
    table_note(table, "older: %s", figure_origin(run).text);
}

void table_reading_cells(Table *table, const Reading *reading)
{
    table_cell(table, TONE_PLAIN, "%s", reading->measurement.port);
    table_cell(table, TONE_PLAIN, "%s", reading->measurement.step);
    if (!reading->is_current)
        note_origin(table, reading->run);
}

void table_result_cell(Table *table, const Result *result, Metric metric)
{
    if (result && result->status != STATUS_OK) {
        table_cell(table, status_tone(result->status), "%s", status_words(result->status));
        return;
    }
    Spread spread = result_spread(result, metric);
    table_cell(table, spread.count ? TONE_PLAIN : TONE_MUTED, "%s", figure_of(metric, spread.median).text);
    if (spread.count > 1)
        table_note(table, "%s", figure_range(metric, spread).text);
}

void table_cost_cells(Table *table, const Reading *reading, const Cost *cost, Metric metric)
{
    const Result *sides[] = {reading_before(reading), reading_after(reading)};
    for (size_t side = 0; side < COUNT_OF(sides); side++) {
        if (cost->pairs > 0)
            table_cell(table, TONE_PLAIN, "%s", figure_of(metric, side ? cost->after : cost->before).text);
        else if (sides[side] && sides[side]->status != STATUS_OK)
            table_result_cell(table, sides[side], metric);
        else
            table_cell(table, TONE_MUTED, "–");
    }
}

void table_note_age(Table *table, const Survey *survey, const StoredRun *run)
{
    if (!survey_is_current(survey, run))
        note_origin(table, run);
}
