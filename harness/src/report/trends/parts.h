/* The parts of the section on trends, in its order. */
#ifndef PLYBENCH_REPORT_TRENDS_PARTS_H
#define PLYBENCH_REPORT_TRENDS_PARTS_H

#include "document/document.h"
#include "report/trends/plot_set.h"

/* Every step, drift and jump, with its date, its commits and the command that looks into it. */
void trends_add_events(Document *document, const PlotSet *set);
void trends_add_charts(Document *document, const PlotSet *set);
int trends_add_setup_changes(Document *document, const PlotSet *set, Store *store, Error *error);

#endif
