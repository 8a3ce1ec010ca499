/* A level: one board, one stock, and one mission. */
#ifndef LEVEL_H
#define LEVEL_H

#include "document.h"

typedef struct {
    char name[MAX_NAME + 1];
    Patch terrain;
    Stock stock;
} Level;

bool level_load(Level *level, const char *source, Problem *problem);

#endif
