/* The game in progress, what `undo` goes back to, and the shape of a command. */
#ifndef SESSION_H
#define SESSION_H

#include "document.h"

enum {
    MAX_UNDOS = 100
};

typedef struct {
    Game game;
    Game history[MAX_UNDOS]; /* a ring */
    int history_end, history_count;
    void *feature_data; /* a block that a feature keeps, freed with the session */
    Problem problem;
    FILE *out;
    bool has_quit;
} Session;

typedef struct {
    const char *name, *parameters; /* " SOURCE" takes the rest of the line */
    /* Replies and returns NULL, or changes nothing and returns the error. */
    const char *(*run)(Session *session, char **arguments);
} Command;

/* Each list ends with a command that has no name. features.c sets the second. */
extern const Command CORE_COMMANDS[];
extern const Command *const FEATURE_COMMANDS;

/* Drops the game and its history for a new one. */
void session_restart(Session *session, int missions);
void session_remember(Session *session, const Game *earlier);
bool session_undo(Session *session);

#endif
