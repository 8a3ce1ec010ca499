#include "support/test.h"

#include "chess/quality/sampler.h"

#include <math.h>
#include <stdlib.h>

enum {
    PLIES = 8
};

/* After ply n the mover has 100 - n seconds, and the score is n. */
static void offer(Sampler *sampler, size_t number, float white_rating, float black_rating)
{
    static const char *const moves[PLIES] = {"a2a3", "a7a6", "b2b3", "b7b6", "c2c3", "c7c6", "d2d3", "d7d6"};
    GameRecord game = {.start = chess_start_position(), .setting = {{white_rating, black_rating}, 180, 2}};
    ChessPosition position = game.start;
    for (int ply = 0; ply < PLIES; ply++) {
        ChessMove move;
        assert_true(chess_move_parse(&move, &position, moves[ply], NULL));
        chess_make_move(&position, move);
        VEC_PUSH(&game.moves, (RecordedMove){move, (float)(99 - ply), (float)(ply + 1)});
    }
    sampler_offer(sampler, &game, number);
    free(game.moves.items);
}

static PositionSample draw(SamplePlan plan, size_t games)
{
    PositionSample sample;
    Sampler *sampler = sampler_create(&plan);
    for (size_t number = 1; number <= games; number++)
        offer(sampler, number,
              number <= 2   ? 2900.0F
              : number % 10 ? 1500.0F
                            : 700.0F,
              number % 2 ? 1599.0F : NAN);
    sampler_finish(&sample, sampler);
    return sample;
}

static void a_position_has_what_the_mover_saw(void **state)
{
    (void)state;
    PositionSample sample = draw((SamplePlan){.size = 100}, 1);
    assert_int_equal(sample.count, PLIES);
    const SampledPosition *first = &sample.items[0], *fourth = &sample.items[3];
    assert_true(first->clock_s[CHESS_WHITE] == 180 && isnan(first->eval_cp));
    assert_int_equal(fourth->line.moves.count, 3);
    assert_true(fourth->clock_s[CHESS_WHITE] == 97 && fourth->clock_s[CHESS_BLACK] == 98 &&
                fourth->eval_cp == 3);
    assert_string_equal(chess_square_name(chess_move_to(fourth->played)), "b6");
    assert_string_equal(group_name(GROUPING_RATING, sampled_group(fourth, GROUPING_RATING)), "1400-1599");
    assert_string_equal(group_name(GROUPING_SPEED, sampled_group(fourth, GROUPING_SPEED)), "blitz");
    assert_string_equal(group_name(GROUPING_CLOCK, sampled_group(fourth, GROUPING_CLOCK)), "1-3 min");
    position_sample_free(&sample);
}

static void every_position_is_as_likely(void **state)
{
    (void)state;
    size_t by_quarter[4] = {0}, by_ply[PLIES] = {0};
    for (uint64_t seed = 0; seed < 40; seed++) {
        PositionSample sample = draw((SamplePlan){.size = 100, .seed = seed}, 200);
        assert_int_equal(sample.count, 100);
        for (size_t i = 0; i < sample.count; i++) {
            by_quarter[(sample.items[i].game - 1) / 50]++;
            by_ply[sample.items[i].line.moves.count]++;
        }
        position_sample_free(&sample);
    }
    for (size_t i = 0; i < COUNT_OF(by_quarter); i++)
        assert_in_range(by_quarter[i], 910, 1090);
    for (size_t i = 0; i < PLIES; i++)
        assert_in_range(by_ply[i], 430, 570);
}

static void an_even_sample_shares_out_what_a_band_lacks(void **state)
{
    (void)state;
    PositionSample sample =
        draw((SamplePlan){.size = 106, .is_even_over_ratings = true, .skip_plies = 2}, 500);
    size_t by_band[RATING_BANDS + 2] = {0};
    for (size_t i = 0; i < sample.count; i++)
        by_band[sampled_group(&sample.items[i], GROUPING_RATING)]++;
    assert_int_equal(sample.count, 106);
    assert_int_equal(by_band[group_of(GROUPING_RATING, 2900)], 6);
    assert_int_equal(by_band[group_of(GROUPING_RATING, 700)], 50);
    assert_int_equal(by_band[group_of(GROUPING_RATING, 1500)], 50);
    position_sample_free(&sample);
}

static void speeds_change_where_lichess_changes_them(void **state)
{
    (void)state;
    static const struct {
        float base_s, increment_s;
        const char *name;
    } cases[] = {{15, 0, "ultrabullet"}, {30, 0, "bullet"},     {120, 1, "bullet"},
                 {180, 0, "blitz"},      {240, 6, "rapid"},     {900, 14, "rapid"},
                 {900, 15, "classical"}, {NAN, NAN, "unknown"}, {INFINITY, 0, "correspondence"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        GameSetting setting = {.base_s = cases[i].base_s, .increment_s = cases[i].increment_s};
        assert_string_equal(group_name(GROUPING_SPEED, group_of(GROUPING_SPEED, game_duration_s(&setting))),
                            cases[i].name);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_position_has_what_the_mover_saw),
        cmocka_unit_test(every_position_is_as_likely),
        cmocka_unit_test(an_even_sample_shares_out_what_a_band_lacks),
        cmocka_unit_test(speeds_change_where_lichess_changes_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
