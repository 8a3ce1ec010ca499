#include "chess/play/player.h"

#include "base/clock.h"
#include "base/interrupt.h"
#include "chess/engine/uci_option.h"
#include "chess/fen.h"
#include "chess/search.h"
#include "text/text.h"

#include <math.h>
#include <time.h>

static int set_option(Engine *engine, const char *flag, const char *name, const char *value, Error *error)
{
    SCOPED(strings_free) StringList checked = {0};
    int result = uci_option_check(&checked, engine_greeting(engine), flag, name, value, error);
    if (result == 0 && engine_set_option(engine, checked.items[0], checked.items[1]) != ENGINE_OK)
        result = engine_error(engine, error);
    return result;
}

static int set_up(Engine *engine, const Contestant *contestant, Error *error)
{
    const StringList *options = &contestant->options;
    const char *flag = contestant->options_flag ? contestant->options_flag : "--option";
    EngineStatus status = engine_start(engine);
    for (size_t i = 0; status == ENGINE_OK && i < options->count; i += 2)
        if (set_option(engine, flag, options->items[i], options->items[i + 1], error) < 0)
            return error_prefix(error, "%s", text_excerpt(contestant->launch.command).text);
    if (status == ENGINE_OK && contestant->evaluation != EVALUATION_OWN)
        status = engine_set_rich_eval(engine, contestant->evaluation == EVALUATION_RICH);
    if (status == ENGINE_OK)
        status = engine_set_position(engine, CHESS_START_FEN, NULL);
    return status == ENGINE_OK ? 0 : engine_error(engine, error);
}

int player_start(Player *player, Error *error)
{
    if (player->engine || !player->contestant->launch.command)
        return 0;
    EngineLaunch launch = player->contestant->launch;
    launch.timeout_s += player->contestant->movetime_ms / 1000.0;
    if (engine_create(&player->engine, &launch, error) < 0)
        return -1;
    return set_up(player->engine, player->contestant, error);
}

int player_limit_rating(Player *player, double rating, Error *error)
{
    long long elo = llround(rating);
    if (player_start(player, error) < 0)
        return -1;
    if (engine_start(player->engine) != ENGINE_OK)
        return engine_error(player->engine, error);
    if (!uci_option_clamp(&elo, engine_greeting(player->engine), "UCI_Elo"))
        return error_set(error, "%s has no option UCI_Elo",
                         text_excerpt(player->contestant->launch.command).text);
    OWNED char *value = mem_format("%lld", elo);
    return engine_set_option(player->engine, "UCI_Elo", value) == ENGINE_OK
               ? 0
               : engine_error(player->engine, error);
}

void player_free(Player *player)
{
    engine_free(player->engine);
    player->engine = NULL;
}

static double seconds_on(clockid_t clock)
{
    struct timespec now;
    return clock_gettime(clock, &now) == 0 ? (double)now.tv_sec + (double)now.tv_nsec / 1e9 : NAN;
}

double thread_cpu_seconds(void)
{
    return seconds_on(CLOCK_THREAD_CPUTIME_ID);
}

typedef struct {
    double wall, cpu;
} SearchDeadline;

/* Reading CPU time is a system call, which would tax the faster search more, so the wall is asked first. */
static bool must_stop(void *context, uint64_t nodes)
{
    (void)nodes;
    const SearchDeadline *deadline = context;
    return interrupt_requested() ||
           (isfinite(deadline->wall) && seconds_on(CLOCK_MONOTONIC) >= deadline->wall &&
            thread_cpu_seconds() >= deadline->cpu);
}

/* Gives no move if it runs out of time. */
static int search_here(Choice *out, const Contestant *contestant, const ChessPosition *position, int depth,
                       double limit_s, Error *error)
{
    double start = thread_cpu_seconds();
    SearchDeadline deadline = {seconds_on(CLOCK_MONOTONIC) + limit_s, start + limit_s};
    ChessSearchOptions options = {
        .depth = depth,
        .evaluation = contestant->evaluation == EVALUATION_RICH ? CHESS_EVAL_RICH : CHESS_EVAL_SIMPLE,
        .without = contestant->without,
        .should_stop = must_stop,
        .context = &deadline,
    };
    ChessSearchResult result;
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
    SCOPED(strings_free) StringList moves = {0};
    for (size_t i = 0; i < line->moves.count; i++)
        strings_add(&moves, chess_move_format(move, line->moves.items[i]));
    EngineStatus status = engine_set_position(engine, chess_fen_format(fen, &line->start), &moves);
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
    out->is_refusal = failure->status == ENGINE_REFUSED;
    error_write(&out->cause, "%s, after \"%s\"", failure->cause, text_excerpt(failure->command).text);
}

/* With no `depth`, the player's nodes or time are the limit. */
static EngineStatus start_search(SearchReply *out, const Player *player, int depth)
{
    if (player->nodes > 0)
        return engine_search_nodes(out, player->engine, player->nodes);
    return depth > 0 ? engine_search_depth(out, player->engine, depth)
                     : engine_search_time(out, player->engine, player->contestant->movetime_ms);
}

/* Only the reference can be stopped at `limit_s`. */
static int search(Choice *out, Player *player, const Line *line, bool is_new_game, int depth, double limit_s,
                  Error *error)
{
    *out = (Choice){.score = NAN, .fault = ENDING_NONE};
    Engine *engine = player->engine;
    if (!engine)
        return search_here(out, player->contestant, &line->position, depth, limit_s, error);
    SearchReply reply;
    EngineStatus status = is_new_game ? engine_new_game(engine) : ENGINE_OK;
    if (status == ENGINE_OK)
        status = show_position(engine, line);
    double start = clock_seconds();
    if (status == ENGINE_OK)
        status = start_search(&reply, player, depth);
    out->seconds = clock_seconds() - start;
    if (status == ENGINE_ABORTED)
        return engine_error(engine, error);
    if (status == ENGINE_OK)
        take_reply(out, &reply, &line->position);
    else
        take_failure(out, engine_failure(engine));
    return 0;
}

/*
 * For a player that only knows depths: the move is that of the last depth to end in time. The first always
 * counts, so that there is a move, and an engine may refuse to go deeper.
 */
static int deepen(Choice *out, Player *player, const Line *line, bool is_new_game, Error *error)
{
    double limit_s = player->contestant->movetime_ms / 1000.0;
    if (search(out, player, line, is_new_game, 1, INFINITY, error) < 0)
        return -1;
    double used_s = out->seconds;
    out->depth = 1;
    while (out->fault == ENDING_NONE && used_s < limit_s && out->depth < CHESS_MAX_DEPTH &&
           (isnan(out->score) || !chess_is_mate_value((int)out->score))) {
        Choice deeper;
        if (search(&deeper, player, line, false, out->depth + 1, limit_s - used_s, error) < 0)
            return -1;
        used_s += deeper.seconds;
        bool is_late = deeper.fault == ENDING_TIMEOUT ||
                       (deeper.fault == ENDING_NONE && (used_s > limit_s || deeper.move == CHESS_NO_MOVE));
        if (is_late || deeper.is_refusal)
            break;
        deeper.depth = out->depth + 1;
        *out = deeper;
    }
    out->seconds = used_s;
    return 0;
}

int player_choose(Choice *out, Player *player, const Line *line, bool is_new_game, Error *error)
{
    if (player_start(player, error) < 0)
        return -1;
    bool keeps_time = player->engine && engine_dialect(player->engine)->phrases[REQUEST_SEARCH_TIME].send;
    if (player->contestant->movetime_ms > 0 && !keeps_time)
        return deepen(out, player, line, is_new_game, error);
    return search(out, player, line, is_new_game, player->contestant->depth, INFINITY, error);
}
