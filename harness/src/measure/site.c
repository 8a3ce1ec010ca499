#include "measure/site.h"

#include <stdlib.h>

enum {
    PREPARE_TIMEOUT_S = 1800,
    /* What comes before a step is tried this often, so that a flaky failure is not taken for a broken commit.
     */
    TRIES = 4
};

static int try_new_workspace(Workspace **out, Sample *failure, const Site *site, Error *error)
{
    if (workspace_create(out, &site->subject, error) < 0)
        return -1;
    SampleRequest prepare = {site->subject.manifest->prepare, PREPARE_TIMEOUT_S, NULL};
    int result = prepare.command ? sample_unmeasured(failure, *out, &prepare, "prepare", error) : 0;
    if (result < 0 || failure->status != STATUS_OK) {
        workspace_remove(*out);
        *out = NULL;
    }
    return result;
}

int site_new_workspace(Workspace **out, Sample *failure, const Site *site, Error *error)
{
    *failure = (Sample){0};
    int result = try_new_workspace(out, failure, site, error);
    for (int tries = 1; result == 0 && failure->status == STATUS_FAILED && tries < TRIES; tries++) {
        sample_release(failure);
        result = try_new_workspace(out, failure, site, error);
    }
    return result;
}

int site_add_build(Sample *failure, Site *site, Error *error)
{
    double start = clock_seconds();
    const Tool *tool = &site->subject.manifest->build;
    SampleRequest request = {tool->run, tool->timeout_s, NULL};
    Workspace *workspace;
    int result = site_new_workspace(&workspace, failure, site, error);
    failure->is_final = !workspace;
    if (workspace && tool->run)
        result = sample_unmeasured(failure, workspace, &request, "the build", error);
    if (result == 0 && failure->status == STATUS_OK)
        pool_add(&site->builds, workspace, clock_seconds() - start);
    else
        workspace_remove(workspace);
    return result;
}

int site_build(Site *site, Error *error)
{
    Sample *failure = &site->build;
    if (site_built(site) || failure->status != STATUS_OK || !site_has_tools(failure, site, NULL))
        return 0;
    int result = site_add_build(failure, site, error);
    for (int tries = 1;
         result == 0 && failure->status == STATUS_FAILED && !failure->is_final && tries < TRIES; tries++) {
        sample_release(failure);
        result = site_add_build(failure, site, error);
    }
    return result;
}

const Workspace *site_built(const Site *site)
{
    return site->builds.workspaces.count > 0 ? site->builds.workspaces.items[0] : NULL;
}

bool site_wants_build(const Site *site)
{
    bool has_workload = false;
    for (size_t i = 0; i < site->steps.count; i++)
        has_workload = has_workload || site->steps.items[i].kind >= STEP_WORKLOAD;
    return has_workload && pool_has_room(&site->builds);
}

void site_free(Site *site)
{
    for (size_t i = 0; i < site->probes.count; i++) {
        sample_release(&site->probes.items[i].end);
        free(site->probes.items[i].text);
    }
    free(site->probes.items);
    pool_free(&site->builds);
    sample_release(&site->build);
    steps_free(&site->steps);
    subject_free(&site->subject);
    *site = (Site){0};
}
