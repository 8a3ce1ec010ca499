#include "measure/sweeper.h"

static void *remove_workspace(void *workspace)
{
    workspace_remove(workspace);
    return NULL;
}

void sweeper_remove(Sweeper *sweeper, Workspace *workspace)
{
    sweeper_wait(sweeper);
    workspace_retire(workspace);
    sweeper->is_busy = workspace && pthread_create(&sweeper->thread, NULL, remove_workspace, workspace) == 0;
    if (!sweeper->is_busy)
        workspace_remove(workspace);
}

void sweeper_wait(Sweeper *sweeper)
{
    if (sweeper->is_busy)
        pthread_join(sweeper->thread, NULL);
    sweeper->is_busy = false;
}
