#include "git/snapshot_internal.h"

#include "base/file.h"
#include "text/progress.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    LARGEST_FILE = 256 << 20
};

static int read_link(Str *out, const char *path, Error *error)
{
    char target[PATH_MAX];
    ssize_t length = readlink(path, target, sizeof target);
    if (length < 0)
        return error_errno(error, "%s", path);
    str_append(out, target, (size_t)length);
    return 0;
}

/* The content is kept, so that an edit made while plybench runs cannot change a subject. */
static int add_from_disk(Snapshot *snapshot, const char *folder, const char *path, Error *error)
{
    char *disk_path = mem_format("%s/%s/%s", snapshot->repo->folder, folder, path);
    struct stat status;
    SnapshotFile file = {0};
    int result = lstat(disk_path, &status) < 0 ? error_errno(error, "%s", disk_path) : 0;
    if (result == 0 && S_ISLNK(status.st_mode)) {
        file.mode = MODE_LINK;
        result = read_link(&file.content, disk_path, error);
    } else if (result == 0 && S_ISREG(status.st_mode)) {
        file.mode = status.st_mode & S_IXUSR ? MODE_EXECUTABLE : MODE_FILE;
        result = file_read(&file.content, disk_path, LARGEST_FILE, error);
    }
    if (result == 0 && file.mode) {
        file.path = mem_strdup(path);
        file.blob = digest_bytes(str_text(&file.content), file.content.length);
        snapshot_put(snapshot, file);
    } else {
        str_free(&file.content);
    }
    free(disk_path);
    return result;
}

static int add_plain_folder(Snapshot *snapshot, const char *folder, const char *below, Error *error)
{
    char *relative = path_join(folder, below), *absolute = path_join(snapshot->repo->folder, relative);
    StringList names = {0};
    int result = folder_exists(absolute) ? folder_list(&names, absolute, error) : 0;
    for (size_t i = 0; result == 0 && i < names.count; i++) {
        char *path = path_join(below, names.items[i]), *rule_path = path_join(relative, names.items[i]);
        char *disk_path = path_join(absolute, names.items[i]);
        struct stat status;
        int is_ignored = 0;
        if (git_ignore_path_is_ignored(&is_ignored, snapshot->repo->git, rule_path) < 0)
            result = git_failure(error, disk_path);
        else if (!is_ignored && lstat(disk_path, &status) == 0 && S_ISDIR(status.st_mode))
            result = add_plain_folder(snapshot, folder, path, error);
        else if (!is_ignored)
            result = add_from_disk(snapshot, folder, path, error);
        free(disk_path);
        free(rule_path);
        free(path);
    }
    strings_free(&names);
    free(absolute);
    free(relative);
    return result;
}

static bool is_outside_sparse_checkout(git_index *index, const char *path)
{
    const git_index_entry *entry = git_index_get_bypath(index, path, 0);
    return entry && (entry->flags_extended & GIT_INDEX_ENTRY_SKIP_WORKTREE);
}

/* After `git rm --cached` the diff calls a file deleted, though it is there as an untracked one. */
static bool is_only_unstaged(const Repo *repo, const char *path)
{
    char *disk_path = path_join(git_repository_workdir(repo->git), path);
    struct stat status;
    int is_ignored = 0;
    char *parent = path_parent(disk_path), *real_parent = realpath(parent, NULL);
    /* A folder that became a link holds no files of its own. */
    bool is_there = str_equal(parent, real_parent) && lstat(disk_path, &status) == 0;
    free(real_parent);
    free(parent);
    free(disk_path);
    return is_there && git_ignore_path_is_ignored(&is_ignored, repo->git, path) == 0 && !is_ignored;
}

/* Removals come first, since a file may have become a folder. */
static int apply_diff(Snapshot *snapshot, git_diff *diff, git_index *index, const char *folder,
                      const char *scope, Error *error)
{
    size_t count = git_diff_num_deltas(diff), skipped = *scope ? strlen(scope) + 1 : 0;
    for (size_t i = 0; i < count; i++) {
        const git_diff_delta *delta = git_diff_get_delta(diff, i);
        const char *path = delta->new_file.path;
        if (delta->status == GIT_DELTA_DELETED && path_is_within(path, scope) && strlen(path) > skipped &&
            !is_outside_sparse_checkout(index, path))
            snapshot_remove(snapshot, path + skipped);
    }
    for (size_t i = 0; i < count; i++) {
        const git_diff_delta *delta = git_diff_get_delta(diff, i);
        const char *path = delta->new_file.path;
        if (!path_is_within(path, scope) ||
            (delta->status == GIT_DELTA_DELETED && !is_only_unstaged(snapshot->repo, path)))
            continue;
        if (str_ends_with(path, "/"))
            progress_warn_once("%s is a git repository of its own, which is left out", path);
        else if (strlen(path) > skipped && add_from_disk(snapshot, folder, path + skipped, error) < 0)
            return -1;
    }
    return 0;
}

static int apply_changes(Snapshot *snapshot, const char *folder, Error *error)
{
    const Repo *repo = snapshot->repo;
    git_diff_options options;
    if (git_diff_options_init(&options, GIT_DIFF_OPTIONS_VERSION) < 0)
        return git_failure(error, "cannot read the working tree");
    char *scope = path_join(repo->prefix, folder);
    options.flags = GIT_DIFF_INCLUDE_UNTRACKED | GIT_DIFF_RECURSE_UNTRACKED_DIRS |
                    GIT_DIFF_IGNORE_SUBMODULES | GIT_DIFF_DISABLE_PATHSPEC_MATCH;
    options.pathspec = (git_strarray){&scope, *scope ? 1 : 0};
    git_object *head = NULL;
    git_index *index = NULL;
    git_diff *diff = NULL;
    int result;
    if ((repo_has_head(repo) && git_revparse_single(&head, repo->git, "HEAD^{tree}") < 0) ||
        git_repository_index(&index, repo->git) < 0 ||
        git_diff_tree_to_workdir_with_index(&diff, repo->git, (git_tree *)head, &options) < 0)
        result = git_failure(error, "cannot read the working tree");
    else
        result = apply_diff(snapshot, diff, index, folder, scope, error);
    git_diff_free(diff);
    git_index_free(index);
    git_object_free(head);
    free(scope);
    return result;
}

int snapshot_apply_working_tree(Snapshot *snapshot, const char *folder, Error *error)
{
    return snapshot->repo->has_git ? apply_changes(snapshot, folder, error)
                                   : add_plain_folder(snapshot, folder, "", error);
}
