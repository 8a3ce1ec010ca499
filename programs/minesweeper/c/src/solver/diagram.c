#include "solver/diagram.h"

#include "solver/memory.h"

#include <stdint.h>
#include <string.h>

enum {
    MAX_ZONE_NODES = 20000,
    BUCKETS = 1024
};

/* The nodes of one zone, by the needs that they leave. Node 0 is the diagram's last node before the zone. */
typedef struct {
    size_t width; /* the zone's numbers */
    int8_t *needs;
    int *next_in_bucket;
    int count, capacity;
    int layer_start;
    int buckets[BUCKETS]; /* each holds its newest node */
} NodeTable;

/* The numbers around one cell: their places in a node's needs, and their cells that come later. */
typedef struct {
    int count;
    int slots[8], room[8];
} Touched;

static int8_t *needs_of(const NodeTable *table, int node)
{
    return table->needs + (size_t)node * table->width;
}

/* The place after the last node, in which the next one is drafted. */
static int8_t *draft_node(NodeTable *table)
{
    if (table->count == table->capacity) {
        table->capacity = 2 * table->capacity + 64;
        size_t capacity = (size_t)table->capacity;
        table->needs = memory_checked(realloc(table->needs, capacity * table->width));
        table->next_in_bucket = memory_checked(realloc(table->next_in_bucket, capacity * sizeof(int)));
    }
    return needs_of(table, table->count);
}

/* The node of this layer that equals the draft, or else the draft as a new node. */
static int intern_draft(NodeTable *table)
{
    const int8_t *draft = needs_of(table, table->count);
    uint32_t hash = 0;
    for (size_t i = 0; i < table->width; i++)
        hash = hash * 31 + (uint8_t)draft[i];
    int *bucket = &table->buckets[hash % BUCKETS];
    for (int node = *bucket; node >= table->layer_start; node = table->next_in_bucket[node]) {
        if (memcmp(needs_of(table, node), draft, table->width) == 0)
            return node;
    }
    table->next_in_bucket[table->count] = *bucket;
    *bucket = table->count;
    return table->count++;
}

static bool draft_child(NodeTable *table, int parent, const Touched *touched, bool is_mine)
{
    int8_t *draft = draft_node(table);
    memcpy(draft, needs_of(table, parent), table->width);
    for (int i = 0; i < touched->count; i++) {
        int need = draft[touched->slots[i]] - is_mine;
        if (need < 0 || need > touched->room[i])
            return false;
        draft[touched->slots[i]] = (int8_t)need;
    }
    return true;
}

static void add_edge(Diagram *diagram, Edge edge)
{
    if (diagram->edge_count == diagram->edge_capacity) {
        diagram->edge_capacity = 2 * diagram->edge_capacity + 256;
        diagram->edges =
            memory_checked(realloc(diagram->edges, (size_t)diagram->edge_capacity * sizeof edge));
    }
    diagram->edges[diagram->edge_count++] = edge;
}

static void add_layer(Diagram *diagram, NodeTable *table, int cell, const Touched *touched)
{
    int first_parent = table->layer_start, base = diagram->last_node;
    table->layer_start = table->count;
    for (int parent = first_parent; parent < table->layer_start; parent++) {
        for (int is_mine = 0; is_mine <= 1; is_mine++) {
            if (draft_child(table, parent, touched, is_mine))
                add_edge(diagram, (Edge){base + parent, base + intern_draft(table), cell, is_mine});
        }
    }
}

bool diagram_add_zone(Diagram *diagram, const View *view, const Zone *zone)
{
    NodeTable table = {.width = (size_t)zone->number_count};
    int slot_of[MAX_CELLS] = {0}, room[MAX_CELLS] = {0}, edges_before = diagram->edge_count;
    int8_t *first = draft_node(&table);
    for (int slot = 0; slot < zone->number_count; slot++) {
        const Cell *number = &view->cells[zone->numbers[slot]];
        slot_of[zone->numbers[slot]] = slot;
        room[slot] = number->unknown;
        first[slot] = (int8_t)number->need;
    }
    table.count = 1;
    bool fits = true;
    for (int i = 0; fits && i < zone->cell_count; i++) {
        const Cell *cell = &view->cells[zone->cells[i]];
        Touched touched = {0};
        for (int j = 0; j < cell->neighbour_count; j++) {
            if (view->cells[cell->neighbours[j]].cover != COVER_OPEN)
                continue;
            int slot = slot_of[cell->neighbours[j]];
            touched.slots[touched.count] = slot;
            touched.room[touched.count++] = --room[slot];
        }
        add_layer(diagram, &table, zone->cells[i], &touched);
        fits = table.count - 1 <= MAX_ZONE_NODES;
    }
    if (fits) {
        diagram->last_node += table.count - 1;
        diagram->cell_count += zone->cell_count;
    } else {
        diagram->edge_count = edges_before;
    }
    free(table.needs);
    free(table.next_in_bucket);
    return fits;
}

void diagram_free(Diagram *diagram)
{
    free(diagram->edges);
    *diagram = (Diagram){0};
}
