/* A measurement while it is being taken: the samples that count, and the calls that failed. */
#ifndef PLYBENCH_MEASURE_SCHEDULE_TASK_H
#define PLYBENCH_MEASURE_SCHEDULE_TASK_H

#include "config/scenario.h"
#include "measure/building/runner.h"
#include "stats/fisher.h"

enum {
    /* The most that are made to learn whether one side fails more often. */
    CALLS_FOR_FAILURES = 48
};

/* How a pair is taken. */
typedef enum {
    TURN_TOGETHER, /* both sides at once, on one core */
    TURN_ALONE,    /* one after the other, on all cores */
    TURN_UNTIMED   /* likewise, as warm-ups are, for what would disturb a timing */
} Turn;

/* The pairs of one kind. */
typedef struct {
    size_t pairs, failed_pairs;
    double seconds, last_seconds; /* spent on them all, and on the last turn or a guess at the first */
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

/* Fill in the first four. A result that is not ok beforehand is not sampled. Release it with task_free(). */
typedef struct {
    Measurement measurement;
    Threshold thresholds[METRIC_COUNT];
    const Scenario *scenario; /* for the thresholds of the project's own metrics */
    Apart apart;
    const char *only_metric; /* the name of the one that is not muted; NULL for all */
    Turns alone, together, untimed;
    Calls calls[2];
    char *conflict;   /* how it last failed in company */
    size_t leader;    /* the side that went first in the last pair taken alone */
    bool is_long;     /* its warm-ups count as a pair taken alone */
    bool is_given_up; /* it has samples, but fails too often to get more */
    bool is_broken;   /* the second side was found not to work, while the first did */
    bool is_done;
    size_t new_heats, failed_heats; /* of this job */
    /* On a real machine: */
    Runner runners[2];
    bool has_log[2];
    bool is_left_out; /* it turned out not to be wanted, and has no samples */
    bool is_cached;   /* the measurement is from the database, and is not taken again */
} Task;

/* Owns its tasks, which must not outlive their builders. Release it with tasks_free(). */
typedef VEC(Task *) TaskList;

/* Of any metric. */
Threshold task_threshold(const Task *task, Metric metric);
void task_mute_all_but(Task *task, Metric metric);
/* How many of its verdicts can raise an alarm. The project's own metrics count as one. */
size_t task_count_questions(const Task *task);
const Turns *task_turns(const Task *task, Turn turn) NEVER_NULL;
Turns *task_turns_to_change(Task *task, Turn turn) NEVER_NULL;
/* Spent on its pairs of every kind. */
double task_seconds(const Task *task);
/* The most that one side's calls alone took, in the metric of work. */
double task_most_work(const Task *task, size_t side);

/* Whether the side exists, and has not been found not to work. */
bool task_has_side(const Task *task, size_t side);
/* Whether it has two sides that work. */
bool task_has_pairs(const Task *task);

/* Counts a call made alone, and returns whether it succeeded. A side that keeps failing gets that status. */
bool task_count_call(Task *task, size_t side, const Sample *sample);
/* Keeps a good sample of each side that works, taken one after the other. */
void task_keep_pair(Task *task, Turn turn, const Sample samples[2]);
/* From now on the sides run one after the other. */
void task_set_apart(Task *task, Apart cause);
/* Counts both calls, and keeps the pair if both succeeded. Sets the sides apart if they seem to conflict. */
void task_add_together(Task *task, const Sample samples[2]);

/* By how many nice levels the side gives way on a shared core, so that both end at about the same time. */
int task_niceness(const Task *task, size_t side);
/* Of a call that is to end with one of `longer_s`, which is `ratio` times as long. */
int niceness_beside(double longer_s, double ratio);

/* Whether the second side clearly fails more often. Only calls made alone count against it. */
bool task_second_fails_more(const Task *task);
/* On the calls of a side that has failed some. The caller releases it. */
Remark task_remark_on_failures(const Task *task, size_t side);
void task_free(Task *task);
void tasks_free(TaskList *tasks);

#endif
