/* Before 1.7, libgit2 does not know where a shallow clone's history ends, so every walk of it fails. */
#include "git/internal.h"

#include "base/file.h"

#include <git2/sys/mempack.h>
#include <git2/sys/odb_backend.h>
#include <git2/sys/repository.h>
#include <string.h>

enum {
    SHALLOW_SIZE_LIMIT = 64 << 20,
    ASKED_FIRST = 1000
};

static bool names_missing_parent(git_odb *objects, const char *line, size_t length)
{
    git_oid parent;
    return length == strlen("parent \n") + DIGEST_LENGTH && str_starts_with(line, "parent ") &&
           git_oid_fromstrn(&parent, line + strlen("parent "), DIGEST_LENGTH) == 0 &&
           !git_odb_exists(objects, &parent);
}

/* Puts a copy of the commit, less the parents that are missing, into `grafts` under its own id. */
static int graft(Repo *repo, git_odb_backend *grafts, git_odb *objects, const git_oid *id)
{
    git_odb_object *commit;
    if (git_odb_read(&commit, objects, id) < 0)
        return 0;
    const char *line = git_odb_object_data(commit), *end = line + git_odb_object_size(commit);
    Str kept = {0};
    for (const char *stop; line < end && *line != '\n' && (stop = memchr(line, '\n', (size_t)(end - line)));
         line = stop + 1) {
        if (!names_missing_parent(objects, line, (size_t)(stop + 1 - line)))
            str_append(&kept, line, (size_t)(stop + 1 - line));
    }
    str_append(&kept, line, (size_t)(end - line));
    int status = 0;
    if (kept.length < git_odb_object_size(commit)) {
        VEC_PUSH(&repo->cut, *id);
        status = grafts->write(grafts, id, kept.data, kept.length, GIT_OBJECT_COMMIT);
    }
    str_free(&kept);
    git_odb_object_free(commit);
    return status;
}

static int open_grafted(Repo *repo, char *ids)
{
    char *folder = path_join(git_repository_commondir(repo->git), "objects");
    git_odb *own = NULL, *grafted = NULL;
    git_odb_backend *grafts = NULL;
    int status = git_repository_odb(&own, repo->git) < 0 || git_odb_open(&grafted, folder) < 0 ||
                         git_repository_wrap_odb(&repo->shallow, grafted) < 0 ||
                         git_mempack_new(&grafts) < 0 || git_odb_add_backend(grafted, grafts, ASKED_FIRST) < 0
                     ? -1
                     /* A grafted commit no longer hashes to its id. */
                     : git_libgit2_opts(GIT_OPT_ENABLE_STRICT_HASH_VERIFICATION, 0);
    while (status == 0 && ids) {
        const char *line = strsep(&ids, "\n");
        git_oid id;
        if (strlen(line) == DIGEST_LENGTH && git_oid_fromstr(&id, line) == 0)
            status = graft(repo, grafts, own, &id);
    }
    git_odb_free(grafted);
    git_odb_free(own);
    free(folder);
    return status;
}

int repo_read_shallow(Repo *repo, Error *error)
{
    char *path = path_join(git_repository_commondir(repo->git), "shallow");
    Str ids = {0};
    int result = file_exists(path) ? file_read(&ids, path, SHALLOW_SIZE_LIMIT, error) : 0;
    if (result == 0 && ids.length > 0 && open_grafted(repo, ids.data) < 0)
        result = git_failure(error, path);
    str_free(&ids);
    free(path);
    return result;
}

git_repository *repo_history(const Repo *repo)
{
    return repo->shallow ? repo->shallow : repo->git;
}

bool repo_is_cut_at(const Repo *repo, const git_oid *commit)
{
    for (size_t i = 0; i < repo->cut.count; i++) {
        if (git_oid_equal(&repo->cut.items[i], commit))
            return true;
    }
    return false;
}
