/* What `match --modules` found, in words. */
#ifndef PLYBENCH_CHESS_REPORT_MODULES_H
#define PLYBENCH_CHESS_REPORT_MODULES_H

#include "chess/modules/result.h"
#include "document/document.h"

void modules_put_result(Document *document, const ModulesResult *modules);
/* The result in one sentence, which the caller frees. */
char *modules_sentence(const ModulesResult *modules) NEVER_NULL;

#endif
