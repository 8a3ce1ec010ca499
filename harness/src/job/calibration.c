#include "job/calibration.h"

#include "job/task.h"

#include <stdlib.h>

enum {
    CALIBRATION_SAMPLES = 9
};

static int measure_on(Builder *builder, Job *job, const Reuse *reuse, Error *error)
{
    Sample refusal = {0};
    if (builders_probe(&builder, 1, error) < 0)
        return -1;
    if (!job->hyperfine || !builder_has_tools(&refusal, builder, &builder->steps.items[0])) {
        sample_release(&refusal);
        return 0; /* The report then says that the machine has no calibration. */
    }
    Task task;
    task_init(&task, job, NULL, builder, &builder->steps.items[0]);
    Measurement stored;
    Schedule schedule = job_schedule(job, AIM_COSTS, CALIBRATION_SAMPLES, CALIBRATION_SAMPLES);
    int result =
        store_reuse_measurement(&stored, job->store, &job->run, &task.trial.measurement.key, reuse, error);
    if (result == 0 && stored.result_count == 0)
        result = job_take_lock(job, error) < 0 ? -1 : task_begin(&task, &schedule, error);
    measurement_free(&stored);
    task_free(&task);
    return result;
}

int calibration_measure(Job *job, const Checker *checker, bool has_new_timings, Error *error)
{
    Manifest manifest = {.name = ""};
    Builder builder = {.variant = {.manifest = &manifest, .name = VARIANT_AFTER}};
    builder.variant.id = snapshot_id(&builder.variant.tree);
    VEC_PUSH(&builder.steps, checker->calibration());
    Reuse reuse = {job->reuse.job_start, job->reuse.takes_older && !has_new_timings};
    int result = measure_on(&builder, job, &reuse, error);
    builder_free(&builder);
    return result;
}
