/* The page's script, and the data that it reads: harness/data/trends/history.js is the other end. */
#ifndef PLYBENCH_REPORT_TRENDS_SCRIPT_H
#define PLYBENCH_REPORT_TRENDS_SCRIPT_H

#include "document/document.h"
#include "report/trends/plot_set.h"

void script_attach(Document *document, const PlotSet *set);

#endif
