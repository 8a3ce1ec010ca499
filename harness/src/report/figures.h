/* What a reading says, in numbers and in words. */
#ifndef PLYBENCH_REPORT_FIGURES_H
#define PLYBENCH_REPORT_FIGURES_H

#include "base/units.h"
#include "report/document.h"
#include "report/survey.h"
#include "result/change.h"

/* All NAN with no samples. */
typedef struct {
    double median, least, most;
    size_t count;
} Spread;

/* What the feature did to one metric of one step. */
typedef struct {
    double before, after; /* the means of the pairs, so that they agree with the ratio */
    Interval ratio;
    Verdict verdict;
    double least_effect;
    bool is_together; /* the sides shared a core */
    size_t pairs;     /* 0 if a side is missing, and then the ratio and verdict mean nothing */
} Cost;

/* NULL for a step that has only `after`. */
const Result *reading_before(const Reading *reading);
const Result *reading_after(const Reading *reading);
/* A build or an analyzer, as against the count of lines and the workloads. */
bool reading_is_toolchain(const Reading *reading);
bool reading_is_timed(const Reading *reading);
Cost reading_cost(const Reading *reading, Metric metric);
/* `after` less `before`, for a metric of `loc`. NAN if `reading` is NULL or a side is missing. */
double reading_added(const Reading *reading, Metric metric);
/* `result` may be NULL. */
Spread result_spread(const Result *result, Metric metric);

/* Undecided, and with an interval so wide that it would only mislead the eye. */
bool cost_lacks_pairs(const Cost *cost);
Tone cost_tone(const Cost *cost);
/* "+1.2% to +8.0%" */
Figure cost_interval(const Cost *cost);

/* In the metric's unit; a dash for NAN. */
Figure figure_of(Metric metric, double value);
/* The same, with its sign. */
Figure figure_signed(Metric metric, double value);
/* "2026-01-31 09:30 UTC" */
Figure figure_moment(const Timestamp *timestamp);
/* The short commit id; for a night, or with no commit, the date too. */
Figure figure_origin(const StoredRun *run);

/* "a, b and c"; a long list ends in "and 4 more". The caller frees it. */
char *figure_list(const StringList *names) NEVER_NULL;

/* "CPU time", "memory" */
const char *metric_words(Metric metric);
/* "timed out" */
const char *status_words(Status status);
Tone status_tone(Status status);

/* Two cells, for the port and the step; the second says so if the reading is from an older commit or night.
 */
void table_reading_cells(Table *table, const Reading *reading);
/* A cell with the median and range, or with the status if there are no samples. `result` may be NULL. */
void table_result_cell(Table *table, const Result *result, Metric metric);
/* Two cells, for before and after: the figures of the cost, or else the statuses. */
void table_cost_cells(Table *table, const Reading *reading, const Cost *cost, Metric metric);
/* Notes on the last cell that what it shows is older, unless the run is current. */
void table_note_age(Table *table, const Survey *survey, const StoredRun *run);

#endif
