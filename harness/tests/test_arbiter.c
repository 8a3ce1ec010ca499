#include "support/test.h"

#include "chess/fen.h"
#include "chess/pgn/writer.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static Game game_from(const char *fen, bool adjudicates)
{
    ChessPosition start;
    assert_true(chess_fen_parse(&start, fen, NULL));
    Line opening = line_from(&start);
    return game_start(&opening, adjudicates);
}

/* White gives the first score with each of its moves, and Black the second. */
static void play(Game *game, const char *moves, double white_score, double black_score)
{
    char *words = mem_strdup(moves), *rest = NULL;
    for (const char *word = strtok_r(words, " ", &rest); word; word = strtok_r(NULL, " ", &rest)) {
        ChessMove move;
        assert_int_equal(game->ending, ENDING_NONE);
        assert_true(chess_move_parse(&move, &game->line.position, word, NULL));
        game_play(game, move, game->line.position.side_to_move == CHESS_WHITE ? white_score : black_score);
    }
    free(words);
}

static void the_rules_end_a_game_on_the_right_move(void **state)
{
    (void)state;
    static const struct {
        const char *fen, *moves;
        Ending ending;
        int white_half_points;
    } cases[] = {
        {CHESS_START_FEN, "f2f3 e7e5 g2g4 d8h4", ENDING_CHECKMATE, 0},
        {"7k/8/6K1/8/8/8/8/5Q2 w - - 0 1", "f1f7", ENDING_STALEMATE, 1},
        {CHESS_START_FEN, "g1f3 g8f6 f3g1 f6g8 g1f3 g8f6 f3g1 f6g8", ENDING_REPETITION, 1},
        /* The first position had a castling right, so it does not count. */
        {"4k3/8/8/8/8/8/8/4K2R w K - 0 1", "h1h2 e8d8 h2h1 d8e8 h1h2 e8d8 h2h1 d8e8 h1h2", ENDING_REPETITION,
         1},
        {"7k/8/6K1/8/8/8/8/R7 w - - 98 80", "a1a2 h8g8", ENDING_FIFTY_MOVES, 1},
        {"7k/8/6K1/8/8/8/8/R7 w - - 99 80", "a1a8", ENDING_CHECKMATE, 2},
        {"7k/8/8/8/8/8/r7/KN6 w - - 0 1", "a1a2", ENDING_INSUFFICIENT_MATERIAL, 1},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Game game = game_from(cases[i].fen, true);
        play(&game, cases[i].moves, NAN, NAN);
        assert_int_equal(game.ending, cases[i].ending);
        assert_int_equal(game.white_half_points, cases[i].white_half_points);
        game_free(&game);
    }
}

static void a_win_is_adjudicated_only_if_both_agree(void **state)
{
    (void)state;
    static const struct {
        double white_score, black_score;
        bool adjudicates;
        Ending ending;
    } cases[] = {{-1000, -1200, true, ENDING_ADJUDICATED_WIN},
                 {-1000, -1200, false, ENDING_NONE},
                 {-1000, -999, true, ENDING_NONE},
                 {1000, -1000, true, ENDING_NONE},
                 {-1000, NAN, true, ENDING_NONE}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Game game = game_from(CHESS_START_FEN, cases[i].adjudicates);
        play(&game, "a2a3 a7a6 b2b3 b7b6 c2c3 c7c6", cases[i].white_score, cases[i].black_score);
        assert_int_equal(game.ending, cases[i].ending);
        assert_true(game.ending == ENDING_NONE || game.white_half_points == 0);
        game_free(&game);
    }
}

static void a_level_game_is_drawn_only_late(void **state)
{
    (void)state;
    Game game = game_from(CHESS_START_FEN, true);
    for (int rank = 0; rank < 2; rank++)
        for (int file = 0; file < 8; file++) {
            int letter = 'a' + file;
            char *moves = mem_format("%c%d%c%d %c%d%c%d %s", letter, 2 + rank, letter, 3 + rank, letter,
                                     7 - rank, letter, 6 - rank, "a1a2 a8a7 a2a1 a7a8");
            play(&game, moves, 10, -10);
            free(moves);
        }
    assert_int_equal(game.ending, ENDING_ADJUDICATED_DRAW);
    assert_int_equal(game.line.moves.count, 96);
    game_free(&game);
}

static void a_forfeit_is_written_with_its_cause(void **state)
{
    (void)state;
    Game game = game_from("4k3/8/8/8/8/8/8/4K2R b K - 0 7", true);
    play(&game, "e8d7 e1g1", NAN, NAN);
    game_forfeit(&game, ENDING_TIMEOUT);
    Str text = {0};
    pgn_put_game(&text, &game, &(PgnHeading){{"a \"b\" \\", "c\nd"}, 3, 2});
    assert_contains(text.data,
                    "[Round \"3.2\"]\n[White \"a \\\"b\\\" \\\\\"]\n[Black \"c d\"]\n[Result \"1-0\"]\n"
                    "[FEN \"4k3/8/8/8/8/8/8/4K2R b K - 0 7\"]\n[SetUp \"1\"]\n"
                    "[Termination \"time forfeit\"]\n\n7... Kd7 8. O-O {timeout} 1-0\n\n");
    str_free(&text);
    game_free(&game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_rules_end_a_game_on_the_right_move),
        cmocka_unit_test(a_win_is_adjudicated_only_if_both_agree),
        cmocka_unit_test(a_level_game_is_drawn_only_late),
        cmocka_unit_test(a_forfeit_is_written_with_its_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
