/* One step while it is being sampled: the samples that count, and the calls that failed. */
#ifndef PLYBENCH_MEASURE_SCHEDULE_TRIAL_H
#define PLYBENCH_MEASURE_SCHEDULE_TRIAL_H

#include "config/scenario.h"
#include "measure/sample.h"
#include "stats/fisher.h"

enum {
    /* That can raise an alarm: CPU time, memory, waiting, and how often it fails. */
    QUESTIONS_OF_A_STEP = 4,
    /* The most that are made to learn whether one side fails more often. */
    CALLS_FOR_FAILURES = 48
};

/* Why the two sides do not share a core. */
typedef enum {
    APART_NOT,
    APART_EXCLUSIVE,
    APART_MEMORY,
    APART_SUITE,   /* it is a benchmark suite, which reads its own clock */
    APART_CONFLICT /* it fails in company, and passes alone */
} Apart;

/* The pairs of one kind. */
typedef struct {
    size_t pairs, failed_pairs;
    double seconds, last_seconds; /* spent on them all, and on the last turn */
    bool is_at_look;              /* the last turn reached a count at which sampling may stop */
} Turns;

typedef struct {
    FailureCount alone, together;
    size_t strikes;      /* failures alone since the last good pair */
    char *first_failure; /* which call that was, and how it failed; NULL if none has */
    char daemon[PROCESS_NAME_SIZE];
    double first_cpu_s, first_seconds; /* of the first call that worked */
    double last_seconds;               /* of the last that worked alone */
} Calls;

/*
 * Fill in the first four; a result that is not ok beforehand is not sampled. Release it with trial_free().
 */
typedef struct {
    Measurement measurement;
    Threshold thresholds[METRIC_COUNT];
    const Scenario *scenario; /* for the thresholds of the project's own metrics */
    Apart apart;
    const char *only_metric; /* the name of the one that is not muted; NULL for all */
    Turns alone, together;
    Calls calls[2];
    char *conflict;   /* how it last failed in company */
    size_t leader;    /* the side that went first in the last pair taken alone */
    bool is_given_up; /* it has samples, but fails too often to get more */
    bool is_broken;   /* the second side was found not to work, while the first did */
    bool is_done;
} Trial;

/* Of any metric. */
Threshold trial_threshold(const Trial *trial, Metric metric);
void trial_mute_all_but(Trial *trial, Metric metric);

/* Whether the side exists, and has not been found not to work. */
bool trial_has_side(const Trial *trial, size_t side);
/* Whether it has two sides that work. */
bool trial_has_pairs(const Trial *trial);

/* Counts a call made alone, and returns whether it succeeded. A side that keeps failing gets that status. */
bool trial_count_call(Trial *trial, size_t side, const Sample *sample);
/* Keeps a good sample of each side that works. */
void trial_keep_alone(Trial *trial, const Sample samples[2]);
/* From now on the sides run one after the other. */
void trial_set_apart(Trial *trial, Apart cause);
/* Counts both calls, and keeps the pair if both succeeded. Sets the sides apart if they seem to conflict. */
void trial_add_together(Trial *trial, const Sample samples[2]);

Rest trial_rest(const Trial *trial, size_t side);

/* Whether the second side clearly fails more often. Only calls made alone count against it. */
bool trial_second_fails_more(const Trial *trial);
/* "flaky: failed 1 of 40 calls of base (call 6: exit code 1)", which the caller frees; NULL if none failed.
 */
char *trial_describe_failures(const Trial *trial, size_t side);
/* Replaces the measurement's remarks with what was odd so far. */
void trial_write_remarks(Trial *trial);
void trial_free(Trial *trial);

#endif
