#include "measure/building/pool.h"

#include "process/parallel.h"

#include <stdlib.h>

enum {
    /* Two builds of one tree can differ in speed for good, by where their pages lie. Several even that out.
     */
    LEAST_WANTED = 4
};

void pool_add(Pool *pool, Workspace *workspace, double seconds)
{
    VEC_PUSH(&pool->workspaces, workspace);
    pool->seconds_to_add = seconds;
}

bool pool_has_room(const Pool *pool)
{
    size_t count = pool->workspaces.count;
    return !pool->is_closed && (count < LEAST_WANTED || count < parallel_cores());
}

void pool_free(Pool *pool)
{
    for (size_t i = 0; i < pool->workspaces.count; i++)
        workspace_remove(pool->workspaces.items[i]);
    free(pool->workspaces.items);
    *pool = (Pool){0};
}
