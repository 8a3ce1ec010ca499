/* Each metric of a sweep against each of its numeric parameters, with the exponent that fits. */
#ifndef PLYBENCH_REPORT_VIEWS_SWEEPS_H
#define PLYBENCH_REPORT_VIEWS_SWEEPS_H

#include "document/curve_chart.h"
#include "result/metric.h"
#include "result/sweep.h"

typedef struct {
    Metric metric;
    Curve curves[CURVE_STYLE_COUNT];
} MetricCurves;

/* The steps of one port's workload that differ in one parameter only. */
typedef struct {
    char *title, *parameter;
    Figure sides[CURVE_STYLE_COUNT]; /* what each curve is of, as "before"; "" if there is no such curve */
    VEC(MetricCurves) metrics;
} Sweep;

/* Start from {0}. Release it with sweeps_free(). */
typedef VEC(Sweep) SweepList;

/* One side of one step. */
typedef struct {
    const char *port, *step;
    const SweepPoint *parameters;
    CurveStyle style;
    const char *name;
} SweepSide;

/* A value that is not finite is left out, and so is one of another side than the rest of its curve. */
void sweeps_add_value(SweepList *sweeps, const SweepSide *side, Metric metric, double value);
/* Whether any has a curve of two points or more. */
bool sweeps_have_curve(const SweepList *sweeps);
void report_add_sweeps(Document *document, const SweepList *sweeps);
void sweeps_free(SweepList *sweeps);

#endif
