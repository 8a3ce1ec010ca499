/* The parts of the report, in its order. Each adds nothing if it has nothing to say. */
#ifndef PLYBENCH_REPORT_SECTIONS_H
#define PLYBENCH_REPORT_SECTIONS_H

#include "report/figures.h"

void section_summary(Document *document, const Survey *survey);
void section_costs(Document *document, const Survey *survey);
void section_strength(Document *document, const Survey *survey);
void section_languages(Document *document, const Survey *survey);
void section_checks(Document *document, const Survey *survey);
void section_comparisons(Document *document, const Survey *survey);
int section_trends(Document *document, const Survey *survey, Store *store, Error *error);
void section_method(Document *document, const Survey *survey);

/* The points of the summary that look back: the last commit or night, and lasting steps. */
void summary_add_changes(Document *document, const Survey *survey);

/* The points of the summary on what the feature buys. */
void summary_add_strength(Document *document, const Survey *survey);

/* What the feature adds to the sources of all the ports that have it, and what was planned for them. */
typedef struct {
    size_t ports, ports_short;
    double files, lines;
    double least_lines, most_lines; /* NAN with no target */
} Additions;

Additions lines_total(const Survey *survey);
/* Files and lines added against the targets. `is_brief` is for a terminal. */
void lines_add_table(Document *document, const Survey *survey, bool is_brief);

/* How many of the feature's costs in CPU time and memory there are, and how many of them are open. */
typedef struct {
    size_t count, inconclusive, least_pairs, most_pairs;
} CostTally;

CostTally costs_tally(const Survey *survey);
/* Says what "inconclusive" means and how to settle it, if any cost is. */
void costs_add_advice(Document *document, const Survey *survey);

/* The times and memory of every step by itself, with no ratio: one is not worked out from such samples. */
void costs_add_alone(Document *document, const Survey *survey);
/* What was odd about how each step was measured. */
void costs_add_remarks(Document *document, const Survey *survey);

/* "pass" is good, "skipped" and "unavailable" are warnings, and all else is bad. */
Tone validation_tone(const char *status);
const char *validation_status(const Finding *validation);
/* Each step that is not ok, with its cause and the last `output_lines` of its output. */
void checks_add_failures(Document *document, const Survey *survey, size_t output_lines);
/* The details of each validation that did not pass. */
void checks_add_faults(Document *document, const FindingList *validations);

#endif
