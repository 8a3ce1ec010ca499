#include "git/internal.h"

#include <string.h>

Digest digest_from_oid(const git_oid *oid)
{
    Digest digest;
    git_oid_tostr(digest.text, sizeof digest.text, oid);
    return digest;
}

git_oid digest_to_oid(const Digest *digest)
{
    git_oid oid;
    return git_oid_fromstr(&oid, digest->text) == 0 ? oid : (git_oid){{0}};
}

/* What libgit2 has mapped of a pack counts as plybench's memory, and by default it never lets go of any. */
static const size_t pack_window = 4 << 20, pack_windows_in_all = 16 << 20;

/* Starting libgit2 costs milliseconds, for its certificates, so it is started once and left running. */
void git_start(void)
{
    static bool is_started;
    /* libgit2 refuses a repository that has one of these, though none changes how objects and refs are read.
     */
    static const char *extensions[] = {"partialclone", "preciousobjects", "relativeworktrees",
                                       "worktreeconfig"};
    if (!is_started &&
        (git_libgit2_init() < 0 || git_libgit2_opts(GIT_OPT_SET_MWINDOW_SIZE, pack_window) < 0 ||
         git_libgit2_opts(GIT_OPT_SET_MWINDOW_MAPPED_LIMIT, pack_windows_in_all) < 0 ||
         git_libgit2_opts(GIT_OPT_SET_EXTENSIONS, extensions, COUNT_OF(extensions)) < 0))
        mem_exhausted();
    is_started = true;
}

Digest digest_object(const char *bytes, size_t length, git_object_t type)
{
    git_oid oid;
    git_start();
    if (git_odb_hash(&oid, bytes, length, type) < 0)
        mem_exhausted();
    return digest_from_oid(&oid);
}

Digest digest_bytes(const char *bytes, size_t length)
{
    return digest_object(bytes, length, GIT_OBJECT_BLOB);
}

Digest digest_text(const char *text)
{
    return digest_bytes(text, strlen(text));
}

Digest digest_pair(const Digest *first, const Digest *second)
{
    char *text = mem_format("%s %s", first->text, second->text);
    Digest digest = digest_text(text);
    free(text);
    return digest;
}

Digest digest_short(const Digest *digest)
{
    Digest shortened = *digest;
    shortened.text[SHORT_DIGEST_LENGTH] = '\0';
    return shortened;
}
