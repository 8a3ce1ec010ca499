/* `plybench validate --replay`. */
#ifndef PLYBENCH_COMMAND_VALIDATE_REPLAY_H
#define PLYBENCH_COMMAND_VALIDATE_REPLAY_H

#include "measure/building/kept_build.h"

/*
 * Passes standard input to the port, and prints all that it says. A timeout of 0 is the manifest's. Returns
 * an exit status, or -1.
 */
int validate_replay(const KeptBuild *build, double timeout_s, Error *error);

#endif
