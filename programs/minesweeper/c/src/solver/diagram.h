/* A decision diagram: each path from the first node to the last is one way to lay mines in its zones.
 * Partial layouts that leave the numbers with the same needs share a node, which keeps it small. */
#ifndef SOLVER_DIAGRAM_H
#define SOLVER_DIAGRAM_H

#include "solver/zone.h"

typedef struct {
    int from, to;
    int cell;
    bool is_mine;
} Edge;

/* Starts as {0}. Every edge into a node comes before those out of it. */
typedef struct {
    Edge *edges;
    int edge_count, edge_capacity;
    int last_node;
    int cell_count;
} Diagram;

/* Continues the diagram from its last node. False, with the diagram unchanged, if the zone is too large. */
bool diagram_add_zone(Diagram *diagram, const View *view, const Zone *zone);
void diagram_free(Diagram *diagram);

#endif
