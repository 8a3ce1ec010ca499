/* Tasks that run in parallel and are collected in order, so that the number of threads changes no result. */
#ifndef PLYBENCH_CHESS_PLAY_WORKERS_H
#define PLYBENCH_CHESS_PLAY_WORKERS_H

#include "base/error.h"

enum {
    WORK_ENOUGH = 1
};

/* Each function returns 0, or -1 with an error. */
typedef struct {
    size_t tasks;
    size_t workers;
    void *context;
    /* Runs on any thread; no two calls at once have the same `worker`. */
    int (*perform)(void *context, size_t worker, size_t task, Error *error);
    /* Runs for one performed task at a time, in their order. After WORK_ENOUGH it is not called again. */
    int (*collect)(void *context, size_t task, Error *error);
} Work;

/* Stops at the first failure, and on an interrupt. */
int work_run(const Work *work, Error *error);

#endif
