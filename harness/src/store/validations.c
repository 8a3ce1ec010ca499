#include "store/query.h"

#include <stdlib.h>

static int link_to_run(Store *store, const Digest *run, const char *id, bool is_reused, Error *error)
{
    return query_run(store, "INSERT OR IGNORE INTO run_validations VALUES (?, ?, ?)",
                     PARAMETERS(TEXT(run->text), TEXT(id), NUMBER(is_reused)), error);
}

int store_add_validation(Store *store, const Digest *run, const ValidationRecord *record,
                         const Validation *validation, Error *error)
{
    Digest id = store_new_id();
    Timestamp now = clock_now();
    json_t *entry = validation_to_json(validation);
    char *document = json_compact(entry);
    json_decref(entry);
    int result = query_begin(store, error);
    if (result == 0)
        result = query_run(store,
                           "INSERT INTO validations VALUES (?, nullif(?, ''), ?, ?, ?, nullif(?, ''), ?, ?)",
                           PARAMETERS(TEXT(id.text), TEXT(record->key.text), TEXT(now.text),
                                      TEXT(validation->name), TEXT(record->variant), TEXT(record->tree.text),
                                      TEXT(check_status_name(validation->status)), TEXT(document)),
                           error);
    if (result == 0)
        result = link_to_run(store, run, id.text, false, error);
    free(document);
    return query_end(store, result, error);
}

int store_reuse_validation(Validation *out, Store *store, const Digest *run, const Digest *key,
                           const Reuse *reuse, Error *error)
{
    char *id, *document = NULL;
    int result = query_text(
        &id, store,
        "SELECT id FROM (SELECT id, status, validated_at FROM validations WHERE key = ?"
        "                ORDER BY validated_at DESC LIMIT 1)"
        " WHERE validated_at BETWEEN ? AND strftime('%Y-%m-%dT%H:%M:%fZ') OR ? AND status = 'pass'",
        PARAMETERS(TEXT(key->text), TEXT(reuse->job_start.text), NUMBER(reuse->takes_older)), error);
    if (id)
        result = query_text(&document, store, "SELECT document FROM validations WHERE id = ?",
                            PARAMETERS(TEXT(id)), error);
    json_t *entry = document ? json_loads(document, 0, NULL) : NULL;
    *out = entry ? validation_from_json(entry) : (Validation){0};
    if (entry)
        result = link_to_run(store, run, id, true, error);
    json_decref(entry);
    free(document);
    free(id);
    return result;
}
