/* What `merge` and `prune` did. The caller frees each document. */
#ifndef PLYBENCH_REPORT_VIEWS_UPKEEP_H
#define PLYBENCH_REPORT_VIEWS_UPKEEP_H

#include "document/document.h"
#include "job/merge.h"
#include "store/upkeep/prune.h"

Document *merge_as_document(const Merge *merge) NEVER_NULL;
Document *pruning_as_document(const Pruning *pruning, const char *database, bool is_dry_run) NEVER_NULL;

#endif
