/* The versions of the tools behind a port's steps. */
#ifndef PLYBENCH_MEASURE_BUILDING_TOOLCHAIN_H
#define PLYBENCH_MEASURE_BUILDING_TOOLCHAIN_H

#include "measure/building/step.h"
#include "measure/sample.h"

/* What a version command said. */
typedef struct {
    const char *command;
    Sample end;
    char *text;
} Probe;

/* Start from {0}. Release it with toolchain_free(). In what follows, a NULL `step` is the built port itself.
 */
typedef VEC(Probe) Toolchain;

/* Adds a probe, not yet run, for each of the step's version commands that has none. */
void toolchain_want(Toolchain *toolchain, const Manifest *manifest, const Step *step);
int probe_run(Probe *probe, const Workspace *workspace, Error *error);
/* Takes the answers of another variant with the same manifest. */
void toolchain_copy(Toolchain *toolchain, const Toolchain *source);
/* The versions behind a step, one a line, which the caller frees. */
char *toolchain_versions(const Toolchain *toolchain, const Manifest *manifest, const Step *step) NEVER_NULL;
/* Whether those tools are all there; if not, `refusal` says which is not and how to install it. */
bool toolchain_is_there(Sample *refusal, const Toolchain *toolchain, const Manifest *manifest,
                        const Step *step);
void toolchain_free(Toolchain *toolchain);

#endif
