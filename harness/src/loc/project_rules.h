/* The rules files that a project adds to the built-in ones. They hold for the whole process. */
#ifndef PLYBENCH_LOC_PROJECT_RULES_H
#define PLYBENCH_LOC_PROJECT_RULES_H

#include "base/error.h"
#include "base/vec.h"

#define PROJECT_RULES_FOLDER ".plybench/languages"

typedef struct {
    char *origin;
    Str text;
} RulesFile;

typedef VEC(RulesFile) RulesFileList;

/*
 * Reads and checks the files of the nearest such folder at or above `start`, which is absolute, within its
 * repository. They replace any read before. Call it while no other thread counts.
 */
int project_rules_load(const char *start, Error *error);
/* Sorted by name. */
const RulesFileList *project_rules(void);

#endif
