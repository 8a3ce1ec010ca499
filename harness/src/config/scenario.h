/* What a job does and how hard it tries. The keys are described in schemas/scenario.schema.json. */
#ifndef PLYBENCH_CONFIG_SCENARIO_H
#define PLYBENCH_CONFIG_SCENARIO_H

#include "result/metric.h"
#include "text/json.h"

#define DEFAULT_SCENARIO "quick"
/* After a workload's name, and before the values of its sweep. */
#define FIRST_CALL_SUFFIX ":first"

/* As in the schema. */
enum {
    LONGEST_BUDGET_S = 604800,
    LARGEST_LEAST_EFFECT = 100
};

/* An end that is not given is NAN. */
typedef struct {
    double least, most;
} Range;

/* Where a rule applies after a rename. A NULL `step` stands for all. Owns its strings. */
typedef struct {
    char *port, *step;
} RenamedTarget;

/* One of `thresholds`. A NULL `port`, `step` or `metric` stands for all. */
typedef struct {
    const char *port, *step, *metric;
    double least_effect, least_difference; /* NAN if the rule leaves it as it was */
    Range limits;                          /* on head's own figure */
    bool sets_muted, is_muted;
    VEC(RenamedTarget) renamed;
} ThresholdRule;

typedef struct {
    json_t *json; /* with the defaults filled in; for config/ alone to read */
    char *name;
    char *chosen_as;     /* the name or file that it was loaded by; NULL for the default */
    char *folder;        /* what its file names are relative to; NULL for a built-in one */
    StringList ports;    /* none: all */
    StringList steps;    /* patterns, for step_matches() */
    const char *feature; /* the one that `before` lacks; may be NULL */
    double budget_s;
    double compare_budget_s;
    size_t min_pairs, max_pairs, compare_max_pairs;
    double least_effect;
    VEC(ThresholdRule) rules;
    bool checks_analyzers;
    uint64_t seed; /* of a validation's cases, unless each is to have a fresh one */
    bool wants_fresh_seed;
    Range added_files, added_lines; /* what the feature was planned to add */
} Scenario;

/*
 * `name` is a file, or scenarios/NAME.json in `project` (which may be NULL), or a built-in scenario. What it
 * leaves out comes from the built-in one that it `extends`, by default quick. Release it with
 * scenario_free().
 */
int scenario_load(Scenario **out, const char *name, const char *project, Error *error);
/* From a run's stored document, which it takes over. NULL gives one that sets nothing. It has no name. */
Scenario *scenario_from_stored(json_t *document) NEVER_NULL;
/* The document that a run stores, with what options have changed. It belongs to the scenario. */
const json_t *scenario_to_stored(const Scenario *scenario) NEVER_NULL;
void scenario_free(Scenario *scenario);

/* A key that a checker has added to the schema, for it to parse; NULL if it is not given. */
const json_t *scenario_section(const Scenario *scenario, const char *key);

bool rule_is_for_step(const ThresholdRule *rule, const char *port, const char *step);
/* Later rules override earlier ones. */
Threshold scenario_threshold(const Scenario *scenario, const char *port, const char *step, Metric metric);
Range scenario_limits(const Scenario *scenario, const char *port, const char *step, Metric metric);

/* In a pattern a * stands for any text within one part, so "analyze:*" leaves out "analyze:mypy:edit". */
bool step_matches(const char *pattern, const char *step);
bool step_matches_any(const StringList *patterns, const char *step);

#endif
