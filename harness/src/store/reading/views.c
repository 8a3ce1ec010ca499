#include "store/reading/views.h"

#include "store/format.h"
#include "text/suggest.h"

#include <stdlib.h>
#include <string.h>

int store_view_columns(StringList *out, Store *store, const char *view, Error *error)
{
    StringList views = {0};
    int result =
        query_texts(&views, store, "SELECT name FROM sqlite_schema WHERE type = 'view'", NULL, error);
    if (result == 0 && !strings_contain(&views, view)) {
        suggest_write(error, "view", view, &views);
        result = -1;
    }
    strings_free(&views);
    return result < 0 ? -1 : format_list_columns(out, store, view, error);
}

int store_check_filter(Store *store, const char *view, const RowFilter *filter, Error *error)
{
    if (filter->values->count == 0)
        return 0;
    char *sql = mem_require(sqlite3_mprintf("SELECT \"%w\" FROM steps UNION SELECT \"%w\" FROM \"%w\"",
                                            filter->column, filter->column, view));
    StringList known = {0};
    int result = query_texts(&known, store, sql, NULL, error);
    for (size_t i = 0; result == 0 && i < filter->values->count; i++) {
        const char *value = filter->values->items[i];
        if (!strchr(value, '*') && !strings_contain(&known, value))
            result = suggest_unknown(error, filter->column, value, &known);
    }
    strings_free(&known);
    sqlite3_free(sql);
    return result;
}

typedef struct {
    ViewVisitor visit;
    void *context;
} ViewWalk;

static int visit_row(sqlite3_stmt *row, void *context, Error *error)
{
    const ViewWalk *visit = context;
    json_t *object = query_row_to_json(row);
    int result = visit->visit(object, visit->context, error);
    json_decref(object);
    return result;
}

int store_visit_view(Store *store, const char *view, const RowFilter *filters, size_t filter_count,
                     ViewVisitor visit, void *context, Error *error)
{
    char *select = mem_require(sqlite3_mprintf("SELECT * FROM \"%w\" WHERE 1", view));
    Str sql = {0};
    VEC(Parameter) parameters = {0};
    str_puts(&sql, select);
    sqlite3_free(select);
    for (const RowFilter *filter = filters; filter < filters + filter_count; filter++) {
        for (size_t i = 0; i < filter->values->count; i++) {
            /* GLOB's other two special characters are made plain. */
            str_printf(&sql, "%s%s GLOB replace(replace(?, '[', '[[]'), '?', '[?]')%s", i ? " OR " : " AND (",
                       filter->column, i + 1 == filter->values->count ? ")" : "");
            VEC_PUSH(&parameters, (Parameter)TEXT(filter->values->items[i]));
        }
    }
    VEC_PUSH(&parameters, (Parameter){.type = PARAMETER_END});
    int result =
        query_rows(store, str_text(&sql), parameters.items, visit_row, &(ViewWalk){visit, context}, error);
    free(parameters.items);
    str_free(&sql);
    return result;
}
