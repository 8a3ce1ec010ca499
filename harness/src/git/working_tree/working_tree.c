/* What `git add --all` would stage. libgit2's diff is not used, since it reads a file of any size whole. */
#include "git/working_tree/stored_form.h"

#include "base/file.h"
#include "git/checkout/submodule.h"
#include "text/progress.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

/* Uncommitted files are kept in memory, so that they may be edited while plybench runs. These bound that. */
enum {
    ALWAYS_KEPT = 64 << 10,
    KEPT_IN_ALL = 2 << 20
};

typedef struct {
    Snapshot *snapshot;
    const Repo *repo;
    const StringList *paths;
    git_index *index; /* NULL for a plain folder */
    time_t indexed_at;
    bool trusts_modes, has_links;
    size_t kept_bytes;
} TreeScan;

/* From the snapshot's folder; NULL if `path` is not in it. */
static const char *name_in_snapshot(const TreeScan *scan, const char *path)
{
    const char *name = path_below(path, snapshot_place(scan->snapshot));
    return name && *name ? name : NULL;
}

static void add_as_staged(TreeScan *scan, const git_index_entry *entry)
{
    const char *name = name_in_snapshot(scan, entry->path);
    if (name)
        snapshot_put(scan->snapshot, (SnapshotFile){.path = mem_strdup(name),
                                                    .mode = (FileMode)entry->mode,
                                                    .blob = digest_from_oid(&entry->id)});
}

static bool is_never_looked_at(const git_index_entry *entry)
{
    return entry->flags & GIT_INDEX_ENTRY_VALID || entry->flags_extended & GIT_INDEX_ENTRY_SKIP_WORKTREE;
}

/* A file written in the same second as the index may have changed since, with nothing to show for it. */
static bool is_as_staged(const TreeScan *scan, const git_index_entry *entry, const struct stat *status)
{
    return git_index_entry_stage(entry) == 0 && !(entry->flags_extended & GIT_INDEX_ENTRY_INTENT_TO_ADD) &&
           entry->file_size == (uint32_t)status->st_size && entry->file_size > 0 &&
           entry->ino == (uint32_t)status->st_ino && entry->ctime.seconds == status->st_ctime &&
           entry->mtime.seconds == status->st_mtime && status->st_mtime < scan->indexed_at &&
           status->st_ctime < scan->indexed_at;
}

static FileMode mode_of(const TreeScan *scan, const git_index_entry *entry, const struct stat *status)
{
    if (S_ISLNK(status->st_mode) || (!scan->has_links && entry && entry->mode == MODE_LINK))
        return MODE_LINK;
    bool is_executable =
        scan->trusts_modes ? status->st_mode & S_IXUSR : entry && entry->mode == MODE_EXECUTABLE;
    return is_executable ? MODE_EXECUTABLE : MODE_FILE;
}

static int add_file(TreeScan *scan, const char *path, const git_index_entry *entry, const struct stat *status,
                    Error *error)
{
    const char *name = name_in_snapshot(scan, path);
    if (!name)
        return 0;
    SnapshotFile file = {.mode = mode_of(scan, entry, status)};
    size_t size = (size_t)status->st_size;
    bool keeps = size <= ALWAYS_KEPT || scan->kept_bytes + size <= KEPT_IN_ALL;
    if (entry && is_as_staged(scan, entry, status))
        file.blob = digest_from_oid(&entry->id);
    else if (stored_form_read(&file, scan->repo, path, status, keeps, error) < 0)
        return -1;
    if (entry && file.content.length > 0 && str_equal(file.blob.text, digest_from_oid(&entry->id).text))
        str_free(&file.content);
    scan->kept_bytes += file.content.length;
    file.path = mem_strdup(name);
    snapshot_put(scan->snapshot, file);
    return 0;
}

/* One that is not checked out is as the index has it. */
static int add_submodule(TreeScan *scan, const git_index_entry *entry, const char *disk_path, Error *error)
{
    const char *name = name_in_snapshot(scan, entry->path);
    SnapshotFile file = {.mode = MODE_SUBMODULE, .blob = digest_from_oid(&entry->id)};
    if (!name)
        return 0;
    if (submodule_read_state(&file, disk_path, error) < 0)
        return error_prefix(error, "the submodule %s", entry->path);
    file.path = mem_strdup(name);
    snapshot_put(scan->snapshot, file);
    return 0;
}

static const git_index_entry *find_entry(const TreeScan *scan, const char *path)
{
    size_t position;
    return scan->index && git_index_find(&position, scan->index, path) == 0
               ? git_index_get_byindex(scan->index, position)
               : NULL;
}

static bool holds_tracked_files(const TreeScan *scan, const char *folder)
{
    char *prefix = mem_format("%s/", folder);
    bool found = scan->index && git_index_find_prefix(NULL, scan->index, prefix) == 0;
    free(prefix);
    return found;
}

static int add_folder(TreeScan *scan, const char *folder, Error *error);

static int add_untracked_folder(TreeScan *scan, const char *path, const char *disk_path, Error *error)
{
    char *git_path = path_join(disk_path, ".git");
    bool is_repository = scan->index && file_exists(git_path);
    free(git_path);
    if (is_repository)
        progress_warn_once("%s/ is a git repository of its own, which is left out", path);
    else if (access(disk_path, R_OK | X_OK) < 0)
        progress_warn_once("%s/ cannot be read, and is left out", path);
    else
        return add_folder(scan, path, error);
    return 0;
}

static int add_path(TreeScan *scan, const char *path, const char *disk_path, Error *error)
{
    const git_index_entry *entry = find_entry(scan, path);
    /* Outside git, a port's folder may be a link. */
    bool follows_link = !scan->index && path_is_within(snapshot_place(scan->snapshot), path);
    struct stat status;
    if (entry && is_never_looked_at(entry))
        return 0;
    if ((follows_link ? stat : lstat)(disk_path, &status) < 0)
        return errno == ENOENT ? 0 : error_errno(error, "%s", disk_path);
    bool is_folder = S_ISDIR(status.st_mode);
    if (!is_folder && !S_ISREG(status.st_mode) && !S_ISLNK(status.st_mode))
        return 0;
    if (is_folder && entry && entry->mode == MODE_SUBMODULE)
        return add_submodule(scan, entry, disk_path, error);
    if (is_folder && holds_tracked_files(scan, path))
        return add_folder(scan, path, error);
    int is_ignored = 0;
    if ((is_folder || !entry) && git_ignore_path_is_ignored(&is_ignored, scan->repo->git, path) < 0)
        return git_failure(error, disk_path);
    if (is_ignored)
        return 0;
    return is_folder ? add_untracked_folder(scan, path, disk_path, error)
                     : add_file(scan, path, entry, &status, error);
}

static int add_folder(TreeScan *scan, const char *folder, Error *error)
{
    char *disk_folder = path_join(scan->repo->top, folder);
    StringList names = {0};
    int result = folder_list(&names, disk_folder, error);
    for (size_t i = 0; result == 0 && i < names.count; i++) {
        char *path = path_join(folder, names.items[i]), *disk_path = path_join(disk_folder, names.items[i]);
        if (strcasecmp(names.items[i], ".git") != 0 && paths_reach(scan->paths, path))
            result = add_path(scan, path, disk_path, error);
        FREE_ALL(disk_path, path);
    }
    strings_free(&names);
    free(disk_folder);
    return result;
}

static bool is_on_unless_set(git_config *config, const char *name)
{
    int value;
    return git_config_get_bool(&value, config, name) < 0 || value;
}

static int start_from_index(TreeScan *scan, Error *error)
{
    git_repository *git = scan->repo->git;
    git_config *config;
    if (git_repository_config(&config, git) < 0)
        return git_failure(error, "cannot read git's settings");
    scan->trusts_modes = is_on_unless_set(config, "core.fileMode");
    scan->has_links = is_on_unless_set(config, "core.symlinks");
    git_config_free(config);

    char *path = path_join(git_repository_path(git), "index");
    struct stat status;
    scan->indexed_at = stat(path, &status) == 0 ? status.st_mtime : 0;
    free(path);
    if (index_read(&scan->index, git, error) < 0)
        return -1;
    for (size_t i = 0; i < git_index_entrycount(scan->index); i++) {
        const git_index_entry *entry = git_index_get_byindex(scan->index, i);
        if (is_never_looked_at(entry) && paths_reach(scan->paths, entry->path))
            add_as_staged(scan, entry);
    }
    return 0;
}

int snapshot_add_working_tree(Snapshot *snapshot, const StringList *paths, Error *error)
{
    TreeScan scan = {.snapshot = snapshot,
                     .repo = snapshot->repo,
                     .paths = paths,
                     .trusts_modes = true,
                     .has_links = true};
    int result = scan.repo->has_git && start_from_index(&scan, error) < 0 ? -1 : add_folder(&scan, "", error);
    git_index_free(scan.index);
    return result;
}
