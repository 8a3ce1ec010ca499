#include "git/checkout/checkout.h"

#include "base/file.h"
#include "base/interrupt.h"
#include "git/checkout/large_blob.h"
#include "git/snapshot_internal.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/sendfile.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    HELD_BYTES = 4 << 20,
    /* The sizes that the Git LFS specification allows a pointer. */
    SHORTEST_POINTER = 40,
    LONGEST_POINTER = 1023
};

int snapshot_hold(Snapshot *snapshot, Error *error)
{
    size_t total = 0;
    for (size_t i = 0; i < snapshot->files.count; i++) {
        SnapshotFile *file = &snapshot->files.items[i];
        size_t size;
        if (snapshot_content_size(&size, snapshot, file, error) < 0)
            return -1;
        if (file->content.data || total + size > HELD_BYTES)
            continue;
        total += size;
        Str content = {0};
        int result = snapshot_content(&content, snapshot, file, error);
        file->content = content;
        if (result < 0)
            return -1;
    }
    return 0;
}

int snapshot_list_pointers(StringList *out, const Snapshot *snapshot, Error *error)
{
    Str content = {0};
    int result = 0;
    for (size_t i = 0; result == 0 && i < snapshot->files.count; i++) {
        const SnapshotFile *file = &snapshot->files.items[i];
        size_t size;
        str_truncate(&content, 0);
        result = snapshot_content_size(&size, snapshot, file, error);
        if (result == 0 && size >= SHORTEST_POINTER && size <= LONGEST_POINTER)
            result = snapshot_content(&content, snapshot, file, error);
        if (str_starts_with(str_text(&content), "version https://git-lfs."))
            strings_take(out, mem_format("%s is a Git LFS pointer, which is left as it is", file->path));
    }
    str_free(&content);
    return result;
}

time_t checkout_time(void)
{
    return time(NULL) - 2;
}

/* Git trusts what an index says of a file only if the index is the newer. */
static struct timespec time_of(const SnapshotFile *file, time_t time)
{
    bool is_index = str_equal(file->path, ".git/index") || str_ends_with(file->path, "/.git/index");
    return (struct timespec){.tv_sec = time + is_index};
}

static int copy_from_disk(int descriptor, const char *path, const SnapshotFile *file, Error *error)
{
    int source = open(file->disk->path, O_RDONLY | O_CLOEXEC);
    if (source < 0)
        return errno == ENOENT ? disk_file_changed(error, file->disk)
                               : error_errno(error, "%s", file->disk->path);
    ssize_t sent = 1;
    while (sent > 0 || (sent < 0 && errno == EINTR))
        sent = sendfile(descriptor, source, NULL, LARGE_FILE);
    int result = sent < 0 ? error_errno(error, "cannot write %s", path) : disk_file_check(file, error);
    close(source);
    return result;
}

static int write_content(int descriptor, const char *path, const Snapshot *snapshot, const SnapshotFile *file,
                         Error *error)
{
    if (file->disk && !file->content.data)
        return copy_from_disk(descriptor, path, file, error);
    size_t size;
    bool is_written = false;
    if (snapshot_content_size(&size, snapshot, file, error) < 0 ||
        (size > LARGE_FILE && !file->content.data &&
         large_blob_write(&is_written, descriptor, path, snapshot_repo_of(snapshot, file), &file->blob,
                          error) < 0))
        return -1;
    if (is_written)
        return 0;
    Str unpacked = {0};
    const Str *content = file->content.data ? &file->content : &unpacked;
    int result = file->content.data ? 0 : snapshot_content(&unpacked, snapshot, file, error);
    if (result == 0 && file_write_all(descriptor, str_text(content), content->length) < 0)
        result = error_errno(error, "cannot write %s", path);
    str_free(&unpacked);
    return result;
}

static int write_file(const Snapshot *snapshot, const SnapshotFile *file, const char *path, Error *error)
{
    int flags = O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC;
    int descriptor = open(path, flags, file->mode == MODE_EXECUTABLE ? 0777 : 0666);
    if (descriptor < 0)
        return error_errno(error, "cannot write %s", path);
    int result = write_content(descriptor, path, snapshot, file, error);
    return close(descriptor) < 0 && result == 0 ? error_errno(error, "cannot write %s", path) : result;
}

static int write_link(const Snapshot *snapshot, const SnapshotFile *file, const char *path, Error *error)
{
    Str target = {0};
    int result = snapshot_content(&target, snapshot, file, error);
    if (result == 0 && symlink(str_text(&target), path) < 0)
        result = error_errno(error, "cannot check out the link %s", file->path);
    str_free(&target);
    return result;
}

static int write_entry(const Snapshot *snapshot, const SnapshotFile *file, const char *path, time_t time,
                       FileMark *mark, Error *error)
{
    if ((file->mode == MODE_LINK ? write_link : write_file)(snapshot, file, path, error) < 0)
        return -1;
    struct timespec times[2] = {time_of(file, time), time_of(file, time)};
    struct stat status;
    if (utimensat(AT_FDCWD, path, times, AT_SYMLINK_NOFOLLOW) < 0 || (mark && lstat(path, &status) < 0))
        return error_errno(error, "%s", path);
    if (mark)
        *mark = (FileMark){status.st_ino, status.st_ctim};
    return 0;
}

static int make_folders(const Snapshot *snapshot, const char *folder, Error *error)
{
    char *last = NULL;
    int result = folder_make(folder, error);
    for (size_t i = 0; result == 0 && i < snapshot->files.count; i++) {
        const SnapshotFile *file = &snapshot->files.items[i];
        char *path = path_join(folder, file->path);
        char *needed = file->mode == MODE_SUBMODULE ? mem_strdup(path) : path_parent(path);
        result = str_equal(needed, last) ? 0 : folder_make(needed, error);
        FREE_ALL(last, path);
        last = needed;
    }
    free(last);
    return result;
}

/* Every folder is made before any link, so no entry can be written through one. */
int checkout_write(const Snapshot *snapshot, const char *folder, time_t time, FileMark *marks, Error *error)
{
    int result = make_folders(snapshot, folder, error);
    for (size_t i = 0; result == 0 && i < snapshot->files.count; i++) {
        const SnapshotFile *file = &snapshot->files.items[i];
        if (file->mode == MODE_SUBMODULE || (marks && marks[i].inode))
            continue;
        char *path = path_join(folder, file->path);
        result = interrupt_check(error) < 0
                     ? -1
                     : write_entry(snapshot, file, path, time, marks ? &marks[i] : NULL, error);
        free(path);
    }
    return result;
}

typedef struct {
    const Snapshot *snapshot;
    const char *top;
    time_t time;
    mode_t folder_mode;
    const FileMark *marks;
    bool *is_kept;
} TreeReset;

/* The kernel moves the time of the last change on every write, chmod, link and rename, and no call sets it
 * back. */
static bool is_untouched(const TreeReset *pruning, const SnapshotFile *file, const struct stat *status)
{
    const FileMark *mark = &pruning->marks[file - pruning->snapshot->files.items];
    return mark->inode == status->st_ino && times_equal(mark->changed, status->st_ctim) &&
           times_equal(time_of(file, pruning->time), status->st_mtim);
}

static int prune_entry(const TreeReset *pruning, const char *name, Error *error);

static int prune_folder(const TreeReset *pruning, const char *name, const char *path, Error *error)
{
    StringList names = {0};
    int result = folder_list(&names, path, error);
    for (size_t i = 0; result == 0 && i < names.count; i++) {
        char *child = path_join(name, names.items[i]);
        result = prune_entry(pruning, child, error);
        free(child);
    }
    strings_free(&names);
    return result;
}

static int prune_entry(const TreeReset *pruning, const char *name, Error *error)
{
    const SnapshotFile *file = snapshot_find(pruning->snapshot, name);
    bool is_file = file && file->mode != MODE_SUBMODULE;
    char *path = path_join(pruning->top, name);
    struct stat status;
    int result = 0;
    if (lstat(path, &status) < 0)
        result = error_errno(error, "%s", path);
    else if (is_file && is_untouched(pruning, file, &status))
        pruning->is_kept[file - pruning->snapshot->files.items] = true;
    else if (!is_file && status.st_mode == pruning->folder_mode && snapshot_has(pruning->snapshot, name))
        result = prune_folder(pruning, name, path, error);
    else
        result = folder_remove(path, error);
    free(path);
    return result;
}

int checkout_prune(const Snapshot *snapshot, const char *folder, time_t time, FileMark *marks, Error *error)
{
    /* The folder above is new, and so shows the mode that a new folder gets. */
    char *parent = path_parent(folder);
    struct stat status;
    bool *is_kept = mem_alloc(snapshot->files.count + 1, sizeof *is_kept);
    int result =
        stat(parent, &status) < 0
            ? error_errno(error, "%s", parent)
            : prune_entry(&(TreeReset){snapshot, folder, time, status.st_mode, marks, is_kept}, "", error);
    for (size_t i = 0; i < snapshot->files.count; i++) {
        if (!is_kept[i])
            marks[i] = (FileMark){0};
    }
    FREE_ALL(is_kept, parent);
    return result;
}
