/* Reads the kinds of index that libgit2 refuses. The format is that of gitformat-index(5). */
#include "git/internal.h"

#include "base/file.h"

#include <git2/sys/repository.h>
#include <stdint.h>
#include <string.h>

enum {
    INDEX_SIZE_LIMIT = 1 << 30,
    ID_SIZE = DIGEST_LENGTH / 2,
    WORD_BITS = 64
};

/* Once it is broken, everything reads as zero. */
typedef struct {
    const unsigned char *at;
    size_t left;
    bool is_broken;
} ByteCursor;

typedef struct {
    Str bytes;
    VEC(git_index_entry) entries; /* own their paths */
    ByteCursor link;              /* the extension that makes it a split index; `at` is NULL without one */
} IndexFile;

static ByteCursor take(ByteCursor *cursor, size_t size)
{
    cursor->is_broken = cursor->is_broken || size > cursor->left;
    if (cursor->is_broken)
        return (ByteCursor){.is_broken = true};
    ByteCursor part = {cursor->at, size, false};
    cursor->at += size;
    cursor->left -= size;
    return part;
}

static uint64_t take_number(ByteCursor *cursor, size_t size)
{
    ByteCursor part = take(cursor, size);
    uint64_t number = 0;
    for (size_t i = 0; i < part.left; i++)
        number = number << 8 | part.at[i];
    return number;
}

static git_oid take_id(ByteCursor *cursor)
{
    git_oid id = {0};
    for (size_t i = 0; i < ID_SIZE; i++)
        id.id[i] = (unsigned char)take_number(cursor, 1);
    return id;
}

/* From version 4, a path is the one before it, less a number of bytes, and a new end. */
static void take_path(Str *path, ByteCursor *cursor, uint64_t version)
{
    uint64_t dropped = path->length;
    if (version == 4) {
        uint64_t byte = take_number(cursor, 1);
        for (dropped = byte & 0x7f; byte & 0x80; dropped = (dropped + 1) << 7 | (byte & 0x7f))
            byte = take_number(cursor, 1);
    }
    cursor->is_broken = cursor->is_broken || dropped > path->length;
    str_truncate(path, cursor->is_broken ? 0 : path->length - dropped);
    for (uint64_t byte; (byte = take_number(cursor, 1));)
        str_putc(path, (char)byte);
}

static git_index_entry take_entry(ByteCursor *cursor, Str *path, uint64_t version)
{
    size_t start = cursor->left;
    git_index_entry entry = {0};
    entry.ctime.seconds = (int32_t)take_number(cursor, 4);
    entry.ctime.nanoseconds = (uint32_t)take_number(cursor, 4);
    entry.mtime.seconds = (int32_t)take_number(cursor, 4);
    uint32_t *fields[] = {
        &entry.mtime.nanoseconds, &entry.dev, &entry.ino, &entry.mode, &entry.uid, &entry.gid,
        &entry.file_size};
    for (size_t i = 0; i < COUNT_OF(fields); i++)
        *fields[i] = (uint32_t)take_number(cursor, 4);
    entry.id = take_id(cursor);
    entry.flags = (uint16_t)take_number(cursor, 2);
    if (entry.flags & GIT_INDEX_ENTRY_EXTENDED)
        entry.flags_extended = (uint16_t)take_number(cursor, 2);
    take_path(path, cursor, version);
    if (version < 4)
        take(cursor, (8 - (start - cursor->left) % 8) % 8);
    entry.path = mem_strdup(str_text(path));
    return entry;
}

static bool is_named(ByteCursor name, const char *text)
{
    return name.at && memcmp(name.at, text, name.left) == 0;
}

static bool parse(IndexFile *file)
{
    ByteCursor cursor = {(const unsigned char *)str_text(&file->bytes), file->bytes.length, false};
    bool is_known = is_named(take(&cursor, 4), "DIRC");
    uint64_t version = take_number(&cursor, 4), count = take_number(&cursor, 4);
    is_known = is_known && version >= 2 && version <= 4;
    Str path = {0};
    while (is_known && !cursor.is_broken && file->entries.count < count)
        VEC_PUSH(&file->entries, take_entry(&cursor, &path, version));
    str_free(&path);
    while (is_known && !cursor.is_broken && cursor.left > ID_SIZE) {
        ByteCursor name = take(&cursor, 4), body = take(&cursor, take_number(&cursor, 4));
        if (is_named(name, "link"))
            file->link = body;
        else /* An extension whose name starts with a capital may be passed over. */
            is_known = is_named(name, "sdir") || (name.at && *name.at >= 'A' && *name.at <= 'Z');
    }
    return is_known && !cursor.is_broken && cursor.left == ID_SIZE;
}

static int refuse(const char *path, Error *error)
{
    return error_set(error,
                     "%s is damaged, or of a kind that plybench cannot read; to make a new one, in which "
                     "nothing is staged, delete it and run: git reset",
                     path);
}

static int load(IndexFile *file, const char *path, Error *error)
{
    if (file_read(&file->bytes, path, INDEX_SIZE_LIMIT, error) < 0)
        return -1;
    return parse(file) ? 0 : refuse(path, error);
}

static void free_entry(git_index_entry *entry)
{
    free((char *)entry->path);
}

static void free_index_file(IndexFile *file)
{
    VEC_FREE(&file->entries, free_entry);
    str_free(&file->bytes);
}

/* An EWAH bitmap: each marker word gives a run of equal words, and how many plain ones follow. */
static bool *take_bitmap(ByteCursor *cursor, size_t size)
{
    bool *bits = mem_alloc(size + 1, sizeof *bits);
    if (cursor->left == 0)
        return bits;
    take(cursor, 4);
    ByteCursor words = take(cursor, 8 * take_number(cursor, 4));
    take(cursor, 4);
    for (size_t next = 0; words.left > 0 && next < size;) {
        uint64_t marker = take_number(&words, 8);
        for (uint64_t run = (marker >> 1 & UINT32_MAX) * WORD_BITS; run > 0 && next < size; run--)
            bits[next++] = marker & 1;
        for (uint64_t plain = marker >> 33; plain > 0 && words.left > 0; plain--) {
            uint64_t word = take_number(&words, 8);
            for (int bit = 0; bit < WORD_BITS && next < size; bit++)
                bits[next++] = word >> bit & 1;
        }
    }
    return bits;
}

typedef struct {
    git_index *index;
    const git_index_entry *folder;
} SparseFolder;

static int add_sparse_file(const char *below, const git_tree_entry *file, void *context)
{
    const SparseFolder *sparse = context;
    if (git_tree_entry_type(file) == GIT_OBJECT_TREE)
        return 0;
    git_index_entry entry = *sparse->folder;
    char *path = mem_format("%s%s%s", entry.path, below, git_tree_entry_name(file));
    entry.path = path;
    entry.mode = git_tree_entry_filemode(file);
    entry.id = *git_tree_entry_id(file);
    int status = git_index_add(sparse->index, &entry);
    free(path);
    return status;
}

/* A sparse index has one entry for a whole folder that is not checked out. */
static int add_entry(git_index *index, git_repository *git, const git_index_entry *entry, Error *error)
{
    git_tree *tree = NULL;
    int status = entry->mode != GIT_FILEMODE_TREE ? git_index_add(index, entry)
                                                  : git_tree_lookup(&tree, git, &entry->id);
    if (tree)
        status = git_tree_walk(tree, GIT_TREEWALK_PRE, add_sparse_file, &(SparseFolder){index, entry});
    git_tree_free(tree);
    return status < 0 ? git_failure(error, "cannot read the index") : 0;
}

/* The first entries of a split index replace some of the shared one's. `*used` counts them. */
static int add_shared(git_index *index, git_repository *git, IndexFile *split, size_t *used, Error *error)
{
    git_oid id = take_id(&split->link);
    if (git_oid_is_zero(&id))
        return 0;
    char *path = mem_format("%ssharedindex.%s", git_repository_path(git), digest_from_oid(&id).text);
    IndexFile shared = {0};
    int result = load(&shared, path, error);
    bool *is_deleted = take_bitmap(&split->link, shared.entries.count);
    bool *is_replaced = take_bitmap(&split->link, shared.entries.count);
    for (size_t i = 0; result == 0 && i < shared.entries.count; i++) {
        if (split->link.is_broken || (is_replaced[i] && *used == split->entries.count)) {
            result = refuse(path, error);
            break;
        }
        git_index_entry entry = is_replaced[i] ? split->entries.items[(*used)++] : shared.entries.items[i];
        entry.path = shared.entries.items[i].path;
        result = is_deleted[i] ? 0 : add_entry(index, git, &entry, error);
    }
    free_index_file(&shared);
    FREE_ALL(is_deleted, is_replaced, path);
    return result;
}

int index_read(git_index **out, git_repository *git, Error *error)
{
    if (git_repository_index(out, git) == 0)
        return 0;
    if (git_index_new(out) < 0)
        mem_exhausted();
    char *path = path_join(git_repository_path(git), "index");
    IndexFile file = {0};
    size_t next = 0;
    int result = load(&file, path, error);
    if (result == 0 && file.link.at)
        result = add_shared(*out, git, &file, &next, error);
    while (result == 0 && next < file.entries.count)
        result = add_entry(*out, git, &file.entries.items[next++], error);
    if (result == 0 && git_repository_set_index(git, *out) < 0)
        result = git_failure(error, path);
    if (result < 0) {
        git_index_free(*out);
        *out = NULL;
    }
    free_index_file(&file);
    free(path);
    return result;
}
