#include "turn.h"

#include <string.h>

static bool is_empty(const Piece *piece)
{
    return piece->cargo.name[0] == '\0';
}

static void record(TurnEvents *events, Cargo cargo, Point from, Point to)
{
    events->transfers[events->transfer_count++] = (Transfer){cargo, from, to};
}

static void produce(Game *game, Point at, bool *has_received, TurnEvents *events)
{
    Tile *production = &game->tiles[at.row][at.col];
    production->held = production->amount;
    for (int i = 0; i < game->piece_count && production->held > 0; i++) {
        Piece *piece = &game->pieces[i];
        if (is_empty(piece) && point_touches(piece->at, at)) {
            production->held--;
            piece->cargo = production->cargo;
            piece->giver = 0;
            has_received[i] = true;
            record(events, piece->cargo, at, piece->at);
        }
    }
}

static bool deliver(Game *game, const Piece *giver, TurnEvents *events)
{
    static const Point SIDES[] = {{0, -1}, {-1, 0}, {1, 0}, {0, 1}};
    for (int i = 0; i < 4; i++) {
        Point at = {giver->at.col + SIDES[i].col, giver->at.row + SIDES[i].row};
        if (at.col < 0 || at.col >= game->width || at.row < 0 || at.row >= game->height)
            continue;
        Tile *tile = &game->tiles[at.row][at.col];
        if (tile->type == TILE_DEMAND && strcmp(tile->cargo.name, giver->cargo.name) == 0) {
            tile->held++;
            record(events, giver->cargo, giver->at, at);
            return true;
        }
    }
    return false;
}

static bool hand_over(Game *game, const Piece *giver, bool *has_received, TurnEvents *events)
{
    for (int i = 0; i < game->piece_count; i++) {
        Piece *taker = &game->pieces[i];
        if (is_empty(taker) && taker->id != giver->giver && point_touches(taker->at, giver->at)) {
            taker->cargo = giver->cargo;
            taker->giver = giver->id;
            has_received[i] = true;
            record(events, giver->cargo, giver->at, taker->at);
            return true;
        }
    }
    return false;
}

static void transfer(Game *game, TurnEvents *events)
{
    bool has_received[MAX_CELLS] = {false};
    for (int row = 0; row < game->height; row++) {
        for (int col = 0; col < game->width; col++) {
            if (game->tiles[row][col].type == TILE_PRODUCTION)
                produce(game, (Point){col, row}, has_received, events);
        }
    }
    for (int i = 0; i < game->piece_count; i++) {
        Piece *giver = &game->pieces[i];
        if (is_empty(giver) || has_received[i])
            continue;
        if (deliver(game, giver, events) || hand_over(game, giver, has_received, events))
            giver->cargo = (Cargo){""};
    }
}

static void resolve_collisions(Game *game, TurnEvents *events)
{
    const Piece *strongest[MAX_SIDE][MAX_SIDE] = {{NULL}};
    bool is_tied[MAX_SIDE][MAX_SIDE] = {{false}};
    for (int i = 0; i < game->piece_count; i++) {
        const Piece *piece = &game->pieces[i], **first = &strongest[piece->at.row][piece->at.col];
        if (!*first)
            *first = piece;
        else if (model_rank((*first)->model) == model_rank(piece->model))
            is_tied[piece->at.row][piece->at.col] = true;
    }
    for (int i = 0; i < game->piece_count; i++) {
        const Piece *piece = &game->pieces[i];
        int winner = is_tied[piece->at.row][piece->at.col] ? 0 : strongest[piece->at.row][piece->at.col]->id;
        if (winner != piece->id)
            events->losses[events->loss_count++] = (Loss){*piece, winner};
    }
    for (int i = 0; i < events->loss_count; i++)
        game_remove(game, events->losses[i].piece.id);
    game->is_paused |= events->loss_count > 0;
}

static bool is_mission_met(const Game *game)
{
    for (int row = 0; row < game->height; row++) {
        for (int col = 0; col < game->width; col++) {
            const Tile *tile = &game->tiles[row][col];
            if (tile->type == TILE_DEMAND && tile->mission == game->mission && tile->held < tile->amount)
                return false;
        }
    }
    return true;
}

void turn_play(Game *game, TurnEvents *events)
{
    events->transfer_count = events->loss_count = 0;
    game->turn++;
    transfer(game, events);
    for (int i = 0; i < game->piece_count; i++) {
        Piece *piece = &game->pieces[i];
        piece->at = point_equals(piece->at, piece->route.start) ? piece->route.end : piece->route.start;
    }
    resolve_collisions(game, events);
    events->has_completed_mission = game->completed < game->mission && is_mission_met(game);
    game->completed += events->has_completed_mission;
}
