/* Counts as `plybench loc --json` prints them. Release each result with json_decref(). */
#ifndef PLYBENCH_LOC_LOC_JSON_H
#define PLYBENCH_LOC_LOC_JSON_H

#include "loc/census.h"
#include "loc/history.h"
#include "text/json.h"

/* `files`, `not_counted`, `languages` and `total`. */
json_t *loc_json_census(const Census *census) NEVER_NULL;
/* The array `commits`: `id`, `date`, `subject`, the number of `missing` files, and the keys of `total`. */
json_t *loc_json_history(const TallyList *history, const CommitList *commits) NEVER_NULL;

#endif
