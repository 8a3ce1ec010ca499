/* The evaluations, the terms and the depth-2 search against the contract's vectors. */
#include <stdio.h>
#include <string.h>

#include "support.h"

enum {
    ROWS = 200,
    ROW_SIZE = 1024
};

static void format_row(char out[ROW_SIZE], const ChessPosition *position, ChessPath path)
{
    ChessSearchResult simple;
    ChessSearchResult rich;
    ChessTerms terms;
    chess_search(&simple, position, &(ChessSearchOptions){.depth = 2, .path = path});
    chess_search(&rich, position,
                 &(ChessSearchOptions){.depth = 2, .path = path, .evaluation = CHESS_EVAL_RICH});
    chess_terms(&terms, position);

    char fen[CHESS_FEN_SIZE];
    char moves[2][CHESS_MOVE_TEXT_SIZE];
    char terms_text[CHESS_TERMS_TEXT_SIZE];
    snprintf(out, ROW_SIZE, "%s\t%d\t%d\t%s %d\t%s %d\t%s\n", chess_fen_format(fen, position),
             chess_evaluate(position, CHESS_EVAL_SIMPLE), chess_evaluate(position, CHESS_EVAL_RICH),
             chess_move_format(moves[0], simple.move), simple.value, chess_move_format(moves[1], rich.move),
             rich.value, chess_terms_format(terms_text, &terms));
}

/* The contract's blend, of the terms of the modules that are kept. */
static int score_from_terms(const ChessPosition *position, unsigned without)
{
    ChessTerms terms;
    ChessScore sum = {0, 0};
    chess_terms(&terms, position);
    for (ChessTerm term = 0; term < CHESS_TERM_COUNT; term++) {
        bool is_kept = true;
        for (ChessModule module = 0; module < CHESS_MODULE_TAPERED; module++)
            is_kept &=
                !(without >> module & 1) || strcmp(chess_term_module(term), chess_module_name(module)) != 0;
        sum.mg += is_kept ? terms.total[term].mg : 0;
        sum.eg += is_kept ? terms.total[term].eg : 0;
    }
    return chess_taper(sum, without >> CHESS_MODULE_TAPERED & 1 ? CHESS_FULL_PHASE : terms.phase);
}

static void check_every_set_of_modules(const ChessPosition *position, ChessPath path)
{
    assert_int_equal(score_from_terms(position, 0), chess_evaluate(position, CHESS_EVAL_RICH));
    for (unsigned without = 0; without < 1U << CHESS_MODULE_COUNT; without++) {
        int score;
        chess_evaluate_without(&score, position, 1, without);
        assert_int_equal(score, score_from_terms(position, without));

        ChessSearchResult best;
        ChessSearchOptions options = {
            .depth = 1, .evaluation = CHESS_EVAL_RICH, .path = path, .without = without};
        if (chess_search(&best, position, &options) != CHESS_SEARCH_DONE)
            continue;
        ChessPosition after = chess_position_after(position, best.move);
        assert_int_equal(best.value, score_from_terms(&after, without));
    }
}

static void every_row_is_reproduced(void **state)
{
    ChessPath path = path_or_skip(state);
    FILE *file = fopen("reference-engine/tests/data/eval-vectors.tsv", "r");
    assert_non_null(file);
    char expected[ROW_SIZE];
    assert_non_null(fgets(expected, sizeof expected, file));

    int rows = 0;
    for (; fgets(expected, sizeof expected, file); rows++) {
        char row[ROW_SIZE];
        assert_int_equal(sscanf(expected, "%1023[^\t]", row), 1);
        ChessPosition position = position_of(row);
        format_row(row, &position, path);
        assert_string_equal(row, expected);
        check_every_set_of_modules(&position, path);
    }
    assert_int_equal(fclose(file), 0);
    assert_int_equal(rows, ROWS);
}

int main(void)
{
    const struct CMUnitTest tests[] = {ON_EACH_PATH(every_row_is_reproduced)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
