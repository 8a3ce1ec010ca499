#include "process/reaper.h"

#include "base/vec.h"
#include "process/descendants.h"

#include <errno.h>
#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

static struct {
    pthread_mutex_t lock; /* held over a spawn, so that a new shim is never taken for an orphan */
    bool is_subreaper;
    VEC(pid_t) spared; /* live shims, and the children that plybench was started with */
} reaper = {.lock = PTHREAD_MUTEX_INITIALIZER};

static size_t find_spared(pid_t id)
{
    size_t index = 0;
    while (index < reaper.spared.count && reaper.spared.items[index] != id)
        index++;
    return index;
}

static void spare_child(const Descendant *process, void *unused)
{
    (void)unused;
    if (process->parent == getpid())
        VEC_PUSH(&reaper.spared, process->id);
}

/* A shell can leave plybench children of its own, as in `plybench run > >(tee log)`. */
static int become_subreaper(void)
{
    siginfo_t ignored;
    bool has_children = waitid(P_ALL, 0, &ignored, WEXITED | WNOHANG | WNOWAIT) == 0;
    if ((has_children && descendants_visit(getpid(), spare_child, NULL) < 0) ||
        prctl(PR_SET_CHILD_SUBREAPER, 1) < 0)
        return errno;
    reaper.is_subreaper = true;
    return 0;
}

int reaper_start(pid_t *shim, int (*spawn)(pid_t *shim, const void *context), const void *context)
{
    pthread_mutex_lock(&reaper.lock);
    int cause = reaper.is_subreaper ? 0 : become_subreaper();
    if (!cause)
        cause = spawn(shim, context);
    if (!cause)
        VEC_PUSH(&reaper.spared, *shim);
    pthread_mutex_unlock(&reaper.lock);
    return cause;
}

int reaper_wait(pid_t shim)
{
    int status = 0;
    for (bool is_there = true; is_there;) {
        if (waitpid(shim, &status, WUNTRACED) < 0)
            is_there = errno == EINTR;
        else
            is_there = WIFSTOPPED(status) && kill(shim, SIGKILL) == 0;
    }
    pthread_mutex_lock(&reaper.lock);
    size_t index = find_spared(shim);
    if (index < reaper.spared.count)
        reaper.spared.items[index] = reaper.spared.items[--reaper.spared.count];
    pthread_mutex_unlock(&reaper.lock);
    return status;
}

/* Nothing below a shim can be in plybench's own session. What belongs to another user cannot be killed. */
static void kill_if_orphan(const Descendant *process, void *found_one)
{
    if (process->parent != getpid() || find_spared(process->id) < reaper.spared.count ||
        getsid(process->id) == getsid(0))
        return;
    if (waitpid(process->id, NULL, WNOHANG) > 0 || kill(process->id, SIGKILL) == 0)
        *(bool *)found_one = true;
}

/* The children of those killed in one round are orphans in the next. */
void reaper_kill_orphans(void)
{
    for (;;) {
        bool found_one = false;
        pthread_mutex_lock(&reaper.lock);
        descendants_visit(getpid(), kill_if_orphan, &found_one);
        pthread_mutex_unlock(&reaper.lock);
        if (!found_one)
            return;
        poll(NULL, 0, 1);
    }
}
