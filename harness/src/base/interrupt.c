#include "base/interrupt.h"

#include "base/clock.h"

#include <errno.h>
#include <signal.h>
#include <stdatomic.h>
#include <sys/eventfd.h>
#include <unistd.h>

static atomic_int caught_signal;
static atomic_int wake_up = -1;

static void note_signal(int number)
{
    int saved = errno;
    uint64_t one = 1;
    caught_signal = number;
    if (write(wake_up, &one, sizeof one) < 0)
        _exit(128 + number);
    errno = saved;
}

int interrupt_catch(Error *error)
{
    static const int signals[] = {SIGINT, SIGTERM, SIGHUP};
    if (wake_up >= 0)
        return 0;
    wake_up = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
    if (wake_up < 0)
        return error_errno(error, "eventfd");
    for (size_t i = 0; i < COUNT_OF(signals); i++) {
        struct sigaction previous, action = {.sa_handler = note_signal};
        if (sigaction(signals[i], NULL, &previous) < 0)
            return error_errno(error, "sigaction");
        bool is_under_nohup = signals[i] == SIGHUP && previous.sa_handler == SIG_IGN;
        if (!is_under_nohup && sigaction(signals[i], &action, NULL) < 0)
            return error_errno(error, "sigaction");
    }
    return clock_watch_for_pauses(error);
}

bool interrupt_requested(void)
{
    return caught_signal != 0;
}

int interrupt_descriptor(void)
{
    return wake_up;
}

int interrupt_check(Error *error)
{
    return interrupt_requested() ? error_set(error, "interrupted") : 0;
}

int interrupt_advise(Error *error, const char *advice)
{
    return interrupt_requested() ? error_set(error, "interrupted; %s", advice) : -1;
}

void interrupt_resend(void)
{
    if (interrupt_requested() && signal(caught_signal, SIG_DFL) != SIG_ERR)
        raise(caught_signal);
}
