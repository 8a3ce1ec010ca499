/* What the rich evaluation buys, from the stored matches and move qualities. */
#ifndef PLYBENCH_CHESS_REPORT_STRENGTH_H
#define PLYBENCH_CHESS_REPORT_STRENGTH_H

#include "document/document.h"
#include "report/dataset.h"

void summary_add_strength(Document *document, const Dataset *dataset);
void section_strength(Document *document, const Dataset *dataset);

#endif
