#include "store/reading/baselines.h"

#include "store/query.h"
#include "text/json_skim.h"

#include <math.h>
#include <stdlib.h>

/* Those of change_to_json() that are read; the texts come first. */
enum {
    KEY_METRIC,
    KEY_BETTER,
    KEY_UNIT,
    KEY_PORT,
    KEY_STEP,
    KEY_VERDICT,
    KEY_HEAD_STATUS,
    KEY_PAIRS,
    KEY_MUTED,
    KEY_RATIO,
    KEY_LOW,
    KEY_HIGH,
    KEY_COUNT
};

static const char *const change_keys[KEY_COUNT] = {"metric", "better",  "unit",        "port",
                                                   "step",   "verdict", "head_status", "pairs",
                                                   "muted",  "ratio",   "low",         "high"};

typedef struct {
    BaselineVisitor visit;
    void *context;
    json_t *nights; /* the index of each, under its commit and label */
    Str base, texts[KEY_PAIRS];
} BaselineWalk;

/* Of a shard that was run again only the last try counts, as when the night is judged. */
static const char COMPARISONS[] =
    "SELECT night, document FROM (SELECT commit_id || ' ' || label AS night, id, max(started_at) FROM runs"
    "  CROSS JOIN outcomes o ON run_id = id AND o.kind = 'comparison'"
    "  WHERE runs.kind = 'compare' AND commit_id || ' ' || label IN (SELECT key FROM json_each(?))"
    "  GROUP BY night, ports)"
    " CROSS JOIN outcomes ON run_id = id AND kind = 'comparison'";

static const char *text_at(BaselineWalk *walk, const JsonSpan *entry, size_t key)
{
    return json_span_text(&walk->texts[key], entry[key]);
}

static void visit_change(BaselineWalk *walk, size_t night, const JsonSpan *entry)
{
    const char *name = text_at(walk, entry, KEY_METRIC);
    Better better = better_named(text_at(walk, entry, KEY_BETTER));
    Metric metric = better == BETTER_UNSTATED ? metric_named(name)
                                              : metric_define(name, text_at(walk, entry, KEY_UNIT), better);
    const char *status = text_at(walk, entry, KEY_HEAD_STATUS);
    bool has_failed = metric == METRIC_COUNT && *status && status_named(status) != STATUS_OK;
    if (metric != METRIC_CPU && metric != METRIC_MAX_RSS && !metric_is_own(metric) && !has_failed)
        return;
    BaselineChange change = {
        .night = night,
        .base = str_text(&walk->base),
        .port = text_at(walk, entry, KEY_PORT),
        .step = text_at(walk, entry, KEY_STEP),
        .metric = metric,
        .is_muted = entry[KEY_MUTED].length > 0 && *entry[KEY_MUTED].start == 't',
        .was_run = json_span_figure(entry[KEY_PAIRS], 0) > 0,
        .ratio = {json_span_figure(entry[KEY_RATIO], NAN), json_span_figure(entry[KEY_LOW], 0),
                  json_span_figure(entry[KEY_HIGH], INFINITY)},
        .verdict = verdict_named(text_at(walk, entry, KEY_VERDICT)),
    };
    walk->visit(&change, walk->context);
}

/* A thousand nights hold some 100 MB of these, which would take seconds to parse. */
static int read_comparison(sqlite3_stmt *row, void *context, Error *error)
{
    (void)error;
    BaselineWalk *walk = context;
    const json_t *night = json_object_get(walk->nights, column_text(row, 0));
    const char *document = column_text(row, 1), *cursor = json_skim_to_key(document, "base");
    JsonSpan base, entry[KEY_COUNT];
    json_skim_object(&base, &cursor, (const char *const[]){"id"}, 1);
    json_span_text(&walk->base, base);
    for (cursor = json_skim_to_key(document, "changes"); night && json_skim_to_element(&cursor);) {
        json_skim_object(entry, &cursor, change_keys, KEY_COUNT);
        visit_change(walk, (size_t)json_integer_value(night), entry);
    }
    return 0;
}

int store_visit_baseline_changes(Store *store, const StoredRun *const *nights, size_t count,
                                 BaselineVisitor visit, void *context, Error *error)
{
    BaselineWalk walk = {.visit = visit, .context = context, .nights = mem_require(json_object())};
    for (size_t i = 0; i < count; i++) {
        char *name = mem_format("%s %s", nights[i]->commit.text, nights[i]->label);
        json_t *key = json_text(name);
        json_put_figure(walk.nights, json_string_value(key), (double)i);
        json_decref(key);
        free(name);
    }
    char *names = json_compact(walk.nights);
    int result = query_rows(store, COMPARISONS, PARAMETERS(TEXT(names)), read_comparison, &walk, error);
    free(names);
    json_decref(walk.nights);
    str_free(&walk.base);
    for (size_t i = 0; i < COUNT_OF(walk.texts); i++)
        str_free(&walk.texts[i]);
    return result;
}
