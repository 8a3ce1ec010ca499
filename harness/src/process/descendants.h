/* The processes below one process, from /proc. The shim links this too, so it uses nothing else of plybench.
 */
#ifndef PLYBENCH_PROCESS_DESCENDANTS_H
#define PLYBENCH_PROCESS_DESCENDANTS_H

#include <stdbool.h>
#include <stdint.h>
#include <sys/types.h>

typedef struct {
    pid_t id;
    pid_t parent;
    int64_t cpu_ticks;
    bool is_runnable;
    char name[16]; /* its `comm`, which may hold any byte */
} Descendant;

typedef void (*DescendantVisitor)(const Descendant *process, void *context);

/* Visits each one that is still there. Returns -1 with errno set if /proc cannot be read. */
int descendants_visit(pid_t ancestor, DescendantVisitor visit, void *context);

#endif
