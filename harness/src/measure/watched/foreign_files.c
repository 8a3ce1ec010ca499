#include "measure/watched/foreign_files.h"

#include "base/file.h"
#include "text/text.h"

#include <elf.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#define SHARING_CURE "list the file in \"benchmark_files\" if every revision should get today's"

/* Python reads a/__pycache__/b.cpython-311.pyc, and does not open the a/b.py that it was made from. */
static char *source_of(const char *path)
{
    OWNED char *folder = path_parent(path);
    const char *name = path_name(path);
    if (!str_equal(path_name(folder), "__pycache__"))
        return mem_strdup(path);
    return mem_format("%.*s%.*s.py", (int)(path_name(folder) - folder), folder, (int)strcspn(name, "."),
                      name);
}

static bool are_alike(const char *first_path, const char *second_path)
{
    FILE *files[] = {fopen(first_path, "re"), fopen(second_path, "re")};
    bool is_alike = files[0] && files[1];
    for (size_t length = 1; is_alike && length > 0;) {
        char pieces[2][16 << 10];
        length = fread(pieces[0], 1, sizeof pieces[0], files[0]);
        is_alike = fread(pieces[1], 1, sizeof pieces[1], files[1]) == length &&
                   memcmp(pieces[0], pieces[1], length) == 0;
    }
    for (size_t i = 0; i < COUNT_OF(files); i++)
        is_alike = (!files[i] || fclose(files[i]) == 0) && is_alike;
    return is_alike;
}

/* Where the workspace lies inside the checkout, tools look for their settings in the folders above it. */
static bool is_shared(const char *path, const Places *places)
{
    OWNED char *whole = path_join(places->checkout, path);
    OWNED char *folder = path_parent(whole);
    return path_is_within(whole, places->root) || path_is_within(places->root, folder) ||
           redirect_is_installed(places->checkout, path);
}

static int refuse(const char *path, const char *command, const Variant *variant, const Places *places,
                  const char *fault, const char *cure, Error *error)
{
    return error_set(error,
                     "%s: `%s` used %s from your checkout, %s, while measuring %s, %s. A path in the "
                     "command, in a variable or in a tool's settings leads there; make it relative to the "
                     "port's folder, and %s",
                     variant->manifest->name, text_excerpt(command).text, path, places->checkout,
                     variant->name, fault, cure);
}

static bool is_in_feature(const char *path, const Feature *feature)
{
    for (size_t i = 0; feature && i < feature->paths.count; i++) {
        if (path_is_within(path, feature->paths.items[i]))
            return true;
    }
    return false;
}

static int read_committed(Snapshot *out, const Variant *variant, const StringList *paths, Error *error)
{
    const Repo *repo = variant->tree.repo;
    Commit head;
    if (paths->count == 0 || !repo_has_head(repo))
        return 0;
    return revision_resolve(&head, repo, "HEAD", error) < 0
               ? -1
               : snapshot_read_paths(out, repo, &head, paths, error);
}

/* Of files in the port's folder that the side lacks, one that no side or commit has is the user's tool or
 * data. */
static int check_missing(const StringList *paths, const char *command, const Variant *variant,
                         const Places *places, Error *error)
{
    SCOPED(snapshot_free) Snapshot committed = {0};
    if (read_committed(&committed, variant, paths, error) < 0)
        return -1;
    for (size_t i = 0; i < paths->count; i++) {
        const char *inside = path_below(paths->items[i], snapshot_place(&variant->tree));
        bool is_of_project = snapshot_find(&committed, paths->items[i]) ||
                             is_in_feature(inside, variant->lacks) ||
                             (variant->later && snapshot_find(variant->later, inside));
        if (is_of_project && !snapshot_find(&variant->tree, inside))
            return refuse(paths->items[i], command, variant, places, "which has no such file", SHARING_CURE,
                          error);
    }
    return 0;
}

/* A workspace lacks what lies outside its port, so the side's own is in its revision. */
static int check_outside(const StringList *paths, const char *command, const Variant *variant,
                         const Places *places, Error *error)
{
    if (paths->count == 0 || !*variant->commit.text)
        return 0;
    SCOPED(snapshot_free) Snapshot then = {0};
    SCOPED(snapshot_free) Snapshot now = {0};
    SCOPED(strings_free) StringList known = {0};
    if (snapshot_read_paths(&then, variant->tree.repo, &(Commit){.id = variant->tree.commit}, paths, error) <
        0)
        return -1;
    for (size_t i = 0; i < paths->count; i++) {
        if (snapshot_find(&then, paths->items[i]))
            strings_add(&known, paths->items[i]);
    }
    if (known.count > 0 && snapshot_read_paths(&now, variant->tree.repo, &(Commit){0}, &known, error) < 0)
        return -1;
    for (size_t i = 0; i < known.count; i++) {
        const SnapshotFile *used = snapshot_find(&now, known.items[i]);
        if (used && !str_equal(used->blob.text, snapshot_find(&then, known.items[i])->blob.text))
            return refuse(known.items[i], command, variant, places, "whose own differs",
                          "add the file or its folder to \"needs\"", error);
    }
    return 0;
}

static bool is_compiled_program(const char *path)
{
    char start[SELFMAG];
    FILE *file = access(path, X_OK) == 0 ? fopen(path, "re") : NULL;
    bool is_elf = file && fread(start, sizeof start, 1, file) == 1 && memcmp(start, ELFMAG, SELFMAG) == 0;
    return file && fclose(file) == 0 && is_elf;
}

/* A CI job keeps its tools in the checkout, in folders such as .cargo, and plybench may be built there. */
static bool looks_installed(const char *path)
{
    OWNED char *whole = mem_format("/%s", path);
    return strstr(whole, "/.") || strstr(whole, "/vendor/") || str_starts_with(path_name(path), "plybench");
}

static bool is_workload(const char *command, const Manifest *manifest)
{
    for (size_t i = 0; i < manifest->analyzers.count; i++) {
        if (str_equal(command, manifest->analyzers.items[i].run))
            return false;
    }
    for (size_t i = 0; i < manifest->builds.count; i++) {
        if (str_equal(command, manifest->builds.items[i].run))
            return false;
    }
    return !str_equal(command, manifest->prepare);
}

/* The user's own build, which would stand in for both sides. In a build or an analysis it is a tool. */
static int check_programs(const StringList *paths, const char *command, const Variant *variant,
                          const Places *places, Error *error)
{
    for (size_t i = 0; i < paths->count; i++) {
        OWNED char *used = path_join(places->checkout, paths->items[i]);
        if (looks_installed(paths->items[i]) || !is_compiled_program(used))
            continue;
        SCOPED(snapshot_free) Snapshot committed = {0};
        if (read_committed(&committed, variant, &(StringList){.items = &paths->items[i], .count = 1}, error) <
            0)
            return -1;
        if (!snapshot_find(&committed, paths->items[i]))
            return refuse(paths->items[i], command, variant, places, "which has not built that program",
                          "have \"build\" make the program; if it is only a tool, have \"prepare\" copy it",
                          error);
    }
    return 0;
}

int foreign_files_check(const StringList *files, const char *command, const Variant *variant,
                        const Places *places, Error *error)
{
    SCOPED(strings_free) StringList missing = {0};
    SCOPED(strings_free) StringList outside = {0};
    for (size_t i = 0; i < files->count; i++) {
        OWNED char *path = source_of(files->items[i]);
        if (is_shared(path, places))
            continue;
        OWNED char *used = path_join(places->checkout, path);
        OWNED char *own = path_join(places->tree, path);
        if (!file_exists(own))
            strings_add(path_is_within(path, snapshot_place(&variant->tree)) ? &missing : &outside, path);
        else if (file_exists(used) && !are_alike(used, own))
            return refuse(path, command, variant, places, "whose own differs", SHARING_CURE, error);
    }
    if (check_missing(&missing, command, variant, places, error) < 0 ||
        (is_workload(command, variant->manifest) &&
         (check_programs(&missing, command, variant, places, error) < 0 ||
          check_programs(&outside, command, variant, places, error) < 0)))
        return -1;
    return check_outside(&outside, command, variant, places, error);
}
