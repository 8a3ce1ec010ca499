/* Which program a command is about. */
#ifndef PLYBENCH_COMMAND_PROGRAMS_H
#define PLYBENCH_COMMAND_PROGRAMS_H

#include "command/project.h"

/* Keeps the ports of --program, if that is given. Fails if neither list has one. `others` may be NULL. */
int project_choose_program(PortList *ports, PortList *others, const Project *project, Error *error);
/*
 * For the commands that take one job at a time. It keeps the ports of --program, if any; and if nothing has
 * been asked for, the ports outside programs/, unless there are none. `names` are the ports asked for.
 */
void project_keep_one_job(PortList *ports, const Project *project, const StringList *names);

#endif
