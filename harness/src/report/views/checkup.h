/* What `doctor` found, in words. */
#ifndef PLYBENCH_REPORT_VIEWS_CHECKUP_H
#define PLYBENCH_REPORT_VIEWS_CHECKUP_H

#include "document/document.h"
#include "job/checkup.h"

Tone analyzer_check_tone(const AnalyzerCheck *check);
void report_add_analyzer_checks(Document *document, const AnalyzerCheckList *checks);
void report_add_checkup(Document *document, const Checkup *checkup);

#endif
