#include "support/test.h"

#include "chess/engine/engine.h"

#include <signal.h>
#include <stdlib.h>

#define START "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"

/* A line engine with a banner and a silent `fen`; `cases` are further branches on the command word. */
#define LINE_ENGINE(cases)                                                                                   \
    "echo Welcome; while read -r word rest; do case $word in " cases " fen) ;; export) echo 'FEN: " START    \
    "';; quit) exit;; *) echo 'ERROR: Invalid command';; esac; done"

static Engine *create(const char *command, const char *protocol, double timeout_s)
{
    Error error;
    Engine *engine;
    EngineLaunch launch = {.command = command, .protocol = protocol, .timeout_s = timeout_s};
    assert_ok(engine_create(&engine, &launch, &error), error);
    return engine;
}

static void counts_are_read_in_every_known_form(void **state)
{
    (void)state;
    Engine *engine = create(LINE_ENGINE("perft) echo ' 8 r n b'; echo \"$form\"; echo ' a b c';;"
                                        "move) form=$rest; echo OK;;"),
                            "line", 30);
    const char *forms[] = {"NODES: 400",
                           "Perft 2: 400",
                           "Perft(2): 400 nodes (0ms)",
                           "Perft 2: 400 nodes in 4ms",
                           "NODES: depth=2; count=400; time=0ms",
                           "> Nodes searched: 400",
                           "400"};
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        uint64_t count = 0;
        assert_int_equal(engine_move(engine, forms[i]), ENGINE_OK);
        assert_int_equal(engine_perft(&count, engine, 2), ENGINE_OK);
        assert_int_equal(count, 400);
    }
    engine_free(engine);
}

static void silence_refusal_and_nonsense_are_told_apart(void **state)
{
    (void)state;
    Engine *engine = create(LINE_ENGINE("eval) echo 'EVALUATION: 1.5';;"), "line", 30);
    for (int round = 0; round < 2; round++) {
        int score;
        assert_int_equal(engine_set_position(engine, START, NULL), ENGINE_OK);
        assert_int_equal(engine_undo(engine), ENGINE_REFUSED);
        assert_string_equal(engine_failure(engine)->output, "ERROR: Invalid command");
        assert_int_equal(engine_eval(&score, engine), ENGINE_MALFORMED);
        assert_string_equal(engine_failure(engine)->command, "eval");
        assert_string_equal(engine_failure(engine)->output, "EVALUATION: 1.5");
    }
    engine_free(engine);
}

static void an_engine_without_export_is_understood(void **state)
{
    (void)state;
    Engine *engine =
        create(LINE_ENGINE("export) echo ERROR;; eval) echo 'Evaluation: -5 (bad)';;"), "line", 30);
    int score = 0;
    assert_int_equal(engine_undo(engine), ENGINE_REFUSED);
    assert_int_equal(engine_eval(&score, engine), ENGINE_OK);
    assert_int_equal(score, -5);
    engine_free(engine);
}

static void a_broken_engine_is_restarted_with_its_settings(void **state)
{
    (void)state;
    Engine *engine = create(LINE_ENGINE("rich-eval) score=7; echo OK;; eval) echo EVALUATION: $score;;"
                                        "undo) echo boom >&2; exit 3;; new) sleep 600;; perft) yes;;"
                                        "moves) tr '\\0' x </dev/zero;;"),
                            "line", 30);
    uint64_t count;
    int score = 0;
    MoveListing moves = {0};
    assert_int_equal(engine_set_rich_eval(engine, true), ENGINE_OK);
    assert_int_equal(engine_undo(engine), ENGINE_CRASHED);
    assert_contains(engine_failure(engine)->cause, "exit code 3");
    assert_contains(engine_failure(engine)->output, "boom");
    assert_int_equal(engine_perft(&count, engine, 1), ENGINE_MALFORMED);
    assert_int_equal(engine_moves(&moves, engine), ENGINE_MALFORMED);
    assert_contains(engine_failure(engine)->cause, "a line of over");
    assert_int_equal(engine_start(engine), ENGINE_OK);
    engine_set_timeout(engine, 0.05);
    assert_int_equal(engine_new_game(engine), ENGINE_TIMED_OUT);
    engine_set_timeout(engine, 30);
    assert_int_equal(engine_eval(&score, engine), ENGINE_OK);
    assert_int_equal(score, 7);
    engine_free(engine);
}

static void uci_gives_the_move_and_the_last_score(void **state)
{
    (void)state;
    Engine *engine =
        create("while read -r word rest; do case $word in uci) echo id name Toy; echo uciok;;"
               "isready) echo readyok;; go) echo info depth 1 score cp 20;"
               "echo info depth 2 score mate -3 pv a7a8n; echo bestmove a7a8n ponder e2e4;; esac; done",
               "uci", 30);
    StringList moves = {0};
    strings_add(&moves, "e2e4");
    strings_add(&moves, "e7e5");
    SearchReply reply;
    assert_int_equal(engine_set_rich_eval(engine, true), ENGINE_REFUSED);
    assert_int_equal(engine_set_option(engine, "Hash", "1"), ENGINE_OK);
    assert_int_equal(engine_set_position(engine, START, &moves), ENGINE_OK);
    assert_int_equal(engine_search_nodes(&reply, engine, 500), ENGINE_OK);
    assert_string_equal(engine_name(engine), "Toy");
    assert_string_equal(reply.move.text, "a7a8n");
    assert_true(reply.score_kind == SCORE_MATE && reply.score == -3 && reply.score_is_for_mover);
    char *transcript = engine_transcript(engine);
    assert_string_equal(transcript, "uci\nsetoption name Hash value 1\nposition fen " START
                                    " moves e2e4 e7e5\ngo nodes 500\nquit\n");
    free(transcript);
    strings_free(&moves);
    engine_free(engine);
}

static void promotions_get_one_spelling(void **state)
{
    (void)state;
    const char *spellings[][2] = {{"a7a8Q", "a7a8q"},
                                  {"a7a8QUEEN", "a7a8q"},
                                  {"A7A8=R", "a7a8r"},
                                  {"a7a8KNIGHT", "a7a8n"},
                                  {"a7a8", "a7a8"}};
    MoveText move;
    for (size_t i = 0; i < COUNT_OF(spellings); i++) {
        assert_true(reply_spell_move(&move, spellings[i][0]));
        assert_string_equal(move.text, spellings[i][1]);
    }
    assert_false(reply_spell_move(&move, "e2e9"));
    assert_false(reply_spell_move(&move, "e2"));
}

int main(void)
{
    if (signal(SIGPIPE, SIG_IGN) == SIG_ERR)
        return 1;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(counts_are_read_in_every_known_form),
        cmocka_unit_test(silence_refusal_and_nonsense_are_told_apart),
        cmocka_unit_test(an_engine_without_export_is_understood),
        cmocka_unit_test(a_broken_engine_is_restarted_with_its_settings),
        cmocka_unit_test(uci_gives_the_move_and_the_last_score),
        cmocka_unit_test(promotions_get_one_spelling),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
