#include "result/measurement.h"

#include "stats/summary.h"

#include <stdlib.h>

static const char *const status_names[STATUS_COUNT] = {"ok", "failed", "timeout", "unavailable"};

static const char *const remark_kind_names[REMARK_KIND_COUNT] = {
    "apart",     "flaky",         "flaky_in_company", "daemon",          "disagreement",
    "slow_path", "vanished_work", "first_call",       "unpaired_metrics"};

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

Status status_named(const char *name)
{
    return (Status)index_of(status_names, STATUS_COUNT, name);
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

const DoubleList *result_samples(const Result *result, Metric metric)
{
    static const DoubleList none = {0};
    if (metric < METRIC_COUNT)
        return &result->samples[metric];
    const OwnSamples *own = own_samples_find(&result->own, metric);
    return own ? &own->values : &none;
}

bool result_is_steady(const Result *result, Metric metric)
{
    const OwnSamples *own = own_samples_find(&result->own, metric);
    return own && own->is_steady;
}

void measurement_list_own(MetricList *out, const Measurement *measurement)
{
    for (size_t side = 0; side < measurement->result_count; side++) {
        const OwnSamplesList *own = &measurement->results[side].own;
        for (size_t i = 0; i < own->count; i++) {
            if (side == 0 || !own_samples_find(&measurement->results[0].own, own->items[i].metric))
                VEC_PUSH(out, own->items[i].metric);
        }
    }
}

bool measurement_pairs_own(const Measurement *measurement, Metric metric)
{
    size_t pairs = measurement->results[0].samples[METRIC_WALL].count;
    return pairs > 0 && result_samples(&measurement->results[0], metric)->count == pairs &&
           result_samples(&measurement->results[1], metric)->count == pairs;
}

void measurement_list_paired_own(MetricList *out, const Measurement *measurement)
{
    const OwnSamplesList *own = &measurement->results[0].own;
    for (size_t i = 0; i < own->count; i++) {
        if (measurement_pairs_own(measurement, own->items[i].metric))
            VEC_PUSH(out, own->items[i].metric);
    }
}

void result_drop_samples(Result *result)
{
    own_samples_free(&result->own);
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
    sweep_point_free(&measurement->parameters);
    FREE_ALL(measurement->program, measurement->port, measurement->feature, measurement->step,
             measurement->definition, measurement->toolchain, measurement->method, measurement->description);
    *measurement = (Measurement){0};
}

static json_t *samples_to_json(const DoubleList *samples)
{
    json_t *metric = mem_require(json_object()), *values = mem_require(json_array());
    for (size_t i = 0; i < samples->count; i++)
        json_push(values, json_figure(samples->items[i]));
    json_put_figure(metric, "median", stats_median(samples->items, samples->count));
    json_put(metric, "samples", values);
    return metric;
}

json_t *result_to_json(const Measurement *measurement, size_t side)
{
    const Result *result = &measurement->results[side];
    json_t *entry = mem_require(json_object()), *metrics = mem_require(json_object());
    json_put_text(entry, "port", measurement->port);
    json_put_text(entry, "program", *measurement->program ? measurement->program : NULL);
    json_put_text(entry, "feature", *measurement->feature ? measurement->feature : NULL);
    json_put_text(entry, "variant", result->variant);
    json_put_text(entry, "step", measurement->step);
    json_put_text(entry, "status", status_name(result->status));
    json_put_text(entry, "tree", result->tree.text);
    json_put_text(entry, "toolchain", measurement->toolchain);
    json_put(entry, "exit_code",
             result->exit_code == NO_EXIT_CODE ? json_null() : json_figure(result->exit_code));
    json_put_text(entry, "cause", result->cause);
    json_put_text(entry, "output", result->output);
    for (Metric metric = 0; metric < METRIC_COUNT; metric++) {
        if (result->samples[metric].count > 0)
            json_put(metrics, metric_name(metric), samples_to_json(&result->samples[metric]));
    }
    for (size_t i = 0; i < result->own.count; i++) {
        const OwnSamples *own = &result->own.items[i];
        if (own->values.count == 0)
            continue;
        json_t *metric = samples_to_json(&own->values);
        json_put_own_metric(metric, own->metric);
        json_put_flag(metric, "exact", own->is_steady);
        json_put(metrics, metric_name(own->metric), metric);
    }
    json_put(entry, "metrics", metrics);
    json_put_sweep_point(entry, &measurement->parameters);
    return entry;
}

void measurement_list_remarks(StepRemarkList *out, const Measurement *measurement)
{
    for (size_t i = 0; i < measurement->remarks.count; i++) {
        const Remark *remark = &measurement->remarks.items[i];
        VEC_PUSH(out, (StepRemark){mem_strdup(measurement->port),
                                   mem_strdup(measurement->step),
                                   {remark->kind, mem_strdup(remark->text)}});
    }
}

json_t *step_remark_to_json(const StepRemark *remark)
{
    json_t *entry = mem_require(json_object());
    json_put_text(entry, "port", remark->port);
    json_put_text(entry, "step", remark->step);
    json_put_text(entry, "kind", remark_kind_name(remark->remark.kind));
    json_put_text(entry, "text", remark->remark.text);
    return entry;
}

StepRemark step_remark_from_json(const json_t *entry)
{
    return (StepRemark){
        json_copy_text(entry, "port", ""),
        json_copy_text(entry, "step", ""),
        {remark_kind_named(json_get_text(entry, "kind", "")), json_copy_text(entry, "text", "")}};
}

void step_remark_free(StepRemark *remark)
{
    FREE_ALL(remark->port, remark->step, remark->remark.text);
}
