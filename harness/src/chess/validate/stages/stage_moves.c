#include "base/random.h"
#include "chess/validate/faults/compare.h"
#include "chess/validate/stages/stages.h"
#include "text/text.h"

#include <stdlib.h>

enum {
    SPECIAL_MOVES_PLAYED = 3,
    GAMES_PLAYED = 20
};

static const char *status_text(const ChessPosition *position)
{
    ChessStatus status = chess_status(position);
    if (status != CHESS_CHECKMATE)
        return status == CHESS_STALEMATE ? "STALEMATE" : "ONGOING";
    return position->side_to_move == CHESS_BLACK ? "CHECKMATE: White wins" : "CHECKMATE: Black wins";
}

static bool check_status(Counterexample *out, Session *session, const EngineQuestion *question)
{
    if (session_load_failed(out, session, question))
        return true;
    OWNED char *got = NULL;
    const char *expected = status_text(&question->position);
    EngineStatus status = engine_ask_text(&got, session->engine, REQUEST_STATUS);
    /* Other engines know of more draws, and of checks. */
    if (status == ENGINE_MALFORMED && !session->candidate->is_strict)
        return false;
    if (session_failed(out, session, question, status))
        return true;
    bool differs =
        session->candidate->is_strict ? !str_equal(expected, got) : !str_starts_with(expected, got);
    if (differs) {
        counterexample_begin(out, session->engine, question, FAULT_STATUS, "status");
        counterexample_explain(out, "the status is \"%s\" and should be \"%s\"", text_excerpt(got).text,
                               expected);
        counterexample_set_texts(out, expected, got);
    }
    return differs;
}

static void report_move(Counterexample *out, const Session *session, const EngineQuestion *question,
                        const char *key, const char *reason)
{
    const MoveText *move = &question->moves[question->move_count - 1];
    bool is_extra = str_equal(key, "extra");
    counterexample_begin(out, session->engine, question, is_extra ? FAULT_ILLEGAL_MOVE : FAULT_REFUSAL,
                         reason);
    counterexample_explain(out, "%s: %s (%s)", is_extra ? "plays an illegal move" : "refuses a legal move",
                           move->text, reason);
    json_t *moves = json_array();
    json_push(moves, json_text(move->text));
    json_put(out->details, key, moves);
}

static bool check_taking_back(Counterexample *out, Session *session, const EngineQuestion *question)
{
    for (int left = question->move_count; left-- > 0;) {
        ChessPosition expected;
        question_play(&expected, question, left);
        OWNED char *when = mem_format("after %s is taken back", question->moves[left].text);
        bool is_faulty = session_failed(out, session, question, engine_undo(session->engine)) ||
                         compare_export(out, session, question, &expected, FAULT_STATE, "undo", when);
        if (is_faulty)
            return true;
    }
    return false;
}

/* Plays the question's moves and takes them back, and looks at the FEN at each step. */
static bool check_play(Counterexample *out, Session *session, const EngineQuestion *question)
{
    ChessPosition before;
    EngineQuestion played = *question;
    played.move_count = 0;
    if (!question_play(&before, question, question->move_count))
        return false;
    bool can_undo = session_can(session, REQUEST_UNDO);
    if (session_load_failed(out, session, &played))
        return true;
    while (played.move_count < question->move_count) {
        ChessMove move = CHESS_NO_MOVE;
        const char *text = question->moves[played.move_count].text;
        question_play(&before, question, played.move_count++);
        EngineStatus status = engine_move(session->engine, text);
        if (status == ENGINE_REFUSED && chess_move_parse(&move, &before, text, NULL)) {
            report_move(out, session, &played, "missing", rules_describe_legal(&before, move));
            return true;
        }
        if (session_failed(out, session, &played, status) || compare_state(out, session, &played))
            return true;
    }
    return can_undo && check_taking_back(out, session, question);
}

/* An engine may keep more than its FEN shows, such as where its kings are; so its moves are compared too. */
static bool check_game(Counterexample *out, Session *session, const EngineQuestion *question)
{
    ChessPosition last;
    EngineQuestion played = {.position = question->position};
    if (!question_play(&last, question, question->move_count))
        return false;
    if (session_load_failed(out, session, &played))
        return true;
    for (int i = 0; i < question->move_count; i++) {
        played.moves[played.move_count++] = question->moves[i];
        if (session_failed(out, session, &played, engine_move(session->engine, question->moves[i].text)) ||
            compare_state(out, session, &played) || compare_moves_now(out, session, &played))
            return true;
    }
    return check_play(out, session, question);
}

/* The question's one move is illegal. */
static bool check_refusal(Counterexample *out, Session *session, const EngineQuestion *question)
{
    ChessPosition after;
    EngineQuestion bare = {.position = question->position};
    if (question_play(&after, question, 1))
        return false;
    if (session_load_failed(out, session, &bare))
        return true;
    EngineStatus status = engine_move(session->engine, question->moves[0].text);
    if (status != ENGINE_OK)
        return status != ENGINE_REFUSED && session_failed(out, session, question, status);
    report_move(out, session, question, "extra",
                rules_describe_illegal(&question->position, question->moves[0].text));
    return true;
}

static void forecast_listing(Forecast *out, const Session *session)
{
    forecast_request(out, session_is_known_to(session, REQUEST_MOVES) ? REQUEST_MOVES : REQUEST_DIVIDE, 1);
}

static void forecast_move_list(Forecast *out, const Session *session, const EngineQuestion *question)
{
    forecast_load(out, question);
    forecast_listing(out, session);
}

static void forecast_play(Forecast *out, const Session *session, const EngineQuestion *question)
{
    forecast_load(out, question);
    for (int i = 0; i < question->move_count; i++) {
        forecast_move(out, &question->moves[i]);
        forecast_request(out, REQUEST_EXPORT, 0);
    }
    for (int i = 0; i < question->move_count && session_is_known_to(session, REQUEST_UNDO); i++) {
        forecast_request(out, REQUEST_UNDO, 0);
        forecast_request(out, REQUEST_EXPORT, 0);
    }
}

static void forecast_game(Forecast *out, const Session *session, const EngineQuestion *question)
{
    forecast_load(out, question);
    for (int i = 0; i < question->move_count; i++) {
        forecast_move(out, &question->moves[i]);
        forecast_request(out, REQUEST_EXPORT, 0);
        forecast_listing(out, session);
    }
    forecast_play(out, session, question);
}

static void forecast_refusal(Forecast *out, const Session *session, const EngineQuestion *question)
{
    (void)session;
    forecast_load(out, question);
    forecast_move(out, &question->moves[0]);
}

static const Exam move_list_exam = {.check = compare_move_list, .forecast = forecast_move_list};
static const Exam status_exam = {.check = check_status, .request = REQUEST_STATUS};
static const Exam play_exam = {.check = check_play, .forecast = forecast_play};
static const Exam game_exam = {.check = check_game, .forecast = forecast_game};
static const Exam refusal_exam = {.check = check_refusal, .forecast = forecast_refusal};

static void try_one_move(Session *session, const Exam *exam, size_t sample, ChessMove move)
{
    EngineQuestion question = {0};
    question_add_move(&question, move);
    exam_add(session, exam, sample, question);
}

static ChessMove take_any(ChessMoveList *moves, Random *random)
{
    ChessMove *chosen = &moves->moves[random_below(random, (uint64_t)moves->count)], move = *chosen;
    *chosen = moves->moves[--moves->count];
    return move;
}

/* Castling, en passant and captures in a corner are rare, and are played wherever they can be. */
static void play_some_moves(Session *session, size_t sample, Random *random)
{
    const ChessPosition *position = &session->plan->samples.items[sample].position;
    ChessMoveList moves;
    chess_legal_moves(&moves, position);
    bool has_played_ordinary = false;
    for (int special = 0; moves.count > 0;) {
        ChessMove move = take_any(&moves, random);
        ChessMoveKind kind = chess_move_kind(move);
        bool ends_right = rules_move_ends_right(position, move);
        bool is_rare = kind == CHESS_MOVE_CASTLING || kind == CHESS_MOVE_EN_PASSANT ||
                       (ends_right && chess_move_captured(position, move) == CHESS_ROOK);
        bool is_special = kind != CHESS_MOVE_NORMAL || ends_right;
        if (is_rare || (is_special ? special++ < SPECIAL_MOVES_PLAYED : !has_played_ordinary))
            try_one_move(session, &play_exam, sample, move);
        has_played_ordinary = has_played_ordinary || !is_special;
    }
}

static void try_an_illegal_move(Session *session, size_t sample, Random *random)
{
    const ChessPosition *position = &session->plan->samples.items[sample].position;
    ChessMoveList legal, pseudo;
    chess_legal_moves(&legal, position);
    chess_pseudo_legal_moves(&pseudo, position);
    while (pseudo.count > 0) {
        ChessMove move = take_any(&pseudo, random);
        if (!chess_move_list_contains(&legal, move)) {
            try_one_move(session, &refusal_exam, sample, move);
            return;
        }
    }
}

static void play_a_game(Session *session, size_t sample, Random *random)
{
    ChessPosition position = session->plan->samples.items[sample].position;
    EngineQuestion question = {0};
    ChessMoveList moves;
    for (chess_legal_moves(&moves, &position); moves.count > 0 && question.move_count < QUESTION_MOVE_LIMIT;
         chess_legal_moves(&moves, &position)) {
        ChessMove move = take_any(&moves, random);
        question_add_move(&question, move);
        chess_make_move(&position, move);
    }
    exam_try(session, &game_exam, sample, question);
}

static void check_playing(Session *session)
{
    Random random = {session->plan->options.seed};
    size_t count = session->plan->samples.count;
    /* UCI has no way to refuse a move. */
    bool can_refuse = str_equal(session->candidate->launch.protocol, "line");
    session_can(session, REQUEST_UNDO); /* for the forecasts */
    for (size_t i = 0; i < count; i++) {
        play_some_moves(session, i, &random);
        if (can_refuse)
            try_an_illegal_move(session, i, &random);
    }
    exam_finish(session);
    for (size_t i = 0; i < count && i < GAMES_PLAYED && session->stage->faults.count == 0; i++)
        play_a_game(session, i, &random);
}

void stage_moves(Session *session)
{
    if (!compare_can_list(session)) {
        session_require(session, REQUEST_MOVES);
        return;
    }
    StageResult *stage = session->stage;
    exam_sweep(session, &move_list_exam, 0, SIZE_MAX);
    if (stage->mismatches == 0 && !session_is_over(session) && session_can(session, REQUEST_MOVE) &&
        session_can(session, REQUEST_EXPORT))
        check_playing(session);
    stage->holds_back = stage->mismatches > 0 || session_is_over(session);
    if (!stage->holds_back && session_can(session, REQUEST_STATUS))
        exam_sweep(session, &status_exam, 0, SIZE_MAX);
}
