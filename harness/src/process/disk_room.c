#include "process/disk_room.h"

#include "process/scratch.h"

#include <errno.h>
#include <locale.h>
#include <string.h>
#include <sys/statvfs.h>

enum {
    FULL_DISK_BYTES = 1 << 20
};

static bool is_full(const char *folder)
{
    struct statvfs disk;
    return statvfs(folder, &disk) == 0 && disk.f_blocks > 0 &&
           (disk.f_bavail * disk.f_frsize < FULL_DISK_BYTES || (disk.f_files > 0 && disk.f_favail == 0));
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
    if (is_full(scratch_parent()))
        return error_set(error,
                         "`%.200s` failed, and the disk that holds %s is full; make room, or set TMPDIR",
                         command, scratch_parent());
    /* A compiler deletes its partial output, which leaves only its word for it. */
    int cause = reports(output, ENOSPC) ? ENOSPC : reports(output, EDQUOT) ? EDQUOT : 0;
    if (cause)
        return error_set(error,
                         "`%.200s` failed with \"%s\", so a disk was full; make room in %s, or set TMPDIR",
                         command, strerror(cause), scratch_parent());
    return 0;
}
