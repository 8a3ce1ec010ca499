/* The formats are those of gitformat-pack(5). */
#include "git/checkout/large_blob.h"

#include "base/file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdint.h>
#include <string.h>
#include <unistd.h>
#include <zlib.h>

enum {
    PIECE = 1 << 16,
    ID_SIZE = DIGEST_LENGTH / 2,
    FAN_OUT_AT = 8,
    IDS_AT = FAN_OUT_AT + 256 * 4,
    LONGEST_DELTA_CHAIN = 4095,
    DEEPEST_ALTERNATE = 5,
    ALTERNATES_SIZE_LIMIT = 1 << 20
};

/* The functions that return bool leave the cause in errno. */
static bool damaged(void)
{
    errno = EBADMSG;
    return false;
}

static bool read_at(int descriptor, void *out, size_t size, uint64_t offset)
{
    ssize_t got = pread(descriptor, out, size, (off_t)offset);
    return got >= 0 && ((size_t)got == size || damaged());
}

static bool read_number(uint64_t *out, int descriptor, size_t size, uint64_t offset)
{
    unsigned char bytes[8];
    *out = 0;
    if (!read_at(descriptor, bytes, size, offset))
        return false;
    for (size_t i = 0; i < size; i++)
        *out = *out << 8 | bytes[i];
    return true;
}

typedef struct {
    z_stream stream;
    int descriptor;
    uint64_t offset;
    bool has_ended, has_failed;
    unsigned char input[PIECE], output[PIECE];
} Inflater;

static Inflater *inflater_create(int descriptor, uint64_t offset)
{
    Inflater *inflater = mem_alloc(1, sizeof *inflater);
    inflater->descriptor = descriptor;
    inflater->offset = offset;
    if (inflateInit(&inflater->stream) != Z_OK)
        mem_exhausted();
    return inflater;
}

/* Returns whether all went well. */
static bool inflater_free(Inflater *inflater)
{
    bool is_sound = inflateEnd(&inflater->stream) == Z_OK && !inflater->has_failed;
    free(inflater);
    return is_sound || damaged();
}

/* Fills `output` with up to `size` bytes. Fewer mean the end. */
static size_t inflater_read(Inflater *inflater, size_t size)
{
    z_stream *stream = &inflater->stream;
    stream->next_out = inflater->output;
    stream->avail_out = (uInt)size;
    while (stream->avail_out > 0 && !inflater->has_ended) {
        if (stream->avail_in == 0) {
            ssize_t got = pread(inflater->descriptor, inflater->input, PIECE, (off_t)inflater->offset);
            stream->next_in = inflater->input;
            stream->avail_in = got > 0 ? (uInt)got : 0;
            inflater->offset += stream->avail_in;
        }
        int status = inflate(stream, Z_NO_FLUSH);
        inflater->has_ended = status != Z_OK;
        inflater->has_failed = status != Z_OK && status != Z_STREAM_END;
    }
    return size - stream->avail_out;
}

/* 0 at the end. */
static unsigned inflater_byte(Inflater *inflater)
{
    return inflater_read(inflater, 1) == 1 ? inflater->output[0] : 0;
}

static bool copy_rest(int out, Inflater *inflater)
{
    for (size_t size; (size = inflater_read(inflater, PIECE)) > 0;) {
        if (file_write_all(out, (const char *)inflater->output, size) < 0)
            return false;
    }
    return true;
}

/* Each bit of `present` says that the next byte of the number is stored. */
static uint64_t take_sparse_number(Inflater *delta, unsigned present)
{
    uint64_t number = 0;
    for (unsigned i = 0; present >> i; i++)
        number |= present >> i & 1 ? (uint64_t)inflater_byte(delta) << 8 * i : 0;
    return number;
}

static bool copy_from_base(int out, int base, Inflater *delta, unsigned instruction)
{
    uint64_t offset = take_sparse_number(delta, instruction & 0xf);
    uint64_t size = take_sparse_number(delta, instruction >> 4 & 0x7);
    for (uint64_t end = offset + (size > 0 ? size : 0x10000); offset < end; offset += PIECE) {
        size_t piece = end - offset < PIECE ? end - offset : PIECE;
        if (!read_at(base, delta->output, piece, offset) ||
            file_write_all(out, (const char *)delta->output, piece) < 0)
            return false;
    }
    return true;
}

static bool apply_delta(int out, int base, Inflater *delta)
{
    for (int sizes_left = 2; sizes_left > 0;)
        sizes_left -= !(inflater_byte(delta) & 0x80);
    bool is_well = true;
    for (unsigned instruction; is_well && (instruction = inflater_byte(delta));)
        is_well = instruction & 0x80 ? copy_from_base(out, base, delta, instruction)
                                     : file_write_all(out, (const char *)delta->output,
                                                      inflater_read(delta, instruction)) == 0;
    return is_well;
}

typedef struct {
    int index, data;
    const char *target; /* the file that is being written */
} Pack;

static bool find_offset(uint64_t *out, int index, const unsigned char *id)
{
    uint64_t signature, count;
    if (!read_number(&signature, index, 8, 0) || signature != 0xff744f6300000002 ||
        !read_number(&count, index, 4, IDS_AT - 4))
        return false;
    for (uint64_t low = 0, high = count; low < high;) {
        uint64_t middle = low + (high - low) / 2, offsets_at = IDS_AT + count * (ID_SIZE + 4);
        unsigned char found[ID_SIZE];
        if (!read_at(index, found, ID_SIZE, IDS_AT + middle * ID_SIZE))
            return false;
        int order = memcmp(found, id, ID_SIZE);
        if (order == 0)
            return read_number(out, index, 4, offsets_at + middle * 4) &&
                   (*out <= INT32_MAX ||
                    read_number(out, index, 8, offsets_at + count * 4 + (*out & INT32_MAX) * 8));
        if (order < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return damaged();
}

/* Moves `*offset` past an entry's header. `*base` is where a delta's base is, and else 0. */
static bool read_entry_header(uint64_t *offset, uint64_t *base, const Pack *pack)
{
    uint64_t start = *offset, byte;
    bool is_well = read_number(&byte, pack->data, 1, (*offset)++);
    git_object_t type = (git_object_t)(byte >> 4 & 0x7);
    while (is_well && byte & 0x80)
        is_well = read_number(&byte, pack->data, 1, (*offset)++);
    *base = 0;
    if (is_well && type == GIT_OBJECT_REF_DELTA) {
        unsigned char id[ID_SIZE];
        is_well = read_at(pack->data, id, ID_SIZE, *offset) && find_offset(base, pack->index, id);
        *offset += ID_SIZE;
    } else if (is_well && type == GIT_OBJECT_OFS_DELTA) {
        uint64_t distance = UINT64_MAX;
        do {
            is_well = read_number(&byte, pack->data, 1, (*offset)++);
            distance = (distance + 1) << 7 | (byte & 0x7f);
        } while (is_well && byte & 0x80);
        *base = start - distance;
    }
    return is_well;
}

static int open_unnamed_file(const char *beside)
{
    char *folder = path_parent(beside), *path = path_join(folder, "XXXXXX");
    int descriptor = mkostemp(path, O_CLOEXEC);
    if (descriptor >= 0 && unlink(path) < 0) {
        close(descriptor);
        descriptor = -1;
    }
    FREE_ALL(path, folder);
    return descriptor;
}

static bool write_packed(int out, const Pack *pack, uint64_t offset, int depth)
{
    uint64_t base_offset;
    if (depth > LONGEST_DELTA_CHAIN || !read_entry_header(&offset, &base_offset, pack))
        return damaged();
    int base = base_offset ? open_unnamed_file(pack->target) : -1;
    bool is_well = !base_offset || (base >= 0 && write_packed(base, pack, base_offset, depth + 1));
    if (is_well) {
        Inflater *inflater = inflater_create(pack->data, offset);
        is_well = base_offset ? apply_delta(out, base, inflater) : copy_rest(out, inflater);
        is_well = inflater_free(inflater) && is_well;
    }
    if (base >= 0)
        close(base);
    return is_well;
}

typedef struct {
    int out;
    const char *target;
    const Digest *blob;
    bool is_found;
} BlobSearch;

static bool try_pack(BlobSearch *search, const char *folder, const char *index_name)
{
    char *index_path = path_join(folder, index_name);
    char *data_path = mem_format("%.*spack", (int)(strlen(index_path) - strlen("idx")), index_path);
    Pack pack = {open(index_path, O_RDONLY | O_CLOEXEC), open(data_path, O_RDONLY | O_CLOEXEC),
                 search->target};
    git_oid id = digest_to_oid(search->blob);
    uint64_t offset;
    search->is_found = pack.index >= 0 && pack.data >= 0 && find_offset(&offset, pack.index, id.id);
    bool is_well = !search->is_found || write_packed(search->out, &pack, offset, 0);
    if (pack.index >= 0)
        close(pack.index);
    if (pack.data >= 0)
        close(pack.data);
    FREE_ALL(data_path, index_path);
    return is_well;
}

static bool try_loose(BlobSearch *search, const char *objects)
{
    char *path = mem_format("%s/%.2s/%s", objects, search->blob->text, search->blob->text + 2);
    int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    free(path);
    if (descriptor < 0)
        return true;
    Inflater *inflater = inflater_create(descriptor, 0);
    while (inflater_byte(inflater) != '\0')
        search->is_found = true;
    bool is_well = !search->is_found || copy_rest(search->out, inflater);
    is_well = (inflater_free(inflater) || !search->is_found) && is_well;
    close(descriptor);
    return is_well;
}

static bool try_folder(BlobSearch *search, const char *objects, int depth)
{
    char *packs = path_join(objects, "pack"), *alternates_path = path_join(objects, "info/alternates");
    StringList names = {0};
    Str alternates = {0};
    Error ignored; /* Neither need be there. */
    folder_list(&names, packs, &ignored);
    if (depth < DEEPEST_ALTERNATE)
        file_read(&alternates, alternates_path, ALTERNATES_SIZE_LIMIT, &ignored);
    bool is_well = try_loose(search, objects);
    for (size_t i = 0; !search->is_found && i < names.count; i++)
        is_well = !str_ends_with(names.items[i], ".idx") || try_pack(search, packs, names.items[i]);
    for (char *rest = alternates.data; !search->is_found && rest && *rest;) {
        char *other = path_join(objects, strsep(&rest, "\n"));
        is_well = try_folder(search, other, depth + 1);
        free(other);
    }
    str_free(&alternates);
    strings_free(&names);
    FREE_ALL(alternates_path, packs);
    return is_well;
}

int large_blob_write(bool *is_found, int descriptor, const char *path, const Repo *repo, const Digest *blob,
                     Error *error)
{
    char *objects = path_join(git_repository_commondir(repo->git), "objects");
    BlobSearch search = {descriptor, path, blob, false};
    git_oid written;
    bool is_well = try_folder(&search, objects, 0);
    if (is_well && search.is_found)
        is_well = git_odb_hashfile(&written, path, GIT_OBJECT_BLOB) == 0 &&
                  (str_equal(digest_from_oid(&written).text, blob->text) || damaged());
    int result = 0;
    if (!is_well && errno == EBADMSG)
        result = error_set(error, "the object %s in %s is damaged; see: git fsck", blob->text, objects);
    else if (!is_well)
        result = error_errno(error, "cannot write %s", path);
    *is_found = search.is_found;
    free(objects);
    return result;
}
