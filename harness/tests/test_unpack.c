#include "support/test.h"

#include "base/file.h"
#include "base/random.h"
#include "chess/pgn/unpack.h"

#include <stdlib.h>
#include <zlib.h>
#include <zstd.h>

enum {
    TEXT_SIZE = 400000, /* several reads, also once it is packed */
    LIMIT = 1 << 20
};

static Str sample_text(void)
{
    Str text = {0};
    Random random = {1};
    while (text.length < TEXT_SIZE)
        str_putc(&text, (char)('a' + random_below(&random, 26)));
    return text;
}

static void put_gzip(Str *out, const char *bytes, size_t length)
{
    Error error;
    const char *path = test_write("part.gz", "");
    gzFile file = gzopen(path, "wb");
    assert_non_null(file);
    assert_int_equal(gzwrite(file, bytes, (unsigned)length), length);
    assert_int_equal(gzclose(file), Z_OK);
    assert_ok(file_read(out, path, LIMIT, &error), error);
}

static void put_zstd(Str *out, const char *bytes, size_t length)
{
    size_t room = ZSTD_compressBound(length);
    char *packed = mem_alloc(room, 1);
    size_t size = ZSTD_compress(packed, room, bytes, length, 1);
    assert_false(ZSTD_isError(size));
    str_append(out, packed, size);
    free(packed);
}

static int unpack(Str *out, const Str *archive, size_t limit, Error *error)
{
    const char *path = test_write("archive", "");
    assert_ok(file_write(path, archive->data, archive->length, error), *error);
    str_truncate(out, 0);
    return unpack_file(out, path, limit, error);
}

static void (*const packers[])(Str *, const char *, size_t) = {put_gzip, put_zstd};

static void archives_of_several_parts_are_read_whole(void **state)
{
    (void)state;
    Error error;
    Str text = sample_text(), archive = {0}, read = {0};
    for (size_t i = 0; i < COUNT_OF(packers); i++) {
        str_truncate(&archive, 0);
        if (packers[i] == put_zstd)
            str_append(&archive, "\x50\x2A\x4D\x18\x04\0\0\0skip", 12);
        packers[i](&archive, text.data, 7);
        packers[i](&archive, text.data, 0);
        packers[i](&archive, text.data + 7, text.length - 7);
        if (packers[i] == put_gzip)
            str_append(&archive, "\0\0\0", 3);
        assert_ok(unpack(&read, &archive, LIMIT, &error), error);
        assert_string_equal(read.data, text.data);
    }
    str_free(&text);
    str_free(&archive);
    str_free(&read);
}

static void a_damaged_archive_never_passes_for_a_short_file(void **state)
{
    (void)state;
    Error error;
    Str text = sample_text(), archive = {0}, read = {0};
    for (size_t i = 0; i < COUNT_OF(packers); i++) {
        str_truncate(&archive, 0);
        packers[i](&archive, text.data, text.length);
        assert_int_equal(unpack(&read, &archive, TEXT_SIZE - 1, &error), -1);
        assert_contains(error.message, "larger than the limit");
        str_puts(&archive, "trailing text");
        assert_int_equal(unpack(&read, &archive, LIMIT, &error), -1);
        assert_contains(error.message, "cannot unpack");
        const size_t lengths[] = {archive.length - sizeof "trailing text", archive.length / 2, 4};
        for (size_t j = 0; j < COUNT_OF(lengths); j++) {
            str_truncate(&archive, lengths[j]);
            assert_int_equal(unpack(&read, &archive, LIMIT, &error), -1);
            assert_contains(error.message, "it is cut short");
        }
    }
    str_free(&text);
    str_free(&archive);
    str_free(&read);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(archives_of_several_parts_are_read_whole),
        cmocka_unit_test(a_damaged_archive_never_passes_for_a_short_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
