/* The vertical axis of a plot. */
#ifndef PLYBENCH_REPORT_TRENDS_SCALE_H
#define PLYBENCH_REPORT_TRENDS_SCALE_H

#include "document/chart.h"
#include "report/trends/plot_set.h"

enum {
    SCALE_DEPTH = 100
};

/* It takes in every level of the plot, but no spike far beyond them. */
Axis scale_of(const Plot *plot);
/* From 0 at the top to SCALE_DEPTH at the foot. A value off the scale is at its edge. */
int scale_depth(const Axis *scale, double value);

#endif
