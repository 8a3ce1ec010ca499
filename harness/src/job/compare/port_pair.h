/* One port on the two sides of a comparison, and its validation on both. */
#ifndef PLYBENCH_JOB_COMPARE_PORT_PAIR_H
#define PLYBENCH_JOB_COMPARE_PORT_PAIR_H

#include "job/job.h"
#include "measure/building/builder.h"
#include "result/comparing/comparison.h"

typedef struct {
    const Port *base_port, *head_port; /* `base_port` is NULL for an added port */
    Builder base, head;
    bool is_same; /* so it is only checked against the reference */
    bool awaits_validation;
    StringList barred; /* the workloads that a fault on either side could falsify */
} PortPair;

/*
 * If it awaits one, adds the validation and any change of status to `out`, and fills `barred`. Base is
 * validated only to learn whether a failure of head is new, or before its engine is timed.
 */
int port_pair_validate(Comparison *out, Job *job, PortPair *pair, Error *error);
/* Whether a step that both sides have can be timed. If not, `out` is told why. */
int port_pair_admit(bool *can_compare, Comparison *out, const PortPair *pair, const Step *step, Error *error);

#endif
