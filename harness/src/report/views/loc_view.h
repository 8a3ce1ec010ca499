/* What `plybench loc` shows. */
#ifndef PLYBENCH_REPORT_VIEWS_LOC_VIEW_H
#define PLYBENCH_REPORT_VIEWS_LOC_VIEW_H

#include "document/document.h"
#include "loc/census.h"
#include "loc/history.h"

void loc_view_history(Document *document, const TallyList *history, const CommitList *commits);
/* With `names_all`, each file has a row, and none that was not counted goes unnamed. */
void loc_view_census(Document *document, const Census *census, bool names_all);

#endif
