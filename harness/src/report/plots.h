/* Pictures of an effect, and of the samples that it rests on. */
#ifndef PLYBENCH_REPORT_PLOTS_H
#define PLYBENCH_REPORT_PLOTS_H

#include "document/chart.h"
#include "result/effect.h"

/* Start from {1, 1}. */
typedef struct {
    double least, most;
} RatioRange;

/* Widens the range to hold the effect. An open interval may be endless, so only its middle counts. */
void ratio_range_take(RatioRange *range, const Effect *effect);

/* Appends the ratio of each pair. */
void plot_list_ratios(DoubleList *out, const DoubleList *first, const DoubleList *second);
/* Both sides' samples in the order in which they were taken, on a page only. */
void plot_samples(Document *document, const char *title, Metric metric, const DoubleList sides[2]);

#endif
