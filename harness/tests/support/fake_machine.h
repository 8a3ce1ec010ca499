/* A simulated machine for the real schedule and statistics. It has no clock but the sum of its samples. */
#ifndef PLYBENCH_TESTS_FAKE_MACHINE_H
#define PLYBENCH_TESTS_FAKE_MACHINE_H

#include "measure/schedule/schedule.h"
#include "result/effect.h"

enum {
    FAKE_MOST_STEPS = 40
};

/* The first side takes a second of CPU time unless `seconds` says otherwise, and 100 bytes. */
typedef struct {
    double ratio; /* the true one, of CPU time and memory */
    double seconds;
    double spread;         /* of the noise of a sample that shares a core; ten times that alone */
    double memory_ratio;   /* if it is another; else 0 */
    double memory_spread;  /* of a step whose peak is erratic; else 0 */
    double ratio_alone;    /* of CPU time, if it is another; else 0 */
    double waits[2];       /* seconds of wall time on top, by side */
    double failures[2];    /* the chance that a call fails */
    double slow_calls;     /* the chance that a call of the second side takes twenty times as long */
    size_t fails_at_call;  /* of the second side, from 1; 0 for never */
    Status end_in_company; /* of the second side */
    bool is_exclusive;
    bool is_workload;     /* else a build, every call of which is cold */
    bool is_engine;       /* a workload such as `perft` */
    bool is_one_hot_loop; /* one call in six is 5 to 20% slower, by its addresses */
    bool is_analyzer;     /* as cold, but ranked apart from the builds */
    const char *ranking;  /* workloads are ranked with those of the same name; may be NULL */
    double startup_s;     /* the part of the second side's time; 0 for a program that has none */
    bool fails_in_heats;
} FakeStep;

/* Fill in the first ones; what is 0 of `cores` and `memory` has a default. Release it with fake_release(). */
typedef struct {
    FakeStep steps[FAKE_MOST_STEPS];
    size_t step_count;
    Random noise;
    size_t cores;
    double memory;
    double least_effect; /* in CPU time */
    /*
     * With real noise, a step's own spread is not used. A short call is noisier than a long one, one process
     * in ten is slow for life, the speed wanders by 13%, and the side that ends last runs at a speed of its
     * own.
     */
    bool has_real_noise;
    bool (*has_enough)(const Task *task, const void *goal); /* may be NULL */
    bool ranks;                                             /* the steps are those of different ports */
    double spread_of_heats;                                 /* of each run in one, on top of its step's */
    double spread_of_speed; /* within a pair or a heat, if it is not the usual one; else 0 */
    double reserve_s, patience_s;
    Task tasks[FAKE_MOST_STEPS];
    size_t calls[FAKE_MOST_STEPS][2], saves[FAKE_MOST_STEPS], finishes[FAKE_MOST_STEPS], most_at_once;
    double clock, done_at[FAKE_MOST_STEPS];
    size_t widest_heat;
    Str order; /* of the first step: a and b for warm-ups, A and B alone, and + for each pair on one core */
} FakeMachine;

void fake_run(FakeMachine *machine, Aim aim, size_t min_pairs, size_t max_pairs, double budget);
/* At the default thresholds. For METRIC_WALL it is the part that CPU time does not explain. */
Effect fake_effect(const FakeMachine *machine, size_t step, Metric metric);
void fake_release(FakeMachine *machine);

#endif
