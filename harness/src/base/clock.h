/* Time, for deadlines and dates. */
#ifndef PLYBENCH_BASE_CLOCK_H
#define PLYBENCH_BASE_CLOCK_H

#include "base/error.h"

#include <stdint.h>

/*
 * From here on pauses are noticed: Ctrl-Z, SIGSTOP, a frozen container, a suspended machine.
 * interrupt_catch() calls it, once.
 */
int clock_watch_for_pauses(Error *error);
/* A count that has risen if there was a pause since the last call. */
size_t clock_pauses(void);

/* Monotonic seconds from an arbitrary start, leaving out pauses of over a second. Safe from any thread. */
double clock_seconds(void);
/* Milliseconds until a clock_seconds() deadline, for poll(); 0 once it has passed. */
int clock_milliseconds_until(double deadline);

typedef struct {
    char text[40];
} Timestamp;

/* As 2026-01-31T09:30:00.123Z, which sorts as text and which SQLite's date functions read. */
Timestamp clock_now(void);
/* The same, to the second. */
Timestamp clock_timestamp(int64_t unix_seconds);

#endif
