#include "planner.h"

static void add_click(Plan *plan, int at)
{
    plan->actions[plan->count++] = (Action){ACTION_CLICK, at};
}

static bool touches_new_flag(const Cell *cell, const Decision *decision)
{
    for (int i = 0; i < cell->neighbour_count; i++) {
        if (decision->is_mine[cell->neighbours[i]])
            return true;
    }
    return false;
}

void plan_make(Plan *plan, const View *view, const Decision *decision, bool with_cleanup)
{
    plan->count = 0;
    for (int at = 0; at < view->size; at++) {
        if (decision->is_mine[at])
            plan->actions[plan->count++] = (Action){ACTION_FLAG, at};
    }
    for (int at = 0; at < view->size; at++) {
        if (decision->is_safe[at]) {
            add_click(plan, at);
            add_click(plan, at);
        }
    }
    if (decision->guess != NO_GUESS)
        add_click(plan, decision->guess);
    for (int at = 0; with_cleanup && at < view->size; at++) {
        if (cell_is_active(&view->cells[at]) && touches_new_flag(&view->cells[at], decision))
            add_click(plan, at);
    }
}
