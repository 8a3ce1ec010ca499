/* A private checkout of a variant, with its own HOME, cache and temporary folders, so that every tool starts
 * cold. */
#ifndef PLYBENCH_MEASURE_WORKSPACE_H
#define PLYBENCH_MEASURE_WORKSPACE_H

#include "config/variant.h"
#include "process/capture.h"

typedef struct Workspace Workspace;

/*
 * Writes `variant` into a new folder with its own HOME. All workspaces have paths of one length.
 * Release it with workspace_remove().
 */
int workspace_create(Workspace **out, const Variant *variant, Error *error);
/* The same in `root`, an absolute path of the caller's choice, which is emptied first. */
int workspace_create_at(Workspace **out, const Variant *variant, const char *root, Error *error);
/* Takes up what workspace_create_at() left in `root` on an earlier day. */
Workspace *workspace_reopen(const Manifest *manifest, const char *root) NEVER_NULL;
/* Deletes its files and releases it. NULL is allowed. */
void workspace_remove(Workspace *workspace);
/* Releases it, and leaves its files. */
void workspace_free(Workspace *workspace);

/* Where commands run. */
const char *workspace_folder(const Workspace *workspace);
/* Beside that folder: a place for plybench's own files. */
const char *workspace_root(const Workspace *workspace);
const StringList *workspace_environment(const Workspace *workspace);

/* Runs one of the manifest's commands, unmeasured; see capture_run(). */
int workspace_run(Capture *out, const Workspace *workspace, const char *command, double timeout_s,
                  Error *error);

#endif
