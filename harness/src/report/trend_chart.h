/* A series over time, as a column of a table. */
#ifndef PLYBENCH_REPORT_TREND_CHART_H
#define PLYBENCH_REPORT_TREND_CHART_H

#include "document/chart.h"
#include "report/dataset.h"

/* A column for chart_trend_cell(), over the commits and nights of the dataset. */
void chart_trend_column(Table *table, const Dataset *dataset, const char *title);
/* Marks lasting steps, changes of setup and failures. As text it is a line of block characters. */
void chart_trend_cell(Table *table, const Dataset *dataset, const Series *series, Track track);

#endif
