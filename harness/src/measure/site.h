/* A subject being worked on: its steps, the versions of its tools, and the built workspaces that workloads
 * share. */
#ifndef PLYBENCH_MEASURE_SITE_H
#define PLYBENCH_MEASURE_SITE_H

#include "measure/pool.h"
#include "measure/sample.h"
#include "measure/step.h"

/* What a version command said. */
typedef struct {
    const char *command;
    Sample end;
    char *text;
} Probe;

/* Start from {0} and fill in `subject` and `steps`. Release it with site_free(). */
typedef struct {
    Subject subject;
    StepList steps;
    bool wants_toolchain; /* its version, even if no step needs it */
    VEC(Probe) probes;
    Sample build; /* why it does not build, once that has been tried */
    Pool builds;
} Site;

/* Runs the version commands that the sites' steps need, in parallel, unless a site has done so already. */
int sites_probe(Site *const *sites, size_t count, Error *error);
/* Takes the answers of a probed site of the same manifest. */
void site_copy_probes(Site *site, const Site *source);
/* The versions behind a step, one a line, which the caller frees. `step` is NULL for the built port itself.
 */
char *site_toolchain(const Site *site, const Step *step) NEVER_NULL;
/* Whether those tools are all there; if not, `refusal` says which is not and how to install it. */
bool site_has_tools(Sample *refusal, const Site *site, const Step *step);

/* A new workspace in which the manifest's `prepare` has run. If that failed, `*out` is NULL and `failure`
 * says how. */
int site_new_workspace(Workspace **out, Sample *failure, const Site *site, Error *error);
/* Builds, unless that has been done or has failed. A build that fails is tried again, since it may be flaky.
 */
int site_build(Site *site, Error *error);
/* NULL if it has not been built, or if `build` says why it cannot be. */
const Workspace *site_built(const Site *site);
/* One more for `builds`, unless `failure` says why not. */
int site_add_build(Sample *failure, Site *site, Error *error);
/* Whether its workloads could use another built workspace. */
bool site_wants_build(const Site *site);
void site_free(Site *site);

#endif
