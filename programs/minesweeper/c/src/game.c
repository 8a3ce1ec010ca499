#include "game.h"

#include "planner.h"

#include <string.h>

void game_iterate(Iteration *iteration, Board *board, const Settings *settings)
{
    View *view = &board->view;
    int revealed = view->revealed, active = view_count_active(view);
    memset(board->has_player_flag, 0, sizeof board->has_player_flag);
    if (board->is_laid) {
        decision_make(&iteration->decision, view, settings);
    } else {
        iteration->decision = (Decision){.phase = PHASE_START, .guess = NO_GUESS};
        decision_add(&iteration->decision, 0, false);
    }
    Plan plan;
    plan_make(&plan, view, &iteration->decision, settings->enable_cleanup);
    for (int i = 0; i < plan.count; i++) {
        if (plan.actions[i].kind == ACTION_FLAG)
            view_flag(view, plan.actions[i].at);
        else
            board_click(board, plan.actions[i].at);
    }
    iteration->delta_revealed = view->revealed - revealed;
    iteration->delta_active = view_count_active(view) - active;
}

void game_play(Tally *tally, Board *board, const Settings *settings)
{
    Phase phase;
    do {
        Iteration iteration;
        game_iterate(&iteration, board, settings);
        phase = iteration.decision.phase;
        tally->iterations++;
        tally->zones += iteration.decision.zones;
        tally->guesses += phase == PHASE_GUESS;
    } while (board->state == STATE_PLAYING && phase != PHASE_STUCK);
    tally->won += board->state == STATE_WON;
    tally->lost += board->state == STATE_LOST;
    tally->stuck += board->state == STATE_PLAYING;
    tally->blunders += board->state == STATE_LOST && phase != PHASE_GUESS;
}
