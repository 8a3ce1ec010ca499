#include "store/query.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

static int add_samples(Store *store, const Digest *id, const Result *result, Metric metric, Error *error)
{
    const DoubleList *samples = result_samples(result, metric);
    if (result->status != STATUS_OK || samples->count == 0)
        return 0;
    json_t *array = mem_require(json_array());
    for (size_t i = 0; i < samples->count; i++)
        json_push(array, json_figure(samples->items[i]));
    char *text = json_compact(array);
    const MetricInfo *info = metric_info(metric);
    bool is_own = metric_is_own(metric);
    int status = query_run(store, "INSERT INTO metrics VALUES (?, ?, ?, ?, ?, ?, ?)",
                           PARAMETERS(TEXT(id->text), TEXT(result->variant), TEXT(info->name), TEXT(text),
                                      TEXT(info->own_unit), TEXT(is_own ? better_name(info->better) : NULL),
                                      NUMBER(is_own ? (double)result_is_steady(result, metric) : NAN)),
                           error);
    free(text);
    json_decref(array);
    return status;
}

static int add_result(Store *store, const Digest *id, const Result *result, Error *error)
{
    double exit_code = result->exit_code == NO_EXIT_CODE ? NAN : (double)result->exit_code;
    if (query_run(store, "INSERT INTO results VALUES (?, ?, ?, ?, ?, ?, ?)",
                  PARAMETERS(TEXT(id->text), TEXT(result->variant), TEXT(result->tree.text),
                             TEXT(status_name(result->status)), NUMBER(exit_code), TEXT(result->cause),
                             TEXT(result->output)),
                  error) < 0)
        return -1;
    for (Metric metric = 0; metric < METRIC_COUNT; metric++) {
        if (add_samples(store, id, result, metric, error) < 0)
            return -1;
    }
    for (size_t i = 0; i < result->own.count; i++) {
        if (add_samples(store, id, result, result->own.items[i].metric, error) < 0)
            return -1;
    }
    return 0;
}

static int link_to_run(Store *store, const Digest *run, const char *id, bool is_reused, Error *error)
{
    return query_run(store, "INSERT OR IGNORE INTO run_measurements VALUES (?, ?, ?)",
                     PARAMETERS(TEXT(run->text), TEXT(id), NUMBER(is_reused)), error);
}

static int add_setup(Digest *out, Store *store, const Measurement *measurement, Error *error)
{
    char *whole =
        mem_format("%s\n%s\n%s", measurement->definition, measurement->toolchain, measurement->method);
    *out = digest_text(whole);
    free(whole);
    return query_run(store, "INSERT OR IGNORE INTO setups VALUES (?, ?, ?, ?)",
                     PARAMETERS(TEXT(out->text), TEXT(measurement->definition), TEXT(measurement->toolchain),
                                TEXT(measurement->method)),
                     error);
}

static int add_header(Store *store, const Digest *run, const Measurement *measurement, const Digest *setup,
                      Error *error)
{
    json_t *point = sweep_point_to_json(&measurement->parameters);
    char *parameters = measurement->parameters.count > 0 ? json_compact(point) : NULL;
    int result = query_run(
        store,
        "INSERT INTO measurements SELECT ?, ?, ?, machine, ?, ?, ?, ?, ?, ?, ?, ? FROM runs WHERE id = ?",
        PARAMETERS(TEXT(measurement->id.text), TEXT(measurement->key.text),
                   TEXT(measurement->measured_at.text), TEXT(measurement->port), TEXT(measurement->step),
                   TEXT(setup->text), NUMBER(measurement->tail), TEXT(measurement->program),
                   TEXT(measurement->feature), TEXT(step_kind_info(measurement->kind)->name),
                   TEXT(parameters), TEXT(run->text)),
        error);
    free(parameters);
    json_decref(point);
    return result;
}

static int add_measurement(Store *store, const Digest *run, const Measurement *measurement, Error *error)
{
    Digest setup;
    if (add_setup(&setup, store, measurement, error) < 0 ||
        query_run(store, "UPDATE measurements SET program = ? WHERE program IS NULL AND port = ?",
                  PARAMETERS(TEXT(measurement->program), TEXT(measurement->port)), error) < 0 ||
        add_header(store, run, measurement, &setup, error) < 0)
        return -1;
    for (size_t i = 0; i < measurement->result_count; i++) {
        if (add_result(store, &measurement->id, &measurement->results[i], error) < 0)
            return -1;
    }
    for (size_t i = 0; i < measurement->remarks.count; i++) {
        const Remark *remark = &measurement->remarks.items[i];
        if (query_run(store, "INSERT INTO measurement_remarks VALUES (?, ?, ?, ?)",
                      PARAMETERS(TEXT(measurement->id.text), NUMBER(i + 1),
                                 TEXT(remark_kind_name(remark->kind)), TEXT(remark->text)),
                      error) < 0)
            return -1;
    }
    return link_to_run(store, run, measurement->id.text, false, error);
}

/* Another run may have reused it in the meantime, and then keeps it. */
static int withdraw(Store *store, const Digest *run, const Digest *id, Error *error)
{
    if (query_run(store, "DELETE FROM run_measurements WHERE run_id = ? AND measurement_id = ?",
                  PARAMETERS(TEXT(run->text), TEXT(id->text)), error) < 0)
        return -1;
    return query_run(store,
                     "DELETE FROM measurements WHERE id = ?1"
                     " AND NOT EXISTS (SELECT 1 FROM run_measurements WHERE measurement_id = ?1)",
                     PARAMETERS(TEXT(id->text)), error);
}

int store_add_measurement(Store *store, const Digest *run, Measurement *measurement, Error *error)
{
    int result = query_begin(store, error);
    if (result == 0 && *measurement->id.text)
        result = withdraw(store, run, &measurement->id, error);
    measurement->id = store_new_id();
    measurement->measured_at = clock_now();
    return query_end(store, result < 0 ? -1 : add_measurement(store, run, measurement, error), error);
}

static int read_header(sqlite3_stmt *row, void *context, Error *error)
{
    Measurement *measurement = context;
    measurement->id = column_digest(row, 0);
    measurement->key = column_digest(row, 1);
    snprintf(measurement->measured_at.text, sizeof measurement->measured_at.text, "%s", column_text(row, 2));
    measurement->port = mem_strdup(column_text(row, 3));
    measurement->step = mem_strdup(column_text(row, 4));
    measurement->tail = sqlite3_column_double(row, 5);
    measurement->definition = mem_strdup(column_text(row, 6));
    measurement->toolchain = mem_strdup(column_text(row, 7));
    measurement->method = mem_strdup(column_text(row, 8));
    measurement->program = mem_strdup(column_text(row, 9));
    measurement->feature = mem_strdup(column_text(row, 10));
    measurement->kind = step_kind_named(column_text(row, 11));
    json_t *parameters = json_loads(column_text(row, 12), 0, NULL);
    measurement->parameters = sweep_point_from_json(parameters);
    json_decref(parameters);
    return measurement->kind < STEP_KIND_COUNT
               ? 0
               : error_set(error, "the stored measurement %s is damaged", measurement->id.text);
}

static int read_result(sqlite3_stmt *row, void *context, Error *error)
{
    Measurement *measurement = context;
    Status status = status_named(column_text(row, 2));
    if (measurement->result_count == COUNT_OF(measurement->results) || status == STATUS_COUNT)
        return error_set(error, "the stored measurement %s is damaged", measurement->id.text);
    Result *result = &measurement->results[measurement->result_count++];
    snprintf(result->variant, sizeof result->variant, "%s", column_text(row, 0));
    result->tree = column_digest(row, 1);
    result->status = status;
    result->exit_code =
        sqlite3_column_type(row, 3) == SQLITE_NULL ? NO_EXIT_CODE : sqlite3_column_int(row, 3);
    result->cause = column_copy(row, 4);
    result->output = column_copy(row, 5);
    return 0;
}

static int read_samples(sqlite3_stmt *row, void *context, Error *error)
{
    (void)error;
    Measurement *measurement = context;
    Better better = better_named(column_text(row, 4));
    Metric metric = better == BETTER_UNSTATED
                        ? metric_named(column_text(row, 1))
                        : metric_define(column_text(row, 1), column_text(row, 3), better);
    for (size_t i = 0; metric != METRIC_COUNT && i < measurement->result_count; i++) {
        Result *result = &measurement->results[i];
        if (!str_equal(result->variant, column_text(row, 0)))
            continue;
        OwnSamples own = {.metric = metric, .is_steady = sqlite3_column_int(row, 5) != 0};
        column_samples(metric_is_own(metric) ? &own.values : &result->samples[metric], row, 2);
        if (metric_is_own(metric))
            VEC_PUSH(&result->own, own);
    }
    return 0;
}

static int read_remark(sqlite3_stmt *row, void *measurement, Error *error)
{
    (void)error;
    RemarkKind kind = remark_kind_named(column_text(row, 0));
    if (kind < REMARK_KIND_COUNT)
        measurement_remark(measurement, kind, mem_strdup(column_text(row, 1)));
    return 0;
}

int store_load_measurement(Measurement *out, Store *store, const char *id, Error *error)
{
    *out = (Measurement){0};
    const Parameter *which = PARAMETERS(TEXT(id));
    if (query_rows(store,
                   "SELECT m.id, key, measured_at, port, step, tail, definition, toolchain, method, program, "
                   "feature, step_kind, parameters"
                   " FROM measurements m JOIN setups s ON s.id = setup_id WHERE m.id = ?",
                   which, read_header, out, error) == 0 &&
        query_rows(
            store,
            "SELECT variant, tree, status, exit_code, cause, output FROM results WHERE measurement_id = ?"
            " ORDER BY variant IN ('after', 'head')",
            which, read_result, out, error) == 0 &&
        query_rows(
            store,
            "SELECT variant, metric, samples, unit, better, exact FROM metrics WHERE measurement_id = ?",
            which, read_samples, out, error) == 0 &&
        query_rows(store,
                   "SELECT kind, text FROM measurement_remarks WHERE measurement_id = ? ORDER BY position",
                   which, read_remark, out, error) == 0)
        return 0;
    measurement_free(out);
    return -1;
}

/* A later failure under the same key is news, so an older success does not stand in for it. */
static int find_reusable(char **out, Store *store, const Digest *key, const Reuse *reuse, Error *error)
{
    return query_text(
        out, store,
        "SELECT id FROM (SELECT id, measured_at FROM measurements WHERE key = ?"
        "                ORDER BY measured_at DESC LIMIT 1) m"
        " WHERE measured_at BETWEEN ? AND strftime('%Y-%m-%dT%H:%M:%fZ') OR ? AND NOT EXISTS"
        "       (SELECT 1 FROM results WHERE measurement_id = m.id AND status <> 'ok'"
        "        UNION ALL SELECT 1 FROM measurement_remarks WHERE measurement_id = m.id AND kind = 'flaky')",
        PARAMETERS(TEXT(key->text), TEXT(reuse->job_start.text), NUMBER(reuse->takes_older)), error);
}

int store_has_measurement(bool *out, Store *store, const Digest *key, const Reuse *reuse, Error *error)
{
    char *id;
    int result = find_reusable(&id, store, key, reuse, error);
    *out = id != NULL;
    free(id);
    return result;
}

int store_reuse_measurement(Measurement *out, Store *store, const Digest *run, const Digest *key,
                            const Reuse *reuse, Error *error)
{
    *out = (Measurement){0};
    char *id;
    int result = find_reusable(&id, store, key, reuse, error);
    if (id)
        result =
            link_to_run(store, run, id, true, error) < 0 ? -1 : store_load_measurement(out, store, id, error);
    free(id);
    return result;
}
