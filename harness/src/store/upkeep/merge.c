#include "store/upkeep/merge.h"

#include "store/format.h"

#include <stdlib.h>

/*
 * Two copies of a row may differ where one knows more: a run has finished, a shallow clone saw no parent, a
 * judge was asked twice. The greater wins, with NULL the least, so the order of merging does not matter.
 */
static bool may_differ(const char *table)
{
    return str_equal(table, "runs") || str_equal(table, "commits") || str_equal(table, "judgements");
}

/*
 * Migration 2 works these out from a database's other rows, so one copy may know them and another not. They
 * are not compared, and the target gets the fuller answer.
 */
static bool is_origin(const char *table, const char *column)
{
    return str_equal(table, "measurements") && (str_equal(column, "program") || str_equal(column, "feature"));
}

static void put_columns(Str *sql, const StringList *columns, const char *before, const char *after)
{
    for (size_t i = 0; i < columns->count; i++)
        str_printf(sql, "%s%s\"%s\"%s", i ? ", " : "(", before, columns->items[i], after);
    str_putc(sql, ')');
}

static char *upsert_sql(const char *table, const StringList *all)
{
    Str sql = {0};
    StringList compared = {0};
    for (size_t i = 0; i < all->count; i++) {
        if (!is_origin(table, all->items[i]))
            strings_add(&compared, all->items[i]);
    }
    str_printf(&sql, "INSERT INTO %s VALUES (?", table);
    for (size_t i = 1; i < all->count; i++)
        str_puts(&sql, ", ?");
    str_puts(&sql, ") ON CONFLICT DO UPDATE SET ");
    put_columns(&sql, &compared, "", "");
    str_puts(&sql, " = ");
    put_columns(&sql, &compared, "excluded.", "");
    str_puts(&sql, " WHERE ");
    put_columns(&sql, &compared, "coalesce(excluded.", ", -1e999)");
    str_puts(&sql, may_differ(table) ? " > " : " <> ");
    put_columns(&sql, &compared, "coalesce(", ", -1e999)");
    strings_free(&compared);
    return str_detach(&sql);
}

typedef struct {
    Store *target;
    sqlite3_stmt *write;
    double written;
} Copy;

static int copy_row(sqlite3_stmt *row, void *context, Error *error)
{
    Copy *copy = context;
    int status = SQLITE_OK;
    for (int i = 0; status == SQLITE_OK && i < sqlite3_column_count(row); i++)
        status = sqlite3_bind_value(copy->write, i + 1, sqlite3_column_value(row, i));
    if (status != SQLITE_OK || sqlite3_step(copy->write) != SQLITE_DONE ||
        sqlite3_reset(copy->write) != SQLITE_OK)
        return query_failure(copy->target, error);
    copy->written += sqlite3_changes(copy->target->db);
    return 0;
}

/* Runs `write` on the target for each row that `select` gives in the source, with its columns as parameters.
 */
static int copy_rows(Copy *copy, Store *source, const char *select, const char *write, Error *error)
{
    int result = sqlite3_prepare_v2(copy->target->db, write, -1, &copy->write, NULL) == SQLITE_OK
                     ? query_rows(source, select, NULL, copy_row, copy, error)
                     : query_failure(copy->target, error);
    sqlite3_finalize(copy->write);
    return result;
}

static int copy_table(Copy *copy, Store *source, const char *table, Error *error)
{
    StringList columns = {0};
    int result = format_list_columns(&columns, source, table, error);
    char *upsert = upsert_sql(table, &columns), *select = mem_format("SELECT * FROM %s", table);
    if (result == 0)
        result = copy_rows(copy, source, select, upsert, error);
    free(select);
    free(upsert);
    strings_free(&columns);
    return result;
}

static int fill_origins(Store *target, Store *source, Error *error)
{
    if (copy_rows(
            &(Copy){.target = target}, source,
            "SELECT program, feature, id FROM measurements WHERE program IS NOT NULL",
            "UPDATE measurements SET program = max(coalesce(program, ''), ?1), feature = max(feature, ?2)"
            " WHERE id = ?3 AND (program IS NULL OR program < ?1 OR feature < ?2)",
            error) < 0)
        return -1;
    return query_script(target,
                        "UPDATE measurements SET program = known FROM"
                        " (SELECT port AS name, max(program) AS known FROM measurements GROUP BY port)"
                        " WHERE program IS NULL AND port = name AND known IS NOT NULL",
                        error);
}

static int merge_table(TableChangeList *changes, Store *target, Store *source, const char *table,
                       Error *error)
{
    Copy copy = {.target = target};
    double before, after;
    if (query_count(&before, target, table, error) < 0 || copy_table(&copy, source, table, error) < 0 ||
        query_count(&after, target, table, error) < 0)
        return -1;
    double added = after - before, updated = copy.written - added;
    if (updated > 0 && !may_differ(table))
        return error_set(
            error, "two databases hold different %s under one id, so one was edited; leave it out", table);
    if (changes)
        VEC_PUSH(changes, (TableChange){mem_strdup(table), added, updated, 0});
    return 0;
}

int store_merge(TableChangeList *changes, Store *target, Store *source, Error *error)
{
    StringList tables = {0};
    int result = format_list_tables(&tables, error) < 0 ? -1 : query_begin(target, error);
    for (size_t i = 0; result == 0 && i < tables.count; i++)
        result = merge_table(changes, target, source, tables.items[i], error);
    if (result == 0)
        result = fill_origins(target, source, error);
    strings_free(&tables);
    return query_end(target, result, error);
}

static void table_change_free(TableChange *change)
{
    free(change->table);
}

void table_changes_free(TableChangeList *changes)
{
    VEC_FREE(changes, table_change_free);
}
