/* A campaign: missions that follow each other on one growing board. */
#ifndef CAMPAIGN_CAMPAIGN_H
#define CAMPAIGN_CAMPAIGN_H

#include "session.h"

enum {
    MAX_MISSIONS = 16,
    MAX_DESCRIPTION = 200
};

typedef struct {
    char name[MAX_NAME + 1], description[MAX_DESCRIPTION + 1];
    Patch patch;
    Stock stock; /* what it unlocks, and what it adds */
} Mission;

typedef struct {
    char name[MAX_NAME + 1];
    int count;
    Mission missions[MAX_MISSIONS];
} Campaign;

extern const Command CAMPAIGN_COMMANDS[];

/* Fills in a zeroed campaign, and checks that no mission can break what was built before it. */
bool campaign_load(Campaign *campaign, const char *source, Problem *problem);

#endif
