#include "chess/play/arbiter.h"

#include "chess/movegen.h"

#include <math.h>
#include <stdlib.h>

/* Adjudication needs several plies in a row, so both players must agree. */
enum {
    WINNING_CP = 1000,
    WINNING_PLIES = 6,
    LEVEL_CP = 10,
    LEVEL_PLIES = 16,
    LEVEL_FROM_PLY = 80
};

const char *ending_name(Ending ending)
{
    static const char *const names[] = {
        [ENDING_CHECKMATE] = "checkmate",
        [ENDING_STALEMATE] = "stalemate",
        [ENDING_REPETITION] = "repetition",
        [ENDING_FIFTY_MOVES] = "fifty_moves",
        [ENDING_INSUFFICIENT_MATERIAL] = "insufficient_material",
        [ENDING_ADJUDICATED_WIN] = "adjudicated_win",
        [ENDING_ADJUDICATED_DRAW] = "adjudicated_draw",
        [ENDING_ILLEGAL_MOVE] = "illegal_move",
        [ENDING_CRASH] = "crash",
        [ENDING_TIMEOUT] = "timeout",
        [ENDING_NONE] = "none",
    };
    return names[ending];
}

bool ending_is_fault(Ending ending)
{
    return ending >= ENDING_ILLEGAL_MOVE && ending < ENDING_NONE;
}

/* Returns how often the position has now stood. */
static size_t record_position(Game *game)
{
    uint64_t key = chess_repetition_key(&game->line.position);
    if (game->line.position.halfmove_clock == 0)
        game->keys.count = 0;
    VEC_PUSH(&game->keys, key);
    size_t times = 0;
    for (size_t i = 0; i < game->keys.count; i++)
        times += game->keys.items[i] == key;
    return times;
}

/* Mate comes first: it stands even on the hundredth ply without a capture. */
static Ending find_ending(const Game *game, size_t times_seen)
{
    const ChessPosition *position = &game->line.position;
    ChessStatus status = chess_status(position);
    if (status != CHESS_ONGOING)
        return status == CHESS_CHECKMATE ? ENDING_CHECKMATE : ENDING_STALEMATE;
    if (chess_insufficient_material(position))
        return ENDING_INSUFFICIENT_MATERIAL;
    if (times_seen >= 3)
        return ENDING_REPETITION;
    if (position->halfmove_clock >= 100)
        return ENDING_FIFTY_MOVES;
    if (game->adjudicates && abs(game->winning_plies) >= WINNING_PLIES)
        return ENDING_ADJUDICATED_WIN;
    return game->adjudicates && game->level_plies >= LEVEL_PLIES ? ENDING_ADJUDICATED_DRAW : ENDING_NONE;
}

static void set_ending(Game *game, Ending ending)
{
    game->ending = ending;
    if (ending == ENDING_CHECKMATE || ending_is_fault(ending))
        game->white_half_points = game->line.position.side_to_move == CHESS_WHITE ? 0 : 2;
    else if (ending == ENDING_ADJUDICATED_WIN)
        game->white_half_points = game->winning_plies > 0 ? 2 : 0;
    else
        game->white_half_points = 1;
}

Game game_start(const Line *opening, bool adjudicates)
{
    Game game = {.line = line_from(&opening->start), .adjudicates = adjudicates};
    set_ending(&game, find_ending(&game, record_position(&game)));
    for (size_t i = 0; i < opening->moves.count; i++)
        game_play(&game, opening->moves.items[i], NAN);
    return game;
}

static void track_score(Game *game, double score)
{
    int leader = (score >= WINNING_CP) - (score <= -WINNING_CP);
    game->winning_plies = leader * game->winning_plies > 0 ? game->winning_plies + leader : leader;
    bool is_level = fabs(score) <= LEVEL_CP && game->line.moves.count > LEVEL_FROM_PLY;
    game->level_plies = is_level ? game->level_plies + 1 : 0;
}

void game_play(Game *game, ChessMove move, double score)
{
    line_play(&game->line, move);
    track_score(game, score);
    set_ending(game, find_ending(game, record_position(game)));
}

void game_forfeit(Game *game, Ending fault)
{
    set_ending(game, fault);
}

void game_free(Game *game)
{
    line_free(&game->line);
    free(game->keys.items);
    *game = (Game){0};
}
