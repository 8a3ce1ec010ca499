/* How much of the machine this process may use, by its affinity mask and its cgroups (v1 and v2). */
#ifndef PLYBENCH_PROCESS_LIMITS_H
#define PLYBENCH_PROCESS_LIMITS_H

#include <stdbool.h>
#include <stddef.h>

/* The cores in the affinity mask, capped by the CPU quota, rounded down; at least 1. */
size_t limits_cores(void);
/*
 * The id of the index-th core of the affinity mask, counted round from a start that is drawn once per
 * process, so that containers with a quota do not all choose the same cores.
 */
int limits_core_id(size_t index);
bool limits_allow_core(int id);
/* The bytes that new processes can take; INFINITY if nothing tells. */
double limits_free_memory(void);

/* The same from the proc/ and sys/ under `root`, for tests. The quota is in cores, or INFINITY. */
double limits_cpu_quota_under(const char *root);
double limits_free_memory_under(const char *root);

#endif
