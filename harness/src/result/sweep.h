/* Where a step lies in a sweep: one value for each of its workload's `parameters`. */
#ifndef PLYBENCH_RESULT_SWEEP_H
#define PLYBENCH_RESULT_SWEEP_H

#include "text/json.h"

typedef struct {
    char *name;
    char *text;    /* as it stands in the command */
    double number; /* NAN if the manifest gives a string */
} SweepValue;

/* Empty for a step that is in no sweep. Owns its strings; release it with sweep_point_free(). */
typedef VEC(SweepValue) SweepPoint;

/* `value` is a string or a number. */
void sweep_point_add(SweepPoint *point, const char *name, const json_t *value);
SweepPoint sweep_point_copy(const SweepPoint *point);
/* {"size": 1000} */
json_t *sweep_point_to_json(const SweepPoint *point) NEVER_NULL;
/* Puts `parameters`, unless the point is empty. */
void json_put_sweep_point(json_t *entry, const SweepPoint *point);
SweepPoint sweep_point_from_json(json_t *object);
void sweep_point_free(SweepPoint *point);

#endif
