#include "chess/play/openings.h"

#include "base/file.h"
#include "base/random.h"
#include "chess/play/arbiter.h"
#include "chess/positions/suite.h"
#include "chess/search.h"
#include "text/json.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    OPENING_PLIES = 6,
    LEVEL_CP = 60
};

/* Adds the position to `seen`, a set, and says whether it was missing. */
static bool is_new(json_t *seen, const ChessPosition *position)
{
    char key[17];
    snprintf(key, sizeof key, "%" PRIx64, chess_repetition_key(position));
    if (json_object_get(seen, key))
        return false;
    json_put_flag(seen, key, true);
    return true;
}

static Line random_line(Random *random)
{
    ChessPosition start = chess_start_position();
    Line line = line_from(&start);
    for (int ply = 0; ply < OPENING_PLIES; ply++) {
        ChessMoveList legal;
        chess_legal_moves(&legal, &line.position);
        if (legal.count == 0)
            break;
        chess_sort_moves(&legal);
        line_play(&line, legal.moves[random_below(random, (uint64_t)legal.count)]);
    }
    return line;
}

/* An odd depth flatters the side to move and an even one its opponent, so one of each is averaged. */
static bool is_level(const ChessPosition *position)
{
    int sum = 0;
    for (int depth = 2; depth <= 3; depth++) {
        ChessSearchResult result;
        if (chess_search(&result, position, &(ChessSearchOptions){.depth = depth}) != CHESS_SEARCH_DONE)
            return false;
        sum += result.value;
    }
    return abs(sum) <= 2 * LEVEL_CP;
}

void openings_generate(Openings *out, size_t count, uint64_t seed)
{
    Random random = {seed};
    json_t *seen = json_object();
    *out = (Openings){0};
    while (out->count < count) {
        Line line = random_line(&random);
        if (is_level(&line.position) && is_new(seen, &line.position))
            VEC_PUSH(out, line);
        else
            line_free(&line);
    }
    json_decref(seen);
}

static bool is_playable(const Line *opening)
{
    Game game = game_start(opening, false);
    bool is_over = game.ending != ENDING_NONE;
    game_free(&game);
    return !is_over;
}

/* Draws without replacement: the last entry takes the place of each one drawn. */
static void draw_openings(Openings *out, Suite *suite, size_t count, uint64_t seed)
{
    Random random = {seed};
    json_t *seen = json_object();
    while (out->count < count && suite->count > 0) {
        SuiteEntry *drawn = &suite->items[random_below(&random, suite->count)];
        Line line = line_from(&drawn->position);
        if (is_playable(&line) && is_new(seen, &line.position))
            VEC_PUSH(out, line);
        *drawn = suite->items[--suite->count];
    }
    json_decref(seen);
}

int openings_read(Openings *out, const char *path, size_t count, uint64_t seed, Error *error)
{
    Str text = {0};
    Suite suite = {0};
    *out = (Openings){0};
    int result =
        file_read(&text, path, SUITE_SIZE_LIMIT, error) < 0 ? -1 : suite_parse(&suite, &text, path, error);
    if (result == 0)
        draw_openings(out, &suite, count, seed);
    free(suite.items);
    str_free(&text);
    if (result == 0 && out->count == 0)
        return error_set(error, "%s has no position in which the game goes on", path);
    return result;
}

void openings_free(Openings *openings)
{
    for (size_t i = 0; i < openings->count; i++)
        line_free(&openings->items[i]);
    free(openings->items);
    *openings = (Openings){0};
}
