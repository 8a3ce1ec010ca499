/* Independent tasks on several threads. */
#ifndef PLYBENCH_PROCESS_PARALLEL_H
#define PLYBENCH_PROCESS_PARALLEL_H

#include <stddef.h>

/* The cores that this process can keep busy: its affinity mask, capped by its CPU quota. At least 1. */
size_t parallel_cores(void);

/* Calls `task` for each index below `count`, on up to `threads` threads. `worker` tells them apart, from 0.
 */
void parallel_for(size_t count, size_t threads, void (*task)(size_t index, size_t worker, void *context),
                  void *context);

#endif
