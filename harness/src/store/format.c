#include "store/format.h"

#include "base/assets.h"

#include <limits.h>
#include <stdlib.h>

enum {
    APPLICATION_ID = 0x706C7962 /* "plyb" */
};

/* Migration N turns format N - 1 into format N. */
static const Asset *migration(int version)
{
    char *path = mem_format("harness/data/migrations/%d.sql", version);
    const Asset *asset = asset_find(path);
    free(path);
    return asset;
}

int format_read(int *out, Store *store, Error *error)
{
    double version, owner, objects;
    if (query_number(&version, store, "PRAGMA user_version", NULL, error) < 0 ||
        query_number(&owner, store, "PRAGMA application_id", NULL, error) < 0)
        return -1;
    *out = (int)version;
    /* The header comes first: a newer format's schema may be more than this SQLite can parse. */
    if (owner == APPLICATION_ID && version >= 1)
        return migration(*out)
                   ? 0
                   : error_set(error, "%s has format %d, from a newer plybench; upgrade plybench to use it",
                               store->path, *out);
    if (query_number(&objects, store, "SELECT count(*) FROM sqlite_schema", NULL, error) < 0)
        return -1;
    if (version != 0 || owner != 0 || objects != 0)
        return error_set(error, "%s belongs to another program; name one of plybench's", store->path);
    return 0;
}

int format_upgrade(Store *store, Error *error)
{
    int version = 0;
    int result = query_script(store, "BEGIN", error) < 0 ? -1 : format_read(&version, store, error);
    if (query_end(store, result, error) < 0)
        return -1;
    if (!migration(version + 1))
        return 0;
    /* Another process may have got there first, so the version is read again under the write lock. */
    result = query_begin(store, error) < 0 ? -1 : format_read(&version, store, error);
    for (const Asset *script; result == 0 && (script = migration(version + 1)); version++)
        result = query_script(store, script->bytes, error);
    return query_end(store, result, error);
}

/* Makes an empty database of a format, and lists its tables. Close it also after a failure. */
static int open_model(Store **out, StringList *tables, int version, Error *error)
{
    int result = store_connect(out, "a new database", ":memory:", SQLITE_OPEN_READWRITE, error);
    const Asset *script;
    for (int step = 1; result == 0 && step <= version && (script = migration(step)); step++)
        result = query_script(*out, script->bytes, error);
    if (result < 0)
        return -1;
    return query_texts(tables, *out, "SELECT name FROM sqlite_schema WHERE type = 'table' ORDER BY rowid",
                       NULL, error);
}

int format_list_tables(StringList *out, Error *error)
{
    Store *model;
    int result = open_model(&model, out, INT_MAX, error);
    store_disconnect(model);
    return result;
}

int format_list_columns(StringList *out, Store *store, const char *table, Error *error)
{
    return query_texts(out, store, "SELECT name FROM pragma_table_info(?)", PARAMETERS(TEXT(table)), error);
}

static int check_table(Store *store, Store *model, const char *table, Error *error)
{
    static const char sql[] = "SELECT coalesce(group_concat(name, ', '), '') FROM pragma_table_info(?)";
    char *expected = NULL, *found = NULL;
    int result = query_text(&expected, model, sql, PARAMETERS(TEXT(table)), error);
    if (result == 0)
        result = query_text(&found, store, sql, PARAMETERS(TEXT(table)), error);
    if (result == 0 && !str_equal(expected, found))
        result = error_set(error, "%s is damaged: it has no table %s (%s); restore it from a copy",
                           store->path, table, expected);
    free(expected);
    free(found);
    return result;
}

int format_check_tables(Store *store, int version, Error *error)
{
    Store *model;
    StringList tables = {0};
    int result = open_model(&model, &tables, version, error);
    for (size_t i = 0; result == 0 && i < tables.count; i++)
        result = check_table(store, model, tables.items[i], error);
    strings_free(&tables);
    store_disconnect(model);
    return result;
}
