/* Ports and steps that have another name in a later revision. */
#ifndef PLYBENCH_CONFIG_RENAMES_H
#define PLYBENCH_CONFIG_RENAMES_H

#include "config/port.h"
#include "config/scenario.h"

/*
 * Gives each port, analyzer and workload of `older` the name that it has in `newer`, so that the two are
 * compared. A name that `newer` lacks goes to a new one with the same folder or the same commands.
 */
int ports_follow_renames(PortList *older, const PortList *newer, Error *error);
/*
 * Appends the patterns of steps, and for each that chose a step of `older` by its former name, one that does
 * so by its new name. `older` may be NULL.
 */
void renames_extend_patterns(StringList *out, const StringList *patterns, const Manifest *older);
/* Makes each threshold that names a port or step of `older` by its former name hold under the new one, and
 * warns. */
void renames_extend_rules(Scenario *scenario, const PortList *older);

#endif
