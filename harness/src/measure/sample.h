/* One run of one command. */
#ifndef PLYBENCH_MEASURE_SAMPLE_H
#define PLYBENCH_MEASURE_SAMPLE_H

#include "measure/workload.h"
#include "measure/workspace.h"
#include "result/measurement.h"

/* Owns its strings. Release it with sample_release(). */
typedef struct {
    Status status;
    int exit_code;
    char *cause;                    /* unless ok */
    char *output;                   /* the end of it, unless ok; may be NULL */
    Str log;                        /* all that was captured, unless ok */
    double values[METRIC_COUNT];    /* 0 where nothing was measured */
    OwnValueList own;               /* the project's own metrics */
    double cpu_s;                   /* of any call, a warm-up too */
    double seconds;                 /* roughly how long it took; 0 if it was not run to its end */
    char daemon[PROCESS_NAME_SIZE]; /* an idle process that it left behind; "" if none */
    bool is_final;                  /* a failure that another try would not mend */
    bool is_void;                   /* it is not to be counted: a pause spoiled it, or it only warmed up */
} Sample;

/* By side. */
typedef Sample SamplePair[2];

typedef struct {
    const char *command;
    double timeout_s;
    const Workload *workload; /* may be NULL */
    const Tool *tool;         /* may be NULL. Of a call that is not measured, only its `exit_code` counts. */
} SampleRequest;

/*
 * A command that fails is a sample with that status; these fail only when plybench cannot do its own part.
 * A timed run gives wall time, CPU time and the largest process's memory. A warm-up gives what would disturb
 * a timing: the memory of all processes at once, and instructions where the machine counts them.
 */
int sample_time(Sample *out, const Workspace *workspace, const SampleRequest *request, Error *error);
int sample_warm_up(Sample *out, const Workspace *workspace, const SampleRequest *request, Error *error);

/* One of several commands that run at once. */
typedef struct {
    Workspace *workspace; /* NULL: it is not run */
    SampleRequest request;
    int core;
    double rest; /* the share of the time for which it is stopped */
    bool is_warm_up;
    Sample *sample; /* gets the paired metrics */
} SharedCall;

int samples_take_together(const SharedCall *calls, size_t count, Error *error);

/* Only the status. A failure's cause starts with `what`, as in "the build failed: exit code 1". */
int sample_unmeasured(Sample *out, const Workspace *workspace, const SampleRequest *request, const char *what,
                      Error *error);

/* A sample of a command that was not run. Takes over `cause`. */
Sample sample_refused(Status status, char *cause);
/* Without the log and the project's own metrics. */
Sample sample_copy(const Sample *sample);
void sample_release(Sample *sample);
/* Adds an ok sample's values to the result; any other becomes the result, whose samples go. */
void sample_record(Result *result, const Sample *sample);

#endif
