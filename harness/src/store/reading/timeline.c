/* Stored runs, and their order in the history of the sources. */
#include "store/query.h"
#include "store/reading/reading.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define RUN_COLUMNS                                                                                          \
    "r.id, commit_id, scenario_id, started_at, label, subject, machine, scenario, ports,"                    \
    " cpu || ', ' || cores || iif(cores = 1, ' core, ', ' cores, ') || os, finished_at IS NOT NULL, "        \
    "committed_at"
#define RUN_TABLES " FROM runs r LEFT JOIN commits c ON c.id = commit_id"

enum {
    RUN_COLUMN_COUNT = 12
};

static Timestamp column_timestamp(sqlite3_stmt *row, int column)
{
    Timestamp timestamp;
    snprintf(timestamp.text, sizeof timestamp.text, "%s", column_text(row, column));
    return timestamp;
}

static StoredRun run_of(sqlite3_stmt *row)
{
    return (StoredRun){
        .id = column_digest(row, 0),
        .commit = column_digest(row, 1),
        .scenario_id = column_digest(row, 2),
        .started_at = column_timestamp(row, 3),
        .label = mem_strdup(column_text(row, 4)),
        .subject = mem_strdup(column_text(row, 5)),
        .machine = mem_strdup(column_text(row, 6)),
        .scenario_name = mem_strdup(column_text(row, 7)),
        .ports = mem_strdup(column_text(row, 8)),
        .hardware = mem_strdup(column_text(row, 9)),
        .is_finished = sqlite3_column_int(row, 10) != 0,
        .committed_at = column_timestamp(row, 11),
    };
}

void stored_run_free(StoredRun *run)
{
    free(run->label);
    free(run->subject);
    free(run->machine);
    free(run->scenario_name);
    free(run->ports);
    free(run->hardware);
    *run = (StoredRun){0};
}

void runs_free(RunList *runs)
{
    for (size_t i = 0; i < runs->count; i++)
        stored_run_free(&runs->items[i]);
    free(runs->items);
    *runs = (RunList){0};
}

static int keep_run(sqlite3_stmt *row, void *run, Error *error)
{
    (void)error;
    *(StoredRun *)run = run_of(row);
    return 0;
}

int store_read_run(StoredRun *out, Store *store, const char *id, Error *error)
{
    *out = (StoredRun){0};
    if (query_rows(store, "SELECT " RUN_COLUMNS RUN_TABLES " WHERE r.id = ?", PARAMETERS(TEXT(id)), keep_run,
                   out, error) < 0)
        return -1;
    return out->label ? 0 : error_set(error, "%s holds no run %s", store->path, id);
}

static int append_run(sqlite3_stmt *row, void *context, Error *error)
{
    (void)error;
    RunList *runs = context;
    VEC_PUSH(runs, run_of(row));
    return 0;
}

int store_read_newest_runs(RunList *out, Store *store, const char *kind, Error *error)
{
    return query_rows(store,
                      "SELECT " RUN_COLUMNS RUN_TABLES " WHERE kind = ?1 AND coalesce(label, r.id) = (SELECT"
                      " coalesce(label, id) FROM runs WHERE kind = ?1 ORDER BY started_at DESC LIMIT 1)"
                      " ORDER BY started_at, r.id",
                      PARAMETERS(TEXT(kind)), append_run, out, error);
}

/* A commit's place in history: by date, then by when it was first measured, but never before its parent. */
typedef struct {
    char order[2 * sizeof(Timestamp)];
    size_t depth; /* how many ancestors share its order */
} Place;

typedef struct {
    Digest id, parent;
    Place place;
    bool is_placed;
} PlacedCommit;

typedef struct {
    StoredRun run;
    Place place;
    Timestamp batch_start; /* keeps the shards of a night together */
} PlacedRun;

typedef struct {
    VEC(PlacedCommit) commits; /* sorted by id */
    VEC(PlacedRun) runs;
} Ordering;

static int compare_with_commit(const void *id, const void *commit)
{
    return strcmp(id, ((const PlacedCommit *)commit)->id.text);
}

static PlacedCommit *find_commit(const Ordering *ordering, const Digest *id)
{
    if (ordering->commits.count == 0)
        return NULL;
    return bsearch(id->text, ordering->commits.items, ordering->commits.count, sizeof(PlacedCommit),
                   compare_with_commit);
}

static int read_commit(sqlite3_stmt *row, void *context, Error *error)
{
    (void)error;
    Ordering *ordering = context;
    PlacedCommit commit = {.id = column_digest(row, 0), .parent = column_digest(row, 1)};
    snprintf(commit.place.order, sizeof commit.place.order, "%.19s %s", column_text(row, 2),
             column_text(row, 3));
    VEC_PUSH(&ordering->commits, commit);
    return 0;
}

static void place_after_parents(const Ordering *ordering)
{
    PlacedCommit **line = mem_alloc(ordering->commits.count + 1, sizeof(PlacedCommit *));
    for (size_t i = 0; i < ordering->commits.count; i++) {
        size_t length = 0;
        PlacedCommit *parent = &ordering->commits.items[i];
        for (; parent && !parent->is_placed; parent = find_commit(ordering, &parent->parent)) {
            parent->is_placed = true;
            line[length++] = parent;
        }
        for (; length > 0; parent = line[--length]) {
            Place *place = &line[length - 1]->place;
            if (parent && strcmp(place->order, parent->place.order) <= 0) {
                *place = parent->place;
                place->depth++;
            }
        }
    }
    free(line);
}

static int read_placed_run(sqlite3_stmt *row, void *context, Error *error)
{
    (void)error;
    Ordering *ordering = context;
    PlacedRun placed = {.run = run_of(row), .batch_start = column_timestamp(row, RUN_COLUMN_COUNT)};
    const PlacedCommit *commit = find_commit(ordering, &placed.run.commit);
    if (commit)
        placed.place = commit->place;
    else
        snprintf(placed.place.order, sizeof placed.place.order, "%.19s %s", placed.batch_start.text,
                 placed.batch_start.text);
    VEC_PUSH(&ordering->runs, placed);
    return 0;
}

static int compare_runs(const void *first, const void *second)
{
    const PlacedRun *left = first, *right = second;
    int order = strcmp(left->place.order, right->place.order);
    if (order == 0)
        order = (left->place.depth > right->place.depth) - (left->place.depth < right->place.depth);
    const char *const tie_breaks[][2] = {
        {left->run.commit.text, right->run.commit.text},
        {left->batch_start.text, right->batch_start.text},
        {left->run.started_at.text, right->run.started_at.text},
        {left->run.id.text, right->run.id.text},
    };
    for (size_t i = 0; order == 0 && i < COUNT_OF(tie_breaks); i++)
        order = strcmp(tie_breaks[i][0], tie_breaks[i][1]);
    return order;
}

/* With no commit and no label, nothing says that two runs saw the same sources. */
static bool share_occasion(const StoredRun *left, const StoredRun *right)
{
    return str_equal(left->commit.text, right->commit.text) && str_equal(left->label, right->label) &&
           (*left->commit.text || *left->label);
}

int store_read_timeline(RunList *out, Store *store, Error *error)
{
    Ordering ordering = {0};
    int result =
        query_rows(store,
                   "SELECT c.id, parent, committed_at, first FROM commits c JOIN (SELECT commit_id,"
                   " min(started_at) AS first FROM runs GROUP BY 1) ON commit_id = c.id ORDER BY c.id",
                   NULL, read_commit, &ordering, error);
    place_after_parents(&ordering);
    if (result == 0)
        result = query_rows(store,
                            "SELECT " RUN_COLUMNS ", start" RUN_TABLES
                            " JOIN (SELECT coalesce(label, id) AS batch,"
                            " min(started_at) AS start FROM runs WHERE kind = 'run' GROUP BY 1)"
                            " ON batch = coalesce(label, r.id) WHERE kind = 'run'",
                            NULL, read_placed_run, &ordering, error);
    PlacedRun *placed = ordering.runs.items;
    if (ordering.runs.count > 0)
        qsort(placed, ordering.runs.count, sizeof *placed, compare_runs);
    for (size_t i = 0; i < ordering.runs.count; i++) {
        if (i > 0)
            placed[i].run.occasion =
                placed[i - 1].run.occasion + !share_occasion(&placed[i - 1].run, &placed[i].run);
        VEC_PUSH(out, placed[i].run);
    }
    free(placed);
    free(ordering.commits.items);
    return result;
}
