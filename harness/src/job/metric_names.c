#include "job/metric_names.h"

#include "text/progress.h"
#include "text/suggest.h"

#include <stdint.h>

static void add_built_in(MetricList *metrics)
{
    FOR_EACH_METRIC (metric, metric_is_asked)
        VEC_PUSH(metrics, metric);
}

/* These return whether any names its metrics only when it runs. */
static bool add_metrics_of_tools(MetricList *metrics, const ToolList *tools)
{
    bool has_more = false;
    for (size_t i = 0; i < tools->count; i++) {
        const Tool *tool = &tools->items[i];
        has_more |= tool_names_its_metrics(tool);
        for (size_t j = 0; j < tool->metrics.count; j++)
            VEC_PUSH(metrics, metric_define(tool->metrics.items[j].name, "", BETTER_UNSTATED));
    }
    return has_more;
}

static bool add_metrics_of_ports(MetricList *metrics, const PortList *ports)
{
    bool has_more = false;
    for (size_t i = 0; ports && i < ports->count; i++) {
        const Manifest *manifest = ports->items[i].manifest;
        has_more |= add_metrics_of_tools(metrics, &manifest->builds);
        has_more |= add_metrics_of_tools(metrics, &manifest->analyzers);
        has_more |= add_metrics_of_tools(metrics, &manifest->workloads);
    }
    return has_more;
}

static int check_among(const char *name, const MetricList *metrics, Error *error)
{
    for (size_t i = 0; i < metrics->count; i++) {
        if (metric_answers_to(metrics->items[i], name))
            return 0;
    }
    SCOPED(strings_free) StringList names = {0};
    json_auto_t *seen = NULL;
    for (size_t i = 0; i < metrics->count; i++) {
        Metric metric = metrics->items[i];
        if (metric_index_find(seen, metric) == SIZE_MAX)
            strings_add(&names, metric_name(metric));
        if (metric_is_own(metric))
            metric_index_put(&seen, metric, i);
    }
    return suggest_unknown(error, "metric", name, &names);
}

int metric_names_check(const char *name, const PortList *ports, const PortList *others, Error *error)
{
    SCOPED(vec_release) MetricList metrics = {0};
    add_built_in(&metrics);
    bool has_more = add_metrics_of_ports(&metrics, ports);
    has_more |= add_metrics_of_ports(&metrics, others);
    return has_more ? 0 : check_among(name, &metrics, error);
}

int metric_names_check_found(const char *name, const Comparison *comparison, Error *error)
{
    SCOPED(vec_release) MetricList metrics = {0};
    add_built_in(&metrics);
    bool was_measured = false;
    for (size_t i = 0; i < comparison->changes.count; i++) {
        const Change *change = &comparison->changes.items[i];
        was_measured = was_measured || (change->kind == CHANGE_MEASURED && change->step_kind != STEP_LINES);
        if (metric_is_own(change->effect.metric))
            VEC_PUSH(&metrics, change->effect.metric);
    }
    return was_measured ? check_among(name, &metrics, error) : 0;
}

void metric_names_warn_after(const Scenario *scenario, const TaskList *tasks)
{
    for (size_t i = 0; i < scenario->rules.count; i++) {
        const ThresholdRule *rule = &scenario->rules.items[i];
        SCOPED(vec_release) MetricList metrics = {0};
        add_built_in(&metrics);
        bool was_unknown = false;
        for (size_t j = 0; rule->metric && j < tasks->count; j++) {
            const Measurement *measurement = &tasks->items[j]->measurement;
            const Step *step = tasks->items[j]->runners[1].step;
            if (tasks->items[j]->is_left_out || !rule_is_for_step(rule, measurement->port, measurement->step))
                continue;
            was_unknown |= step && tool_names_its_metrics(&step->tool) && measurement_is_ok(measurement);
            measurement_list_own(&metrics, measurement);
        }
        Error unknown;
        if (was_unknown && check_among(rule->metric, &metrics, &unknown) < 0)
            progress_warn_once("thresholds[%zu] of the scenario has no effect here: %s", i, unknown.message);
    }
}

void metric_names_warn_of_rules(const Scenario *scenario, const PortList *ports, const PortList *others)
{
    for (size_t i = 0; i < scenario->rules.count; i++) {
        const ThresholdRule *rule = &scenario->rules.items[i];
        Error unknown;
        if (rule->metric && (!rule->port || ports_find(ports, rule->port)) &&
            metric_names_check(rule->metric, ports, others, &unknown) < 0)
            progress_warn_once("thresholds[%zu] of the scenario has no effect here: %s", i, unknown.message);
    }
}
