/* Workspaces of one variant in one state, so that several cores can sample it at once. */
#ifndef PLYBENCH_MEASURE_BUILDING_POOL_H
#define PLYBENCH_MEASURE_BUILDING_POOL_H

#include "measure/workspace.h"

/* Start from {0}. Release it with pool_free(), which removes the workspaces. */
typedef struct {
    VEC(Workspace *) workspaces;
    double seconds_to_add; /* what the last one took */
    bool is_closed;        /* one could not be made, so no more are tried */
} Pool;

/* Takes over `workspace`. */
void pool_add(Pool *pool, Workspace *workspace, double seconds);
bool pool_has_room(const Pool *pool);
void pool_free(Pool *pool);

#endif
