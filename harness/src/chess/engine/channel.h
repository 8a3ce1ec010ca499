/* Lines to and from a running process, in bounded time and memory. SIGPIPE must be ignored. */
#ifndef PLYBENCH_CHESS_ENGINE_CHANNEL_H
#define PLYBENCH_CHESS_ENGINE_CHANNEL_H

#include "process/process.h"

enum {
    CHANNEL_LINE_LIMIT = 64 << 10,
    CHANNEL_REPLY_LIMIT = 4 << 20,
    CHANNEL_REPLY_LINES = 50000
};

typedef enum {
    CHANNEL_LINE,
    CHANNEL_CLOSED,
    CHANNEL_TIMED_OUT,
    CHANNEL_LONG_LINE,
    CHANNEL_FLOODED,
    CHANNEL_INTERRUPTED
} ChannelEvent;

/* Start from {0}; release with channel_free(). */
typedef struct {
    Process process;
    bool is_open;
    bool errors_ended;
    Str unsent;
    Str unread;
    size_t read_offset;
    Str tail; /* the end of both output streams since channel_begin() */
    size_t reply_bytes, reply_lines;
    double deadline;
} Channel;

int channel_open(Channel *channel, const ProcessSpec *spec, Error *error);
/* Gives the process `grace_s` to end by itself, then kills all of it. `end` may be NULL. */
void channel_close(ProcessEnd *end, Channel *channel, double grace_s);
void channel_free(Channel *channel);

/* Starts the clock and the limits of one exchange. */
void channel_begin(Channel *channel, double timeout_s);
/* Never blocks: what the pipe does not take now is written while waiting for a line. */
void channel_send(Channel *channel, const char *text);
/* On CHANNEL_LINE the caller frees `*out`, which is printable and has no white space at its end. */
ChannelEvent channel_read_line(char **out, Channel *channel);
/* Printable. The caller frees it. */
char *channel_last_output(const Channel *channel) NEVER_NULL;

#endif
