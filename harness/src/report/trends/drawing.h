/* A plot as a picture, at a size that does not grow with the history. The page's script builds on it. */
#ifndef PLYBENCH_REPORT_TRENDS_DRAWING_H
#define PLYBENCH_REPORT_TRENDS_DRAWING_H

#include "report/trends/plot_set.h"

/* Appends a <figure>. A plot may be drawn twice, but only once with its anchor. */
void drawing_put_figure(Str *html, const PlotSet *set, const Plot *plot, bool has_anchor);
/* Appends a line of block characters, oldest first; an x is a stretch with no figure. */
void drawing_put_blocks(Str *text, const Plot *plot);

/* As markup_put_text(), for any bytes. */
void drawing_put_text(Str *html, const char *text);
/* Appends the attributes that the script's filters read. */
void drawing_put_filter_keys(Str *html, const Series *series, Metric metric, bool has_machine);

#endif
