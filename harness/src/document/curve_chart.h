/* A few curves of one figure against another, in a cell of a table. */
#ifndef PLYBENCH_DOCUMENT_CURVE_CHART_H
#define PLYBENCH_DOCUMENT_CURVE_CHART_H

#include "document/chart.h"

typedef struct {
    double x, y;
    Figure x_label, y_label;
} CurvePoint;

/* In the order of x. */
typedef VEC(CurvePoint) Curve;

typedef enum {
    CURVE_SOLID, /* the one whose points are labelled */
    CURVE_DASHED,
    CURVE_DOTTED,
    CURVE_STYLE_COUNT
} CurveStyle;

void chart_curves_column(Table *table, const char *title);
/*
 * An axis is logarithmic if its values are positive and far apart, so that a power is a straight line. A
 * format with no pictures lists the values of the solid curve, which must have some.
 */
void chart_curves_cell(Table *table, const Curve curves[CURVE_STYLE_COUNT]);

#endif
