/* Turns what the solver decided into flags and clicks. It keeps no state. */
#ifndef PLANNER_H
#define PLANNER_H

#include "decision.h"

typedef struct {
    enum {
        ACTION_FLAG,
        ACTION_CLICK
    } kind;
    int at;
} Action;

typedef struct {
    int count;
    Action actions[2 * MAX_CELLS]; /* no cell gets more than a double click */
} Plan;

void plan_make(Plan *plan, const View *view, const Decision *decision, bool with_cleanup);

#endif
