/* What `compare` and `bisect` set up alike. */
#ifndef PLYBENCH_CLI_COMPARING_TWO_REVISIONS_H
#define PLYBENCH_CLI_COMPARING_TWO_REVISIONS_H

#include "command/project.h"
#include "job/compare/comparison.h"

#define OPTION_COMPARISON_DB                                                                                 \
    {                                                                                                        \
        "db", "FILE", "the database (default: ~/.local/state/plybench/comparisons.db)", false                \
    }

#define OPTION_LEAST_EFFECT                                                                                  \
    {                                                                                                        \
        "least-effect", "FRACTION", "the least change in CPU time or memory that counts (default: 0.05)",    \
            false                                                                                            \
    }

/* Release it with two_revisions_close(), also after a failure. */
typedef struct {
    Project project;
    Commit base, head;
    PortList base_ports, head_ports;
    PortChoice choice;
    Job job;
    ComparisonRequest request;
} TwoRevisions;

/* Reads the operands: BASE HEAD, a range, or BASE alone, against the working tree. */
int two_revisions_open(TwoRevisions *out, const Arguments *arguments, Error *error);
/* Opens the database, which by default lies outside the repository, and begins a run of this kind. */
int two_revisions_begin(TwoRevisions *revisions, const char *kind, Error *error);
/* Stores what was found and ends the run. Returns the exit status, or -1, as for a void comparison. */
int two_revisions_finish(TwoRevisions *revisions, const char *kind, const json_t *outcome,
                         const Comparison *comparison, bool fails, Error *error);
void two_revisions_close(TwoRevisions *revisions);

#endif
