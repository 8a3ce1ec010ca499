/* Holds the output of a port's timed workloads to the reference's. */
#ifndef PLYBENCH_CHECK_SCRIPT_WORKLOADS_H
#define PLYBENCH_CHECK_SCRIPT_WORKLOADS_H

#include "check/script/plan.h"

/* Gives each workload that has an input an oracle, which belongs to the plan. Nothing is run yet. */
int script_watch_workloads(StepList *steps, const ScriptPlan *plan, const Variant *variant, Error *error);

#endif
