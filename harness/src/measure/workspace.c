#include "measure/workspace.h"

#include "base/file.h"
#include "process/environment.h"
#include "process/scratch.h"
#include "text/progress.h"

#include <stdatomic.h>
#include <stdlib.h>

struct Workspace {
    char *root;
    char *folder;
    StringList environment;
};

static const struct {
    const char *variable;
    const char *folder;
    bool is_made; /* a program makes the others if it needs them, as in any new account */
} private_folders[] = {
    {"HOME", "home", true},
    {"TMPDIR", "tmp", true},
    {"XDG_CACHE_HOME", "home/.cache", true},
    {"XDG_CONFIG_HOME", "home/.config", false},
    {"XDG_DATA_HOME", "home/.local/share", false},
    {"XDG_STATE_HOME", "home/.local/state", false},
};

/* What the toolchains need in order to work under a new HOME is data: see the file. */
static void apply_built_in_rules(StringList *environment)
{
    json_t *rules = json_from_asset("harness/data/environment.json");
    StringList dropped = {0};
    json_get_strings(&dropped, rules, "unset");
    for (size_t i = 0; i < dropped.count; i++)
        environment_unset(environment, dropped.items[i]);
    strings_free(&dropped);

    json_t *kept = json_object_get(rules, "keep_in_user_home");
    const char *home = getenv("HOME");
    for (void *at = json_object_iter(kept); home && at; at = json_object_iter_next(kept, at)) {
        char *folder = path_join(home, json_string_value(json_object_iter_value(at)));
        if (!environment_get(environment, json_object_iter_key(at)) && folder_exists(folder))
            environment_set(environment, json_object_iter_key(at), folder);
        free(folder);
    }
    if (home)
        environment_set(environment, "PLYBENCH_USER_HOME", home);
    json_decref(rules);
}

Workspace *workspace_reopen(const Manifest *manifest, const char *root)
{
    Workspace *workspace = mem_alloc(1, sizeof *workspace);
    StringList *environment = &workspace->environment;
    workspace->root = mem_strdup(root);
    workspace->folder = path_join(root, "tree");
    environment_for_port(environment);
    apply_built_in_rules(environment);
    for (size_t i = 0; i < COUNT_OF(private_folders); i++) {
        char *folder = path_join(root, private_folders[i].folder);
        environment_set(environment, private_folders[i].variable, folder);
        free(folder);
    }
    environment_set(environment, "PWD", workspace->folder);
    for (void *at = json_object_iter(manifest->env); at; at = json_object_iter_next(manifest->env, at))
        environment_set_expanded(environment, json_object_iter_key(at),
                                 json_string_value(json_object_iter_value(at)));
    return workspace;
}

int workspace_create_at(Workspace **out, const Variant *variant, const char *root, Error *error)
{
    Workspace *workspace = workspace_reopen(variant->manifest, root);
    int result = folder_remove(root, error);
    for (size_t i = 0; result == 0 && i < COUNT_OF(private_folders); i++) {
        char *folder = path_join(root, private_folders[i].folder);
        result = private_folders[i].is_made ? folder_make(folder, error) : 0;
        free(folder);
    }
    if (result == 0)
        result = snapshot_check_out(&variant->tree, workspace->folder, error);
    *out = result == 0 ? workspace : NULL;
    if (result < 0)
        workspace_remove(workspace);
    return result;
}

int workspace_create(Workspace **out, const Variant *variant, Error *error)
{
    static atomic_uint serial;
    *out = NULL;
    const char *scratch = scratch_folder(error);
    if (!scratch)
        return -1;
    char *root = mem_format("%s/%08x", scratch, serial++);
    int result = workspace_create_at(out, variant, root, error);
    free(root);
    return result;
}

void workspace_free(Workspace *workspace)
{
    if (!workspace)
        return;
    strings_free(&workspace->environment);
    free(workspace->folder);
    free(workspace->root);
    free(workspace);
}

void workspace_remove(Workspace *workspace)
{
    Error error;
    if (workspace && folder_remove(workspace->root, &error) < 0)
        progress_warn("%s", error.message);
    workspace_free(workspace);
}

const char *workspace_folder(const Workspace *workspace)
{
    return workspace->folder;
}

const char *workspace_root(const Workspace *workspace)
{
    return workspace->root;
}

const StringList *workspace_environment(const Workspace *workspace)
{
    return &workspace->environment;
}

int workspace_run(Capture *out, const Workspace *workspace, const char *command, double timeout_s,
                  Error *error)
{
    ProcessSpec spec = {
        .command = command, .folder = workspace->folder, .environment = &workspace->environment};
    return capture_run(out, &spec, timeout_s, NULL, error);
}
