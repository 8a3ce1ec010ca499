#include "git/working_tree/stored_form.h"

#include "base/file.h"
#include "text/progress.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum {
    LARGEST_CONVERTED = 256 << 20,
    PIECE = 1 << 16
};

static int read_link(Str *out, const char *path, Error *error)
{
    char target[PATH_MAX];
    ssize_t length = readlink(path, target, sizeof target);
    if (length < 0)
        return error_errno(error, "%s", path);
    str_append(out, target, (size_t)length);
    return 0;
}

static const char *attribute(const Repo *repo, const char *path, const char *name)
{
    const char *value;
    return git_attr_get(&value, repo->git, 0, path, name) == 0 ? value : NULL;
}

static void warn_of_other_conversions(const Repo *repo, const char *path)
{
    static const char *const names[] = {"filter", "working-tree-encoding"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        const char *value = attribute(repo, path, names[i]);
        if (GIT_ATTR_HAS_VALUE(value))
            progress_warn_once("plybench does not apply %s=%s, so an uncommitted file with that attribute is "
                               "taken as it is on disk",
                               names[i], value);
    }
}

/* libgit2 converts in memory, so a large file is first searched for a reason to. */
static int needs_conversion(bool *out, const Repo *repo, const char *path, const char *disk_path,
                            Error *error)
{
    FILE *file = fopen(disk_path, "rbe");
    if (!file)
        return error_errno(error, "%s", disk_path);
    bool is_text = GIT_ATTR_IS_TRUE(attribute(repo, path, "text")), has_return = false, is_binary = false;
    char piece[PIECE];
    while (!is_binary && !feof(file) && !ferror(file)) {
        size_t length = fread(piece, 1, sizeof piece, file);
        has_return = has_return || memchr(piece, '\r', length);
        is_binary = !is_text && memchr(piece, '\0', length);
    }
    *out = !is_binary && (has_return || GIT_ATTR_IS_TRUE(attribute(repo, path, "ident")));
    bool has_failed = ferror(file);
    return fclose(file) != 0 || has_failed ? error_errno(error, "%s", disk_path) : 0;
}

static int convert(Str *content, git_filter_list *filters, const char *path, Error *error)
{
    git_buf converted = {0};
    if (git_filter_list_apply_to_buffer(&converted, filters, str_text(content), content->length) < 0)
        return git_failure(error, path);
    str_truncate(content, 0);
    str_append(content, converted.ptr, converted.size);
    git_buf_dispose(&converted);
    return 0;
}

static int read_plain(SnapshotFile *file, const Repo *repo, const char *path, const char *disk_path,
                      bool keeps, Error *error)
{
    git_filter_list *filters = NULL;
    if (repo->has_git) {
        warn_of_other_conversions(repo, path);
        if (git_filter_list_load(&filters, repo->git, NULL, path, GIT_FILTER_TO_ODB,
                                 GIT_FILTER_ALLOW_UNSAFE) < 0)
            return git_failure(error, path);
    }
    int result = filters && !keeps ? needs_conversion(&keeps, repo, path, disk_path, error) : 0;
    if (result == 0 && keeps)
        result = file_read(&file->content, disk_path, LARGEST_CONVERTED, error);
    if (result == 0 && keeps && filters)
        result = convert(&file->content, filters, path, error);
    git_filter_list_free(filters);
    return result;
}

int stored_form_read(SnapshotFile *file, const Repo *repo, const char *path, const struct stat *status,
                     bool keeps, Error *error)
{
    char *disk_path = path_join(repo->top, path);
    Str *content = &file->content;
    git_oid id;
    int result = S_ISLNK(status->st_mode) ? read_link(content, disk_path, error)
                                          : read_plain(file, repo, path, disk_path, keeps, error);
    if (result < 0) {
        str_free(content);
    } else if (content->data) {
        content->capacity = content->length + 1;
        content->data = mem_resize(content->data, content->capacity, 1);
        file->blob = digest_bytes(content->data, content->length);
    } else if (git_odb_hashfile(&id, disk_path, GIT_OBJECT_BLOB) < 0) {
        result = git_failure(error, disk_path);
    } else {
        file->blob = digest_from_oid(&id);
        file->size = (size_t)status->st_size;
        file->disk = disk_file_create(disk_path, status->st_mtim);
    }
    free(disk_path);
    return result;
}
