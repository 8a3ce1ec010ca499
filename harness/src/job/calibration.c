#include "job/calibration.h"

#include "job/task.h"

#include <stdlib.h>

enum {
    CALIBRATION_SAMPLES = 9
};

static int measure_on(Site *site, Job *job, Error *error)
{
    Sample refusal = {0};
    if (sites_probe(&site, 1, error) < 0)
        return -1;
    if (!job->hyperfine || !site_has_tools(&refusal, site, NULL)) {
        sample_release(&refusal);
        return 0; /* The report then says that the machine has no calibration. */
    }
    Task task;
    task_init(&task, job, NULL, site, &site->steps.items[0]);
    Measurement stored;
    Schedule schedule = job_schedule(job, AIM_COSTS, CALIBRATION_SAMPLES, CALIBRATION_SAMPLES);
    int result = store_reuse_measurement(&stored, job->store, &job->run, &task.trial.measurement.key,
                                         &job->reuse, error);
    if (result == 0 && stored.result_count == 0)
        result = job_take_lock(job, error) < 0 ? -1 : task_begin(&task, &schedule, error);
    measurement_free(&stored);
    task_free(&task);
    return result;
}

int calibration_measure(Job *job, Error *error)
{
    Manifest manifest = {.name = "", .version = "plybench-ref --version"};
    Tool reference = {.run = "plybench-ref", .timeout_s = 120};
    Site site = {.subject = {.manifest = &manifest, .variant = VARIANT_AFTER}};
    site.subject.id = snapshot_id(&site.subject.tree);
    /* A search, since perft's speed depends on the instructions that a processor has. */
    Workload search = workload_plain("rich-eval on\nai 8\n", "(depth=8, eval=");
    VEC_PUSH(&site.steps, (Step){mem_strdup("calibration"), STEP_WORKLOAD, reference, search});
    int result = measure_on(&site, job, error);
    site_free(&site);
    return result;
}
