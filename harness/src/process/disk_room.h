/* Tells a command that failed for want of disk space from one that is at fault. */
#ifndef PLYBENCH_PROCESS_DISK_ROOM_H
#define PLYBENCH_PROCESS_DISK_ROOM_H

#include "base/error.h"
#include "base/str.h"

/* Call it when `command` has failed. Fails, with the way out, if the disk is to blame. */
int disk_room_check(const char *command, const Str *output, Error *error);

#endif
