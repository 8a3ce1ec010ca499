#include "process/scratch.h"

#include "base/assets.h"
#include "base/file.h"
#include "base/interrupt.h"
#include "text/progress.h"

#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#define NAME_PREFIX "plybench-scratch-"

static struct {
    pthread_mutex_t lock;
    char *folder;
    char *shim;
} scratch = {.lock = PTHREAD_MUTEX_INITIALIZER};

const char *scratch_parent(void)
{
    const char *parent = getenv("TMPDIR");
    return parent && *parent ? parent : "/tmp";
}

/* A folder in use is locked by its process, and the kernel drops the lock however that process ends. */
static int lock_folder(const char *path)
{
    int descriptor = open(path, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
    if (descriptor < 0)
        return -1;
    struct stat status;
    if (flock(descriptor, LOCK_EX | LOCK_NB) == 0 && fstat(descriptor, &status) == 0 &&
        status.st_uid == geteuid() && status.st_nlink > 0)
        return descriptor;
    close(descriptor);
    return -1;
}

void scratch_discard(const char *path)
{
    Error error;
    if (folder_remove(path, &error) < 0)
        progress_warn("%s", error.message);
}

static void clear_stale_folders(const char *parent)
{
    StringList names = {0};
    Error ignored; /* A TMPDIR that cannot be listed may still be written to. */
    folder_list(&names, parent, &ignored);
    for (size_t i = 0; i < names.count; i++) {
        if (!str_starts_with(names.items[i], NAME_PREFIX))
            continue;
        char *path = path_join(parent, names.items[i]);
        int lock = lock_folder(path);
        if (lock >= 0) {
            scratch_discard(path);
            close(lock);
        }
        free(path);
    }
    strings_free(&names);
}

/* Another plybench may clear a new folder before it is locked, so this tries again. The lock is never
 * released. */
static char *make_locked_folder(const char *parent, Error *error)
{
    for (int attempt = 0; attempt < 5; attempt++) {
        char *path = path_join(parent, NAME_PREFIX "XXXXXX");
        if (mkdtemp(path) && lock_folder(path) >= 0)
            return path;
        error_write_errno(error, "cannot make a folder in %s (set TMPDIR to another place)", parent);
        free(path);
    }
    return NULL;
}

static int install_shim(const char *folder, Error *error)
{
    const Asset *shim = asset_find("shim");
    char *path = path_join(folder, "shim");
    int result = file_write(path, shim->bytes, shim->length, error);
    if (result == 0 && (chmod(path, 0700) < 0 || access(path, X_OK) < 0))
        result = error_errno(error, "cannot run programs in %s (set TMPDIR to another place)", folder);
    if (result == 0)
        scratch.shim = path;
    else
        free(path);
    return result;
}

static int create(Error *error)
{
    if (interrupt_catch(error) < 0)
        return -1;
    char *parent = realpath(scratch_parent(), NULL);
    if (!parent)
        return error_errno(error, "TMPDIR: %s", scratch_parent());
    clear_stale_folders(parent);
    scratch.folder = make_locked_folder(parent, error);
    free(parent);
    if (!scratch.folder)
        return -1;
    if (atexit(scratch_remove) != 0)
        mem_exhausted();
    return 0;
}

const char *scratch_shim(Error *error)
{
    pthread_mutex_lock(&scratch.lock);
    if (!scratch.shim && (scratch.folder || create(error) == 0))
        install_shim(scratch.folder, error);
    const char *shim = scratch.shim;
    pthread_mutex_unlock(&scratch.lock);
    return shim;
}

const char *scratch_folder(Error *error)
{
    return scratch_shim(error) ? scratch.folder : NULL;
}

void scratch_remove(void)
{
    if (scratch.folder)
        scratch_discard(scratch.folder);
    free(scratch.folder);
    free(scratch.shim);
    scratch.folder = scratch.shim = NULL;
}
