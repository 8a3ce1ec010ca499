#include "git/folder_walk.h"

#include "base/file.h"
#include "git/ignore.h"
#include "git/internal.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

/* The walk of one repository, or of what lies outside any. */
typedef struct {
    FolderVisitor visit;
    void *context;
    IgnoreList rules;
    git_index *index; /* NULL outside a repository */
    size_t top_length;
} Walk;

static bool holds_repository(const char *folder)
{
    char *path = path_join(folder, ".git");
    struct stat status;
    bool found = stat(path, &status) == 0;
    free(path);
    return found;
}

/* NULL if there is none. */
static char *repository_around(const char *start)
{
    char *folder = mem_strdup(start);
    while (folder && !holds_repository(folder)) {
        char *parent = str_equal(folder, "/") ? NULL : path_parent(folder);
        free(folder);
        folder = parent;
    }
    return folder;
}

static int read_rules(Walk *walk, const char *place, const char *name, const char *folder, Error *error)
{
    char *file = path_join(place, name);
    int result = ignore_read(&walk->rules, file, folder, error);
    free(file);
    return result;
}

static int read_user_rules(Walk *walk, git_repository *git, const char *top, Error *error)
{
    git_config *config = NULL;
    git_buf chosen = {0};
    const char *settings = getenv("XDG_CONFIG_HOME"), *home = getenv("HOME");
    int result = 0;
    if (git_repository_config_snapshot(&config, git) == 0 &&
        git_config_get_path(&chosen, config, "core.excludesFile") == 0)
        result = read_rules(walk, top, chosen.ptr, top, error);
    else if (settings && *settings)
        result = read_rules(walk, settings, "git/ignore", top, error);
    else if (home)
        result = read_rules(walk, home, ".config/git/ignore", top, error);
    git_buf_dispose(&chosen);
    git_config_free(config);
    return result;
}

/* One that libgit2 cannot open, such as another user's, is walked by its .gitignore files alone. */
static int open_repository(Walk *walk, const char *top, Error *error)
{
    git_start();
    git_repository *git;
    if (git_repository_open(&git, top) < 0)
        return 0;
    Error ignored;
    if (index_read(&walk->index, git, &ignored) < 0)
        walk->index = NULL;
    walk->top_length = strlen(top) + !str_ends_with(top, "/");
    int result = read_user_rules(walk, git, top, error);
    if (result == 0)
        result = read_rules(walk, git_repository_commondir(git), "info/exclude", top, error);
    git_repository_free(git);
    return result;
}

static int read_rules_above(Walk *walk, const char *top, const char *folder, Error *error)
{
    if (str_equal(folder, top))
        return 0;
    char *parent = path_parent(folder);
    int result = read_rules_above(walk, top, parent, error);
    if (result == 0)
        result = read_rules(walk, parent, ".gitignore", parent, error);
    if (ignore_matches(&walk->rules, folder, true))
        ignore_truncate(&walk->rules, 0);
    free(parent);
    return result;
}

/* For a folder: whether anything in it is. */
static bool is_tracked(const Walk *walk, const char *path, bool is_folder)
{
    if (!walk->index)
        return false;
    if (!is_folder)
        return git_index_find(NULL, walk->index, path + walk->top_length) == 0;
    char *prefix = mem_format("%s/", path + walk->top_length);
    bool found = git_index_find_prefix(NULL, walk->index, prefix) == 0;
    free(prefix);
    return found;
}

static unsigned char type_of(const struct dirent *entry, const char *path)
{
    struct stat status;
    if (entry->d_type != DT_UNKNOWN || lstat(path, &status) < 0)
        return entry->d_type;
    return IFTODT(status.st_mode);
}

static int walk_folder(Walk *walk, const char *folder, bool is_ignored, Error *error);

static int walk_entry(Walk *walk, const char *path, unsigned char type, bool is_ignored, Error *error)
{
    is_ignored = is_ignored || ignore_matches(&walk->rules, path, type == DT_DIR);
    if (is_ignored && !is_tracked(walk, path, type == DT_DIR))
        return 0;
    if (type == DT_REG || type == DT_LNK)
        walk->visit(path, type == DT_LNK, walk->context);
    if (type != DT_DIR)
        return 0;
    return holds_repository(path) ? folder_walk(path, path, walk->visit, walk->context, error)
                                  : walk_folder(walk, path, is_ignored, error);
}

static int is_walked(const struct dirent *entry)
{
    return !str_equal(entry->d_name, ".") && !str_equal(entry->d_name, "..") &&
           !str_equal(entry->d_name, ".git");
}

static int walk_folder(Walk *walk, const char *folder, bool is_ignored, Error *error)
{
    struct dirent **entries;
    int count = scandir(folder, &entries, is_walked, NULL);
    if (count < 0)
        return error_errno(error, "%s", folder);
    size_t outer_rules = walk->rules.count;
    int result = read_rules(walk, folder, ".gitignore", folder, error);
    for (int i = 0; i < count; i++) {
        char *path = path_join(folder, entries[i]->d_name);
        if (result == 0)
            result = walk_entry(walk, path, type_of(entries[i], path), is_ignored, error);
        free(path);
        free(entries[i]);
    }
    free(entries);
    ignore_truncate(&walk->rules, outer_rules);
    return result;
}

int folder_walk(const char *folder, const char *base, FolderVisitor visit, void *context, Error *error)
{
    Walk walk = {.visit = visit, .context = context};
    char *repository = repository_around(folder);
    const char *top = repository ? repository : path_below(folder, base) ? base : folder;
    int result = repository ? open_repository(&walk, repository, error) : 0;
    if (result == 0)
        result = read_rules_above(&walk, top, folder, error);
    if (result == 0)
        result = walk_folder(&walk, folder, false, error);
    ignore_free(&walk.rules);
    git_index_free(walk.index);
    free(repository);
    return result;
}
