/*
 * Charts are columns of a table: the axis stands in the header, and each row draws on it beside its figures.
 * So a format with no pictures loses no fact. Positions are percentages, and the lettering keeps its size.
 */
#ifndef PLYBENCH_DOCUMENT_CHART_H
#define PLYBENCH_DOCUMENT_CHART_H

#include "base/vec.h"
#include "document/document.h"
#include "stats/paired.h"
#include "text/units.h"

enum {
    MOST_TICKS = 8,
    CHART_AXIS_HEIGHT = 18
};

typedef struct {
    double low, high;
    bool is_logarithmic;
    double ticks[MOST_TICKS];
    Figure labels[MOST_TICKS];
    size_t tick_count;
} Axis;

/* For ratios, labelled as changes. It takes in 1 and, within reason, `least` and `most`. */
Axis axis_of_ratios(double least, double most);
Axis axis_from_zero(Unit unit, double most);

void chart_axis_column(Table *table, const Axis *axis, const char *title);

typedef struct {
    Interval ratio;
    double band; /* 0.05 shades 5% to each side */
    Tone tone;
    bool is_hollow;
    bool is_bar; /* from no change, in the place of a dot */
    bool hides_interval;
    const DoubleList *points; /* single ratios; may be NULL */
    const char *text;         /* for a format with no pictures; may be NULL */
} RatioMark;

void chart_ratio_cell(Table *table, const Axis *axis, const RatioMark *mark);
/* A bar to the centre, with a whisker from low to high, in front of a band that may be NAN to NAN. */
void chart_bar_cell(Table *table, const Axis *axis, Interval bar, double band_low, double band_high);

/* For the files that draw: these take over `svg`. */
void chart_add_column(Table *table, const char *title, Str *svg);
void chart_add_cell(Table *table, const char *text, Str *svg);
/* Opens a picture; `description`, if not NULL, is read aloud in its place. */
void chart_begin(Str *svg, int height, const char *description);

typedef struct {
    double x; /* in percent of the width */
    double y; /* in pixels */
} Dot;

typedef VEC(Dot) DotList;

/* Into a picture of that height, at a few bytes a dot. */
void chart_put_dots(Str *svg, const DotList *dots, int height, const char *class);

#endif
