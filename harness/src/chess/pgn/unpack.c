#include "chess/pgn/unpack.h"

#include "base/interrupt.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <zlib.h>
#include <zstd.h>

enum {
    READ_SIZE = 64 << 10,
    SIGNATURE_SIZE = 5,
    GZIP_WINDOW_BITS = 16 + MAX_WBITS /* the 16 asks zlib for gzip's header */
};

typedef enum {
    PACKING_NONE,
    PACKING_GZIP,
    PACKING_ZSTD,
    PACKING_OTHER
} Packing;

/* Where a step writes, and how much it wrote. */
typedef struct {
    void *bytes;
    size_t size, length;
} Room;

struct Unpacker {
    char *name;
    int descriptor;
    unsigned char input[READ_SIZE];
    size_t next, end; /* of what is not yet unpacked */
    bool is_drained;  /* nothing follows `end` */
    Packing packing;
    const char *program; /* one that unpacks it */
    bool is_in_frame;    /* an archive may be several, one after another */
    z_stream gzip;
    ZSTD_DCtx *zstd;
};

const char *input_name(const char *path)
{
    return str_equal(path, "-") ? "standard input" : path;
}

/* May read nothing, and then is to be called again. */
static int read_more(Unpacker *unpacker, Error *error)
{
    struct pollfd watched[] = {{unpacker->descriptor, POLLIN, 0}, {interrupt_descriptor(), POLLIN, 0}};
    if (poll(watched, COUNT_OF(watched), -1) < 0 && errno != EINTR)
        return error_errno(error, "cannot wait for %s", unpacker->name);
    if (interrupt_check(error) < 0)
        return -1;
    if (unpacker->next == unpacker->end)
        unpacker->next = unpacker->end = 0;
    ssize_t length = read(unpacker->descriptor, unpacker->input + unpacker->end, READ_SIZE - unpacker->end);
    if (length < 0)
        return errno == EINTR || errno == EAGAIN ? 0 : error_errno(error, "cannot read %s", unpacker->name);
    unpacker->end += (size_t)length;
    unpacker->is_drained = length == 0;
    return 0;
}

static void detect_packing(Unpacker *unpacker)
{
    static const struct {
        const char *signature, *program;
        Packing packing;
    } formats[] = {
        {"\x28\xB5\x2F\xFD", "zstdcat", PACKING_ZSTD},
        {"\x50\x2A\x4D\x18", "zstdcat", PACKING_ZSTD}, /* the skippable frame that pzstd starts with */
        {"\x1F\x8B", "zcat", PACKING_GZIP},
        {"BZh", "bzcat", PACKING_OTHER},
        {"\xFD\x37zXZ", "xzcat", PACKING_OTHER},
        {"PK\x03\x04", "unzip -p", PACKING_OTHER},
        {"7z\xBC\xAF", "7z e -so", PACKING_OTHER},
    };
    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        size_t length = strlen(formats[i].signature);
        if (unpacker->end >= length && memcmp(unpacker->input, formats[i].signature, length) == 0) {
            unpacker->packing = formats[i].packing;
            unpacker->program = formats[i].program;
        }
    }
}

static int start_library(Unpacker *unpacker, Error *error)
{
    bool has_started = true;
    if (unpacker->packing == PACKING_GZIP)
        has_started = inflateInit2(&unpacker->gzip, GZIP_WINDOW_BITS) == Z_OK;
    if (unpacker->packing == PACKING_ZSTD) {
        /* Large databases are packed with `zstd --long`, which the library refuses by default. */
        int widest = ZSTD_dParam_getBounds(ZSTD_d_windowLogMax).upperBound;
        unpacker->zstd = mem_require(ZSTD_createDCtx());
        has_started = !ZSTD_isError(ZSTD_DCtx_setParameter(unpacker->zstd, ZSTD_d_windowLogMax, widest));
    }
    return has_started ? 0 : error_set(error, "cannot start to unpack %s", unpacker->name);
}

int unpacker_open(Unpacker **out, const char *path, Error *error)
{
    Unpacker *unpacker = *out = mem_alloc(1, sizeof *unpacker);
    unpacker->name = mem_strdup(input_name(path));
    unpacker->descriptor =
        str_equal(path, "-") ? fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0) : open(path, O_RDONLY | O_CLOEXEC);
    if (unpacker->descriptor < 0)
        return error_errno(error, "cannot read %s", unpacker->name);
    while (unpacker->end < SIGNATURE_SIZE && !unpacker->is_drained)
        if (read_more(unpacker, error) < 0)
            return -1;
    detect_packing(unpacker);
    if (unpacker->packing == PACKING_OTHER)
        return error_set(error,
                         "%s is compressed, but not with gzip or zstd; pipe `%s FILE` into plybench, and "
                         "give - as the file",
                         unpacker->name, unpacker->program);
    return start_library(unpacker, error);
}

void unpacker_close(Unpacker *unpacker)
{
    if (!unpacker)
        return;
    if (unpacker->descriptor >= 0)
        close(unpacker->descriptor);
    if (unpacker->packing == PACKING_GZIP)
        inflateEnd(&unpacker->gzip);
    ZSTD_freeDCtx(unpacker->zstd);
    free(unpacker->name);
    free(unpacker);
}

/* Each step unpacks what it can of the input, and returns what is wrong with it, or NULL. */
static const char *step_plain(Room *out, Unpacker *unpacker)
{
    size_t held = unpacker->end - unpacker->next;
    out->length = held < out->size ? held : out->size;
    memcpy(out->bytes, unpacker->input + unpacker->next, out->length);
    unpacker->next += out->length;
    return NULL;
}

static const char *step_gzip(Room *out, Unpacker *unpacker)
{
    /* gzip itself lets zeros pad the end. */
    while (!unpacker->is_in_frame && unpacker->next < unpacker->end && unpacker->input[unpacker->next] == 0)
        unpacker->next++;
    if (!unpacker->is_in_frame && unpacker->next == unpacker->end)
        return NULL;
    z_stream *gzip = &unpacker->gzip;
    gzip->next_in = unpacker->input + unpacker->next;
    gzip->avail_in = (uInt)(unpacker->end - unpacker->next);
    gzip->next_out = out->bytes;
    gzip->avail_out = (uInt)out->size;
    int status = inflate(gzip, Z_NO_FLUSH);
    unpacker->next = unpacker->end - gzip->avail_in;
    out->length = out->size - gzip->avail_out;
    unpacker->is_in_frame = status != Z_STREAM_END;
    if (status == Z_STREAM_END)
        status = inflateReset(gzip);
    return status == Z_OK || status == Z_BUF_ERROR ? NULL : gzip->msg ? gzip->msg : zError(status);
}

static const char *step_zstd(Room *out, Unpacker *unpacker)
{
    ZSTD_inBuffer input = {unpacker->input, unpacker->end, unpacker->next};
    ZSTD_outBuffer output = {out->bytes, out->size, 0};
    size_t status = ZSTD_decompressStream(unpacker->zstd, &output, &input);
    out->length = output.pos;
    unpacker->next = input.pos;
    unpacker->is_in_frame = status != 0;
    return ZSTD_isError(status) ? ZSTD_getErrorName(status) : NULL;
}

static int refuse_archive(const Unpacker *unpacker, const char *fault, Error *error)
{
    return error_set(error,
                     "cannot unpack %s: %s; to use the part that is whole, pipe `%s FILE` into plybench, and "
                     "give - as the file",
                     unpacker->name, fault, unpacker->program);
}

int unpacker_read(char *out, size_t *length, size_t size, Unpacker *unpacker, Error *error)
{
    static const char *(*const steps[])(Room *, Unpacker *) = {
        [PACKING_NONE] = step_plain, [PACKING_GZIP] = step_gzip, [PACKING_ZSTD] = step_zstd};
    for (;;) {
        Room output = {out, size < READ_SIZE ? size : READ_SIZE, 0};
        /* Within a frame, a library may hold output though it has taken all the input. */
        bool has_work = unpacker->next < unpacker->end || unpacker->is_in_frame;
        const char *fault = has_work ? steps[unpacker->packing](&output, unpacker) : NULL;
        *length = output.length;
        if (fault)
            return refuse_archive(unpacker, fault, error);
        if (*length > 0)
            return interrupt_check(error);
        if (unpacker->next < unpacker->end)
            continue;
        if (unpacker->is_drained)
            return unpacker->is_in_frame ? refuse_archive(unpacker, "it is cut short", error) : 0;
        if (read_more(unpacker, error) < 0)
            return -1;
    }
}

int unpack_file(Str *out, const char *path, size_t limit, Error *error)
{
    Unpacker *unpacker;
    int result = unpacker_open(&unpacker, path, error);
    for (size_t length = 1, total = 0; result == 0 && length > 0;) {
        char piece[READ_SIZE];
        result = unpacker_read(piece, &length, sizeof piece, unpacker, error);
        total += length;
        if (result == 0 && total > limit)
            result = error_set(error, "%s is larger than the limit of %zu MiB", unpacker->name, limit >> 20);
        if (result == 0)
            str_append(out, piece, length);
    }
    unpacker_close(unpacker);
    return result;
}
