/* A zone: numbers and frontier cells that constrain each other, and nothing else. */
#ifndef SOLVER_ZONE_H
#define SOLVER_ZONE_H

#include "view.h"

typedef struct {
    int numbers[MAX_CELLS], number_count;
    int cells[MAX_CELLS], cell_count; /* breadth first, which keeps few numbers half filled at a time */
} Zone;

/* Walks the zone of the active number `start`, and adds its numbers and cells to `seen`. */
void zone_collect(Zone *zone, const View *view, int start, bool seen[MAX_CELLS]);

#endif
