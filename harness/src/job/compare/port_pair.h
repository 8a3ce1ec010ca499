/* One port on the two sides of a comparison, and its validation on both. */
#ifndef PLYBENCH_JOB_COMPARE_PORT_PAIR_H
#define PLYBENCH_JOB_COMPARE_PORT_PAIR_H

#include "job/job.h"
#include "measure/building/builder.h"
#include "result/comparing/comparison.h"

typedef struct {
    const Port *base_port, *head_port; /* `base_port` is NULL for an added port */
    Builder base, head;
    bool is_same;      /* so it is only checked against the reference */
    StringList barred; /* the workloads that a fault on either side could falsify */
} PortPair;

/*
 * Adds the validation and any change of status to `out`, and fills `barred`. Base is validated only to learn
 * whether a failure of head is new, or before its engine is timed.
 */
int port_pair_validate(Comparison *out, Job *job, PortPair *pair, Error *error);

#endif
