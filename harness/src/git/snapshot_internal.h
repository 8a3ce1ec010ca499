/* Shared by the files that make snapshots. */
#ifndef PLYBENCH_GIT_SNAPSHOT_INTERNAL_H
#define PLYBENCH_GIT_SNAPSHOT_INTERNAL_H

#include "git/internal.h"
#include "git/snapshot.h"

enum {
    LARGE_FILE = 4 << 20 /* one with more bytes is copied piece by piece */
};

/* Leaves `*out` NULL if the commit has no such folder. */
int snapshot_find_tree(git_tree **out, const Repo *repo, const Commit *commit, const char *folder,
                       Error *error);
int commit_read_tree(git_tree **out, const Repo *repo, const Digest *commit, Error *error);
/* Takes over the file, which replaces any of its path. */
void snapshot_put(Snapshot *snapshot, SnapshotFile file);
/* Whether `path` lies within one of `paths`, or on the way to one. */
bool paths_reach(const StringList *paths, const char *path);
/* Adds the working tree's files that `paths`, from the top of the repository, reach in the snapshot's place.
 */
int snapshot_add_working_tree(Snapshot *snapshot, const StringList *paths, Error *error);
/* The one that holds the file's blob. */
const Repo *snapshot_repo_of(const Snapshot *snapshot, const SnapshotFile *file);

DiskFile *disk_file_create(const char *path, struct timespec modified) NEVER_NULL;
/* Fails if the file on disk is no longer the one that was read. */
int disk_file_check(const SnapshotFile *file, Error *error);
void disk_file_write_change(Error *error, const DiskFile *disk);
#define disk_file_changed(...) (disk_file_write_change(__VA_ARGS__), error_result())

static inline bool times_equal(struct timespec left, struct timespec right)
{
    return left.tv_sec == right.tv_sec && left.tv_nsec == right.tv_nsec;
}

#endif
