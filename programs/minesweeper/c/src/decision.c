#include "decision.h"

/* Chances this close are equal, so that no port's rounding picks the cell. */
#define TIE_FACTOR (1 + 1e-9)

Settings settings_default(const ConstraintSolver *solver)
{
    return (Settings){solver, BYPASS_CSP_THRESHOLD, .allow_guess = true, .enable_cleanup = true};
}

void decision_add(Decision *decision, int at, bool is_mine)
{
    if (decision->is_mine[at] || decision->is_safe[at])
        return;
    decision->is_mine[at] = is_mine;
    decision->is_safe[at] = !is_mine;
    decision->flags += is_mine;
    decision->safe += !is_mine;
}

static int count_actions(const Decision *decision)
{
    return decision->flags + decision->safe;
}

static void reduce(View *view, Decision *decision)
{
    for (int at = 0; at < view->size; at++) {
        Cell *cell = &view->cells[at];
        if (!cell->to_reduce || !cell_is_active(cell))
            continue;
        cell->to_reduce = false;
        if (cell->need != 0 && cell->need != cell->unknown)
            continue;
        for (int i = 0; i < cell->neighbour_count; i++) {
            if (view->cells[cell->neighbours[i]].cover == COVER_UNKNOWN)
                decision_add(decision, cell->neighbours[i], cell->need > 0);
        }
    }
}

double odds_chance(Odds odds)
{
    return odds.mine / (odds.mine + odds.safe);
}

static Odds estimate(const View *view, const Cell *cell)
{
    Odds worst = {view->mines_left, view_count_unknown(view) - view->mines_left};
    bool on_frontier = false;
    for (int i = 0; i < cell->neighbour_count; i++) {
        const Cell *number = &view->cells[cell->neighbours[i]];
        if (number->cover != COVER_OPEN)
            continue;
        Odds local = {number->need, number->unknown - number->need};
        if (!on_frontier || odds_chance(local) > odds_chance(worst))
            worst = local;
        on_frontier = true;
    }
    return worst;
}

void odds_weigh(Odds odds[MAX_CELLS], const View *view, const ConstraintSolver *solver)
{
    if (solver) {
        solver->count_odds(view, odds);
        return;
    }
    for (int at = 0; at < view->size; at++) {
        if (view->cells[at].cover == COVER_UNKNOWN)
            odds[at] = estimate(view, &view->cells[at]);
    }
}

static int safest_cell(const View *view, const Odds *odds)
{
    double least = 1;
    for (int at = 0; at < view->size; at++) {
        if (view->cells[at].cover == COVER_UNKNOWN && odds_chance(odds[at]) < least)
            least = odds_chance(odds[at]);
    }
    int best = NO_GUESS;
    for (int at = 0; at < view->size; at++) {
        if (view->cells[at].cover != COVER_UNKNOWN || odds_chance(odds[at]) > least * TIE_FACTOR)
            continue;
        if (best == NO_GUESS || view->cells[at].unknown < view->cells[best].unknown)
            best = at;
    }
    return best;
}

static Phase decide_by_odds(Decision *decision, const View *view, const Settings *settings)
{
    Odds odds[MAX_CELLS] = {{0}};
    odds_weigh(odds, view, settings->solver);
    for (int at = 0; at < view->size; at++) {
        if (view->cells[at].cover == COVER_UNKNOWN && (odds[at].mine == 0 || odds[at].safe == 0))
            decision_add(decision, at, odds[at].safe == 0);
    }
    if (count_actions(decision) > 0)
        return PHASE_COUNT;
    if (!settings->allow_guess)
        return PHASE_STUCK;
    decision->guess = safest_cell(view, odds);
    return PHASE_GUESS;
}

void decision_make(Decision *decision, View *view, const Settings *settings)
{
    *decision = (Decision){.phase = PHASE_REDUCE, .guess = NO_GUESS};
    reduce(view, decision);
    if (settings->solver && count_actions(decision) < settings->bypass_threshold) {
        decision->phase = PHASE_SOLVE;
        settings->solver->solve_zones(view, decision);
    }
    if (count_actions(decision) == 0)
        decision->phase = decide_by_odds(decision, view, settings);
}
