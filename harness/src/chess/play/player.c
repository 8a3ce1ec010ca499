#include "chess/play/player.h"

#include "base/clock.h"
#include "base/interrupt.h"
#include "chess/fen.h"
#include "chess/search.h"

#include <math.h>
#include <time.h>

static EngineStatus set_up(Engine *engine, const Contestant *contestant)
{
    const StringList *options = &contestant->options;
    EngineStatus status = engine_start(engine);
    for (size_t i = 0; status == ENGINE_OK && i < options->count; i += 2)
        status = engine_set_option(engine, options->items[i], options->items[i + 1]);
    if (status == ENGINE_OK && contestant->evaluation != EVALUATION_OWN)
        status = engine_set_rich_eval(engine, contestant->evaluation == EVALUATION_RICH);
    return status == ENGINE_OK ? engine_set_position(engine, CHESS_START_FEN, NULL) : status;
}

int player_start(Player *player, Error *error)
{
    if (player->engine || !player->contestant->launch.command)
        return 0;
    if (engine_create(&player->engine, &player->contestant->launch, error) < 0)
        return -1;
    return set_up(player->engine, player->contestant) == ENGINE_OK ? 0 : engine_error(player->engine, error);
}

void player_free(Player *player)
{
    engine_free(player->engine);
    player->engine = NULL;
}

static double thread_cpu_seconds(void)
{
    struct timespec now;
    return clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now) == 0 ? (double)now.tv_sec + (double)now.tv_nsec / 1e9
                                                             : NAN;
}

static bool is_interrupted(void *context, uint64_t nodes)
{
    (void)context;
    (void)nodes;
    return interrupt_requested();
}

static int search_here(Choice *out, const Contestant *contestant, const ChessPosition *position, Error *error)
{
    ChessSearchOptions options = {
        .depth = contestant->depth,
        .evaluation = contestant->evaluation == EVALUATION_RICH ? CHESS_EVAL_RICH : CHESS_EVAL_SIMPLE,
        .should_stop = is_interrupted,
    };
    ChessSearchResult result;
    double start = thread_cpu_seconds();
    chess_search(&result, position, &options);
    out->seconds = thread_cpu_seconds() - start;
    out->move = result.move;
    out->score = result.value;
    return interrupt_check(error);
}

/* The line protocol has no use for history, so it gets one command instead of one a move. */
static EngineStatus show_position(Engine *engine, const Line *line)
{
    char fen[CHESS_FEN_SIZE], move[CHESS_MOVE_TEXT_SIZE];
    if (!engine_dialect(engine)->phrases[REQUEST_POSITION_MOVES].send)
        return engine_set_position(engine, chess_fen_format(fen, &line->position), NULL);
    StringList moves = {0};
    for (size_t i = 0; i < line->moves.count; i++)
        strings_add(&moves, chess_move_format(move, line->moves.items[i]));
    EngineStatus status = engine_set_position(engine, chess_fen_format(fen, &line->start), &moves);
    strings_free(&moves);
    return status;
}

static double white_score(const SearchReply *reply, ChessColor mover)
{
    if (reply->score_kind == SCORE_NONE)
        return NAN;
    double score = reply->score_kind == SCORE_CENTIPAWNS ? reply->score
                   : reply->score > 0                    ? CHESS_MATE
                                                         : -CHESS_MATE;
    return reply->score_is_for_mover && mover == CHESS_BLACK ? -score : score;
}

static void take_reply(Choice *out, const SearchReply *reply, const ChessPosition *position)
{
    out->score = white_score(reply, position->side_to_move);
    if (chess_move_parse(&out->move, position, reply->move.text, NULL))
        return;
    out->fault = ENDING_ILLEGAL_MOVE;
    if (*reply->move.text)
        error_write(&out->cause, "played %s, which is not legal", reply->move.text);
    else
        error_write(&out->cause, "gave no move, though it has one");
}

/* A refusal to move, or a reply that holds no move, counts as an illegal move. */
static void take_failure(Choice *out, const EngineFailure *failure)
{
    out->fault = failure->status == ENGINE_CRASHED     ? ENDING_CRASH
                 : failure->status == ENGINE_TIMED_OUT ? ENDING_TIMEOUT
                                                       : ENDING_ILLEGAL_MOVE;
    error_write(&out->cause, "%s, after \"%.200s\"", failure->cause, failure->command);
}

int player_choose(Choice *out, Player *player, const Line *line, bool is_new_game, Error *error)
{
    *out = (Choice){.score = NAN, .fault = ENDING_NONE};
    if (player_start(player, error) < 0)
        return -1;
    Engine *engine = player->engine;
    if (!engine)
        return search_here(out, player->contestant, &line->position, error);
    SearchReply reply;
    EngineStatus status = is_new_game ? engine_new_game(engine) : ENGINE_OK;
    if (status == ENGINE_OK)
        status = show_position(engine, line);
    double start = clock_seconds();
    if (status == ENGINE_OK)
        status = player->nodes > 0 ? engine_search_nodes(&reply, engine, player->nodes)
                                   : engine_search_depth(&reply, engine, player->contestant->depth);
    out->seconds = clock_seconds() - start;
    if (status == ENGINE_ABORTED)
        return engine_error(engine, error);
    if (status == ENGINE_OK)
        take_reply(out, &reply, &line->position);
    else
        take_failure(out, engine_failure(engine));
    return 0;
}
