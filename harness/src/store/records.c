#include "store/records.h"

#include <stdlib.h>

static const char *const status_names[STATUS_COUNT] = {"ok", "failed", "timeout", "unavailable"};

static const char *const metric_names[METRIC_COUNT] = {
    "wall_s",          "cpu_s",        "max_rss_bytes", "paired_cpu_s",    "paired_max_rss_bytes",
    "tree_bytes",      "instructions", "files",         "code_lines",      "comment_lines",
    "blank_lines",     "test_files",   "test_lines",    "signature_files", "signature_lines",
    "uncounted_files",
};

static const char *const remark_kind_names[REMARK_KIND_COUNT] = {
    "apart", "flaky", "flaky_in_company", "daemon", "disagreement", "slow_path", "vanished_work"};

static size_t index_of(const char *const *names, size_t count, const char *name)
{
    size_t index = 0;
    while (index < count && !str_equal(names[index], name))
        index++;
    return index;
}

const char *status_name(Status status)
{
    return status_names[status];
}

const char *metric_name(Metric metric)
{
    return metric_names[metric];
}

Status status_named(const char *name)
{
    return (Status)index_of(status_names, STATUS_COUNT, name);
}

Metric metric_named(const char *name)
{
    return (Metric)index_of(metric_names, METRIC_COUNT, name);
}

bool metric_gates(Metric metric)
{
    return metric == METRIC_CPU || metric == METRIC_MAX_RSS;
}

bool metric_is_paired(Metric metric)
{
    return metric == METRIC_WALL || metric_gates(metric);
}

Metric metric_paired(Metric metric)
{
    return metric == METRIC_CPU       ? METRIC_PAIRED_CPU
           : metric == METRIC_MAX_RSS ? METRIC_PAIRED_MAX_RSS
                                      : METRIC_COUNT;
}

const char *remark_kind_name(RemarkKind kind)
{
    return remark_kind_names[kind];
}

RemarkKind remark_kind_named(const char *name)
{
    return (RemarkKind)index_of(remark_kind_names, REMARK_KIND_COUNT, name);
}

void measurement_remark(Measurement *measurement, RemarkKind kind, char *text)
{
    VEC_PUSH(&measurement->remarks, (Remark){kind, text});
}

bool measurement_has_remark(const Measurement *measurement, RemarkKind kind)
{
    for (size_t i = 0; i < measurement->remarks.count; i++) {
        if (measurement->remarks.items[i].kind == kind)
            return true;
    }
    return false;
}

void measurement_drop_remarks(Measurement *measurement)
{
    while (measurement->remarks.count > 0)
        free(measurement->remarks.items[--measurement->remarks.count].text);
}

bool measurement_is_ok(const Measurement *measurement)
{
    for (size_t i = 0; i < measurement->result_count; i++) {
        if (measurement->results[i].status != STATUS_OK)
            return false;
    }
    return true;
}

void result_drop_samples(Result *result)
{
    for (Metric metric = 0; metric < METRIC_COUNT; metric++) {
        free(result->samples[metric].items);
        result->samples[metric] = (DoubleList){0};
    }
}

void measurement_free(Measurement *measurement)
{
    for (size_t i = 0; i < measurement->result_count; i++) {
        result_drop_samples(&measurement->results[i]);
        free(measurement->results[i].cause);
        free(measurement->results[i].output);
    }
    measurement_drop_remarks(measurement);
    free(measurement->remarks.items);
    free(measurement->port);
    free(measurement->step);
    free(measurement->definition);
    free(measurement->toolchain);
    free(measurement->method);
    *measurement = (Measurement){0};
}
