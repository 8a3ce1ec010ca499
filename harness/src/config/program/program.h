/* A programs/NAME/program.json at one revision. The keys are described in schemas/program.schema.json. */
#ifndef PLYBENCH_CONFIG_PROGRAM_PROGRAM_H
#define PLYBENCH_CONFIG_PROGRAM_PROGRAM_H

#include "config/ports.h"

#define PROGRAMS_FOLDER "programs"
#define PROGRAM_FILE_NAME "program.json"

/* Shared by its ports' manifests, and by whatever has retained it. It must not outlive its repository. */
typedef struct Program {
    json_t *json;
    char *folder; /* from the top of the project */
    char *origin; /* the file, for messages */
    const char *name;
    const char *generate, *feature; /* each may be NULL */
    StringList cases, ignore;
    StringList expect, expect_after; /* patterns for what the reference must print */
    Snapshot files;                  /* of its folder, less the ports */
    PortList reference;              /* that port alone, as a port of no program */
    Digest id;                       /* of the files and the reference */
    size_t holders;
} Program;

/* Appends the folders beside each program.json, which may hold ports. */
int programs_list_folders(StringList *out, const Repo *repo, const Commit *commit, Error *error);
/* Sets `program` in the manifest of each port that lies beside a program.json. */
int programs_attach(const PortList *ports, const Repo *repo, const Commit *commit, Error *error);

/* Whether the two have the same reference and scripts, or neither has a program. */
bool ports_share_program(const Port *left, const Port *right);

Program *program_retain(Program *program);
/* NULL is allowed. */
void program_release(Program *program);

/* A manifest's `run`, which reads a script. Its own `run` is NULL if there is none. */
Tool program_command_of(const Manifest *manifest);

#endif
