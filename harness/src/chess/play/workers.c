#include "chess/play/workers.h"

#include "base/interrupt.h"
#include "process/parallel.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>

typedef struct {
    const Work *work;
    pthread_mutex_t lock; /* guards changes to all below */
    size_t tasks_collected;
    bool *is_performed;
    atomic_int result;
    Error *error;
} GameQueue;

static int collect_ready(GameQueue *queue)
{
    const Work *work = queue->work;
    int result = 0;
    while (result == 0 && queue->tasks_collected < work->tasks && queue->is_performed[queue->tasks_collected])
        result = work->collect(work->context, queue->tasks_collected++, queue->error);
    return result;
}

static void run_task(size_t task, size_t worker, void *context)
{
    GameQueue *queue = context;
    if (queue->result != 0)
        return;
    Error error;
    bool failed = queue->work->perform(queue->work->context, worker, task, &error) < 0;
    failed = interrupt_check(&error) < 0 || failed;
    pthread_mutex_lock(&queue->lock);
    queue->is_performed[task] = true;
    if (queue->result == 0)
        queue->result = failed ? error_set(queue->error, "%s", error.message) : collect_ready(queue);
    pthread_mutex_unlock(&queue->lock);
}

int work_run(const Work *work, Error *error)
{
    GameQueue queue = {.work = work,
                       .lock = PTHREAD_MUTEX_INITIALIZER,
                       .is_performed = mem_alloc(work->tasks + 1, sizeof(bool)),
                       .error = error};
    parallel_for(work->tasks, work->workers, run_task, &queue);
    free(queue.is_performed);
    return queue.result < 0 ? -1 : 0;
}
