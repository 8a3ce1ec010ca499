#include "git/internal.h"

#include "base/file.h"

#include <git2/sys/repository.h>
#include <stdlib.h>
#include <string.h>

static int note_wildcard(const git_config_entry *entry, void *trusts_all)
{
    if (!entry->value || !*entry->value || str_equal(entry->value, "*"))
        *(bool *)trusts_all = str_equal(entry->value, "*");
    return 0;
}

/* libgit2 1.5 does not know safe.directory=*, which CI containers rely on. */
static bool trusts_every_owner(void)
{
    git_config *config;
    bool trusts_all = false;
    if (git_config_open_default(&config) < 0)
        return false;
    int status = git_config_get_multivar_foreach(config, "safe.directory", NULL, note_wildcard, &trusts_all);
    git_config_free(config);
    return status == 0 && trusts_all;
}

static bool config_says(git_config *config, const char *name)
{
    int value;
    return git_config_get_bool(&value, config, name) == 0 && value;
}

/* Before 1.8, libgit2 does not read a worktree's own settings. They may say that it is a bare repository. */
static int add_worktree_settings(git_repository *git, bool *is_bare)
{
    git_config *config = NULL;
    char *path = path_join(git_repository_path(git), "config.worktree");
    int status = file_exists(path) ? git_repository_config(&config, git) : 0;
    if (config && config_says(config, "extensions.worktreeConfig")) {
        status = git_config_add_file_ondisk(config, path, GIT_CONFIG_LEVEL_APP, git, true);
        *is_bare = !git_repository_is_worktree(git) && config_says(config, "core.bare");
    }
    git_config_free(config);
    free(path);
    return status;
}

static int open_git(git_repository **out, const char *start, unsigned flags, bool checks_owner)
{
    if (git_libgit2_opts(GIT_OPT_SET_OWNER_VALIDATION, checks_owner) < 0)
        return GIT_ERROR;
    bool is_bare = false;
    int status = git_repository_open_ext(out, start, flags, NULL);
    if (status < 0)
        return status;
    status = add_worktree_settings(*out, &is_bare);
    if (status == 0 && (!is_bare || git_repository_is_bare(*out)))
        return 0;
    git_repository_free(*out);
    *out = NULL;
    return status < 0 ? status : open_git(out, start, flags | GIT_REPOSITORY_OPEN_BARE, checks_owner);
}

static char *top_folder(git_repository *git)
{
    const char *top = git_repository_is_bare(git) ? git_repository_path(git) : git_repository_workdir(git);
    size_t length = strlen(top);
    return mem_strndup(top, length > 1 ? length - 1 : length);
}

static int refuse_owner(git_repository *git, Error *error)
{
    char *top = top_folder(git);
    Str word = {0};
    str_put_shell_word(&word, top);
    error_write(
        error,
        "%s belongs to another user; if you trust it, run: git config --global --add safe.directory %s", top,
        str_text(&word));
    str_free(&word);
    free(top);
    return -1;
}

static int explain_refusal(const char *start, Error *error)
{
    git_failure_write(error, start);
    if (strcasestr(error->message, "objectformat") || strstr(error->message, "object format"))
        return error_set(
            error,
            "%s: libgit2 cannot read a SHA-256 repository; make a SHA-1 copy with: git init ../copy && "
            "git fast-export --all | git -C ../copy fast-import",
            start);
    if (strcasestr(error->message, "refstorage"))
        return error_set(error,
                         "%s: libgit2 cannot read refs that are kept in a reftable; convert them with: "
                         "git refs migrate --ref-format=files",
                         start);
    return -1;
}

/* Leaves `*out` NULL where there is no repository. */
static int find_git(git_repository **out, const char *start, unsigned flags, Error *error)
{
    if (open_git(out, start, flags, true) == 0)
        return 0;
    /* libgit2's own message for a foreign owner misleads, so the cause is found by elimination. */
    int status = open_git(out, start, flags, false);
    if (status == 0)
        return trusts_every_owner() ? 0 : refuse_owner(*out, error);
    *out = NULL;
    return status == GIT_ENOTFOUND ? 0 : explain_refusal(start, error);
}

static bool is_program(const char *folder)
{
    char *file = path_join(folder, "program.json"), *parent = path_parent(folder);
    bool found = file_exists(file) && str_equal(path_name(parent), "programs");
    FREE_ALL(file, parent);
    return found;
}

/* A port in langs/, or of a program, belongs to the project above it. */
static bool is_port_by_itself(const char *folder)
{
    char *manifest = path_join(folder, "port.json"), *parent = path_parent(folder);
    bool found = file_exists(manifest) && !str_equal(path_name(parent), "langs") && !is_program(parent);
    free(parent);
    free(manifest);
    return found;
}

/* Whether some folder/kind/NAME/ holds the file. */
static bool has_any(const char *folder, const char *kind, const char *file)
{
    char *parent = path_join(folder, kind);
    StringList names = {0};
    Error ignored;
    bool found = false;
    folder_list(&names, parent, &ignored);
    for (size_t i = 0; !found && i < names.count; i++) {
        char *path = mem_format("%s/%s/%s", parent, names.items[i], file);
        found = file_exists(path);
        free(path);
    }
    strings_free(&names);
    free(parent);
    return found;
}

static bool has_ports(const char *folder)
{
    return is_port_by_itself(folder) || has_any(folder, "langs", "port.json") ||
           has_any(folder, "programs", "program.json");
}

/* NULL if no folder from `start` up to `top` has ports. */
static char *nearest_with_ports(const char *start, const char *top)
{
    char *folder = mem_strdup(start);
    while (!has_ports(folder)) {
        char *parent = str_equal(folder, top) || str_equal(folder, "/") ? NULL : path_parent(folder);
        free(folder);
        if (!parent)
            return NULL;
        folder = parent;
    }
    return folder;
}

static bool head_has(git_repository *git, const char *path)
{
    char *name = mem_format("HEAD:%s", path);
    git_object *object = NULL;
    bool found = git_revparse_single(&object, git, name) == 0;
    git_object_free(object);
    free(name);
    return found;
}

static void locate_project(Repo *repo, const char *start)
{
    char *top = repo->git ? top_folder(repo->git) : mem_strdup("/");
    bool is_inside = path_is_within(start, top) || !repo->git;
    char *nearest = is_inside ? nearest_with_ports(start, top) : NULL;
    repo->folder = nearest ? nearest : mem_strdup(repo->git ? top : start);
    repo->prefix = path_normalize(repo->git ? repo->folder + strlen(top) : "");
    /* An archive may be unpacked inside a repository that has nothing to do with it. */
    repo->has_git = repo->git && (!*repo->prefix || head_has(repo->git, repo->prefix));
    free(top);
}

static int open_stand_in(Repo *repo, Error *error)
{
    git_odb *objects = NULL;
    git_config *config = NULL;
    git_repository_free(repo->git);
    repo->git = NULL;
    repo->prefix[0] = '\0';
    int result = 0;
    if (git_odb_new(&objects) < 0 || git_repository_wrap_odb(&repo->git, objects) < 0 ||
        git_config_new(&config) < 0 || git_repository_set_config(repo->git, config) < 0 ||
        git_repository_set_workdir(repo->git, repo->folder, false) < 0)
        result = git_failure(error, repo->folder);
    git_config_free(config);
    git_odb_free(objects);
    return result;
}

/* Takes over `repo`. */
static int finish_opening(Repo **out, Repo *repo, Error *error)
{
    if ((repo->has_git ? repo_read_shallow(repo, error) : open_stand_in(repo, error)) < 0) {
        repo_free(repo);
        return -1;
    }
    repo->top = repo_is_bare(repo) ? NULL : repo->has_git ? top_folder(repo->git) : mem_strdup(repo->folder);
    *out = repo;
    return 0;
}

int repo_open_exactly(Repo **out, const char *path, bool is_git_folder, Error *error)
{
    *out = NULL;
    git_repository *git = NULL;
    unsigned flags = GIT_REPOSITORY_OPEN_NO_SEARCH | (is_git_folder ? GIT_REPOSITORY_OPEN_BARE : 0);
    int result = folder_exists(path) ? find_git(&git, path, flags, error) : 0;
    if (result < 0 || !git) {
        git_repository_free(git);
        return result;
    }
    Repo *repo = mem_alloc(1, sizeof *repo);
    *repo = (Repo){.git = git, .folder = top_folder(git), .prefix = mem_strdup(""), .has_git = true};
    return finish_opening(out, repo, error);
}

int repo_open(Repo **out, const char *start, Error *error)
{
    *out = NULL;
    char *absolute = realpath(start, NULL);
    if (!absolute)
        return error_errno(error, "%s", start);
    git_start();
    Repo *repo = mem_alloc(1, sizeof *repo);
    int result = folder_exists(absolute) ? find_git(&repo->git, absolute, GIT_REPOSITORY_OPEN_CROSS_FS, error)
                                         : error_set(error, "%s: not a folder", start);
    if (result == 0)
        locate_project(repo, absolute);
    free(absolute);
    if (result == 0)
        return finish_opening(out, repo, error);
    repo_free(repo);
    return -1;
}

void repo_free(Repo *repo)
{
    if (!repo)
        return;
    git_repository_free(repo->git);
    git_repository_free(repo->shallow);
    FREE_ALL(repo->folder, repo->prefix, repo->top, repo->cut.items, repo);
}

const char *repo_folder(const Repo *repo)
{
    return repo->folder;
}

const char *repo_top(const Repo *repo)
{
    return repo->top;
}

bool repo_has_head(const Repo *repo)
{
    return repo->has_git && git_repository_head_unborn(repo->git) != 1;
}

bool repo_is_bare(const Repo *repo)
{
    return repo->has_git && git_repository_is_bare(repo->git);
}
