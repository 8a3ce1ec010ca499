/* The rows of the database's views, one at a time. */
#ifndef PLYBENCH_STORE_READING_VIEWS_H
#define PLYBENCH_STORE_READING_VIEWS_H

#include "store/store.h"

/* Keeps the rows whose `column` is one of `values`, in which a * stands for any text. None keep them all. */
typedef struct {
    const char *column;
    const StringList *values;
} RowFilter;

/* `row` has a key for each column, in order. Returns -1, with the error set, to stop. */
typedef int (*ViewVisitor)(const json_t *row, void *context, Error *error);

/* Appends the names of a view's columns. Fails, with the nearest name, if there is no such view. */
int store_view_columns(StringList *out, Store *store, const char *view, Error *error);
/* For a port or step: fails, with the nearest name, on a value with no * that was never stored. */
int store_check_filter(Store *store, const char *view, const RowFilter *filter, Error *error);
/* The view must exist, and have the columns of the filters that have values. */
int store_visit_view(Store *store, const char *view, const RowFilter *filters, size_t filter_count,
                     ViewVisitor visit, void *context, Error *error);

#endif
