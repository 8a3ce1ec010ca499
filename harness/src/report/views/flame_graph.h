/* A differential flame graph, after Brendan Gregg's, with the outermost function on top. */
#ifndef PLYBENCH_REPORT_VIEWS_FLAME_GRAPH_H
#define PLYBENCH_REPORT_VIEWS_FLAME_GRAPH_H

#include "document/document.h"
#include "result/explain/profile.h"

/* For a page. `stacks` are merged, and head's cost is above 0. */
void document_flame_graph(Document *document, const Profile *stacks);

#endif
