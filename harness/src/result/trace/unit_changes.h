/* The units behind a change in a step, as far as they stand out from the noise. See docs/trace.md. */
#ifndef PLYBENCH_RESULT_TRACE_UNIT_CHANGES_H
#define PLYBENCH_RESULT_TRACE_UNIT_CHANGES_H

#include "result/trace/units.h"
#include "stats/paired.h"

enum {
    MOST_UNIT_PAIRS = 2
};

typedef enum {
    UNIT_STEADY, /* in CPU time, so it is named for its memory */
    UNIT_GREW,
    UNIT_SHRANK,
    UNIT_CAME,
    UNIT_WENT,
    UNIT_MOVE_COUNT
} UnitMove;

extern const char *const unit_move_names[UNIT_MOVE_COUNT];

typedef struct {
    char *name;
    UnitMove move;
    double base_cpu_s, cpu_s;
    double share; /* of the whole change in CPU time; NAN where gains and losses cancel out */
    double base_max_rss_bytes, max_rss_bytes; /* NAN where there is no process */
    bool has_moved_memory;
} UnitChange;

/* Release it with unit_changes_free(). */
typedef struct {
    char *port, *step; /* the caller's to fill in */
    size_t pairs;
    bool is_together; /* they shared a core */
    double base_cpu_s, cpu_s;
    size_t unit_count;     /* on either side, named or not */
    VEC(UnitChange) units; /* the one that grew most comes first */
    size_t spread_units;   /* over which a cost is spread; 0 if none is */
    double rest_cpu_s;     /* of the change, that no named unit has; 0 if that may be noise */
} UnitChanges;

typedef VEC(UnitChanges) UnitChangesList;

/* The units of watched calls, which are borrowed. */
typedef struct {
    const UnitList *calls[MOST_UNIT_PAIRS][2]; /* by pair, then side */
    size_t pairs;
    bool is_together;
    /* If other pairs have measured the whole step, the calls give only each unit's share of it. */
    double base_cpu_s; /* 0 if none have */
    Interval ratio;
} UnitEvidence;

UnitChanges unit_changes_find(const UnitEvidence *evidence);
/* In seconds of CPU time; 0 for a steady unit. */
double unit_growth(const UnitChange *unit);
/* In bytes. A side that has no process counts as 0. */
double unit_memory_growth(const UnitChange *unit);
/* The share of the whole change that named units have, or 1 if it is spread. */
double unit_changes_explained(const UnitChanges *changes);
extern const Field unit_changes_fields[];
void unit_changes_free(UnitChanges *changes);

#endif
