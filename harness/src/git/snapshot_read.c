#include "git/snapshot_internal.h"

#include "base/file.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum {
    MOST_FILES = 1000000
};

static int find_tree(git_tree **out, bool *is_submodule, const Repo *repo, const Commit *commit,
                     const char *folder, Error *error)
{
    git_tree *top;
    git_tree_entry *entry = NULL;
    *out = NULL;
    *is_submodule = false;
    if (commit_read_tree(&top, repo, &commit->id, error) < 0)
        return -1;
    if (!*repo->prefix && !*folder) {
        *out = top;
        return 0;
    }
    char *path = path_join(repo->prefix, folder);
    int status = git_tree_entry_bypath(&entry, top, path);
    const git_error *last = git_error_last();
    bool is_absent = status == GIT_ENOTFOUND && last && last->klass == GIT_ERROR_TREE;
    int result = status < 0 && !is_absent ? git_missing(error, repo, "cannot read the commit's files") : 0;
    *is_submodule = entry && git_tree_entry_type(entry) == GIT_OBJECT_COMMIT;
    if (entry && git_tree_entry_type(entry) == GIT_OBJECT_TREE &&
        git_tree_lookup(out, repo->git, git_tree_entry_id(entry)) < 0)
        result = git_missing(error, repo, path);
    free(path);
    git_tree_entry_free(entry);
    git_tree_free(top);
    return result;
}

static int refuse_submodule(const char *folder, Error *error)
{
    return error_set(error, "%s is a submodule; examine it by itself, with --repo", folder);
}

int snapshot_find_tree(git_tree **out, const Repo *repo, const Commit *commit, const char *folder,
                       Error *error)
{
    bool is_submodule;
    if (find_tree(out, &is_submodule, repo, commit, folder, error) < 0)
        return -1;
    return is_submodule ? refuse_submodule(folder, error) : 0;
}

int snapshot_is_submodule(bool *out, const Repo *repo, const Commit *commit, const char *folder, Error *error)
{
    *out = false;
    Commit committed = *commit;
    if (commit_is_working_tree(commit) && !repo_has_head(repo))
        return 0;
    if (commit_is_working_tree(commit) && revision_resolve(&committed, repo, "HEAD", error) < 0)
        return -1;
    git_tree *tree;
    int result = find_tree(&tree, out, repo, &committed, folder, error);
    git_tree_free(tree);
    return result;
}

static bool is_safe_name(const char *name)
{
    return *name && !strchr(name, '/') && !str_equal(name, ".") && !str_equal(name, "..") &&
           strcasecmp(name, ".git") != 0;
}

bool paths_reach(const StringList *paths, const char *path)
{
    for (size_t i = 0; i < paths->count; i++) {
        if (path_is_within(path, paths->items[i]) || path_is_within(paths->items[i], path))
            return true;
    }
    return false;
}

/* With `paths` NULL, all of it. */
static int add_tree(Snapshot *snapshot, const git_tree *tree, const char *folder, const StringList *paths,
                    Error *error)
{
    int result = 0;
    for (size_t i = 0; result == 0 && i < git_tree_entrycount(tree); i++) {
        const git_tree_entry *entry = git_tree_entry_byindex(tree, i);
        const char *name = git_tree_entry_name(entry);
        char *path = mem_format("%s%s%s", folder, *folder ? "/" : "", name);
        if (paths && !paths_reach(paths, path)) {
            free(path);
            continue;
        }
        git_tree *subtree = NULL;
        if (!is_safe_name(name))
            result = error_set(error, "refusing the tree entry \"%s\", which git would not check out either",
                               path);
        else if (strlen(path) >= PATH_MAX || snapshot->files.count >= MOST_FILES)
            result = error_set(error, "the tree is past the limit of %d files or of %d bytes a path",
                               MOST_FILES, PATH_MAX);
        else if (git_tree_entry_type(entry) != GIT_OBJECT_TREE)
            snapshot_put(snapshot, (SnapshotFile){.path = mem_strdup(path),
                                                  .mode = (FileMode)git_tree_entry_filemode(entry),
                                                  .blob = digest_from_oid(git_tree_entry_id(entry))});
        else if (git_tree_lookup(&subtree, snapshot->repo->git, git_tree_entry_id(entry)) < 0)
            result = git_missing(error, snapshot->repo, path);
        else
            result = add_tree(snapshot, subtree, path, paths, error);
        git_tree_free(subtree);
        free(path);
    }
    return result;
}

int commit_read_tree(git_tree **out, const Repo *repo, const Digest *commit, Error *error)
{
    git_oid id = digest_to_oid(commit);
    git_commit *found = NULL;
    *out = NULL;
    bool is_read = git_commit_lookup(&found, repo->git, &id) == 0 && git_commit_tree(out, found) == 0;
    git_commit_free(found);
    return is_read ? 0 : git_missing(error, repo, "cannot read the commit's files");
}

static int require_working_tree(const Repo *repo, Error *error)
{
    if (repo_is_bare(repo))
        return error_set(error, "%s is a bare repository, which has no working tree; name a revision",
                         repo->folder);
    return 0;
}

static int add_working_tree(Snapshot *snapshot, const StringList *paths, Error *error)
{
    Commit head = {0};
    if (require_working_tree(snapshot->repo, error) < 0 ||
        (repo_has_head(snapshot->repo) && revision_resolve(&head, snapshot->repo, "HEAD", error) < 0))
        return -1;
    snapshot->commit = head.id;
    return snapshot_add_working_tree(snapshot, paths, error);
}

int snapshot_read(Snapshot *out, const Repo *repo, const Commit *commit, const char *folder, Error *error)
{
    *out = (Snapshot){.repo = repo, .place = path_join(repo->prefix, folder), .commit = commit->id};
    if (commit_is_working_tree(commit)) {
        bool is_submodule;
        if (snapshot_is_submodule(&is_submodule, repo, commit, folder, error) < 0)
            return -1;
        return is_submodule ? refuse_submodule(folder, error)
                            : add_working_tree(out, &(StringList){.items = &out->place, .count = 1}, error);
    }
    git_tree *tree;
    if (snapshot_find_tree(&tree, repo, commit, folder, error) < 0)
        return -1;
    int result = tree ? add_tree(out, tree, "", NULL, error) : 0;
    git_tree_free(tree);
    return result;
}

int snapshot_read_paths(Snapshot *out, const Repo *repo, const Commit *commit, const StringList *paths,
                        Error *error)
{
    *out = (Snapshot){.repo = repo, .commit = commit->id};
    if (commit_is_working_tree(commit))
        return add_working_tree(out, paths, error);
    git_tree *top;
    int result =
        commit_read_tree(&top, repo, &commit->id, error) < 0 ? -1 : add_tree(out, top, "", paths, error);
    git_tree_free(top);
    return result;
}

int snapshot_list_folder(StringList *out, const Repo *repo, const Commit *commit, const char *folder,
                         Error *error)
{
    if (commit_is_working_tree(commit)) {
        char *path = path_join(repo->folder, folder);
        int result = require_working_tree(repo, error);
        if (result == 0 && folder_exists(path))
            result = folder_list(out, path, error);
        free(path);
        return result;
    }
    git_tree *tree;
    if (snapshot_find_tree(&tree, repo, commit, folder, error) < 0)
        return -1;
    for (size_t i = 0; tree && i < git_tree_entrycount(tree); i++)
        strings_add(out, git_tree_entry_name(git_tree_entry_byindex(tree, i)));
    git_tree_free(tree);
    return 0;
}
