#include "measure/output/expected.h"

#include "base/file.h"
#include "process/capture.h"
#include "text/json.h"
#include "text/text.h"

#include <string.h>
#include <sys/stat.h>

enum {
    EXPECTED_SIZE_LIMIT = 256 << 20,
    SHOWN_BYTES = 60 /* on each side of the first that differs */
};

/* The file may double when it is decoded, and a call whose output is only a little too long is left to end.
 */
size_t expected_output_limit(const char *folder, const char *file)
{
    char *path = path_join(folder, file);
    struct stat status;
    size_t size =
        stat(path, &status) == 0 && status.st_size <= EXPECTED_SIZE_LIMIT ? (size_t)status.st_size : 0;
    free(path);
    return 2 * size + CAPTURE_LIMIT;
}

static size_t common_length(const Str *left, const Str *right)
{
    size_t length = 0;
    while (length < left->length && length < right->length && left->data[length] == right->data[length])
        length++;
    return length;
}

/* In quotes, with its line end. */
static char *quote_line(const Str *text, size_t start)
{
    if (start >= text->length)
        return mem_strdup("the end");
    size_t length = strcspn(text->data + start, "\n") + 1;
    char *line =
        mem_strndup(text->data + start, length < 2 * (size_t)SHOWN_BYTES ? length : 2 * (size_t)SHOWN_BYTES);
    json_t *string = json_text(line);
    char *quoted = json_compact(string);
    json_decref(string);
    free(line);
    return quoted;
}

static int compare(Str *expected, const char *file, const Str *output, Error *fault)
{
    if (expected->length == output->length && common_length(expected, output) == output->length)
        return 0;
    /* Where the output has returns, those of the file are meant. */
    if (!memchr(str_text(output), '\r', output->length))
        text_decode(expected);
    size_t same = common_length(expected, output), line = 1, start = 0;
    if (expected->length == same && output->length == same)
        return 0;
    for (size_t i = 0; i < same; i++) {
        line += output->data[i] == '\n';
        start = output->data[i] == '\n' ? i + 1 : start;
    }
    start = same - start > SHOWN_BYTES ? same - SHOWN_BYTES : start;
    char *got = quote_line(output, start), *wanted = quote_line(expected, start);
    error_write(fault, "wrong answer: at line %zu its output has %s, and %s has %s", line, got, file, wanted);
    FREE_ALL(got, wanted);
    return -1;
}

int expected_check(const char *folder, const char *file, const Str *output, Error *fault)
{
    char *path = path_join(folder, file);
    Str expected = {0};
    int result = !file_exists(path) || folder_exists(path)
                     ? error_set(fault, "its expect_file, %s, is not there", file)
                     : file_read(&expected, path, EXPECTED_SIZE_LIMIT, fault);
    if (result == 0)
        result = compare(&expected, file, output, fault);
    str_free(&expected);
    free(path);
    return result;
}
