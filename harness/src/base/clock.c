#include "base/clock.h"

#include <errno.h>
#include <math.h>
#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define WATCH_INTERVAL_S 0.2
#define LONGEST_GAP_S 1.0
#define SHORTEST_SUSPEND_S 0.1

static struct {
    pthread_mutex_t lock;
    bool is_watched; /* the clock is read so often that a long gap can only be a pause */
    double last_reading;
    double paused_s;
    double suspended_s;
} watch = {.lock = PTHREAD_MUTEX_INITIALIZER};

static atomic_size_t pauses;

static struct timespec read_clock(clockid_t clock)
{
    struct timespec now;
    if (clock_gettime(clock, &now) < 0)
        abort(); /* Linux always has the clocks that are read here. */
    return now;
}

static double read_seconds(clockid_t clock)
{
    struct timespec now = read_clock(clock);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

/* Whichever thread reads the clock first after a pause takes it out, so none sees a deadline pass. */
double clock_seconds(void)
{
    pthread_mutex_lock(&watch.lock);
    double now = read_seconds(CLOCK_MONOTONIC), gap = now - watch.last_reading;
    if (watch.is_watched && gap > LONGEST_GAP_S) {
        watch.paused_s += gap - WATCH_INTERVAL_S;
        pauses++;
    }
    watch.last_reading = now;
    double seconds = now - watch.paused_s;
    pthread_mutex_unlock(&watch.lock);
    return seconds;
}

/* CLOCK_MONOTONIC stands still in a suspend. It is read last, so that a delay here cannot look like one. */
static double read_suspended_seconds(void)
{
    double since_boot = read_seconds(CLOCK_BOOTTIME);
    return since_boot - read_seconds(CLOCK_MONOTONIC);
}

size_t clock_pauses(void)
{
    clock_seconds();
    pthread_mutex_lock(&watch.lock);
    double suspended_s = read_suspended_seconds();
    if (suspended_s > watch.suspended_s + SHORTEST_SUSPEND_S) {
        watch.suspended_s = suspended_s;
        pauses++;
    }
    pthread_mutex_unlock(&watch.lock);
    return pauses;
}

static void note_continuation(int number)
{
    (void)number;
    pauses++;
}

static void *keep_reading(void *unused)
{
    for (;;) {
        poll(NULL, 0, (int)(WATCH_INTERVAL_S * 1000));
        clock_seconds();
    }
    return unused;
}

/* It blocks every signal, since a signal must interrupt the threads that wait for it. Returns an errno value.
 */
static int start_watchdog(void)
{
    sigset_t every_signal, previous;
    sigfillset(&every_signal);
    int cause = pthread_sigmask(SIG_SETMASK, &every_signal, &previous);
    if (cause)
        return cause;
    pthread_t watchdog;
    cause = pthread_create(&watchdog, NULL, keep_reading, NULL);
    if (!cause)
        cause = pthread_detach(watchdog);
    int restoring = pthread_sigmask(SIG_SETMASK, &previous, NULL);
    return cause ? cause : restoring;
}

int clock_watch_for_pauses(Error *error)
{
    struct sigaction action = {.sa_handler = note_continuation, .sa_flags = SA_RESTART};
    if (sigaction(SIGCONT, &action, NULL) < 0)
        return error_errno(error, "sigaction");
    errno = start_watchdog();
    if (errno)
        return error_errno(error, "cannot start a thread (is `ulimit -u` too low?)");
    pthread_mutex_lock(&watch.lock);
    watch.is_watched = true;
    watch.last_reading = read_seconds(CLOCK_MONOTONIC);
    watch.suspended_s = read_suspended_seconds();
    pthread_mutex_unlock(&watch.lock);
    return 0;
}

int clock_milliseconds_until(double deadline)
{
    return (int)fmin(fmax(ceil((deadline - clock_seconds()) * 1000), 0), 1e9);
}

Timestamp clock_timestamp(int64_t unix_seconds)
{
    Timestamp stamp;
    struct tm parts;
    time_t seconds = (time_t)unix_seconds;
    if (!gmtime_r(&seconds, &parts) || !strftime(stamp.text, sizeof stamp.text, "%Y-%m-%dT%H:%M:%SZ", &parts))
        return (Timestamp){"1970-01-01T00:00:00Z"};
    return stamp;
}

Timestamp clock_now(void)
{
    struct timespec now = read_clock(CLOCK_REALTIME);
    Timestamp stamp = clock_timestamp(now.tv_sec);
    size_t zone = strlen(stamp.text) - 1;
    snprintf(stamp.text + zone, sizeof stamp.text - zone, ".%03dZ", (int)(now.tv_nsec / 1000000));
    return stamp;
}
