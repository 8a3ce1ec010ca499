/* Each step of each port over time, kept apart by machine. */
#ifndef PLYBENCH_REPORT_HISTORY_H
#define PLYBENCH_REPORT_HISTORY_H

#include "config/scenario.h"
#include "store/reading/reading.h"

/* A series of lines, or of one of the project's own metrics, has that in the place of time, and no memory. */
typedef enum {
    TRACK_TIME,
    TRACK_MEMORY,
    TRACK_COUNT
} Track;

/* One measurement. Later runs that reuse it add no point: a repeated figure is no new evidence. */
typedef struct {
    Digest id, setup, tree;
    const StoredRun *first_run, *last_run; /* that used it */
    const char *feature;                   /* one of its series' */
    bool is_ok;
    double values[TRACK_COUNT]; /* the medians of `after`, or NAN */
} Point;

/* A run that measured a point, or reused it. */
typedef struct {
    const StoredRun *run;
    size_t point;
} PointUse;

typedef struct Series {
    const char *machine;
    char *program, *port, *step;
    StepKind kind;
    bool is_suite;       /* of benchmarks, as it was last run */
    StringList features; /* all have the same `after`, and so the same trend */
    VEC(Point) points;
    size_t newest;          /* the point that the last run used */
    VEC(PointUse) uses;     /* the last of each occasion */
    VEC(struct Series) own; /* one for each of the project's own metrics; they borrow this one's strings */
    Metric metric;          /* of such a one */
} Series;

/* By program, port, step and machine. Release it with history_free(). */
typedef VEC(Series) History;

/* The history points into `runs`. */
int history_load(History *out, Store *store, const StoredRun *runs, size_t run_count, Error *error);
void history_free(History *history);
/* The step of the reference that tells this machine's speed from another's. NULL if there is none. */
const Series *history_calibration(const History *history, const char *machine);

/* In the history's order. */
int series_compare(const Series *left, const Series *right);
const Point *series_newest(const Series *series);
/* The series itself at 0, and then each of its `own`; NULL after the last. */
const Series *series_part(const Series *series, size_t index);
Metric series_metric(const Series *series, Track track);
/* As a comparison would have it: a suite runs for a set time, so its CPU time is muted. */
Threshold series_threshold(const Series *series, const Scenario *scenario, Metric metric);
/* The port's name, or whose the calibration is. */
const char *series_port(const Series *series);

#endif
