/* The project being examined: a git repository, or a plain folder such as an unpacked archive. It is only
 * read. */
#ifndef PLYBENCH_GIT_REPO_H
#define PLYBENCH_GIT_REPO_H

#include "base/error.h"

#include <stdbool.h>

typedef struct Repo Repo;

/*
 * Opens the project around `start`: the nearest folder at or above it that has a port.json or ports in
 * langs/, or else the top of the repository, or else `start` itself. Release it with repo_free().
 */
int repo_open(Repo **out, const char *start, Error *error);
void repo_free(Repo *repo);

/* Absolute. For a bare repository, its git folder. */
const char *repo_folder(const Repo *repo);
/* The top of the working tree, which may lie above the project. NULL for a bare repository. */
const char *repo_top(const Repo *repo);
/* False for a plain folder, and before the first commit. */
bool repo_has_head(const Repo *repo);
bool repo_is_bare(const Repo *repo);

#endif
