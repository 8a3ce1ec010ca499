/* What a job does and how hard it tries. The keys are described in schemas/scenario.schema.json. */
#ifndef PLYBENCH_CONFIG_SCENARIO_H
#define PLYBENCH_CONFIG_SCENARIO_H

#include "result/metric.h"
#include "text/json.h"

#define DEFAULT_SCENARIO "quick"
/* Wall time is so much noisier than the rest that only a rule that names it can ask for less. */
#define LEAST_EFFECT_OF_WALL_TIME 0.25

/* As in the schema. */
enum {
    LONGEST_BUDGET_S = 604800,
    LARGEST_LEAST_EFFECT = 100
};

typedef struct {
    json_t *json; /* with the defaults filled in; each part of plybench reads its own section */
    char *name;
    char *chosen_as;     /* the name or file that it was loaded by; NULL for the default */
    char *folder;        /* what its file names are relative to; NULL for a built-in one */
    StringList ports;    /* none: all */
    StringList steps;    /* patterns, for step_matches() */
    const char *feature; /* the one that `before` lacks; may be NULL */
    double budget_s;
    double compare_budget_s;
    size_t min_pairs, max_pairs, compare_max_pairs;
} Scenario;

/*
 * `name` is a file, or scenarios/NAME.json in `project` (which may be NULL), or a built-in scenario. What it
 * leaves out comes from the built-in one that it `extends`, by default quick. Release it with
 * scenario_free().
 */
int scenario_load(Scenario **out, const char *name, const char *project, Error *error);
void scenario_free(Scenario *scenario);

/* Later rules override earlier ones. */
Threshold scenario_threshold(const Scenario *scenario, const char *port, const char *step, Metric metric);

/* In a pattern a * stands for any text within one part, so "analyze:*" leaves out "analyze:mypy:edit". */
bool step_matches(const char *pattern, const char *step);
bool step_matches_any(const StringList *patterns, const char *step);

#endif
