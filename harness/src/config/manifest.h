/* A port.json. The keys are described in schemas/port.schema.json. */
#ifndef PLYBENCH_CONFIG_MANIFEST_H
#define PLYBENCH_CONFIG_MANIFEST_H

#include "config/tool.h"

/* A real edit for the warm steps. `file` is NULL if none is declared. */
typedef struct {
    const char *file;
    const char *find;
    const char *replace; /* {n} stands for a number that is new each time */
} SourceEdit;

typedef struct {
    const char *name;
    StringList paths; /* normalised */
    char *without;    /* normalised; NULL if there is no overlay */
} Feature;

/* Owns all that it points to. */
typedef struct {
    json_t *json;  /* a checker reads its own keys */
    char *origin;  /* the file, for messages */
    bool is_given; /* on the command line, rather than found in the tree */
    const char *name;
    char *path; /* normalised; NULL if not given */
    StringList sources, tests, signatures;
    StringList needs, benchmark_files;              /* normalised */
    const char *version, *install, *prepare, *test; /* each may be NULL */
    json_t *env;                                    /* may be NULL */
    Tool build;
    ToolList analyzers, workloads;
    SourceEdit edit;
    VEC(Feature) features;
    struct Program *program; /* whose program.json lies beside the port, which holds it; may be NULL */
} Manifest;

/* `text` is decoded in place. Release `*out` with manifest_free(). */
int manifest_parse(Manifest **out, Str *text, const char *origin, Error *error);
int manifest_read(Manifest **out, const char *file, Error *error);
void manifest_free(Manifest *manifest);

/* NULL if the port has no such feature. */
const Feature *manifest_feature(const Manifest *manifest, const char *name);

#endif
