/* What plybench knows of a program that has a reference: its ports' checks and workloads, and its part of the
 * report. */
#ifndef PLYBENCH_CHECK_CHECKER_H
#define PLYBENCH_CHECK_CHECKER_H

#include "config/scenario.h"
#include "document/document.h"
#include "measure/building/builder.h"
#include "result/measurement.h"
#include "result/validation.h"

/* What a report is made from; see report/dataset.h. */
struct Dataset;

typedef struct {
    double least, most; /* either may be NAN */
} Target;

typedef struct {
    const char *program;             /* NULL if each port has its own, in a program.json */
    const char *feature;             /* the one that it is about */
    Target added_files, added_lines; /* what that was planned to add to a port */
    /* The workload that turns the feature on in `after`, and gives `before` the same input; may be NULL. */
    const char *feature_step;
    const char *const *studies; /* the commands that show what the feature buys; ends with NULL */
    const char *const *stages;  /* of a validation; ends with NULL */
    bool is_of_scripts;         /* as in its validations */
    const char *new_port;       /* JSON: the keys that make a manifest one of its ports; may be NULL */
    /* What a night runs, in order: each is a study with its options. Each, and the list, ends with NULL. */
    const char *const *const *nightly_studies;

    bool (*claims)(const Manifest *manifest);
    /* The one of the port's commands that is validated. */
    Tool (*command)(const Manifest *manifest);
    /* Appends the port's workloads, of kind STEP_ENGINE. Only those that match `patterns` need their input.
     * May be NULL. */
    int (*add_steps)(StepList *out, const Variant *variant, const Scenario *scenario,
                     const StringList *patterns, Error *error);
    /* Holds the manifest's own workloads to the reference. Nothing is run yet. May be NULL. */
    int (*watch_workloads)(StepList *steps, const void *plan, const Variant *variant, Error *error);
    /* A fixed workload of the reference, by which machines can be set side by side. May be NULL. */
    Step (*calibration)(void);

    /* A plan holds the cases, for any number of ports. It must not outlive its scenario. */
    int (*plan_create)(void **out, const Scenario *scenario, Error *error);
    void (*plan_free)(void *plan);
    /* Covers all that a validation depends on. */
    int (*make_key)(Digest *out, const void *plan, const Variant *variant, const char *toolchain,
                    Error *error);
    /* Fails if the variant's reference does, as validate() then would. May be NULL. */
    int (*check_reference)(const void *plan, const Variant *variant, Error *error);
    /* Whatever the port does ends up in `out`. A fault's input is replayed by piping it into `replay`. */
    int (*validate)(Validation *out, const void *plan, const Variant *variant, const Workspace *built,
                    const char *replay, Error *error);
    /* Whether the time of this workload could be false, given the fault. If it is NULL, that of any could. */
    bool (*could_falsify)(const Fault *fault, const char *step);
    /* Whether two variants of the port may be validated at once, on threads that share the plan. May be NULL.
     */
    bool (*validates_in_company)(const Manifest *manifest);

    const char *case_key; /* among a fault's details, the text that names its case; may be NULL */
    void (*draw_case)(Document *document, const char *text);
    /* For a heading; NULL if the step is not one of its own. */
    const char *(*step_title)(const char *step);
    /* What one of its workloads asked, in a few words, which the caller frees. It may be NULL, or return
     * that. */
    char *(*describe_input)(const Measurement *measurement);
    /* From the outcomes of the studies: points for the top of the report, and sections. */
    void (*add_summary)(Document *document, const struct Dataset *dataset);
    void (*add_sections)(Document *document, const struct Dataset *dataset);
} Checker;

/* Listed in cli/commands.c; ends with NULL. A port belongs to the first that claims it. */
extern const Checker *const all_checkers[];

/* Each is NULL if there is none. */
const Checker *checker_of_port(const Manifest *manifest);
const Checker *checker_of_program(const char *program);
const Checker *checker_of_fault(const Fault *fault);
/* "" if it has none. */
const char *port_program_name(const Manifest *manifest);
/* The text that names the fault's case; NULL if it has none. */
const char *fault_case(const Fault *fault);

/* Whether the validation of a port found what could falsify this workload, which then gets no time. */
bool checker_bars(const Manifest *manifest, const Validation *validation, const char *step);
/* What bars it, as a phrase that the caller frees; NULL if nothing does. */
char *checker_explain_bar(const Manifest *manifest, const Validation *validation, const char *step);

/* A seed is at most this, so that every reader of JSON keeps it whole. */
#define LARGEST_SEED ((1LL << 53) - 1)
/* The scenario's, which may ask for a fresh one each time. */
uint64_t validation_seed(const Scenario *scenario);

/* Builds the port, and validates it if it builds. */
int checker_validate(Validation *out, const Checker *checker, const void *plan, Builder *builder,
                     const Scenario *scenario, Error *error);

#endif
