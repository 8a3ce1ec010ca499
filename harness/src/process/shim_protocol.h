/*
 * What plybench and its shim (harness/shim/) say to each other.
 *
 *   shim keep|linger CORE|any PROGRAM [ARGUMENT]...
 *       Runs the program as a subreaper. When it ends, or when plybench hangs up the lifeline or dies, kills
 *       every descendant, then sends a ShimReport down the lifeline. `linger` first lets busy orphans finish.
 *       CORE is the id of the one core that all of them run on.
 *
 *   shim time|count REPORT_FILE INPUT_FILE COMMAND [WORK REST]
 *       What hyperfine runs. Writes a ShimReport for the command's whole tree to the file, and exits 0.
 *       `count` also counts instructions. Orphans that still run pass to the `linger` shim above it.
 *       The command's process group runs for WORK microseconds, is stopped for REST, and so on.
 *
 * The kernel kills the program or command if its shim dies. process/reaper.h ends the rest of the tree.
 */
#ifndef PLYBENCH_PROCESS_SHIM_PROTOCOL_H
#define PLYBENCH_PROCESS_SHIM_PROTOCOL_H

#include <stdint.h>

enum {
    SHIM_LIFELINE = 3
};

typedef struct {
    int64_t wait_status;
    int64_t cpu_microseconds; /* from keep and linger: of orphans only */
    int64_t max_rss_bytes;    /* likewise */
    int64_t instructions;     /* 0 if not counted */
    int64_t killed_orphans;
    char idle_orphan_name[16]; /* from linger: of one that it gave up waiting for */
} ShimReport;

#endif
