#include "git/internal.h"

#include <string.h>

static const char *last_reason(void)
{
    const git_error *last = git_error_last();
    return last && last->message ? last->message : "libgit2 gave no reason";
}

void git_failure_write(Error *error, const char *action)
{
    error_write(error, "%s: %s", action, last_reason());
}

/* libgit2 1.5 leaks when it is asked to match the names itself. */
static int note_promisor(const git_config_entry *entry, void *context)
{
    Str *remote = context;
    const char *name = entry->name;
    if (remote->length > 0)
        return 0;
    if (str_equal(name, "extensions.partialclone") && entry->value)
        str_puts(remote, entry->value);
    else if (str_starts_with(name, "remote.") && str_ends_with(name + strlen("remote."), ".promisor"))
        str_append(remote, name + strlen("remote."), strlen(name) - strlen("remote..promisor"));
    return 0;
}

/* The remote that a partial clone gets its missing objects from, as a shell word; empty for any other clone.
 */
static Str find_promisor(git_repository *git)
{
    git_config *config = NULL;
    Str remote = {0}, word = {0};
    if (git_repository_config(&config, git) == 0 && git_config_foreach(config, note_promisor, &remote) == 0 &&
        remote.length > 0)
        str_put_shell_word(&word, remote.data);
    git_config_free(config);
    str_free(&remote);
    return word;
}

void git_missing_write(Error *error, const Repo *repo, const char *action)
{
    git_failure_write(error, action);
    Str remote = find_promisor(repo->git);
    if (remote.length > 0)
        error_write(error,
                    "%s: this partial clone does not hold it; fetch the rest with: "
                    "git config --unset remote.%s.partialclonefilter && git fetch --refetch %s",
                    action, remote.data, remote.data);
    else if (repo->shallow)
        error_write(error, "%s: this clone is shallow; fetch its history with: git fetch --unshallow",
                    action);
    str_free(&remote);
}
