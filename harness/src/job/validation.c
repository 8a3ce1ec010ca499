#include "job/validation.h"

#include "base/progress.h"
#include "validate/subject.h"

#include <stdlib.h>

static json_t *describe_unbuilt(const Site *site)
{
    json_t *document = mem_require(json_object());
    char *summary = mem_format("not validated: %s", site->build.cause);
    json_put_text(document, "name", site->subject.manifest->name);
    json_put_text(document, "status", site->build.status == STATUS_UNAVAILABLE ? "unavailable" : "fail");
    json_put_text(document, "summary", summary);
    json_put_flag(document, "built", false);
    json_put_text(document, "output", site->build.output);
    json_put(document, "stages", json_array());
    json_put(document, "faults", json_array());
    free(summary);
    return document;
}

static int validate_and_store(json_t **out, Job *job, Site *site, const char *port_folder, const Digest *key,
                              Error *error)
{
    const Subject *subject = &site->subject;
    progress_status("%s: validating %s", subject->manifest->name, subject->variant);
    if (job_take_lock(job, error) < 0 || site_build(site, error) < 0)
        return -1;
    if (!site_built(site))
        *out = describe_unbuilt(site);
    else if (validate_subject(out, subject, site_built(site), port_folder, job->scenario, job->plan, error) <
             0)
        return -1;
    ValidationRecord record = {subject->manifest->name, subject->variant, subject->id, *key, *out};
    return store_add_validation(job->store, &job->run, &record, error);
}

int job_validate(json_t **out, Job *job, Site *site, const char *port_folder, Error *error)
{
    *out = NULL;
    char *toolchain = site_toolchain(site, NULL);
    Digest key;
    int result = validation_key(&key, &site->subject, job->scenario, job->seed, toolchain, error);
    free(toolchain);
    if (result == 0)
        result = store_reuse_validation(out, job->store, &job->run, &key, &job->reuse, error);
    bool is_cached = *out != NULL;
    if (result == 0 && !is_cached)
        result = validate_and_store(out, job, site, port_folder, &key, error);
    if (result < 0) {
        json_decref(*out);
        *out = NULL;
        return -1;
    }
    json_put_text(*out, "variant", site->subject.variant);
    json_put_flag(*out, "cached", is_cached);
    return 0;
}

bool validation_found_fault(const json_t *validation)
{
    return validation_has_status(validation, "fail") && json_get_flag(validation, "built", true);
}

bool validation_has_status(const json_t *validation, const char *status)
{
    return str_equal(json_get_text(validation, "status", NULL), status);
}
