/* Shared by the files of git/ alone. */
#ifndef PLYBENCH_GIT_INTERNAL_H
#define PLYBENCH_GIT_INTERNAL_H

#include "base/vec.h"
#include "git/digest.h"
#include "git/repo.h"

#include <git2.h>

struct Repo {
    git_repository *git; /* for a plain folder, an empty stand-in that reads .gitignore files */
    char *folder;
    char *prefix; /* of `folder` within the repository; "" at its top */
    char *top;    /* of the working tree, or of the plain folder; NULL for a bare repository */
    bool has_git;
    git_repository *shallow; /* see repo_history(); NULL unless this clone is shallow */
    VEC(git_oid) cut;        /* the commits that lack a parent for that reason */
};

/* Opens the repository whose working tree or git folder is `path`. Leaves `*out` NULL if it is neither. */
int repo_open_exactly(Repo **out, const char *path, bool is_git_folder, Error *error);

/* Fills in `shallow` and `cut`. */
int repo_read_shallow(Repo *repo, Error *error);
/* The one in which to walk the history: there a shallow clone's commits have only the parents that it holds.
 */
git_repository *repo_history(const Repo *repo);
bool repo_is_cut_at(const Repo *repo, const git_oid *commit);

/* As git_repository_index(), also for the forms that libgit2 refuses: split, sparse, or with no checksum. */
int index_read(git_index **out, git_repository *git, Error *error);

/* Sets the error to `action` and libgit2's reason. */
void git_failure_write(Error *error, const char *action);
#define git_failure(...) (git_failure_write(__VA_ARGS__), error_result())

/* The same for an object that may be missing from a shallow or partial clone, with the command that gets it.
 */
void git_missing_write(Error *error, const Repo *repo, const char *action);
#define git_missing(...) (git_missing_write(__VA_ARGS__), error_result())

void git_start(void);
Digest digest_from_oid(const git_oid *oid);
git_oid digest_to_oid(const Digest *digest);
Digest digest_object(const char *bytes, size_t length, git_object_t type);

#endif
