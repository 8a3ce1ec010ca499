/* What the database holds beside the results themselves. */
#ifndef PLYBENCH_STORE_RECORDS_H
#define PLYBENCH_STORE_RECORDS_H

#include "git/revision.h"
#include "result/measurement.h"
#include "result/validation.h"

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

/* What a validation was of. */
typedef struct {
    const char *variant;
    Digest tree; /* empty for an engine that is not a port */
    Digest key;  /* empty if it is never to be reused */
} ValidationRecord;

#endif
