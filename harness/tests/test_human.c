/* The model of human play: its arithmetic, what it sees, its search, and its training. */
#include "chess/fen.h"
#include "chess/human/lookahead.h"
#include "chess/human/survey.h"
#include "chess/human/train.h"
#include "support/test.h"

#include <math.h>

static const char KIWIPETE[] = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1";

static ChessPosition position_of(const char *fen)
{
    ChessPosition position;
    assert_true(chess_fen_parse(&position, fen, NULL));
    return position;
}

static ChessMove move_of(const ChessPosition *position, const char *text)
{
    ChessMove move;
    assert_true(chess_move_parse(&move, position, text, NULL));
    return move;
}

static double loss_of(Decision *decision, const Network *network)
{
    network_predict(decision, network);
    return -log((double)decision->candidates[1].probability);
}

static void test_the_gradient_is_the_slope_of_the_loss(void **state)
{
    (void)state;
    Random random = {3};
    Network network = network_create((NetworkShape){2, 3, 2});
    network_randomize(&network, &random);
    OWNED Decision *decision = mem_alloc(1, sizeof *decision);
    decision->context = (Signals){2, {{0, 4}, {1, 2}}};
    decision->count = 3;
    for (int i = 0; i < 3; i++) {
        decision->candidates[i].wide = (Signals){1, {{i, 6}}};
        decision->candidates[i].narrow[i % 2] = (Signals){1, {{i / 2, 3}}};
    }
    OWNED float *gradient = weights_allocate(network.size);
    network_predict(decision, &network);
    network_add_gradient(gradient, decision, 1, &network, &random);
    size_t steep = 0, agreeing = 0;
    for (size_t i = 0; i < network.size; i += i < 400 || network.size - i < 4600 ? 7 : 211) {
        float weight = network.weights[i];
        network.weights[i] = weight + 1e-3F;
        double above = loss_of(decision, &network);
        network.weights[i] = weight - 1e-3F;
        double slope = (above - loss_of(decision, &network)) / 2e-3;
        network.weights[i] = weight;
        if (fmax(fabs(slope), fabsf(gradient[i])) < 0.005)
            continue;
        steep++;
        agreeing += fabs(slope - gradient[i]) < 0.05 * fabs(slope);
    }
    /* A few steps cross the corner of a unit. */
    assert_true(steep > 100 && agreeing >= steep * 95 / 100);
    free(network.weights);
}

static void test_an_exchange_counts_the_men_behind(void **state)
{
    (void)state;
    ChessPosition alone = position_of("3r2k1/8/8/3n4/8/8/3R4/6K1 w - - 0 1");
    ChessPosition doubled = position_of("3r2k1/8/8/3n4/8/8/3R4/3R2K1 w - - 0 1");
    ChessSquare d5 = chess_square_parse("d5");
    assert_int_equal(exchange_profit(&alone, d5, CHESS_KNIGHT, CHESS_WHITE), 0);
    assert_int_equal(exchange_profit(&doubled, d5, CHESS_KNIGHT, CHESS_WHITE), 3);
}

static void test_a_survey_is_the_same_when_it_builds_on_another(void **state)
{
    (void)state;
    ChessPosition position = position_of(KIWIPETE);
    ChessMoveList moves;
    chess_legal_moves(&moves, &position);
    Survey before, built = {0}, fresh = {0};
    survey_take(&before, &position, CHESS_WHITE, NULL);
    for (int i = 0; i < moves.count; i++) {
        ChessPosition next = chess_position_after(&position, moves.moves[i]);
        survey_take(&built, &next, CHESS_WHITE, &before);
        survey_take(&fresh, &next, CHESS_WHITE, NULL);
        assert_memory_equal(built.attacks, fresh.attacks, sizeof fresh.attacks);
        assert_memory_equal(built.sides, fresh.sides, sizeof fresh.sides);
    }
}

static void assert_within(const Signals *signals, int rows)
{
    assert_in_range(signals->count, 0, COUNT_OF(signals->items) - 1);
    for (int i = 0; i < signals->count; i++)
        assert_true(signals->items[i].row >= 0 && signals->items[i].row < rows &&
                    isfinite(signals->items[i].value));
}

static void test_every_signal_of_random_games_has_a_row(void **state)
{
    (void)state;
    static const char *const starts[] = {CHESS_START_FEN, KIWIPETE,
                                         "R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - - 0 1",
                                         "4k3/PPP3PP/8/8/8/8/ppp3pp/4K3 b - - 0 999999"};
    static const float figures[] = {NAN, 0, 1, 1500, 1e9F, INFINITY};
    SCOPED(human_model_free) HumanModel model = human_model_create();
    OWNED Decision *decision = mem_alloc(1, sizeof *decision);
    Random random = {1};
    for (size_t start = 0; start < COUNT_OF(starts); start++) {
        SCOPED(game_record_free) GameRecord game = {.start = position_of(starts[start])};
        for (size_t ply = 0; ply < 90; ply++) {
            float any[5];
            for (size_t i = 0; i < COUNT_OF(any); i++)
                any[i] = figures[random_below(&random, COUNT_OF(figures))];
            game.setting = (GameSetting){{any[0], any[1]}, any[2], any[3]};
            Situation situation;
            situation_at(&situation, &game, ply);
            ChessMoveList moves;
            chess_legal_moves(&moves, &situation.position);
            if (moves.count == 0)
                break;
            ModelPart part = ply % 9 == 0 ? PART_REVIEW : ply % 3 == 0 ? PART_PACE : PART_GLANCE;
            NetworkShape shape = model.networks[part].shape;
            human_model_decide(decision, &model, part, &situation, &moves);
            assert_within(&decision->context, shape.context);
            for (int i = 0; i < decision->count; i++) {
                assert_within(&decision->candidates[i].wide, shape.wide);
                assert_within(&decision->candidates[i].narrow[0], shape.narrow / 2);
                assert_within(&decision->candidates[i].narrow[1], shape.narrow);
            }
            VEC_PUSH(&game.moves,
                     (RecordedMove){moves.moves[random_below(&random, (uint64_t)moves.count)], any[4], NAN});
        }
    }
}

/* Behind a move that is taken to be far likelier than the others. */
static Outlook outlook_of(const char *fen, const char *move, int *standing)
{
    ChessPosition position = position_of(fen);
    ChessMoveList moves;
    chess_legal_moves(&moves, &position);
    float probabilities[CHESS_MAX_MOVES];
    int place = 0;
    for (int i = 0; i < moves.count; i++) {
        place = moves.moves[i] == move_of(&position, move) ? i : place;
        probabilities[i] = 0.001F;
    }
    probabilities[place] = 1 - 0.001F * (float)(moves.count - 1);
    Lookahead lookahead;
    lookahead_take(&lookahead, &position, &moves, probabilities);
    int nodes = 0;
    for (int i = 0; i < moves.count; i++)
        nodes += lookahead.outlooks[i].nodes;
    assert_in_range(nodes, moves.count, moves.count < 60 ? 5400 : 210 * moves.count);
    *standing = lookahead.standing;
    return lookahead.outlooks[place];
}

static void test_the_search_sees_a_smothered_mate_and_a_stalemate(void **state)
{
    (void)state;
    int standing;
    Outlook sacrifice = outlook_of("r6k/pp4pp/7N/3Q4/8/q7/5PPP/6K1 w - - 0 1", "d5g8", &standing);
    assert_true(sacrifice.shallow < standing - 800 && sacrifice.deep >= standing + 1800);
    Outlook stalemate = outlook_of("k7/8/1K6/8/8/8/8/6B1 w - - 0 1", "g1h2", &standing);
    assert_true(standing > 200 && stalemate.deep == 0);
}

static void test_a_mate_outscores_any_lead(void **state)
{
    (void)state;
    int standing;
    Outlook mate = outlook_of("6k1/5ppp/8/8/8/2N5/1PP1BPPP/R1BQR1K1 w - - 0 40", "a1a8", &standing);
    assert_true(standing > 3000 && mate.deep >= standing + 1800);
    Outlook mated = outlook_of("6k1/5ppp/8/8/8/2N5/1PP1BPPP/R1BQR1K1 b - - 0 40", "g8h8", &standing);
    assert_true(mated.deep <= standing - 900);
}

static void test_the_search_keeps_to_its_nodes_in_a_storm_of_captures(void **state)
{
    (void)state;
    int standing;
    Outlook outlook = outlook_of("rnb1kbnr/8/qqqqqqqq/8/8/QQQQQQQQ/8/RNB1KBNR w - - 0 1", "a3a6", &standing);
    assert_int_equal(outlook.depth, 0);
}

static void test_the_search_sees_a_fork_and_a_mate_that_captures_do_not(void **state)
{
    (void)state;
    int standing;
    Outlook forked = outlook_of("6k1/5ppp/8/8/1n6/8/P4PPP/R3K3 w - - 0 1", "h2h3", &standing);
    assert_true(forked.shallow > standing - 150 && forked.deep < standing - 300);
    Outlook mated = outlook_of("3r2k1/5ppp/8/8/8/8/5PPP/R5K1 w - - 0 1", "a1a7", &standing);
    assert_true(mated.shallow > standing - 150 && mated.deep <= standing - 900);
}

static void test_think_time_follows_from_the_clocks(void **state)
{
    (void)state;
    /* White has gone berserk, and Black is given time at the end. */
    static const float clocks[] = {90, 180, 85, 179, 85, 196};
    SCOPED(game_record_free)
    GameRecord game = {.start = chess_start_position(), .setting = {{NAN, NAN}, 180, 2}};
    for (size_t i = 0; i < COUNT_OF(clocks); i++)
        VEC_PUSH(&game.moves, (RecordedMove){CHESS_NO_MOVE, clocks[i], NAN});
    assert_true(isnan(record_think_s(&game, 1)) && isnan(record_think_s(&game, 5)));
    assert_true(record_think_s(&game, 2) == 5 && record_think_s(&game, 3) == 3 &&
                record_think_s(&game, 4) == 0);
    assert_true(record_clock_s(&game, 3, CHESS_WHITE) == 85 && record_clock_s(&game, 3, CHESS_BLACK) == 180);
    assert_true(record_clock_s(&game, 0, CHESS_WHITE) == 180);
}

static void test_games_beyond_the_pool_are_learnt_from_too(void **state)
{
    (void)state;
    /* Only the first games, which have left the pool by the end, show this opening. */
    SCOPED(str_free) Str games = {0};
    for (int i = 0; i < 420; i++)
        str_printf(&games, "[FEN \"7k/8/8/8/8/8/8/K7 w - - 0 1\"]\n%s *\n\n",
                   i < 404 ? "1. Kb2 Kg8 2. Ka1 Kh8 3. Kb2 Kg8 4. Ka1 Kh8 5. Kb2" : "1. Ka2");
    SCOPED(strings_free) StringList paths = {0};
    strings_add(&paths, test_write("games.pgn", str_text(&games)));
    SCOPED(str_free) Str weights = {0};
    Training training;
    Error error;
    assert_ok(human_train(&training, &weights, &(TrainingPlan){&paths, 1, 1, 4000}, &error), error);
    assert_int_equal(training.games + training.games_set_aside, 420);
    /* A guess among the three or eight moves would lose 1.1 or more. */
    assert_true(training.fit[PART_GLANCE].loss < 0.7);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_the_gradient_is_the_slope_of_the_loss),
        cmocka_unit_test(test_an_exchange_counts_the_men_behind),
        cmocka_unit_test(test_a_survey_is_the_same_when_it_builds_on_another),
        cmocka_unit_test(test_every_signal_of_random_games_has_a_row),
        cmocka_unit_test(test_the_search_sees_a_smothered_mate_and_a_stalemate),
        cmocka_unit_test(test_a_mate_outscores_any_lead),
        cmocka_unit_test(test_the_search_keeps_to_its_nodes_in_a_storm_of_captures),
        cmocka_unit_test(test_the_search_sees_a_fork_and_a_mate_that_captures_do_not),
        cmocka_unit_test(test_think_time_follows_from_the_clocks),
        cmocka_unit_test(test_games_beyond_the_pool_are_learnt_from_too),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
