#include "job/validation.h"

#include "text/progress.h"

static int validate_and_store(Validation *out, Job *job, Builder *builder, const char *port_folder,
                              const Digest *key, Error *error)
{
    const Variant *variant = &builder->variant;
    const Checker *checker = checker_of_port(variant->manifest);
    progress_status("%s: validating %s", variant->manifest->name, variant->name);
    if (job_take_lock(job, error) < 0 ||
        checker_validate(out, checker, job_plan(job, checker), builder, job->scenario, error) < 0)
        return -1;
    out->folder = mem_strdup(port_folder);
    return store_add_validation(job->store, &job->run, &(ValidationRecord){variant->name, variant->id, *key},
                                out, error);
}

int job_validate(Validation *out, Job *job, Builder *builder, const char *port_folder, Error *error)
{
    *out = (Validation){0};
    const Checker *checker = checker_of_port(builder->variant.manifest);
    char *toolchain = builder_toolchain(builder, NULL);
    Digest key;
    int result = checker->make_key(&key, job_plan(job, checker), &builder->variant, toolchain, error);
    free(toolchain);
    if (result == 0)
        result = store_reuse_validation(out, job->store, &job->run, &key, &job->reuse, error);
    bool is_cached = out->name != NULL;
    if (result == 0 && !is_cached)
        result = validate_and_store(out, job, builder, port_folder, &key, error);
    if (result < 0) {
        validation_free(out);
        return -1;
    }
    free(out->variant);
    out->variant = mem_strdup(builder->variant.name);
    out->is_cached = is_cached;
    return 0;
}

int validation_job_build(KeptBuild *out, const ValidationJob *job, const Port *port, Error *error)
{
    *out = (KeptBuild){0};
    if (variant_choose(&out->builder.variant, port, job->scenario->feature, job->is_before, error) < 0)
        return -1;
    return kept_build_open(out, job->builds_folder, error);
}

int validation_job_run(ValidationList *out, const ValidationJob *job, const PortList *ports,
                       const Checker *checker, const void *plan, Error *error)
{
    int result = 0;
    for (const Port *port = ports->items; result == 0 && port < ports->items + ports->count; port++) {
        if (!checker->claims(port->manifest))
            continue;
        KeptBuild build;
        const Variant *variant = &build.builder.variant;
        Validation validation = {0};
        if (validation_job_build(&build, job, port, error) < 0 ||
            checker_validate(&validation, checker, plan, &build.builder, job->scenario, error) < 0 ||
            store_add_validation(job->store, &job->run,
                                 &(ValidationRecord){.variant = variant->name, .tree = variant->id},
                                 &validation, error) < 0)
            result = -1;
        VEC_PUSH(out, validation);
        kept_build_close(&build);
    }
    return result;
}
