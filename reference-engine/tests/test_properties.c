/* What must hold in every position, tried on seeded random ones. */
#include <string.h>

#include "../src/eval/tally.h"
#include "support.h"

enum {
    POSITIONS = 3000,
    SEED = 20240229
};

typedef struct {
    void (*check)(const ChessPosition *position);
} Property;

#define PROPERTY(check)                                                                                      \
    {                                                                                                        \
#check, try_property, NULL, NULL, &(Property)                                                        \
        {                                                                                                    \
            check                                                                                            \
        }                                                                                                    \
    }

static void try_property(void **state)
{
    const Property *property = *state;
    uint64_t seed = SEED;
    for (int i = 0; i < POSITIONS; i++) {
        ChessPosition position = random_position(&seed);
        property->check(&position);
    }
}

static void a_fen_survives_the_round_trip(const ChessPosition *position)
{
    char fen[CHESS_FEN_SIZE];
    ChessPosition parsed = position_of(chess_fen_format(fen, position));
    assert_holds(chess_position_equal(&parsed, position), position, "the round trip");
}

static void unmake_restores_what_make_changed(const ChessPosition *position)
{
    ChessMoveList list;
    chess_legal_moves(&list, position);
    ChessPosition board = *position;
    for (int i = 0; i < list.count; i++) {
        ChessUndo undo = chess_make_move(&board, list.moves[i]);
        assert_holds(chess_position_check(&board, NULL), position, "validity after each move");
        assert_holds(chess_repetition_key(&board) != chess_repetition_key(position), position, "a new key");
        chess_unmake_move(&board, &undo);
        assert_holds(chess_position_equal(&board, position), position, "make and unmake");
    }
}

static void legal_moves_are_the_pseudo_legal_ones_that_are_safe(const ChessPosition *position)
{
    ChessMoveList fast;
    ChessMoveList naive;
    chess_legal_moves(&fast, position);
    naive_legal_moves(&naive, position);
    assert_holds(fast.count == naive.count, position, "the number of moves");
    for (int i = 0; i < naive.count; i++)
        assert_holds(chess_move_list_contains(&fast, naive.moves[i]), position, "the list of moves");
}

static void captures_are_the_legal_moves_that_promote_or_take_a_victim(const ChessPosition *position)
{
    const ChessBitboard sets[] = {0, ~(ChessBitboard)0, position->by_type[CHESS_PAWN],
                                  ~position->by_type[CHESS_PAWN]};
    for (size_t set = 0; set < COUNT_OF(sets); set++) {
        ChessMoveList all;
        ChessMoveList captures;
        naive_legal_moves(&all, position);
        chess_legal_captures(&captures, position, sets[set]);
        ChessColor them = chess_opponent(position->side_to_move);
        int wanted = 0;
        for (int i = 0; i < all.count; i++) {
            ChessPosition next = chess_position_after(position, all.moves[i]);
            bool is_wanted = (position->by_color[them] & ~next.by_color[them] & sets[set]) ||
                             chess_move_kind(all.moves[i]) == CHESS_MOVE_PROMOTION;
            assert_holds(chess_move_list_contains(&captures, all.moves[i]) == is_wanted, position,
                         "a capture");
            wanted += is_wanted;
        }
        assert_holds(captures.count == wanted, position, "the number of captures");
    }
}

static void sorted_moves_rise_in_ascii_order_and_parse_back(const ChessPosition *position)
{
    ChessMoveList list;
    chess_legal_moves(&list, position);
    chess_sort_moves(&list);
    char previous[CHESS_MOVE_TEXT_SIZE] = "";
    for (int i = 0; i < list.count; i++) {
        char text[CHESS_MOVE_TEXT_SIZE];
        assert_holds(strcmp(previous, chess_move_format(text, list.moves[i])) < 0, position, "ASCII order");
        assert_holds(move_of(position, text) == list.moves[i], position, "reading a move back");
        memcpy(previous, text, sizeof text);
    }
}

static void swapping_the_colours_negates_every_term(const ChessPosition *position)
{
    ChessPosition flipped = chess_position_flipped(position);
    assert_holds(chess_position_check(&flipped, NULL), position, "validity when flipped");
    assert_holds(chess_perft(&flipped, 2) == chess_perft(position, 2), position, "perft when flipped");
    for (ChessEvaluation evaluation = CHESS_EVAL_SIMPLE; evaluation <= CHESS_EVAL_RICH; evaluation++)
        assert_holds(chess_evaluate(&flipped, evaluation) == -chess_evaluate(position, evaluation), position,
                     "the symmetry of the score");

    ChessTerms ours;
    ChessTerms theirs;
    chess_terms(&ours, position);
    chess_terms(&theirs, &flipped);
    assert_int_equal(ours.phase, theirs.phase);
    for (ChessTerm term = 0; term < CHESS_TERM_COUNT; term++) {
        ChessScore white = ours.side[CHESS_WHITE][term];
        ChessScore black = theirs.side[CHESS_BLACK][term];
        assert_holds(ours.total[term].mg == -theirs.total[term].mg &&
                         ours.total[term].eg == -theirs.total[term].eg && white.mg == black.mg &&
                         white.eg == black.eg,
                     position, chess_term_name(term));
    }
}

static void the_terms_add_up_to_the_scores(const ChessPosition *position)
{
    ChessTerms terms;
    chess_terms(&terms, position);
    ChessScore sum = {0, 0};
    for (ChessTerm term = 0; term < CHESS_TERM_COUNT; term++) {
        sum.mg += terms.total[term].mg;
        sum.eg += terms.total[term].eg;
    }
    int simple = terms.total[CHESS_TERM_MATERIAL].mg + terms.total[CHESS_TERM_PST].mg;
    assert_holds(chess_taper(sum, terms.phase) == chess_evaluate(position, CHESS_EVAL_RICH), position,
                 "the rich sum");
    assert_holds(simple == chess_evaluate(position, CHESS_EVAL_SIMPLE), position, "the simple sum");
}

static void the_shares_add_up_to_the_terms(const ChessPosition *position)
{
    ChessTerms terms;
    ChessShares shares;
    chess_terms(&terms, position);
    chess_shares(&shares, position);
    for (ChessTerm term = 0; term < CHESS_TERM_COUNT; term++) {
        ChessScore left = terms.total[term];
        for (ChessBitboard pieces = chess_occupied(position); pieces;)
            left = score_plus(left, shares.of[chess_pop_square(&pieces)][term], -1);
        assert_holds(left.mg == 0 && left.eg == 0, position, chess_term_name(term));
    }
}

static bool lies_in(ChessScore score, Range range)
{
    return range.low <= score.mg && score.mg <= range.high && range.low <= score.eg && score.eg <= range.high;
}

/* Piece by piece, since in a whole position one piece's slack would hide another's excess. */
static void each_piece_keeps_within_its_bounds(const ChessPosition *position)
{
    ChessShares shares;
    chess_shares(&shares, position);
    for (ChessBitboard pieces = chess_occupied(position); pieces;) {
        ChessSquare square = chess_pop_square(&pieces);
        ChessPiece piece = chess_piece_at(position, square);
        const ChessScore *of = shares.of[square];
        ChessScore activity = score_plus(of[CHESS_TERM_MOBILITY], of[CHESS_TERM_KING_ATTACKERS], 1);
        ChessScore placement = {0, 0};
        for (ChessTerm term = CHESS_TERM_SHIELD; term < CHESS_TERM_COUNT; term++)
            placement = score_plus(placement, of[term], term != CHESS_TERM_KING_ATTACKERS);
        Tally alone = {0};
        count_piece(&alone, piece.color, piece.type, square, 1);
        assert_holds(lies_in(placement, alone.placement) && lies_in(activity, alone.activity), position,
                     chess_square_name(square));
    }
}

static void a_kept_tally_equals_a_fresh_one(const ChessPosition *position)
{
    ChessMoveList list;
    chess_legal_moves(&list, position);
    Tally before = tally_of(position);
    for (int i = 0; i < list.count; i++) {
        ChessPosition after = chess_position_after(position, list.moves[i]);
        Tally kept = tally_after(&before, position, list.moves[i]);
        Tally fresh = tally_of(&after);
        assert_holds(memcmp(&kept, &fresh, offsetof(Tally, activity) + sizeof fresh.activity) == 0, position,
                     "the tally after each move");
    }
}

/* A property proves little unless the positions reach the rare moves, and make every term count. */
static void the_positions_cover_every_kind_of_move_and_term(void **state)
{
    (void)state;
    int kinds[CHESS_MOVE_PROMOTION + 1] = {0};
    int counted[CHESS_TERM_COUNT] = {0};
    uint64_t seed = SEED;
    for (int i = 0; i < POSITIONS; i++) {
        ChessPosition position = random_position(&seed);
        ChessMoveList list;
        ChessTerms terms;
        chess_legal_moves(&list, &position);
        chess_terms(&terms, &position);
        for (int j = 0; j < list.count; j++)
            kinds[chess_move_kind(list.moves[j])]++;
        for (ChessTerm term = 0; term < CHESS_TERM_COUNT; term++)
            counted[term] += terms.total[term].mg != 0;
    }
    for (size_t kind = 0; kind < COUNT_OF(kinds); kind++)
        assert_in_range(kinds[kind], 10, INT32_MAX);
    for (ChessTerm term = 0; term < CHESS_TERM_COUNT; term++)
        assert_in_range(counted[term], 10, POSITIONS);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PROPERTY(a_fen_survives_the_round_trip),
        PROPERTY(unmake_restores_what_make_changed),
        PROPERTY(legal_moves_are_the_pseudo_legal_ones_that_are_safe),
        PROPERTY(captures_are_the_legal_moves_that_promote_or_take_a_victim),
        PROPERTY(sorted_moves_rise_in_ascii_order_and_parse_back),
        PROPERTY(swapping_the_colours_negates_every_term),
        PROPERTY(the_terms_add_up_to_the_scores),
        PROPERTY(the_shares_add_up_to_the_terms),
        PROPERTY(each_piece_keeps_within_its_bounds),
        PROPERTY(a_kept_tally_equals_a_fresh_one),
        cmocka_unit_test(the_positions_cover_every_kind_of_move_and_term),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
