#include "result/step_kind.h"

#include "base/str.h"

#include <string.h>

static const StepKindInfo kinds[STEP_KIND_COUNT] = {
    [STEP_LINES] = {"lines", "Lines", START_NONE, false},
    [STEP_BUILD] = {"build", "Cold build", START_COLD, false},
    [STEP_BUILD_NOOP] = {"build_noop", "Build with nothing to do", START_WARM, false},
    [STEP_BUILD_EDIT] = {"build_edit", "Build after an edit", START_EDITED, false},
    [STEP_ANALYSIS] = {"analysis", "Cold analysis", START_COLD, true},
    [STEP_ANALYSIS_EDIT] = {"analysis_edit", "Analysis after an edit", START_EDITED, true},
    [STEP_ENGINE] = {"engine", NULL, START_BUILT, false},
    [STEP_WORKLOAD] = {"workload", NULL, START_BUILT, false},
    [STEP_CALIBRATION] = {"calibration", NULL, START_BUILT, false},
};

const StepKindInfo *step_kind_info(StepKind kind)
{
    return &kinds[kind];
}

StepKind step_kind_named(const char *name)
{
    StepKind kind = 0;
    while (kind < STEP_KIND_COUNT && !str_equal(kinds[kind].name, name))
        kind++;
    return kind;
}

int step_compare(StepKind left_kind, const char *left, StepKind right_kind, const char *right)
{
    bool are_alike =
        left_kind == right_kind || (kinds[left_kind].is_analysis && kinds[right_kind].is_analysis);
    return are_alike ? strverscmp(left, right) : (int)left_kind - (int)right_kind;
}
