/*
 * plybench as the subreaper above its shims: the tree of a shim that is killed is orphaned to it, and ended.
 * Safe from any thread. Every child of plybench must be started through reaper_start().
 */
#ifndef PLYBENCH_PROCESS_REAPER_H
#define PLYBENCH_PROCESS_REAPER_H

#include <sys/types.h>

/* Calls `spawn`, and notes the shim that it started as alive. Both return an errno value. */
int reaper_start(pid_t *shim, int (*spawn)(pid_t *shim, const void *context), const void *context);
/* Reaps a shim that was told to end, killing it if it stops instead. Returns its wait status. */
int reaper_wait(pid_t shim);
/* Kills and reaps all that dead shims left behind. Live shims and their trees are left alone. */
void reaper_kill_orphans(void);

#endif
