/* What `match` and `quality` share: their settings, their contestants, and the storing of what they find. */
#ifndef PLYBENCH_CHESS_COMMANDS_PLAYERS_H
#define PLYBENCH_CHESS_COMMANDS_PLAYERS_H

#include "chess/play/contestant.h"
#include "command/project.h"
#include "measure/building/kept_build.h"
#include "measure/timing_lock.h"

enum {
    DEEPEST_SEARCH = 20,
    MOVE_TIMEOUT_S = 60
};

#define OPTIONS_FOR_PLAYERS                                                                                  \
    {"protocol", "line|uci", "of every --engine, or of each in turn (default: detected)", true},             \
        {"option", "[N:]NAME=VALUE", "a UCI option for every --engine, or for the Nth", true},               \
        {"timeout", "SECONDS", "for one move (default: 60, or the port's own)", false},                      \
        {"seed", "N", "the same seed gives the same result (default: 1)", false},                            \
        {"concurrency", "N", "threads (default: one for each core)", false}, OPTION_SCENARIO,                \
        OPTION_MANIFEST, OPTION_REPO, OPTION_DB, OPTION_LABEL, OPTION_MACHINE, OPTION_JSON

/* Release it with players_close(), also after a failure. */
typedef struct {
    Project project;
    const char *command; /* "match" or "quality", which is also its section of the scenario */
    int64_t seed, workers;
    int depth;
    double timeout_s; /* 0 if not given */
    PortList ports;   /* the PORT operand, if there is one */
    KeptBuild build;
    StringList environment; /* for commands that the user typed */
    VEC(Contestant) contestants;
    Digest run;
    TimingLock lock; /* games take every core, which would disturb the timings of another plybench */
} Players;

int players_open(Players *out, const char *command, const Arguments *arguments, Error *error);
void players_close(Players *players);

/* The option of this name, or else the scenario's key. */
int players_setting(int64_t *out, const Players *players, const char *name, int64_t least, int64_t most,
                    Error *error);

/* Adds the port, or the reference, with one of its evaluations. */
int players_add_port(Players *players, Evaluation evaluation, Error *error);
/* Adds each --engine. The words "simple" and "rich" stand for the above. */
int players_add_engines(Players *players, Error *error);
/* A command that the user typed, with no name yet. */
Contestant players_outsider(const Players *players, const char *command, const char *protocol);

/* Opens the database and begins a run. */
int players_begin(Players *players, Error *error);
/* Adds the port's name to an outcome, and returns it. */
json_t *players_with_port(const Players *players, json_t *outcome) NEVER_NULL;
/*
 * Takes over the outcome, and stores it with the port's name. Reports show the newest for each port and
 * `topic`. Returns the exit status, or -1.
 */
int players_finish(Players *players, json_t *outcome, size_t faults, const char *topic, Error *error);

#endif
