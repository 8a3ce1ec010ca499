#include "game.h"

#include <string.h>

#define NO_SUCH_PIECE "no such piece"

void game_init(Game *game, int missions)
{
    memset(game, 0, sizeof *game);
    game->is_paused = true;
    game->missions = missions;
}

void game_start_mission(Game *game, const Patch *patch, const Stock *stock)
{
    game->mission++;
    game->width = patch->width;
    game->height = patch->height;
    for (int i = 0; i < patch->count; i++) {
        Tile *tile = &game->tiles[patch->cells[i].at.row][patch->cells[i].at.col];
        *tile = patch->cells[i].tile;
        tile->mission = game->mission;
    }
    for (Model model = 0; model < MODELS; model++) {
        game->stock.is_unlocked[model] |= stock->is_unlocked[model];
        game->stock.counts[model] += stock->counts[model];
    }
}

const Piece *game_piece_at(const Game *game, Point at)
{
    for (int i = 0; i < game->piece_count; i++) {
        if (point_equals(game->pieces[i].at, at))
            return &game->pieces[i];
    }
    return NULL;
}

static Piece *find_piece(Game *game, int id)
{
    for (int i = 0; i < game->piece_count; i++) {
        if (game->pieces[i].id == id)
            return &game->pieces[i];
    }
    return NULL;
}

static int sign(int number)
{
    return (number > 0) - (number < 0);
}

static bool is_clear(const Game *game, Route route, bool leaps)
{
    Point at = route.start;
    while (game->tiles[at.row][at.col].type == TILE_EMPTY) {
        if (point_equals(at, route.end))
            return true;
        Point next = {at.col + sign(route.end.col - at.col), at.row + sign(route.end.row - at.row)};
        at = leaps ? route.end : next;
    }
    return false;
}

static const char *check_route(const Game *game, const Piece *piece)
{
    if (!model_reaches(piece->model, piece->route.start, piece->route.end))
        return "the piece does not move so";
    if (!is_clear(game, piece->route, model_kind(piece->model) == KNIGHT))
        return "the route is blocked";
    const Piece *occupant = game_piece_at(game, piece->route.start);
    return occupant && occupant->id != piece->id ? "the cell is occupied" : NULL;
}

const char *game_place(Game *game, Model model, Route route)
{
    if (!game->stock.is_unlocked[model])
        return "the piece is locked";
    if (game->stock.counts[model] == 0)
        return "the stock is empty";
    Piece piece = {.id = game->last_id + 1, .model = model, .route = route, .at = route.start};
    const char *error = check_route(game, &piece);
    if (error)
        return error;
    int place = game->piece_count++;
    for (; place > 0 && model_rank(game->pieces[place - 1].model) < model_rank(model); place--)
        game->pieces[place] = game->pieces[place - 1];
    game->pieces[place] = piece;
    game->last_id++;
    game->stock.counts[model]--;
    return NULL;
}

const char *game_move(Game *game, int id, Route route, Route *old_route)
{
    Piece *piece = find_piece(game, id);
    if (!piece)
        return NO_SUCH_PIECE;
    Piece moved = {.id = id, .model = piece->model, .route = route, .at = route.start};
    const char *error = check_route(game, &moved);
    if (error)
        return error;
    *old_route = piece->route;
    *piece = moved;
    return NULL;
}

const char *game_remove(Game *game, int id)
{
    Piece *piece = find_piece(game, id);
    if (!piece)
        return NO_SUCH_PIECE;
    game->stock.counts[piece->model]++;
    game->piece_count--;
    memmove(piece, piece + 1, (size_t)(game->pieces + game->piece_count - piece) * sizeof *piece);
    return NULL;
}
