#include "job/checkup.h"

#include "base/parallel.h"
#include "base/progress.h"
#include "job/analyzer_check.h"
#include "job/sites.h"
#include "job/task.h"
#include "measure/hyperfine.h"
#include "result/change.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    NOISE_PAIRS = 32
};

/* About a tenth of a second of work for a program that every machine has. */
#define NOISE_COMMAND "i=0; while [ $i -lt 100000 ]; do i=$((i + 1)); done"

static void add_tool(json_t *tools, const char *port, const char *name, const char *version,
                     const char *cause)
{
    json_t *tool = mem_require(json_object());
    json_push(tools, tool);
    json_put_text(tool, "port", port);
    json_put_text(tool, "name", name);
    json_put_text(tool, "status", cause ? "unavailable" : "ok");
    json_put_text(tool, "version", version && *version ? version : NULL);
    json_put_text(tool, "cause", cause);
}

static void add_tool_of_step(json_t *tools, const Site *site, const Step *step, const char *name)
{
    Sample refusal = {0};
    char *toolchain = site_toolchain(site, NULL), *versions = site_toolchain(site, step);
    size_t shared = step && *toolchain && str_starts_with(versions, toolchain) ? strlen(toolchain) : 0;
    const char *own = versions[shared] == '\n' ? versions + shared + 1 : versions;
    bool is_there = site_has_tools(&refusal, site, step);
    add_tool(tools, site->subject.manifest->name, name, is_there ? own : NULL, refusal.cause);
    sample_release(&refusal);
    free(versions);
    free(toolchain);
}

static int check_port(json_t *document, Job *job, const Port *port, Error *error)
{
    Site site, *sites = &site;
    int result = job_open_site(&site, job, port, VARIANT_AFTER, error);
    site.wants_toolchain = true;
    if (result == 0)
        result = sites_probe(&sites, 1, error);
    json_t *tools = json_object_get(document, "tools");
    if (result == 0)
        add_tool_of_step(tools, &site, NULL, "toolchain");
    for (size_t i = 0; result == 0 && i < site.steps.count; i++) {
        const Step *step = &site.steps.items[i];
        if ((step->kind == STEP_COLD && !str_equal(step->name, "build")) ||
            (step->kind == STEP_WORKLOAD && step->tool.version))
            add_tool_of_step(tools, &site, step, step->tool.name);
    }
    if (result == 0)
        result = analyzers_check(json_object_get(document, "checks"), &site, error);
    site_free(&site);
    return result;
}

/* A change is called a regression once the whole interval is past the least effect. */
static json_t *describe_noise(const Task *task, const Scenario *scenario, Metric metric)
{
    double least_effect = task->trial.thresholds[metric].least_effect;
    Change change = change_as_cost(&task->trial.measurement, metric, least_effect);
    double tail = looks_tail(task_comparisons(task), scenario->min_pairs, scenario->compare_max_pairs);
    double margin = interval_margin(estimate_ratio(change.estimate, tail));
    json_t *noise = mem_require(json_object());
    json_put_text(noise, "metric", metric_name(metric));
    json_put_flag(noise, "together", change.is_together);
    json_put_figure(noise, "pairs", (double)change.estimate.pairs);
    json_put_figure(noise, "spread", hypot(change.estimate.spread, log(change.ratio.centre)));
    json_put_figure(noise, "resolution", margin);
    json_put_figure(noise, "least_regression", (1 + margin) * (1 + least_effect) - 1);
    return noise;
}

/* One command against itself, so every difference is noise. */
static int measure_noise(json_t *out, Job *job, Error *error)
{
    Manifest manifest = {.name = "noise"};
    Site sites[2];
    for (size_t side = 0; side < COUNT_OF(sites); side++) {
        sites[side] = (Site){.subject = {.manifest = &manifest, .variant = side ? "head" : "base"}};
        Tool loop = {.run = NOISE_COMMAND, .timeout_s = 60};
        VEC_PUSH(&sites[side].steps,
                 (Step){.name = mem_strdup("noise"), .kind = STEP_WORKLOAD, .tool = loop});
    }
    Task task;
    task_init(&task, job, &sites[0], &sites[1], &sites[1].steps.items[0]);
    Schedule schedule = job_schedule(job, AIM_COSTS, NOISE_PAIRS, NOISE_PAIRS);
    progress_status("measuring the machine's noise");
    int result = task_begin(&task, &schedule, error);
    if (result == 0 && !measurement_is_ok(&task.trial.measurement))
        result = error_set(error, "cannot measure the machine's noise: a plain shell loop failed");
    for (Metric metric = 0; result == 0 && metric < METRIC_COUNT; metric++) {
        if (metric_is_paired(metric))
            json_push(out, describe_noise(&task, job->scenario, metric));
    }
    task_free(&task);
    site_free(&sites[0]);
    site_free(&sites[1]);
    return result;
}

int checkup_run(json_t **out, Job *job, const PortList *ports, Error *error)
{
    json_t *document = *out = mem_require(json_object());
    json_put_text(document, "machine", job->machine->name);
    json_put_figure(document, "cores", (double)parallel_cores());
    json_put(document, "tools", json_array());
    json_put(document, "noise", json_array());
    json_put(document, "checks", json_array());
    add_tool(json_object_get(document, "tools"), NULL, "hyperfine", job->hyperfine,
             job->hyperfine ? NULL : "to install it: " HYPERFINE_INSTALL);
    if (job_take_lock(job, error) < 0 ||
        (job->hyperfine && measure_noise(json_object_get(document, "noise"), job, error) < 0))
        return -1;
    for (size_t i = 0; i < ports->count; i++) {
        if (check_port(document, job, &ports->items[i], error) < 0)
            return -1;
    }
    return 0;
}
