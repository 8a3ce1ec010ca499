#include "loc/disk.h"

#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    MOST_WORKERS = 16,
    FILES_PER_WORKER = 64, /* fewer would not repay compiling the rules again */
    SCRIPT_HEAD_LENGTH = 1024
};

typedef struct {
    CensusFile *files;
    size_t count;
    bool keeps_listings;
    atomic_size_t next;
} FileQueue;

typedef struct {
    FileQueue *queue;
    pthread_t thread;
    Counter *counter;
    Str bytes;
    int result;
    Error error;
} Worker;

/* Replaces `out` with the file's first `size` bytes, or as many as it has. Returns -1 with errno set. */
static int read_start(Str *out, int descriptor, size_t size)
{
    str_truncate(out, 0);
    str_reserve(out, size);
    for (ssize_t got = 1; got != 0 && out->length < size;) {
        got = pread(descriptor, out->data + out->length, size - out->length, (off_t)out->length);
        if (got < 0 && errno != EINTR)
            return -1;
        out->length += got > 0 ? (size_t)got : 0;
    }
    out->data[out->length] = '\0';
    return 0;
}

/* Sets a refusal where the size, or the start of a file with no ending, is enough to tell. */
static int read_if_countable(Worker *worker, CensusFile *file, int descriptor)
{
    struct stat status;
    if (fstat(descriptor, &status) < 0)
        return -1;
    if (!counter_language(worker->counter, file->path)) {
        if (read_start(&worker->bytes, descriptor, SCRIPT_HEAD_LENGTH) < 0)
            return -1;
        if (!counter_knows_script(worker->counter, &worker->bytes))
            file->count.refusal = LOC_UNKNOWN;
    }
    if (!file->count.refusal && status.st_size > LOC_SIZE_LIMIT)
        file->count.refusal = LOC_TOO_LARGE;
    return file->count.refusal ? 0 : read_start(&worker->bytes, descriptor, (size_t)status.st_size);
}

static int count_file(Worker *worker, CensusFile *file)
{
    file->count.refusal = counter_refuse_unread(worker->counter, file->path, file->mode);
    if (file->count.refusal)
        return 0;
    int descriptor = open(file->location, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    int result = 0;
    if (descriptor < 0 || read_if_countable(worker, file, descriptor) < 0)
        result = error_errno(&worker->error, "%s", file->path);
    if (descriptor >= 0)
        close(descriptor);
    if (result < 0 || file->count.refusal)
        return result;
    return counter_count(&file->count, worker->queue->keeps_listings ? &file->listing : NULL, worker->counter,
                         file->path, &worker->bytes, &worker->error);
}

static void *work(void *context)
{
    Worker *worker = context;
    FileQueue *queue = worker->queue;
    worker->result = counter_create(&worker->counter, &worker->error);
    for (size_t i; worker->result == 0 && (i = atomic_fetch_add(&queue->next, 1)) < queue->count;)
        worker->result = count_file(worker, &queue->files[i]);
    counter_free(worker->counter);
    str_free(&worker->bytes);
    return NULL;
}

static size_t workers_for(size_t file_count)
{
    cpu_set_t allowed;
    size_t cores = sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? (size_t)CPU_COUNT(&allowed) : 1;
    size_t useful = file_count / FILES_PER_WORKER + 1, count = cores < useful ? cores : useful;
    return count < MOST_WORKERS ? count : MOST_WORKERS;
}

int disk_count(CensusFile *files, size_t count, bool keeps_listings, Error *error)
{
    FileQueue queue = {.files = files, .count = count, .keeps_listings = keeps_listings};
    Worker *workers = mem_alloc(MOST_WORKERS, sizeof *workers);
    for (size_t i = 0; i < MOST_WORKERS; i++)
        workers[i].queue = &queue;
    /* This thread is the first worker, and does the share of any that cannot start. */
    size_t wanted = workers_for(count), started = 1;
    while (started < wanted && pthread_create(&workers[started].thread, NULL, work, &workers[started]) == 0)
        started++;
    work(&workers[0]);
    int result = 0;
    for (size_t i = 0; i < started; i++) {
        if (i > 0)
            pthread_join(workers[i].thread, NULL);
        if (workers[i].result < 0)
            result = error_set(error, "%s", workers[i].error.message);
    }
    free(workers);
    return result;
}
