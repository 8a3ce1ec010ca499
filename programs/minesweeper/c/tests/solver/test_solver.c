#include "support.h"

#include "game.h"
#include "solver/solver.h"

#include <stdio.h>
#include <string.h>

static void expect(const char *script, const char *part)
{
    const char *replies = replies_to(script, &CONSTRAINT_SOLVER);
    if (!strstr(replies, part))
        fail_msg("no \"%s\" in:\n%s", part, replies);
}

static void it_solves_what_no_single_number_shows(void **state)
{
    (void)state;
    expect("position *.*/ooo\nstep", "solve flags=2 safe=1 zones=1 ");
}

static void enough_local_actions_bypass_it(void **state)
{
    (void)state;
    expect("position o*o.\nset threshold 1\nstep", "reduce flags=1 safe=0 zones=0 ");
    expect("position o*o.\nset threshold 2\nstep", "solve flags=1 safe=1 zones=1 ");
}

static void a_zone_is_solved_again_only_after_a_change(void **state)
{
    (void)state;
    expect("position *.*./oo..\nset allow_guess off\nstep", "count flags=0 safe=2 zones=1 ");
    expect("position *.*./oo..\nset allow_guess off\nstep\nstep", "stuck flags=0 safe=0 zones=1 ");
    expect("position *.*./oo..\nset allow_guess off\nstep\nstep\nstep", "stuck flags=0 safe=0 zones=0 ");
}

static void a_zone_that_is_too_large_is_left_out(void **state)
{
    (void)state;
    char script[2 * MAX_CELLS] = "position ", *end = script + strlen(script);
    for (int y = 0; y < MAX_HEIGHT; y++) {
        for (int x = 0; x < MAX_WIDTH; x++)
            *end++ = (char)(y % 2 == 0 ? ".*"[x % 2] : ".o"[x % 2]);
        *end++ = y + 1 < MAX_HEIGHT ? '/' : '\n';
    }
    memcpy(end, "step", sizeof "step");
    expect(script, "guess 0 0 flags=0 safe=0 zones=0 ");
}

static bool fits_the_numbers(const View *view, unsigned layout)
{
    for (int at = 0; at < view->size; at++) {
        const Cell *cell = &view->cells[at];
        int around = 0;
        for (int i = 0; i < cell->neighbour_count; i++)
            around += (int)(layout >> cell->neighbours[i] & 1);
        if (cell->cover == COVER_OPEN && around != cell->need)
            return false;
    }
    return true;
}

static void assert_odds_match_brute_force(const View *view)
{
    Odds odds[MAX_CELLS];
    CONSTRAINT_SOLVER.count_odds(view, odds);
    unsigned unknown = 0;
    for (int at = 0; at < view->size; at++)
        unknown |= (unsigned)(view->cells[at].cover == COVER_UNKNOWN) << at;
    double layouts = 0, mined[32] = {0};
    unsigned layout = 0;
    do {
        if (__builtin_popcount(layout) == view->mines_left && fits_the_numbers(view, layout)) {
            layouts++;
            for (int at = 0; at < view->size; at++)
                mined[at] += layout >> at & 1;
        }
        layout = (layout - unknown) & unknown;
    } while (layout != 0);
    for (int at = 0; at < view->size; at++)
        assert_true(!(unknown >> at & 1) || odds_chance(odds[at]) == mined[at] / layouts);
}

static void its_odds_equal_a_brute_force_count(void **state)
{
    (void)state;
    static Board board;
    uint32_t bits = 1;
    for (int round = 0; round < 200; round++) {
        char rows[] = "......./......./.......";
        for (char *cell = rows; *cell; cell++) {
            bits = bits * 1664525 + 1013904223;
            if (*cell != '/')
                *cell = ".....ooo***F"[(bits >> 16) % 12];
        }
        assert_true(board_set_position(&board, rows));
        assert_odds_match_brute_force(&board.view);
    }
}

static void it_is_never_wrong_about_a_cell(void **state)
{
    (void)state;
    static Board board;
    Settings settings = settings_default(&CONSTRAINT_SOLVER);
    for (uint64_t seed = 0; seed < 50; seed++) {
        board_deal(&board, (Deal){30, 16, 99, seed});
        while (board.state == STATE_PLAYING) {
            Iteration iteration;
            game_iterate(&iteration, &board, &settings);
            for (int at = 0; at < board.view.size; at++)
                assert_false(board.is_mine[at] ? iteration.decision.is_safe[at]
                                               : iteration.decision.is_mine[at]);
            assert_true(board.state != STATE_LOST || iteration.decision.phase == PHASE_GUESS);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_solves_what_no_single_number_shows),
        cmocka_unit_test(enough_local_actions_bypass_it),
        cmocka_unit_test(a_zone_is_solved_again_only_after_a_change),
        cmocka_unit_test(a_zone_that_is_too_large_is_left_out),
        cmocka_unit_test(its_odds_equal_a_brute_force_count),
        cmocka_unit_test(it_is_never_wrong_about_a_cell),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
