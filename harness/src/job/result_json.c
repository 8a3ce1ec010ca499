#include "job/result_json.h"

#include "stats/summary.h"

static json_t *metric_to_json(const DoubleList *samples)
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
            json_put(metrics, metric_name(metric), metric_to_json(&result->samples[metric]));
    }
    json_put(entry, "metrics", metrics);
    return entry;
}

void remarks_to_json(json_t *remarks, const Measurement *measurement)
{
    for (size_t i = 0; i < measurement->remarks.count; i++) {
        json_t *entry = mem_require(json_object());
        json_push(remarks, entry);
        json_put_text(entry, "port", measurement->port);
        json_put_text(entry, "step", measurement->step);
        json_put_text(entry, "kind", remark_kind_name(measurement->remarks.items[i].kind));
        json_put_text(entry, "text", measurement->remarks.items[i].text);
    }
}
