/* What `compare` found. */
#ifndef PLYBENCH_RESULT_COMPARING_COMPARISON_H
#define PLYBENCH_RESULT_COMPARING_COMPARISON_H

#include "git/revision.h"
#include "result/comparing/question.h"
#include "result/validation.h"

typedef enum {
    PORT_COMPARED,
    PORT_UNCHANGED,
    PORT_ADDED,
    PORT_REMOVED,
    PORT_ABSENT
} PortStatus;

const char *port_status_name(PortStatus status);

typedef struct {
    char *name;
    PortStatus status;
    StringList added_steps, removed_steps;
    char *former_name;     /* in base, if that is another; else NULL */
    json_t *renamed_steps; /* head's name under each of base's; may be NULL */
} ComparedPort;

/* What base measures, and head lacks or skips. */
typedef struct {
    char *port;
    char *step;         /* "" for the whole port */
    StringList metrics; /* of the step's own; none for the whole step */
} Loss;

/* "PORT STEP", with the first few metrics. The caller frees the result. */
char *loss_words(const Loss *loss) NEVER_NULL;

/* Owns all that it points to. Release it with comparison_free(). */
typedef struct {
    char *summary;
    double budget_s;
    double
        needed_budget_s; /* that should settle what it could not tell; NAN if none is needed, or would do */
    double least_effect; /* NAN if it was not recorded */
    bool has_commits;
    Commit base, head;
    VEC(ComparedPort) ports;
    VEC(Loss) losses;
    QuestionList questions;
    ChangeList changes;    /* sorted */
    UnitChangesList units; /* of each build or analyzer that regressed */
    StepRemarkList remarks;
    ValidationList validations; /* of head */
} Comparison;

/*
 * Ends each question by what was found, and adds any that the findings bear on and the list lacks: for a
 * stored comparison, all of them. Call it once, when all else is filled in. The verdicts below go by the
 * questions.
 */
void comparison_settle(Comparison *comparison);
/* Regressed if any answer is; else inconclusive if a question that counts has none; else unchanged. */
Verdict comparison_verdict(const Comparison *comparison);
/* Whether a question ended open while it looked far worse. */
bool comparison_has_alarming_question(const Comparison *comparison);
/* That, and no other shows a regression. */
bool comparison_could_not_tell(const Comparison *comparison);
/* What --strict fails for: a step that is untimed, flaky or lost, or a port that is absent. */
bool comparison_has_lapse(const Comparison *comparison);
/* Appends "PORT STEP" of each step that was due and could not be compared. */
void comparison_list_untimed(StringList *out, const Comparison *comparison);
/* Whether that is all of them, and none shows a regression. */
bool comparison_is_void(const Comparison *comparison);
/* "regressed", "inconclusive" or "ok" */
const char *comparison_status_name(const Comparison *comparison);
/* METRIC_COUNT finds a change of status. NULL if there is none. */
const Change *comparison_find(const Comparison *comparison, const char *step, Metric metric);
/* The largest measured change that gates with this verdict; NULL if there is none. */
const Change *comparison_largest_move(const Comparison *comparison, Verdict verdict);
extern const Field commit_fields[], comparison_fields[];
json_t *comparison_to_json(const Comparison *comparison) NEVER_NULL;
void comparison_free(Comparison *comparison);

#endif
