#include "replies.h"

static const char *const STATE_NAMES[] = {"playing", "won", "lost"};
static const char *const PHASE_NAMES[] = {"start", "reduce", "solve", "count", "guess", "stuck"};

void reply_status(FILE *out, const Board *board)
{
    const View *view = &board->view;
    int to_reduce = 0;
    for (int at = 0; at < view->size; at++)
        to_reduce += cell_is_active(&view->cells[at]) && view->cells[at].to_reduce;
    fprintf(out, "%s revealed=%d mines_left=%d active=%d to_reduce=%d\n", STATE_NAMES[board->state],
            view->revealed, view->mines_left, view_count_active(view), to_reduce);
}

void reply_iteration(FILE *out, const Board *board, const Iteration *iteration)
{
    const Decision *decision = &iteration->decision;
    fputs(PHASE_NAMES[decision->phase], out);
    if (decision->guess != NO_GUESS)
        fprintf(out, " %d %d", decision->guess % board->view.width, decision->guess / board->view.width);
    fprintf(out, " flags=%d safe=%d zones=%d delta_revealed=%d delta_active=%d\n", decision->flags,
            decision->safe, decision->zones, iteration->delta_revealed, iteration->delta_active);
}

void reply_tally(FILE *out, const Tally *tally)
{
    long hundredths = 100 * tally->guesses / (tally->won + tally->lost + tally->stuck);
    fprintf(out,
            "won=%ld lost=%ld stuck=%ld blunders=%ld iterations=%ld zones=%ld guesses_a_game=%ld.%02ld\n",
            tally->won, tally->lost, tally->stuck, tally->blunders, tally->iterations, tally->zones,
            hundredths / 100, hundredths % 100);
}

static int symbol_of(const Board *board, int at)
{
    const Cell *cell = &board->view.cells[at];
    if (cell->cover != COVER_UNKNOWN)
        return cell->cover == COVER_OPEN ? '0' + cell->number : 'F';
    if (board->state != STATE_PLAYING && board->is_mine[at])
        return '*';
    return board->has_player_flag[at] ? 'f' : '.';
}

void reply_board(FILE *out, const Board *board)
{
    const View *view = &board->view;
    fputs("  ", out);
    for (int x = 0; x < view->width; x++)
        fprintf(out, " %d", x % 10);
    for (int y = 0; y < view->height; y++) {
        fprintf(out, "\n%2d", y);
        for (int x = 0; x < view->width; x++)
            fprintf(out, " %c", symbol_of(board, y * view->width + x));
    }
    fputc('\n', out);
}

void reply_odds(FILE *out, const View *view, const Odds odds[MAX_CELLS])
{
    for (int at = 0; at < view->size; at++) {
        if (view->cells[at].cover == COVER_UNKNOWN) {
            /* A little over a half, so that an exact half rounds up in every port. */
            int hundredths = (int)(odds_chance(odds[at]) * 10000 + 0.500001);
            fprintf(out, "%4d.%02d", hundredths / 100, hundredths % 100);
        } else {
            fprintf(out, "%7s", "-");
        }
        if (at % view->width == view->width - 1)
            fputc('\n', out);
    }
}
