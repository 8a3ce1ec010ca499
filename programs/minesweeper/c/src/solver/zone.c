#include "solver/zone.h"

static void add_cell(Zone *zone, const View *view, int at, bool *seen)
{
    const Cell *cell = &view->cells[at];
    seen[at] = true;
    zone->cells[zone->cell_count++] = at;
    for (int i = 0; i < cell->neighbour_count; i++) {
        int next = cell->neighbours[i];
        if (view->cells[next].cover == COVER_OPEN && !seen[next]) {
            seen[next] = true;
            zone->numbers[zone->number_count++] = next;
        }
    }
}

void zone_collect(Zone *zone, const View *view, int start, bool seen[MAX_CELLS])
{
    seen[start] = true;
    zone->numbers[0] = start;
    zone->number_count = 1;
    zone->cell_count = 0;
    for (int walked = 0; walked < zone->number_count; walked++) {
        const Cell *number = &view->cells[zone->numbers[walked]];
        for (int i = 0; i < number->neighbour_count; i++) {
            int next = number->neighbours[i];
            if (view->cells[next].cover == COVER_UNKNOWN && !seen[next])
                add_cell(zone, view, next, seen);
        }
    }
}
