#include "measure/building/source_edit.h"

#include "base/file.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>

static int read_original(Str *out, Sample *failure, const Variant *variant, const char *name, const char *key,
                         Error *error)
{
    char *path = path_normalize(name);
    const SnapshotFile *file = snapshot_find(&variant->tree, path);
    free(path);
    *failure = (Sample){0};
    if (file && (file->mode == MODE_FILE || file->mode == MODE_EXECUTABLE))
        return snapshot_content(out, &variant->tree, file, error);
    *failure = sample_refused(STATUS_FAILED, mem_format("%s: %s.file: the port has no plain file \"%s\"",
                                                        variant->manifest->origin, key, name));
    return 0;
}

/* Some tools compare whole seconds, so each version is dated at least a second after the one before. */
static int write_newer(Sample *failure, const Workspace *workspace, const char *name, const Str *content,
                       Error *error)
{
    char *path = path_join(workspace_folder(workspace), name);
    if (!file_exists(path)) {
        *failure = sample_refused(STATUS_FAILED,
                                  mem_format("an earlier command removed %s, the file to edit", name));
        free(path);
        return 0;
    }
    struct stat previous;
    struct timespec times[2] = {{.tv_nsec = UTIME_OMIT}};
    int result = stat(path, &previous) < 0 || clock_gettime(CLOCK_REALTIME, &times[1]) < 0
                     ? error_errno(error, "%s", path)
                     : file_write(path, str_text(content), content->length, error);
    if (result == 0 && times[1].tv_sec <= previous.st_mtime)
        times[1] = (struct timespec){.tv_sec = previous.st_mtime + 1};
    if (result == 0 && utimensat(AT_FDCWD, path, times, 0) < 0)
        result = error_errno(error, "%s", path);
    free(path);
    return result;
}

/* With no {n} to vary, the edit is made and taken back in turn. */
static void put_replacement(Str *out, const SourceEdit *edit, size_t serial)
{
    const char *rest = strstr(edit->replace, "{n}") || serial % 2 == 0 ? edit->replace : edit->find;
    for (const char *mark; (mark = strstr(rest, "{n}")); rest = mark + strlen("{n}"))
        str_printf(out, "%.*s%zu", (int)(mark - rest), rest, 101 + serial % 899);
    str_puts(out, rest);
}

int source_edit_apply(Sample *failure, const Workspace *workspace, const Variant *variant, size_t serial,
                      Error *error)
{
    const SourceEdit *edit = &variant->manifest->edit;
    Str original = {0}, edited = {0};
    int result = read_original(&original, failure, variant, edit->file, "edit", error);
    const char *text = str_text(&original), *found = strstr(text, edit->find);
    if (result == 0 && failure->status == STATUS_OK && (!found || strstr(found + 1, edit->find)))
        *failure = sample_refused(
            STATUS_FAILED, mem_format("%s: edit.find: the text occurs %s in %s", variant->manifest->origin,
                                      found ? "more than once" : "nowhere", edit->file));
    if (result == 0 && failure->status == STATUS_OK && found) {
        size_t start = (size_t)(found - text), end = start + strlen(edit->find);
        str_append(&edited, text, start);
        put_replacement(&edited, edit, serial);
        str_append(&edited, text + end, original.length - end);
        result = write_newer(failure, workspace, edit->file, &edited, error);
    }
    str_free(&edited);
    str_free(&original);
    return result;
}

int source_plant_error(Sample *failure, const Workspace *workspace, const Variant *variant,
                       const PlantedError *planted, Error *error)
{
    Str content = {0};
    int result = read_original(&content, failure, variant, planted->file, "planted_error", error);
    if (result == 0 && failure->status == STATUS_OK) {
        str_puts(&content, planted->append);
        result = write_newer(failure, workspace, planted->file, &content, error);
    }
    str_free(&content);
    return result;
}
