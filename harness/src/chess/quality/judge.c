#include "chess/quality/judge.h"

#include "chess/fen.h"
#include "chess/movegen.h"
#include "chess/pgn/record.h"
#include "chess/play/player.h"
#include "chess/quality/judgements.h"

#include <math.h>
#include <pthread.h>
#include <stdlib.h>

enum {
    SAVE_BATCH = 250
};

_Static_assert(sizeof((Judgement){0}.fen) >= CHESS_FEN_SIZE, "a judgement holds any FEN");

struct Judge {
    Player *players;
    size_t workers;
    char *name, *cache_name;
    JudgeKey key;
    pthread_mutex_t lock; /* guards all below */
    Store *store;
    VEC(Judgement) unsaved;
    size_t searched, cached;
};

int judge_create(Judge **out, const Contestant *engine, int64_t nodes, size_t workers, Store *store,
                 Error *error)
{
    Judge *judge = *out = mem_alloc(1, sizeof *judge);
    *judge = (Judge){.players = mem_alloc(workers, sizeof(Player)),
                     .workers = workers,
                     .lock = PTHREAD_MUTEX_INITIALIZER,
                     .store = store};
    for (size_t i = 0; i < workers; i++)
        judge->players[i] = (Player){.contestant = engine, .nodes = (uint64_t)nodes};
    if (player_start(&judge->players[0], error) < 0)
        return error_prefix(error, "the judge");
    const char *name = engine_name(judge->players[0].engine);
    judge->name = mem_strdup(name ? name : engine->launch.command);
    /* What is cached under the bare name may be a bound, taken for a score by an earlier plybench. */
    judge->cache_name = mem_format("%s (exact scores)", judge->name);
    judge->key = (JudgeKey){judge->cache_name, nodes};
    return 0;
}

void judge_free(Judge *judge)
{
    if (!judge)
        return;
    for (size_t i = 0; i < judge->workers; i++)
        player_free(&judge->players[i]);
    free(judge->unsaved.items);
    free(judge->players);
    free(judge->name);
    free(judge->cache_name);
    free(judge);
}

int judge_save(Judge *judge, Error *error)
{
    size_t count = judge->unsaved.count;
    judge->unsaved.count = 0;
    return count > 0 ? store_add_judgements(judge->store, &judge->key, judge->unsaved.items, count, error)
                     : 0;
}

static bool rule_if_over(Ruling *out, const ChessPosition *position)
{
    ChessStatus status = chess_status(position);
    int mate = position->side_to_move == CHESS_WHITE ? -SCORE_CAP : SCORE_CAP;
    *out = (Ruling){status == CHESS_CHECKMATE ? mate : 0, CHESS_NO_MOVE};
    return status != CHESS_ONGOING;
}

static int recall(Ruling *out, Judge *judge, Judgement *judgement, const ChessPosition *position,
                  Error *error)
{
    pthread_mutex_lock(&judge->lock);
    int result = store_find_judgement(judgement, judge->store, &judge->key, error);
    if (result == 0 && chess_move_parse(&out->best_move, position, judgement->best_move, NULL)) {
        out->score = judgement->score;
        judge->cached++;
    }
    pthread_mutex_unlock(&judge->lock);
    return result;
}

static int remember(Judge *judge, Judgement *judgement, const Ruling *ruling, Error *error)
{
    judgement->score = ruling->score;
    chess_move_format(judgement->best_move, ruling->best_move);
    pthread_mutex_lock(&judge->lock);
    judge->searched++;
    VEC_PUSH(&judge->unsaved, *judgement);
    int result = judge->unsaved.count >= SAVE_BATCH ? judge_save(judge, error) : 0;
    pthread_mutex_unlock(&judge->lock);
    return result;
}

int judge_rule(Ruling *out, Judge *judge, size_t worker, const ChessPosition *position, Error *error)
{
    if (rule_if_over(out, position))
        return 0;
    ChessPosition renumbered = *position;
    renumbered.fullmove_number = 1;
    Judgement judgement;
    chess_fen_format(judgement.fen, &renumbered);
    if (recall(out, judge, &judgement, position, error) < 0)
        return -1;
    if (out->best_move != CHESS_NO_MOVE)
        return 0;
    Choice choice;
    Line line = line_from(&renumbered);
    if (player_choose(&choice, &judge->players[worker], &line, true, error) < 0)
        return -1;
    if (choice.fault != ENDING_NONE || isnan(choice.score))
        return error_set(error, "the judge (%s) %.500s, in %s; name another with --judge", judge->name,
                         choice.fault != ENDING_NONE ? choice.cause.message : "gave no score", judgement.fen);
    *out = (Ruling){(int)fmax(-SCORE_CAP, fmin(SCORE_CAP, choice.score)), choice.move};
    return remember(judge, &judgement, out, error);
}

JudgeRecord judge_record(const Judge *judge)
{
    return (JudgeRecord){mem_strdup(judge->name), (size_t)judge->key.nodes, judge->searched, judge->cached};
}
