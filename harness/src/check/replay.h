/* The command that a fault's replay is piped into, written to work when pasted into the user's shell. */
#ifndef PLYBENCH_CHECK_REPLAY_H
#define PLYBENCH_CHECK_REPLAY_H

#include "config/scenario.h"
#include "config/variant.h"

/*
 * `plybench validate NAME --replay`, which builds the port at the variant's revision and runs it, with the
 * options that it takes to find the port from the current folder. The caller frees it.
 */
char *replay_of_port(const Variant *variant, const Scenario *scenario) NEVER_NULL;
/* Appends a command that the user typed, and that was run in `environment`. */
void replay_put_command(Str *out, const char *command, const StringList *environment);

#endif
