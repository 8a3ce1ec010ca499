#include "config/manifest_search.h"

#include "base/file.h"
#include "git/folder_walk.h"
#include "git/tree_diff.h"

#include <stdlib.h>

typedef struct {
    StringList *folders;
    const char *top;
} DiskSearch;

static int note_committed(const SnapshotFile *file, bool is_added, void *folders, Error *error)
{
    (void)is_added;
    (void)error;
    if (str_equal(path_name(file->path), MANIFEST_NAME) && file->mode != MODE_LINK) {
        char *parent = path_parent(file->path);
        strings_take(folders, path_normalize(parent));
        free(parent);
    }
    return 0;
}

/* A commit does not show the manifests of its submodules, so neither does the working tree. */
static bool is_in_another_repository(const char *folder, const char *top)
{
    if (str_equal(folder, top))
        return false;
    char *mark = path_join(folder, ".git"), *parent = path_parent(folder);
    bool is_inside = file_exists(mark) || folder_exists(mark) || is_in_another_repository(parent, top);
    FREE_ALL(mark, parent);
    return is_inside;
}

static void note_on_disk(const char *path, bool is_link, void *context)
{
    const DiskSearch *search = context;
    if (is_link || !str_equal(path_name(path), MANIFEST_NAME))
        return;
    char *parent = path_parent(path);
    if (!is_in_another_repository(parent, search->top))
        strings_add(search->folders, path_below(parent, search->top));
    free(parent);
}

int manifest_search(StringList *out, const Repo *repo, const Commit *commit, Error *error)
{
    DiskSearch search = {out, repo_folder(repo)};
    int result = commit_is_working_tree(commit)
                     ? folder_walk(search.top, search.top, note_on_disk, &search, error)
                     : tree_diff(repo, NULL, commit, note_committed, out, error);
    strings_sort(out);
    return result;
}
