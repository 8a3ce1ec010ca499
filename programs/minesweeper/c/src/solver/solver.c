#include "solver/solver.h"

#include "solver/diagram.h"
#include "solver/memory.h"

/* A cell is proved if all its edges that lead to the last node agree. */
static void add_proved_cells(Decision *decision, const Diagram *diagram, int size)
{
    bool *leads_to_end = memory_checked(calloc((size_t)diagram->last_node + 1, sizeof(bool)));
    bool can_be_mine[MAX_CELLS] = {false}, can_be_safe[MAX_CELLS] = {false};
    leads_to_end[diagram->last_node] = true;
    for (int i = diagram->edge_count - 1; i >= 0; i--) {
        Edge edge = diagram->edges[i];
        if (leads_to_end[edge.to]) {
            leads_to_end[edge.from] = true;
            (edge.is_mine ? can_be_mine : can_be_safe)[edge.cell] = true;
        }
    }
    for (int at = 0; at < size; at++) {
        if (can_be_mine[at] != can_be_safe[at])
            decision_add(decision, at, can_be_mine[at]);
    }
    free(leads_to_end);
}

/* Marks the zone PROCESSED, and says whether it was TO_PROCESS. */
static bool take_mark(View *view, const Zone *zone)
{
    bool was_marked = false;
    for (int i = 0; i < zone->number_count; i++) {
        Cell *number = &view->cells[zone->numbers[i]];
        was_marked |= number->to_process;
        number->to_process = false;
    }
    return was_marked;
}

static void solve_zones(View *view, Decision *decision)
{
    Diagram diagram = {0};
    Zone zone;
    bool seen[MAX_CELLS] = {false};
    for (int at = 0; at < view->size; at++) {
        if (!cell_is_active(&view->cells[at]) || seen[at])
            continue;
        zone_collect(&zone, view, at, seen);
        if (take_mark(view, &zone))
            decision->zones += diagram_add_zone(&diagram, view, &zone);
    }
    add_proved_cells(decision, &diagram, view->size);
    diagram_free(&diagram);
}

/* For each node, a weight for each number of mines laid on the way to it. No count passes 2^MAX_CELLS, which
 * a double holds. */
typedef struct {
    double *weights;
    int length;
} Counts;

static Counts counts_new(const Diagram *diagram, int mines)
{
    int length = (diagram->cell_count < mines ? diagram->cell_count : mines) + 1;
    size_t size = ((size_t)diagram->last_node + 1) * (size_t)length;
    return (Counts){memory_checked(calloc(size, sizeof(double))), length};
}

static double *counts_at(Counts counts, int node)
{
    return counts.weights + (size_t)node * (size_t)counts.length;
}

static void count_forwards(Counts ways_in, const Diagram *diagram)
{
    ways_in.weights[0] = 1;
    for (int i = 0; i < diagram->edge_count; i++) {
        Edge edge = diagram->edges[i];
        const double *from = counts_at(ways_in, edge.from);
        double *to = counts_at(ways_in, edge.to);
        for (int laid = 0; laid + edge.is_mine < ways_in.length; laid++)
            to[laid + edge.is_mine] += from[laid];
    }
}

static void count_backwards(Odds *odds, Counts ways_out, Counts ways_in, const Diagram *diagram)
{
    for (int i = diagram->edge_count - 1; i >= 0; i--) {
        Edge edge = diagram->edges[i];
        const double *before = counts_at(ways_in, edge.from), *after = counts_at(ways_out, edge.to);
        double *from = counts_at(ways_out, edge.from), layouts = 0;
        for (int laid = 0; laid + edge.is_mine < ways_in.length; laid++) {
            from[laid] += after[laid + edge.is_mine];
            layouts += before[laid] * after[laid + edge.is_mine];
        }
        *(edge.is_mine ? &odds[edge.cell].mine : &odds[edge.cell].safe) += layouts;
    }
}

/* Lays the remaining mines outside the diagram. Returns the odds of a cell there, times the number of them.
 */
static Odds count_outside(double *ways_out, const double *ways_in, int length, int outside, int mines)
{
    double binomials[MAX_CELLS + 1] = {1};
    for (int chosen = 0; chosen < outside; chosen++)
        binomials[chosen + 1] = binomials[chosen] * (outside - chosen) / (chosen + 1);
    Odds odds = {0};
    for (int laid = 0; laid < length; laid++) {
        int rest = mines - laid;
        ways_out[laid] = binomials[rest];
        odds.mine += ways_in[laid] * ways_out[laid] * rest;
        odds.safe += ways_in[laid] * ways_out[laid] * (outside - rest);
    }
    return odds;
}

static void count_odds(const View *view, Odds odds[MAX_CELLS])
{
    Diagram diagram = {0};
    Zone zone;
    bool seen[MAX_CELLS] = {false};
    for (int at = 0; at < view->size; at++) {
        if (cell_is_active(&view->cells[at]) && !seen[at]) {
            zone_collect(&zone, view, at, seen);
            diagram_add_zone(&diagram, view, &zone);
        }
    }
    Counts ways_in = counts_new(&diagram, view->mines_left),
           ways_out = counts_new(&diagram, view->mines_left);
    count_forwards(ways_in, &diagram);
    Odds outside =
        count_outside(counts_at(ways_out, diagram.last_node), counts_at(ways_in, diagram.last_node),
                      ways_in.length, view_count_unknown(view) - diagram.cell_count, view->mines_left);
    for (int at = 0; at < view->size; at++)
        odds[at] = outside;
    for (int i = 0; i < diagram.edge_count; i++)
        odds[diagram.edges[i].cell] = (Odds){0};
    count_backwards(odds, ways_out, ways_in, &diagram);
    free(ways_in.weights);
    free(ways_out.weights);
    diagram_free(&diagram);
}

const ConstraintSolver CONSTRAINT_SOLVER = {solve_zones, count_odds};
