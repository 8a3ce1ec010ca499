/* The ports of a project at one revision. */
#ifndef PLYBENCH_CONFIG_PORTS_H
#define PLYBENCH_CONFIG_PORTS_H

#include "config/manifest.h"
#include "config/manifest_search.h"
#include "config/port_inputs.h"

typedef struct {
    Manifest *manifest;
    char *folder;  /* from the top of the project; "" for the top itself */
    Snapshot tree; /* as committed, overlays included */
    PortInputs inputs;
    Digest commit; /* the short id that ports_load() read it at; empty for the working tree */
} Port;

/* Sorted by name. Release it with ports_free(), also after a failure. */
typedef VEC(Port) PortList;

/* Of its tree and its other inputs. */
Digest port_id(const Port *port);

/* As repo_open(), but a manifest whose `path` lies outside its folder belongs to the project around it. */
int ports_open_project(Repo **out, const char *start, Error *error);

/* Appends the ports that the revision itself declares: a port.json at the top, in each folder of langs/, and
 * in each folder beside a programs/NAME/program.json. */
int ports_discover(PortList *out, const Repo *repo, const Commit *commit, Error *error);
/* Appends the port in one folder, if it has one. */
int ports_discover_in(PortList *out, const Repo *repo, const Commit *commit, const char *folder,
                      Error *error);
/* Appends those of the manifest files, leaving out any whose folder the revision does not have. */
int ports_from_files(PortList *out, const Repo *repo, const Commit *commit, const StringList *files,
                     Error *error);
/*
 * From `files` if there are any, and else the revision's own. A revision that has none is measured by the
 * manifests of the working tree, so that a new manifest serves for the history before it. If neither has one
 * in the usual places, the same goes for those anywhere in the tree.
 */
int ports_load(PortList *out, const Repo *repo, const Commit *commit, const StringList *files, Error *error);
/* The part of ports_load() that reads each port's inputs, and lays its benchmark files over its tree. */
int ports_read_inputs(PortList *ports, const Commit *commit, Error *error);
void ports_free(PortList *ports);

/* NULL if there is none. */
const Port *ports_find(const PortList *ports, const char *name);

typedef struct {
    const Repo *repo;
    const StringList *files; /* the manifests that were given */
    const StringList *names; /* none: all */
    StringList absent;       /* the ports that were asked for and are not there; the caller frees it */
} PortChoice;

/*
 * Drops the ports that were not asked for; `others` may be NULL. One that is in neither list draws a warning,
 * and an error if no port is left. A name that the project does not know today either is an error.
 */
int ports_choose(PortList *ports, PortList *others, PortChoice *choice, Error *error);
/* Drops the ports that are not named. No names keep them all. */
void ports_keep(PortList *ports, const StringList *names);

#endif
