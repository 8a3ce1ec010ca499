/* The names and versions in what a port's version commands printed. */
#ifndef PLYBENCH_REPORT_TOOL_VERSIONS_H
#define PLYBENCH_REPORT_TOOL_VERSIONS_H

#include "report/dataset.h"

/* Such as "rustc 1.96.0", each once, with the port's own toolchain first. Release it with strings_free(). */
StringList tool_versions_of(const Dataset *dataset, const char *port);
/* Those in the lines of `toolchain` that `other` lacks, or "none". The caller frees the result. */
char *tool_versions_only_in(const char *toolchain, const char *other) NEVER_NULL;

#endif
