/* A feature's costs in one metric, from the largest down: as a chart, and as the one that leads. */
#ifndef PLYBENCH_REPORT_SUMMARY_RANKING_H
#define PLYBENCH_REPORT_SUMMARY_RANKING_H

#include "report/figures.h"

typedef enum {
    SIZE_IN_PERCENT,
    SIZE_IN_UNITS /* seconds or bytes */
} Sizing;

typedef struct {
    const Reading *reading;
    Effect cost;
    Interval size; /* of what the feature adds; NAN if it was not measured */
} RankedCost;

/* Those with no figure come last. Release it with free(ranking.items). */
typedef VEC(RankedCost) CostRanking;

typedef bool (*ReadingFilter)(const Reading *reading);

/* Of the timed steps of a feature's part that have a `before` and pass the filter. */
CostRanking costs_rank(const Dataset *part, ReadingFilter filter, Metric metric, Sizing sizing);
/* Whether the largest figure is a rise. */
bool ranking_has_rise(const CostRanking *ranking);
/* The chart of a ranking of CPU time in percent, with its caption. */
void ranking_add_chart(Document *document, const CostRanking *ranking);
/* Names the largest cost, or says why none can be named. Adds nothing if none was measured. */
void ranking_add_leader(Document *document, const CostRanking *ranking, Sizing sizing, const char *lead);

#endif
