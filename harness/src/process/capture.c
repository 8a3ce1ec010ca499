#include "process/capture.h"

#include "base/clock.h"
#include "base/interrupt.h"
#include "text/text.h"

#include <errno.h>
#include <math.h>
#include <poll.h>
#include <unistd.h>

enum {
    TAIL_BYTES = 4000,
    TAIL_LINES = 40,
    PIPE_BYTES = 65536
};

/* Returns what read() does. */
static ssize_t read_some(Str *output, int descriptor)
{
    char piece[PIPE_BYTES];
    ssize_t length = read(descriptor, piece, sizeof piece);
    if (length > 0)
        str_append(output, piece, (size_t)length);
    if (output->length > 2 * (size_t)CAPTURE_LIMIT)
        str_drop_front(output, output->length - CAPTURE_LIMIT);
    return length;
}

/* The limit is for the orphans of a killed shim, which may write for ever. */
static void read_last_words(Str *output, int descriptor)
{
    for (int i = 0; i < CAPTURE_LIMIT / PIPE_BYTES && read_some(output, descriptor) > 0; i++)
        continue;
}

static int follow(Capture *out, const Process *process, double deadline, const CaptureWatcher *watcher,
                  Error *error)
{
    struct pollfd watched[] = {
        {process->output, POLLIN, 0}, {process->lifeline, POLLIN, 0}, {interrupt_descriptor(), POLLIN, 0}};
    double next_look = watcher ? clock_seconds() : INFINITY;
    for (;;) {
        int ready = poll(watched, COUNT_OF(watched), clock_milliseconds_until(fmin(deadline, next_look)));
        if (ready < 0 && errno != EINTR)
            return error_errno(error, "poll");
        if (interrupt_check(error) < 0)
            return -1;
        if (ready > 0 && watched[0].revents && read_some(&out->output, process->output) == 0)
            watched[0].fd = -1;
        if (ready > 0 && watched[1].revents)
            return 0;
        if (clock_seconds() >= deadline) {
            out->timed_out = true;
            return 0;
        }
        if (watcher && clock_seconds() >= next_look) {
            double pause = watcher->look(process, watcher->context);
            next_look = clock_seconds() + pause;
        }
    }
}

int capture_run(Capture *out, const ProcessSpec *spec, double timeout_s, const CaptureWatcher *watcher,
                Error *error)
{
    *out = (Capture){0};
    ProcessSpec merged = *spec;
    merged.merges_errors = true;
    Process process;
    if (interrupt_check(error) < 0 || process_start(&process, &merged, error) < 0)
        return -1;
    process_close_input(&process);
    double start = clock_seconds();
    int result = follow(out, &process, start + timeout_s, watcher, error);
    out->seconds = clock_seconds() - start;
    read_last_words(&out->output, process.output);
    process_finish(&out->end, &process, 0);
    return result;
}

bool capture_succeeded(const Capture *capture)
{
    return !capture->timed_out && capture->end.exit_code == 0;
}

char *capture_tail(const Capture *capture)
{
    const char *text = str_text(&capture->output);
    size_t length = capture->output.length, start = length, lines = 0;
    while (start > 0 && length - start < TAIL_BYTES && !(text[start - 1] == '\n' && ++lines > TAIL_LINES))
        start--;
    while (start > 0 && start < length && (text[start] & 0xC0) == 0x80)
        start++;
    Str tail = {0};
    text_put_printable(&tail, text + start, length - start);
    str_trim_end(&tail);
    return str_detach(&tail);
}

void capture_free(Capture *capture)
{
    str_free(&capture->output);
}
