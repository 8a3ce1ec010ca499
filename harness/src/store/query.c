#include "store/query.h"

#include "base/random.h"
#include "text/json_skim.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

int query_failure(Store *store, Error *error)
{
    int code = sqlite3_errcode(store->db) & 0xFF;
    if (code == SQLITE_NOTADB)
        return error_set(error, "%s is not an SQLite database; name one of plybench's", store->path);
    if (code == SQLITE_CORRUPT) {
        store->is_damaged = true;
        return error_set(error,
                         "%s is damaged; restore it from a copy, or try the .recover command of sqlite3",
                         store->path);
    }
    bool may_be_full = code == SQLITE_FULL || code == SQLITE_IOERR;
    return error_set(error, "%s: %s%s", store->path, sqlite3_errmsg(store->db),
                     may_be_full ? "; free some disk space and run the same command again" : "");
}

static int bind(sqlite3_stmt *statement, const Parameter *parameters)
{
    int status = SQLITE_OK;
    for (int i = 0; status == SQLITE_OK && parameters && parameters[i].type != PARAMETER_END; i++) {
        double number = parameters[i].number;
        if (parameters[i].type == PARAMETER_TEXT)
            status = sqlite3_bind_text(statement, i + 1, parameters[i].text, -1, SQLITE_STATIC);
        else if (number == trunc(number) && fabs(number) < 0x1p53)
            status = sqlite3_bind_int64(statement, i + 1, (sqlite3_int64)number);
        else
            status = sqlite3_bind_double(statement, i + 1, number);
    }
    return status;
}

int query_rows(Store *store, const char *sql, const Parameter *parameters, RowVisitor visit, void *context,
               Error *error)
{
    sqlite3_stmt *statement = NULL;
    int status = sqlite3_prepare_v2(store->db, sql, -1, &statement, NULL), result = 0;
    if (status == SQLITE_OK)
        status = bind(statement, parameters);
    while (result == 0 && (status == SQLITE_OK || status == SQLITE_ROW)) {
        status = sqlite3_step(statement);
        if (status == SQLITE_ROW && visit)
            result = visit(statement, context, error);
    }
    if (result == 0 && status != SQLITE_DONE)
        result = query_failure(store, error);
    sqlite3_finalize(statement);
    return result;
}

int query_run(Store *store, const char *sql, const Parameter *parameters, Error *error)
{
    return query_rows(store, sql, parameters, NULL, NULL, error);
}

static int keep_text(sqlite3_stmt *row, void *context, Error *error)
{
    (void)error;
    char **text = context;
    free(*text);
    *text = column_copy(row, 0);
    return 0;
}

int query_text(char **out, Store *store, const char *sql, const Parameter *parameters, Error *error)
{
    *out = NULL;
    if (query_rows(store, sql, parameters, keep_text, out, error) == 0)
        return 0;
    free(*out);
    *out = NULL;
    return -1;
}

static int keep_number(sqlite3_stmt *row, void *number, Error *error)
{
    (void)error;
    *(double *)number = sqlite3_column_double(row, 0);
    return 0;
}

int query_number(double *out, Store *store, const char *sql, const Parameter *parameters, Error *error)
{
    *out = 0;
    return query_rows(store, sql, parameters, keep_number, out, error);
}

static int add_text(sqlite3_stmt *row, void *texts, Error *error)
{
    (void)error;
    strings_add(texts, column_text(row, 0));
    return 0;
}

int query_texts(StringList *out, Store *store, const char *sql, const Parameter *parameters, Error *error)
{
    return query_rows(store, sql, parameters, add_text, out, error);
}

int query_count(double *out, Store *store, const char *table, Error *error)
{
    char *sql = mem_format("SELECT count(*) FROM %s", table);
    int result = query_number(out, store, sql, NULL, error);
    free(sql);
    return result;
}

int query_script(Store *store, const char *sql, Error *error)
{
    return sqlite3_exec(store->db, sql, NULL, NULL, NULL) == SQLITE_OK ? 0 : query_failure(store, error);
}

int query_begin(Store *store, Error *error)
{
    return query_script(store, "BEGIN IMMEDIATE", error);
}

int query_end(Store *store, int result, Error *error)
{
    if (result == 0 && query_script(store, "COMMIT", error) == 0)
        return 0;
    Error second; /* The first error is the one to tell, and closing the database rolls back too. */
    if (!sqlite3_get_autocommit(store->db))
        query_script(store, "ROLLBACK", &second);
    return -1;
}

json_t *query_row_to_json(sqlite3_stmt *row)
{
    json_t *object = mem_require(json_object());
    for (int i = 0; i < sqlite3_column_count(row); i++) {
        const char *name = sqlite3_column_name(row, i);
        int type = sqlite3_column_type(row, i);
        if (!name)
            mem_exhausted();
        if (type == SQLITE_INTEGER || type == SQLITE_FLOAT)
            json_put_figure(object, name, sqlite3_column_double(row, i));
        else
            json_put_text(object, name, type == SQLITE_NULL ? NULL : column_text(row, i));
    }
    return object;
}

const char *column_text(sqlite3_stmt *row, int column)
{
    const unsigned char *text = sqlite3_column_text(row, column);
    return text ? (const char *)text : "";
}

char *column_copy(sqlite3_stmt *row, int column)
{
    return sqlite3_column_type(row, column) == SQLITE_NULL ? NULL : mem_strdup(column_text(row, column));
}

Digest column_digest(sqlite3_stmt *row, int column)
{
    Digest digest;
    snprintf(digest.text, sizeof digest.text, "%s", column_text(row, column));
    return digest;
}

void column_samples(DoubleList *out, sqlite3_stmt *row, int column)
{
    for (const char *cursor = column_text(row, column);;) {
        cursor += strspn(cursor, "[, ");
        const char *end;
        double value = json_skim_number(cursor, &end);
        if (end == cursor)
            return;
        VEC_PUSH(out, value);
        cursor = end;
    }
}

/* The time comes first, so that new rows go to the end of each table. */
Digest store_new_id(void)
{
    Digest id;
    snprintf(id.text, sizeof id.text, "%09" PRIx64 "%016" PRIx64, (uint64_t)time(NULL), random_fresh_seed());
    return id;
}
