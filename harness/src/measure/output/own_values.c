#include "measure/output/own_values.h"

#include "base/file.h"
#include "measure/output/file_sizes.h"
#include "measure/output/printed.h"
#include "measure/output/results.h"
#include "stats/summary.h"
#include "text/quantity.h"
#include "text/text.h"

#include <sys/stat.h>

enum {
    CALLS_FOR_A_STEADY_SIZE = 2,
    /* A count that is one of two values by chance looks steady, and different, once in a thousand
     * comparisons. */
    CALLS_FOR_A_STEADY_NUMBER = 5
};

/* A clock that gives the same figure twice is only coarse. */
static OwnValue printed_value(Metric metric, double value)
{
    QuantityKind kind = common_unit(metric_info(metric)->own_unit).kind;
    return (OwnValue){metric, value,
                      kind == QUANTITY_TIME || kind == QUANTITY_RATE ? 0 : CALLS_FOR_A_STEADY_NUMBER};
}

static int read_pattern(OwnValueList *out, BenchmarkList *benchmarks, const MetricSource *source,
                        const char *output, Error *fault)
{
    SCOPED(printed_free) PrintedList figures = {0};
    if (printed_find(&figures, source, output, fault) < 0)
        return -1;
    if (figures.count == 0)
        return error_set(fault, "nothing in the output matches its pattern, %.200s", source->pattern);
    if (!source->has_names) {
        const PrintedFigure *figure = figures.items;
        CommonUnit common = common_unit(figure->unit);
        const char *unit = source->unit ? source->unit : common.name;
        VEC_PUSH(out,
                 printed_value(metric_define(source->name, unit, source->better),
                               source->unit ? figure->value : figure->value * common.times / common.over));
        return 0;
    }
    for (size_t i = 0; i < figures.count; i++) {
        const PrintedFigure *figure = &figures.items[i];
        OWNED char *full_name = mem_format("%s/%s", source->name, figure->name);
        Repetition repetition = {figure->name, full_name, figure->unit, source->better,
                                 .value = figure->value};
        if (benchmarks_add(benchmarks, repetition, fault) < 0)
            return -1;
    }
    return 0;
}

static int read_size(OwnValueList *out, const MetricSource *source, const char *folder, Error *fault)
{
    double size;
    if (file_sizes_sum(&size, folder, source->file, fault) < 0)
        return -1;
    VEC_PUSH(out,
             (OwnValue){metric_define(source->name, "B", source->better), size, CALLS_FOR_A_STEADY_SIZE});
    return 0;
}

static int read_metrics(OwnValueList *out, BenchmarkList *benchmarks, const Tool *tool, const char *folder,
                        const Str *output, Error *fault)
{
    SCOPED(str_free) Str plain = {0};
    text_put_plain(&plain, str_text(output), output->length);
    for (size_t i = 0; i < tool->metrics.count; i++) {
        const MetricSource *source = &tool->metrics.items[i];
        if ((source->pattern ? read_pattern(out, benchmarks, source, str_text(&plain), fault)
                             : read_size(out, source, folder, fault)) < 0)
            return error_prefix(fault, "no value for the metric \"%s\"", source->name);
    }
    return 0;
}

/* Returns how often it has been counted. */
static size_t count_name(json_t *counts, const char *name)
{
    size_t count = json_get_count(counts, name) + 1;
    json_put_figure(counts, name, (double)count);
    return count;
}

/* Namesakes go by their full names, and by their units where even those are the same. */
static int add_benchmarks(OwnValueList *out, const BenchmarkList *benchmarks, Error *fault)
{
    json_auto_t *names = mem_require(json_object()), *full_names = mem_require(json_object()),
                *taken = mem_require(json_object());
    for (size_t i = 0; i < out->count; i++)
        count_name(taken, metric_name(out->items[i].metric));
    for (size_t i = 0; i < benchmarks->count; i++) {
        count_name(names, benchmarks->items[i].name);
        count_name(full_names, benchmarks->items[i].full_name);
    }
    for (size_t i = 0; i < benchmarks->count; i++) {
        const Benchmark *one = &benchmarks->items[i];
        bool needs_unit = json_get_count(full_names, one->full_name) > 1 && *one->printed_unit;
        const char *given = json_get_count(names, one->name) > 1 ? one->full_name : one->name;
        OWNED char *name =
            needs_unit ? mem_format("%s %s", given, one->printed_unit)
                       : mem_format("%s%s", given, metric_name_is_reserved(given) ? " (benchmark)" : "");
        if (count_name(taken, name) > 1)
            return error_set(fault, "the benchmark %s has the name of another metric",
                             text_excerpt(name).text);
        Metric metric =
            metric_define_benchmark((MetricNames){name, one->name, one->full_name}, one->unit, one->better);
        VEC_PUSH(out, printed_value(metric, stats_median(one->values.items, one->values.count)));
    }
    return 0;
}

static int read_results_file(Str *out, const char *folder, const char *file, Error *fault)
{
    OWNED char *path = path_join(folder, file);
    struct stat status;
    if (stat(path, &status) < 0)
        return error_set(fault, "the command did not write it");
    return S_ISREG(status.st_mode) ? file_read(out, path, RESULTS_SIZE_LIMIT, fault)
                                   : error_set(fault, "it is not a plain file");
}

static int read_results(BenchmarkList *out, const ResultsSource *source, const char *folder,
                        Str *standard_output, Error *fault)
{
    SCOPED(str_free) Str file = {0};
    if ((source->file && read_results_file(&file, folder, source->file, fault) < 0) ||
        results_parse(out, source->file ? &file : standard_output, source, fault) < 0)
        return error_prefix(fault, "the results in %s", source->file ? source->file : "its output");
    return 0;
}

int own_values_clear(const Tool *tool, const char *folder, Error *fault)
{
    OWNED char *path = tool->results.file ? path_join(folder, tool->results.file) : NULL;
    return path ? file_remove(path, fault) : 0;
}

int own_values_read(OwnValueList *out, const Tool *tool, const char *folder, const Str *output,
                    Str *standard_output, Error *fault)
{
    SCOPED(benchmarks_free) BenchmarkList benchmarks = {0};
    if ((tool->metrics.count > 0 && read_metrics(out, &benchmarks, tool, folder, output, fault) < 0) ||
        (tool->results.format &&
         read_results(&benchmarks, &tool->results, folder, standard_output, fault) < 0))
        return -1;
    return add_benchmarks(out, &benchmarks, fault);
}
