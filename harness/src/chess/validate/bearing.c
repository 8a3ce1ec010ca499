#include "chess/validate/bearing.h"

#include "chess/validate/validate.h"

bool fault_could_falsify(const Fault *fault, const char *step)
{
    /* No workload asks for the status; and a variant that has the wrong feature is not the one it is named.
     */
    if (str_equal(fault->kind, "status") || str_equal(fault->kind, "feature"))
        return str_equal(fault->kind, "feature");
    /* A workload rests on its own stage and on those before it. */
    StageId last = str_equal(step, "perft")    ? STAGE_PERFT
                   : str_equal(step, "search") ? STAGE_SEARCH
                                               : STAGE_PROPERTIES;
    for (StageId later = last + 1; later < STAGE_COUNT; later++)
        if (str_equal(fault->stage, stage_names[later]))
            return false;
    return true;
}
