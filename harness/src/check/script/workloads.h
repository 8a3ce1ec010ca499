/* Holds the output of a port's timed workloads to the reference's. */
#ifndef PLYBENCH_CHECK_SCRIPT_WORKLOADS_H
#define PLYBENCH_CHECK_SCRIPT_WORKLOADS_H

#include "check/script/plan.h"

/* Gives an oracle, which belongs to the ScriptPlan, to each workload that the reference can be asked. */
int script_watch_workloads(StepList *steps, const void *plan, const Variant *variant, Error *error);

#endif
