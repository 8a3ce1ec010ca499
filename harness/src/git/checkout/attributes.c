#include "git/checkout/attributes.h"

#include "base/file.h"

#include <git2/sys/repository.h>
#include <string.h>

/* Adds the attribute files that the repository holds. `*asks` tells whether any may ask for a conversion. */
static int add_attribute_files(git_index *rules, bool *asks, git_index *committed, git_repository *git)
{
    int status = 0;
    for (size_t i = 0; status == 0 && i < git_index_entrycount(committed); i++) {
        const git_index_entry *entry = git_index_get_byindex(committed, i);
        git_blob *blob;
        if (!str_equal(path_name(entry->path), ".gitattributes") ||
            git_blob_lookup(&blob, git, &entry->id) < 0)
            continue;
        const void *text = git_blob_rawcontent(blob);
        size_t size = (size_t)git_blob_rawsize(blob);
        *asks = *asks || memmem(text, size, "crlf", strlen("crlf")) ||
                memmem(text, size, "ident", strlen("ident"));
        status = git_index_add(rules, entry);
        git_blob_free(blob);
    }
    return status;
}

/* It has the commit's rules and none of the user's settings. Leaves `*out` NULL if there is nothing to
 * convert. */
static int open_neutral_repository(git_repository **out, git_index *committed, git_repository *git)
{
    git_index *rules = NULL;
    git_odb *objects = NULL;
    git_config *config = NULL;
    bool asks = false;
    int status = git_index_new(&rules) < 0 ? -1 : add_attribute_files(rules, &asks, committed, git);
    char *folder = path_join(git_repository_commondir(git), "objects");
    if (status == 0 && asks &&
        (git_odb_open(&objects, folder) < 0 || git_config_new(&config) < 0 || git_repository_new(out) < 0 ||
         git_repository_set_odb(*out, objects) < 0 || git_repository_set_config(*out, config) < 0 ||
         git_repository_set_index(*out, rules) < 0))
        status = -1;
    free(folder);
    git_config_free(config);
    git_odb_free(objects);
    git_index_free(rules);
    return status;
}

/* The blob gives $Id$ its value. A file that is not committed has none. */
static int run_filters(git_buf *out, git_filter_list *filters, const SnapshotFile *file,
                       const Snapshot *files, Error *error)
{
    git_oid id = digest_to_oid(&file->blob);
    git_blob *blob = NULL;
    Str stored = {0};
    int status = git_blob_lookup(&blob, files->repo->git, &id);
    int result = status < 0 ? snapshot_content(&stored, files, file, error) : 0;
    if (result == 0)
        status = status < 0 ? git_filter_list_apply_to_buffer(out, filters, str_text(&stored), stored.length)
                            : git_filter_list_apply_to_blob(out, filters, blob);
    str_free(&stored);
    git_blob_free(blob);
    return result == 0 && status < 0 ? git_failure(error, file->path) : result;
}

static int convert(SnapshotFile *file, const Snapshot *files, git_repository *neutral, Error *error)
{
    git_filter_list *filters = NULL;
    if (git_filter_list_load(&filters, neutral, NULL, file->path, GIT_FILTER_TO_WORKTREE, 0) < 0)
        return git_failure(error, file->path);
    git_buf converted = {0};
    int result = filters ? run_filters(&converted, filters, file, files, error) : 0;
    if (filters && result == 0 && converted.size != file->size) {
        str_truncate(&file->content, 0);
        str_append(&file->content, converted.ptr, converted.size);
        file->size = converted.size;
    }
    git_buf_dispose(&converted);
    git_filter_list_free(filters);
    return result;
}

int attributes_apply(Snapshot *files, git_index *committed, Error *error)
{
    git_repository *neutral = NULL;
    int result = open_neutral_repository(&neutral, committed, files->repo->git) < 0
                     ? git_failure(error, "cannot read .gitattributes")
                     : 0;
    for (size_t i = 0; neutral && result == 0 && i < files->files.count; i++) {
        SnapshotFile *file = &files->files.items[i];
        if ((file->mode == MODE_FILE || file->mode == MODE_EXECUTABLE) && file->size <= LARGE_FILE)
            result = convert(file, files, neutral, error);
    }
    git_repository_free(neutral);
    return result;
}
