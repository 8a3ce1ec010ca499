#include "git/checkout/clone.h"

#include "base/file.h"
#include "git/checkout/checkout.h"
#include "git/checkout/git_folder.h"
#include "git/internal.h"

static void add_in_place(Snapshot *files, const Snapshot *source)
{
    for (size_t i = 0; source && i < source->files.count; i++) {
        char *path = path_join(snapshot_place(source), source->files.items[i].path);
        snapshot_put_copy(files, path, &source->files.items[i]);
        free(path);
    }
}

static int complete(Snapshot *files, Clone *clone, const CloneRequest *request, Error *error)
{
    for (size_t i = 0; i < files->files.count; i++) {
        SnapshotFile *file = &files->files.items[i];
        if (snapshot_content_size(&file->size, files, file, error) < 0)
            return -1;
        clone->bytes += file->size;
    }
    return *files->commit.text ? git_folder_add(files, clone, request, error) : 0;
}

static int add_submodule(Clone *clone, Submodule *submodule, const char *spare_file, Error *error)
{
    if (submodule->repo && !submodule->is_available) {
        char *cause = submodule_explain_absence(submodule);
        error_write(error, "%s", cause);
        free(cause);
        return -1;
    }
    if (complete(&submodule->tree, clone, &(CloneRequest){.spare_file = spare_file}, error) < 0)
        return error_prefix(error, "in the submodule %s", submodule->path);
    submodule_mount(&clone->files, submodule);
    snapshot_free(&submodule->tree);
    return 0;
}

int clone_create(Clone *out, const CloneRequest *request, Error *error)
{
    const Snapshot *tree = request->tree;
    *out = (Clone){.files = {.repo = tree->repo, .commit = tree->commit}, .time = checkout_time()};
    add_in_place(&out->files, request->others);
    add_in_place(&out->files, tree);
    if (submodules_read(&out->submodules, &out->files, error) < 0 ||
        complete(&out->files, out, request, error) < 0)
        return -1;
    for (size_t i = 0; i < out->submodules.count; i++) {
        if (add_submodule(out, &out->submodules.items[i], request->spare_file, error) < 0)
            return -1;
    }
    return snapshot_hold(&out->files, error);
}

const char *clone_find_undone(const Clone *clone, const char *top)
{
    for (size_t i = 0; i < clone->unstaged.count; i++) {
        const UnstagedFile *file = &clone->unstaged.items[i];
        char *path = path_join(top, file->path);
        git_oid id;
        bool is_undone = git_odb_hashfile(&id, path, GIT_OBJECT_BLOB) == 0 &&
                         str_equal(digest_from_oid(&id).text, file->staged.text);
        free(path);
        if (is_undone)
            return file->path;
    }
    return NULL;
}

static void free_unstaged(UnstagedFile *file)
{
    free(file->path);
}

void clone_free(Clone *clone)
{
    VEC_FREE(&clone->unstaged, free_unstaged);
    snapshot_free(&clone->files);
    submodules_free(&clone->submodules);
}
