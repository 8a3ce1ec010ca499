#include "process/disk_room.h"

#include "process/scratch.h"
#include "text/text.h"

#include <errno.h>
#include <fcntl.h>
#include <locale.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/statvfs.h>
#include <unistd.h>

enum {
    FULL_DISK_BYTES = 1 << 20,
    /* With less room than this, a command that speaks of a full disk is believed. */
    SCANT_BYTES = 256 << 20
};

static bool has_less_room(const char *folder, size_t bytes)
{
    struct statvfs disk;
    return statvfs(folder, &disk) == 0 && disk.f_blocks > 0 &&
           (disk.f_bavail * disk.f_frsize < bytes || (disk.f_files > 0 && disk.f_favail == 0));
}

/* Only asking for the room shows a quota. Past the limit on a file's size, that would kill plybench. */
static bool is_near_quota(const char *folder)
{
    struct rlimit size;
    if (getrlimit(RLIMIT_FSIZE, &size) < 0 || size.rlim_cur < SCANT_BYTES)
        return false;
    int file = open(folder, O_TMPFILE | O_WRONLY | O_CLOEXEC, 0600);
    bool is_near = (file < 0 || fallocate(file, 0, 0, SCANT_BYTES) < 0) && errno == EDQUOT;
    if (file >= 0)
        close(file);
    return is_near;
}

/* The first letter is left out, since Go and Node write it small. */
static bool holds_message(const Str *output, const char *message)
{
    return memmem(str_text(output), output->length, message + 1, strlen(message + 1)) != NULL;
}

/* In English, or in the user's language, which commands inherit. */
static bool reports(const Str *output, int cause)
{
    locale_t locale = newlocale(LC_ALL_MASK, "", (locale_t)0);
    bool found = holds_message(output, strerror(cause)) ||
                 (locale && holds_message(output, strerror_l(cause, locale)));
    if (locale)
        freelocale(locale);
    return found;
}

int disk_room_check(const char *command, const Str *output, Error *error)
{
    if (has_less_room(scratch_parent(), FULL_DISK_BYTES))
        return error_set(error, "`%s` failed, and the disk that holds %s is full; make room, or set TMPDIR",
                         text_excerpt(command).text, scratch_parent());
    /* A compiler deletes its partial output, which leaves its word for it. But a test may say the same. */
    int cause = reports(output, ENOSPC) && has_less_room(scratch_parent(), SCANT_BYTES) ? ENOSPC
                : reports(output, EDQUOT) && is_near_quota(scratch_parent())            ? EDQUOT
                                                                                        : 0;
    if (cause)
        return error_set(error, "`%s` failed with \"%s\", so a disk was full; make room in %s, or set TMPDIR",
                         text_excerpt(command).text, strerror(cause), scratch_parent());
    return 0;
}
