#include "config/ports.h"

#include "base/file.h"
#include "text/progress.h"
#include "text/suggest.h"

#include <stdlib.h>
#include <string.h>

#define PORTS_FOLDER "langs"

static void free_port(Port *port)
{
    manifest_free(port->manifest);
    free(port->folder);
    snapshot_free(&port->tree);
}

void ports_free(PortList *ports)
{
    for (size_t i = 0; i < ports->count; i++)
        free_port(&ports->items[i]);
    free(ports->items);
    *ports = (PortList){0};
}

const Port *ports_find(const PortList *ports, const char *name)
{
    for (size_t i = 0; i < ports->count; i++) {
        if (str_equal(ports->items[i].manifest->name, name))
            return &ports->items[i];
    }
    return NULL;
}

static int compare_names(const void *left, const void *right)
{
    return strcmp(((const Port *)left)->manifest->name, ((const Port *)right)->manifest->name);
}

/* Takes over the port. */
static int add_port(PortList *ports, Port *port, Error *error)
{
    const Port *namesake = ports_find(ports, port->manifest->name);
    if (namesake) {
        error_write(error, "%s: name: \"%s\" is also the name in %s", port->manifest->origin,
                    port->manifest->name, namesake->manifest->origin);
        free_port(port);
        return -1;
    }
    VEC_PUSH(ports, *port);
    qsort(ports->items, ports->count, sizeof *ports->items, compare_names);
    return 0;
}

static int parse_own_manifest(Port *port, const SnapshotFile *file, const Commit *commit, Error *error)
{
    char *origin = path_join(port->folder, MANIFEST_NAME);
    Str text = {0};
    int result = snapshot_content(&text, &port->tree, file, error);
    if (result == 0 && manifest_parse(&port->manifest, &text, origin, error) < 0)
        result = commit_is_working_tree(commit)
                     ? -1
                     : error_set(error, "%s (as committed in %s)", error->message, commit_label(commit).text);
    str_free(&text);
    free(origin);
    return result;
}

static int discover_in(PortList *out, const Repo *repo, const Commit *commit, const char *folder,
                       Error *error)
{
    Port port = {.folder = mem_strdup(folder)};
    int result = snapshot_read(&port.tree, repo, commit, folder, error);
    const SnapshotFile *file = result == 0 ? snapshot_find(&port.tree, MANIFEST_NAME) : NULL;
    if (file)
        result = parse_own_manifest(&port, file, commit, error);
    if (port.manifest)
        return add_port(out, &port, error);
    free_port(&port);
    return result;
}

int ports_discover(PortList *out, const Repo *repo, const Commit *commit, Error *error)
{
    StringList top = {0}, folders = {0};
    int result = snapshot_list_folder(&top, repo, commit, "", error);
    if (result == 0 && strings_contain(&top, MANIFEST_NAME))
        result = discover_in(out, repo, commit, "", error);
    if (result == 0)
        result = snapshot_list_folder(&folders, repo, commit, PORTS_FOLDER, error);
    for (size_t i = 0; result == 0 && i < folders.count; i++) {
        char *folder = path_join(PORTS_FOLDER, folders.items[i]);
        bool is_submodule;
        result = snapshot_is_submodule(&is_submodule, repo, commit, folder, error);
        if (is_submodule)
            progress_warn_once("%s is a submodule, which is left out; examine it by itself, with --repo",
                               folder);
        else if (result == 0)
            result = discover_in(out, repo, commit, folder, error);
        free(folder);
    }
    strings_free(&folders);
    strings_free(&top);
    return result;
}

/* With no `path`, a port.json inside the project describes its own folder, and any other file the whole
 * project. */
static char *folder_of(const Manifest *manifest, const Repo *repo, const char *file)
{
    if (manifest->path)
        return mem_strdup(manifest->path);
    char *parent = path_parent(file), *absolute = realpath(parent, NULL);
    bool is_own =
        absolute && path_is_within(absolute, repo_folder(repo)) && str_equal(path_name(file), MANIFEST_NAME);
    char *folder = path_normalize(is_own ? absolute + strlen(repo_folder(repo)) : "");
    free(absolute);
    free(parent);
    return folder;
}

/* Takes over the port, which has all but its tree. */
static int add_if_present(PortList *out, Port *port, const Repo *repo, const Commit *commit, Error *error)
{
    int result = snapshot_read(&port->tree, repo, commit, port->folder, error);
    if (result == 0 && port->tree.files.count > 0)
        return add_port(out, port, error);
    free_port(port);
    return result;
}

int ports_from_files(PortList *out, const Repo *repo, const Commit *commit, const StringList *files,
                     Error *error)
{
    for (size_t i = 0; i < files->count; i++) {
        Port port = {0};
        if (manifest_read(&port.manifest, files->items[i], error) < 0)
            return -1;
        port.folder = folder_of(port.manifest, repo, files->items[i]);
        if (add_if_present(out, &port, repo, commit, error) < 0)
            return -1;
    }
    return 0;
}

static int borrow_manifests(PortList *out, const Repo *repo, const Commit *commit, Error *error)
{
    PortList current = {0};
    int result = ports_discover(&current, repo, &(Commit){0}, error);
    for (size_t i = 0; result == 0 && i < current.count; i++) {
        Port port = current.items[i];
        current.items[i] = (Port){0};
        snapshot_free(&port.tree);
        result = add_if_present(out, &port, repo, commit, error);
    }
    ports_free(&current);
    return result;
}

static int load_from_either(PortList *out, const Repo *repo, const Commit *commit, const StringList *files,
                            Error *error)
{
    if (files->count > 0)
        return ports_from_files(out, repo, commit, files, error);
    if (ports_discover(out, repo, commit, error) < 0)
        return -1;
    bool can_borrow = !commit_is_working_tree(commit) && !repo_is_bare(repo);
    return out->count == 0 && can_borrow ? borrow_manifests(out, repo, commit, error) : 0;
}

int ports_load(PortList *out, const Repo *repo, const Commit *commit, const StringList *files, Error *error)
{
    int result = load_from_either(out, repo, commit, files, error);
    for (size_t i = 0; i < out->count; i++)
        out->items[i].commit = commit_is_working_tree(commit) ? commit->id : commit_label(commit);
    return result;
}

static bool has_origin(const PortList *ports, const char *file)
{
    for (size_t i = 0; ports && i < ports->count; i++) {
        if (str_equal(ports->items[i].manifest->origin, file))
            return true;
    }
    return false;
}

int ports_check_files(const PortList *ports, const PortList *others, const StringList *files, Error *error)
{
    for (size_t i = 0; i < files->count; i++) {
        if (!has_origin(ports, files->items[i]) && !has_origin(others, files->items[i]))
            return error_set(error, "%s: path: names no folder of %s; give it from the top of the project",
                             files->items[i], others ? "either revision" : "the revision");
    }
    return 0;
}

int ports_check_names(const PortList *ports, const PortList *others, const StringList *names, Error *error)
{
    StringList known = {0};
    for (size_t i = 0; i < ports->count; i++)
        strings_add(&known, ports->items[i].manifest->name);
    for (size_t i = 0; others && i < others->count; i++) {
        if (!strings_contain(&known, others->items[i].manifest->name))
            strings_add(&known, others->items[i].manifest->name);
    }
    int result = 0;
    for (size_t i = 0; result == 0 && i < names->count; i++) {
        if (!strings_contain(&known, names->items[i]))
            result = suggest_unknown(error, "port", names->items[i], &known);
    }
    strings_free(&known);
    return result;
}

void ports_keep(PortList *ports, const StringList *names)
{
    size_t kept = 0;
    for (size_t i = 0; i < ports->count; i++) {
        if (names->count == 0 || strings_contain(names, ports->items[i].manifest->name))
            ports->items[kept++] = ports->items[i];
        else
            free_port(&ports->items[i]);
    }
    ports->count = kept;
}
