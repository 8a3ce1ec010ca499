#include "chess/pgn/source.h"

#include "base/interrupt.h"

#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    READ_SIZE = 64 << 10,
    WINDOW_SIZE = 4 * PGN_LOOKAHEAD
};

static int read_piece(PgnSource *source, Error *error)
{
    struct pollfd watched[] = {{source->descriptor, POLLIN, 0}, {interrupt_descriptor(), POLLIN, 0}};
    if (poll(watched, COUNT_OF(watched), -1) < 0 && errno != EINTR)
        return error_errno(error, "cannot wait for %s", source->name);
    if (interrupt_check(error) < 0)
        return -1;
    char piece[READ_SIZE];
    ssize_t length = read(source->descriptor, piece, sizeof piece);
    if (length < 0)
        return errno == EINTR || errno == EAGAIN ? 0 : error_errno(error, "cannot read %s", source->name);
    source->bytes_read += (size_t)length;
    source->is_drained = length == 0;
    if (source->is_drained)
        text_decoder_finish(&source->window, &source->decoder);
    else
        text_decoder_feed(&source->window, &source->decoder, piece, (size_t)length);
    return 0;
}

int pgn_source_refill(PgnSource *source, Error *error)
{
    str_drop_front(&source->window, source->window.length - (size_t)(source->end - source->next));
    int result = 0;
    while (result == 0 && !source->is_drained && source->window.length < WINDOW_SIZE)
        result = read_piece(source, error);
    source->next = str_text(&source->window);
    source->end = source->next + source->window.length;
    return result;
}

static const char *unpacker_for(const char *start)
{
    static const char *const formats[][2] = {
        {"\x28\xB5\x2F\xFD", "zstdcat"},
        {"\x50\x2A\x4D\x18", "zstdcat"},
        {"\x1F\x8B", "zcat"},
        {"BZh9", "bzcat"},
        {"\xFD\x37zXZ", "xzcat"},
        {"PK\x03\x04", "unzip -p"},
    };
    for (size_t i = 0; i < COUNT_OF(formats); i++)
        if (str_starts_with(start, formats[i][0]))
            return formats[i][1];
    return NULL;
}

static bool looks_binary(const PgnSource *source)
{
    size_t controls = 0;
    for (const char *byte = source->next; byte < source->end; byte++)
        controls += (unsigned char)*byte < ' ' && !isspace((unsigned char)*byte);
    return controls > 8 && controls > source->window.length / 20;
}

int pgn_source_open(PgnSource *out, const char *path, Error *error)
{
    bool is_input = str_equal(path, "-");
    *out = (PgnSource){.line = 1, .name = mem_strdup(is_input ? "standard input" : path)};
    out->descriptor = is_input ? fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0) : open(path, O_RDONLY | O_CLOEXEC);
    if (out->descriptor < 0)
        return error_errno(error, "cannot read %s", out->name);
    if (pgn_source_refill(out, error) < 0)
        return -1;
    const char *unpacker = unpacker_for(out->next);
    if (unpacker)
        return error_set(error, "%s is compressed; use: %s FILE | plybench quality --games -", out->name,
                         unpacker);
    return looks_binary(out) ? error_set(error, "%s is not text; export the games as PGN", out->name) : 0;
}

void pgn_source_close(PgnSource *source)
{
    if (source->descriptor >= 0)
        close(source->descriptor);
    str_free(&source->decoder.pending);
    str_free(&source->window);
    free(source->name);
}
