/* What the database holds, as C values. */
#ifndef PLYBENCH_STORE_RECORDS_H
#define PLYBENCH_STORE_RECORDS_H

#include "base/clock.h"
#include "base/json.h"
#include "git/revision.h"

typedef enum {
    STATUS_OK,
    STATUS_FAILED,
    STATUS_TIMEOUT,
    STATUS_UNAVAILABLE,
    STATUS_COUNT
} Status;

typedef enum {
    METRIC_WALL,
    METRIC_CPU,
    METRIC_MAX_RSS,
    METRIC_PAIRED_CPU, /* these two are taken with the other side on the same core; all the rest alone */
    METRIC_PAIRED_MAX_RSS,
    METRIC_TREE_BYTES,
    METRIC_INSTRUCTIONS,
    METRIC_FILES,
    METRIC_CODE_LINES,
    METRIC_COMMENT_LINES,
    METRIC_BLANK_LINES,
    METRIC_TEST_FILES,
    METRIC_TEST_LINES,
    METRIC_SIGNATURE_FILES,
    METRIC_SIGNATURE_LINES,
    METRIC_UNCOUNTED_FILES,
    METRIC_COUNT
} Metric;

const char *status_name(Status status);
const char *metric_name(Metric metric);
/* STATUS_COUNT or METRIC_COUNT for an unknown name. */
Status status_named(const char *name);
Metric metric_named(const char *name);
/* CPU time and the largest process's memory. */
bool metric_gates(Metric metric);
/* Those with a sample in every pair: the two above, and wall time. */
bool metric_is_paired(Metric metric);
/* Where its samples from a shared core are kept; METRIC_COUNT if it has none. */
Metric metric_paired(Metric metric);

enum {
    NO_EXIT_CODE = -1
};

/* One step on one subject. */
typedef struct {
    char variant[8]; /* before, after; base, head in a comparison */
    Digest tree;
    Status status;
    int exit_code;
    char *cause;  /* why it is not ok, as a phrase; for `loc`, the files not counted; else NULL */
    char *output; /* the end of the output, if it is not ok; may be NULL */
    DoubleList
        samples[METRIC_COUNT]; /* none unless ok; sample i of one side is paired with sample i of the other */
} Result;

typedef enum {
    REMARK_APART,
    REMARK_FLAKY,
    REMARK_FLAKY_IN_COMPANY,
    REMARK_DAEMON,
    REMARK_DISAGREEMENT,
    REMARK_SLOW_PATH,
    REMARK_VANISHED_WORK,
    REMARK_KIND_COUNT
} RemarkKind;

const char *remark_kind_name(RemarkKind kind);
/* REMARK_KIND_COUNT for an unknown name. */
RemarkKind remark_kind_named(const char *name);

/* Something odd about how a step was measured, as a phrase. */
typedef struct {
    RemarkKind kind;
    char *text;
} Remark;

/* One step on one or two subjects, measured together. Owns its strings; release it with measurement_free().
 */
typedef struct {
    Digest id; /* set by the store */
    Digest key;
    Timestamp measured_at; /* set by the store */
    char *port;
    char *step;
    char *definition; /* the command and all else that defines the step, as JSON */
    char *toolchain;  /* what the version commands printed */
    char *method;
    double tail; /* the chance of error allowed for a verdict of a change (stats/paired.h); 0 for `loc` */
    Result results[2]; /* `before` or `base` comes first */
    size_t result_count;
    VEC(Remark) remarks;
} Measurement;

bool measurement_is_ok(const Measurement *measurement);
/* Takes over `text`. */
void measurement_remark(Measurement *measurement, RemarkKind kind, char *text);
bool measurement_has_remark(const Measurement *measurement, RemarkKind kind);
void measurement_drop_remarks(Measurement *measurement);
void result_drop_samples(Result *result);
void measurement_free(Measurement *measurement);

typedef struct {
    char name[320];
    char cpu[128];
    char os[128];
    long cores;
} Machine;

/* `name` may be NULL, for one made of the other three. */
Machine machine_describe(const char *name);

/* One call of a command. Borrows what it points to. */
typedef struct {
    const char *kind;  /* run, compare, bisect, validate, match, quality, doctor */
    const char *label; /* may be NULL */
    const Machine *machine;
    const Commit *commit;      /* NULL, or one with no id, for the working tree */
    const char *scenario_name; /* may be NULL */
    const json_t *scenario;    /* may be NULL */
    const StringList *ports;   /* those it set out to examine; may be NULL */
} RunRecord;

/* One engine's validation. Borrows what it points to. */
typedef struct {
    const char *port;
    const char *variant;
    Digest tree; /* empty for an engine that is not a port */
    Digest key;  /* empty if it is never to be reused */
    const json_t
        *document; /* an entry of `engines` in `validate --json`; its `status` is "pass" if all is well */
} ValidationRecord;

#endif
