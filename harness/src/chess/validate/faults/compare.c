#include "chess/validate/faults/compare.h"

#include "chess/validate/abilities.h"
#include "text/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    EN_PASSANT_FIELD = 3,
    FIELD_COUNT = 6,
    MOVES_SHOWN = 12
};

static const char *const field_names[FIELD_COUNT] = {"placement",  "side to move",   "castling",
                                                     "en passant", "halfmove clock", "fullmove number"};

static void split_fields(StringList *out, const char *fen)
{
    while (out->count < FIELD_COUNT) {
        fen += strspn(fen, " \t");
        size_t length = strcspn(fen, " \t");
        strings_take(out, mem_strndup(fen, length));
        fen += length;
    }
}

/* Many programs write the en passant square only if the capture is legal, and some leave out the counters. */
static bool is_tolerated(const Session *session, const ChessPosition *expected, int field, const char *got)
{
    if (session->candidate->is_strict)
        return false;
    if (field == EN_PASSANT_FIELD)
        return str_equal(got, "-") && !(rules_exercised(expected) >> RULE_EN_PASSANT & 1);
    return field > EN_PASSANT_FIELD && !*got;
}

bool compare_export(Counterexample *out, Session *session, const EngineQuestion *question,
                    const ChessPosition *expected, FaultKind kind, const char *group, const char *when)
{
    char fen[CHESS_FEN_SIZE];
    OWNED char *got = NULL;
    if (session_failed(out, session, question, engine_ask_text(&got, session->engine, REQUEST_EXPORT)))
        return true;
    SCOPED(strings_free) StringList ours = {0};
    SCOPED(strings_free) StringList theirs = {0};
    split_fields(&ours, chess_fen_format(fen, expected));
    split_fields(&theirs, got);
    int field = 0;
    while (field < FIELD_COUNT && (str_equal(ours.items[field], theirs.items[field]) ||
                                   is_tolerated(session, expected, field, theirs.items[field])))
        field++;
    if (field < FIELD_COUNT) {
        OWNED char *full_group = mem_format("%s %s", group, field_names[field]);
        counterexample_begin(out, session->engine, question, kind, full_group);
        counterexample_explain(out, "%s, the FEN's %s field is \"%s\" and should be \"%s\"", when,
                               field_names[field], text_excerpt(theirs.items[field]).text, ours.items[field]);
        json_put_text(out->details, "field", field_names[field]);
        counterexample_set_texts(out, fen, got);
    }
    return field < FIELD_COUNT;
}

static void put_after(Str *out, const EngineQuestion *question)
{
    str_puts(out, "after");
    for (int i = 0; i < question->move_count; i++)
        str_printf(out, " %s", question->moves[i].text);
}

bool compare_state(Counterexample *out, Session *session, const EngineQuestion *question)
{
    ChessPosition expected;
    if (!question_play(&expected, question, question->move_count))
        return false;
    SCOPED(str_free) Str when = {0};
    put_after(&when, question);
    return compare_export(out, session, question, &expected, FAULT_STATE, "move", str_text(&when));
}

static size_t count_move(const MoveListing *listing, const char *text)
{
    size_t count = 0;
    for (size_t i = 0; i < listing->count; i++)
        count += str_equal(listing->items[i].move.text, text);
    return count;
}

/* An engine may print a promotion with no letter: for the queen alone, or for each of the four. */
static void letter_bare_promotions(MoveListing *listing, const ChessPosition *position)
{
    for (size_t i = 0; i < listing->count; i++) {
        MoveText *move = &listing->items[i].move, lettered = *move;
        ChessMove legal;
        if (move->text[4] || chess_piece_at(position, chess_square_parse(move->text)).type != CHESS_PAWN ||
            !chess_move_parse(&legal, position, move->text, NULL) ||
            chess_move_kind(legal) != CHESS_MOVE_PROMOTION)
            continue;
        for (const char *letter = "qrbn"; *letter && !move->text[4]; letter++) {
            lettered.text[4] = *letter;
            if (count_move(listing, lettered.text) == 0)
                *move = lettered;
        }
    }
}

static void find_differences(StringList *missing, StringList *extra, const MoveListing *listing,
                             const ChessPosition *position)
{
    ChessMoveList legal;
    chess_legal_moves(&legal, position);
    chess_sort_moves(&legal);
    OWNED bool *is_matched = mem_alloc(listing->count + 1, sizeof *is_matched);
    for (int i = 0; i < legal.count; i++) {
        char text[CHESS_MOVE_TEXT_SIZE];
        chess_move_format(text, legal.moves[i]);
        size_t at = 0;
        while (at < listing->count && !str_equal(listing->items[at].move.text, text))
            at++;
        is_matched[at] = true;
        if (at == listing->count)
            strings_add(missing, text);
    }
    for (size_t at = 0; at < listing->count; at++) {
        if (!is_matched[at])
            strings_add(extra, listing->items[at].move.text);
    }
    strings_sort(extra);
}

static const char *describe(const ChessPosition *position, const char *text, bool is_missing)
{
    ChessMove move;
    return is_missing && chess_move_parse(&move, position, text, NULL)
               ? rules_describe_legal(position, move)
               : rules_describe_illegal(position, text);
}

static void explain_moves(Counterexample *fault, const ChessPosition *position, const StringList *moves,
                          bool is_missing)
{
    counterexample_explain(fault, "%s move%s:", is_missing ? "misses legal" : "allows illegal",
                           str_plural(moves->count));
    size_t shown = moves->count < MOVES_SHOWN ? moves->count : MOVES_SHOWN;
    for (size_t i = 0; i < shown; i++) {
        const char *reason = describe(position, moves->items[i], is_missing);
        counterexample_explain(fault, " %s", moves->items[i]);
        if (i + 1 == shown || !str_equal(reason, describe(position, moves->items[i + 1], is_missing)))
            counterexample_explain(fault, " (%s)", reason);
    }
    if (shown < moves->count)
        counterexample_explain(fault, " and %zu more", moves->count - shown);
}

static void report_differences(Counterexample *out, const Session *session, const EngineQuestion *question,
                               const ChessPosition *position, const StringList *missing,
                               const StringList *extra)
{
    bool is_missing = extra->count == 0;
    const char *move = (is_missing ? missing : extra)->items[0];
    counterexample_begin(out, session->engine, question,
                         question->move_count > 0 ? FAULT_STATE : FAULT_GENERATION,
                         describe(position, move, is_missing));
    snprintf(out->move.text, sizeof out->move.text, "%s", move);
    ChessMove legal;
    if (is_missing && chess_move_parse(&legal, position, move, NULL))
        out->wider_group = rules_describe_sort(legal);
    if (question->move_count > 0) {
        SCOPED(str_free) Str when = {0};
        put_after(&when, question);
        counterexample_explain(out, "%s, but not from the FEN of that position, it ", str_text(&when));
    }
    if (extra->count > 0)
        explain_moves(out, position, extra, false);
    if (extra->count > 0 && missing->count > 0)
        counterexample_explain(out, "; ");
    if (missing->count > 0)
        explain_moves(out, position, missing, true);
    json_put(out->details, "missing", json_strings(missing));
    json_put(out->details, "extra", json_strings(extra));
}

bool compare_listing(Counterexample *out, const Session *session, const EngineQuestion *question,
                     MoveListing *listing)
{
    ChessPosition position;
    if (!question_play(&position, question, question->move_count))
        return false;
    SCOPED(strings_free) StringList missing = {0};
    SCOPED(strings_free) StringList extra = {0};
    letter_bare_promotions(listing, &position);
    find_differences(&missing, &extra, listing, &position);
    bool differs = missing.count > 0 || extra.count > 0;
    if (differs) {
        report_differences(out, session, question, &position, &missing, &extra);
        counterexample_set_figures(out, (double)chess_perft(&position, 1), (double)listing->count);
    }
    return differs;
}

bool compare_can_list(Session *session)
{
    return session_can(session, REQUEST_MOVES) || session_can(session, REQUEST_DIVIDE);
}

bool compare_moves_now(Counterexample *out, Session *session, const EngineQuestion *question)
{
    SCOPED(vec_release) MoveListing listing = {0};
    EngineStatus status = session_can(session, REQUEST_MOVES) ? engine_moves(&listing, session->engine)
                                                              : engine_divide(&listing, session->engine, 1);
    return session_failed(out, session, question, status) ||
           compare_listing(out, session, question, &listing);
}

bool compare_move_list(Counterexample *out, Session *session, const EngineQuestion *question)
{
    return session_load_failed(out, session, question) || compare_moves_now(out, session, question);
}
