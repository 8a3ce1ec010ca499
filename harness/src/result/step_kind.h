/* The kinds of step. One table in step_kind.c describes them all. */
#ifndef PLYBENCH_RESULT_STEP_KIND_H
#define PLYBENCH_RESULT_STEP_KIND_H

#include <stdbool.h>

/* In the order of a run, and of a report. */
typedef enum {
    STEP_LINES,
    STEP_BUILD,
    STEP_BUILD_NOOP,
    STEP_BUILD_EDIT,
    STEP_ANALYSIS,
    STEP_ANALYSIS_EDIT,
    STEP_ENGINE, /* a workload that the port's checker gives, and whose answers it checks */
    STEP_WORKLOAD,
    STEP_CALIBRATION,
    STEP_KIND_COUNT
} StepKind;

/* The workspace that each sample needs. */
typedef enum {
    START_NONE, /* the step runs no command */
    START_COLD,
    START_WARM,   /* the command has run there before */
    START_EDITED, /* and the manifest's edit has been made since */
    START_BUILT
} Start;

typedef struct {
    const char *name;  /* in the database */
    const char *title; /* under which a report ranks all steps of the kind; NULL if each name stands alone */
    Start start;
    bool is_analysis;
} StepKindInfo;

const StepKindInfo *step_kind_info(StepKind kind);
/* STEP_KIND_COUNT for an unknown name. */
StepKind step_kind_named(const char *name);
/* The order in which steps are listed: by kind, then by name. An analyzer's two steps stay together. */
int step_compare(StepKind left_kind, const char *left, StepKind right_kind, const char *right);

#endif
