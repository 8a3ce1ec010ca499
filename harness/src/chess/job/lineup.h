/* Makes contestants of what was asked for: builds the port, finds each engine's protocol, deals out options.
 */
#ifndef PLYBENCH_CHESS_JOB_LINEUP_H
#define PLYBENCH_CHESS_JOB_LINEUP_H

#include "chess/play/contestant.h"
#include "measure/building/kept_build.h"

enum {
    MOVE_TIMEOUT_S = 60
};

typedef struct {
    const Port *port;            /* NULL for the reference */
    const char *feature;         /* the scenario's */
    const char *builds_folder;   /* which exists, if there is a port */
    int depth, movetime_ms;      /* as for a Contestant */
    double timeout_s;            /* 0 for the default */
    const StringList *engines;   /* commands; "simple" and "rich" stand for the port or the reference */
    const StringList *protocols; /* none, to detect them; one for all; or one for each engine */
    const StringList *options;   /* each is "[N:]NAME=VALUE" */
} LineupRequest;

/* Release it with lineup_close(). */
typedef struct {
    const LineupRequest *request;
    KeptBuild build;
    StringList environment; /* for commands that the user typed */
    VEC(Contestant) contestants;
} Lineup;

void lineup_open(Lineup *out, const LineupRequest *request);
void lineup_close(Lineup *lineup);

/* Adds the port, or the reference, with one of its evaluations. */
int lineup_add_port(Lineup *lineup, Evaluation evaluation, Error *error);
/* Adds the reference's rich evaluation, less a set of its modules. */
void lineup_add_rich_without(Lineup *lineup, unsigned modules);
/* Adds each of the request's engines. */
int lineup_add_engines(Lineup *lineup, Error *error);
/* A command that the user typed, with no name yet. */
Contestant lineup_outsider(const Lineup *lineup, const char *command, const char *protocol);

#endif
