/* SIGINT, SIGTERM and SIGHUP as a request to stop, so that processes and workspaces are cleaned up first. */
#ifndef PLYBENCH_BASE_INTERRUPT_H
#define PLYBENCH_BASE_INTERRUPT_H

#include "base/error.h"

#include <stdbool.h>

/* Called before anything is made that needs cleaning up. Until then the signals end plybench at once. */
int interrupt_catch(Error *error);
bool interrupt_requested(void);
/* Becomes readable, for good, on a request; put it in every poll(). It is -1 before interrupt_catch(). */
int interrupt_descriptor(void);
/* -1 with "interrupted" if a stop was requested, else 0. */
int interrupt_check(Error *error);
/* For a job that failed: if that was on a request, `error` becomes "interrupted; " and the advice. Returns
 * -1. */
int interrupt_advise(Error *error, const char *advice);
/* Dies of the signal that was caught, as the parent expects. Returns if there was none. */
void interrupt_resend(void);

#endif
