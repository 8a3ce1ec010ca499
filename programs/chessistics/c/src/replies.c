#include "replies.h"

void reply_status(FILE *out, const Game *game)
{
    const char *phase = game->is_paused                    ? "paused"
                        : game->completed == game->mission ? "complete"
                                                           : "running";
    fprintf(out, "%s turn=%ld mission=%d/%d completed=%d\n", phase, game->turn, game->mission, game->missions,
            game->completed);
}

void reply_route(FILE *out, const char *label, Route route)
{
    fprintf(out, " %s %d %d %d %d", label, route.start.col, route.start.row, route.end.col, route.end.row);
}

void reply_transfers(FILE *out, const TurnEvents *events)
{
    for (int i = 0; i < events->transfer_count; i++) {
        const Transfer *transfer = &events->transfers[i];
        fprintf(out, "transfer %s from %d %d to %d %d\n", transfer->cargo.name, transfer->from.col,
                transfer->from.row, transfer->to.col, transfer->to.row);
    }
}

static void describe_piece(FILE *out, const char *label, const Piece *piece)
{
    fprintf(out, "%s %d %s %d at %d %d", label, piece->id, model_name(piece->model),
            model_level(piece->model), piece->at.col, piece->at.row);
}

void reply_outcome(FILE *out, const Game *game, const TurnEvents *events)
{
    for (int i = 0; i < events->loss_count; i++) {
        describe_piece(out, "returned", &events->losses[i].piece);
        if (events->losses[i].winner)
            fprintf(out, " by %d\n", events->losses[i].winner);
        else
            fputs(" by tie\n", out);
    }
    if (events->loss_count > 0)
        fputs("auto_pause\n", out);
    if (events->has_completed_mission)
        fprintf(out, "mission_complete %d turn=%ld\n", game->mission, game->turn);
    if (events->has_completed_mission && game->mission == game->missions)
        fputs("victory\n", out);
}

void reply_inventory(FILE *out, const Game *game)
{
    for (Model model = 0; model < MODELS; model++) {
        if (game->stock.is_unlocked[model])
            fprintf(out, "stock %s %d count=%d\n", model_name(model), model_level(model),
                    game->stock.counts[model]);
    }
    for (int i = 0; i < game->piece_count; i++) {
        const Piece *piece = &game->pieces[i];
        describe_piece(out, "piece", piece);
        reply_route(out, "route", piece->route);
        fprintf(out, " cargo=%s\n", piece->cargo.name[0] ? piece->cargo.name : "-");
    }
    for (int row = 0; row < game->height; row++) {
        for (int col = 0; col < game->width; col++) {
            const Tile *tile = &game->tiles[row][col];
            if (tile->type >= TILE_PRODUCTION)
                fprintf(out, "%s %d %d %s %ld/%d mission=%d %s\n",
                        tile->type == TILE_DEMAND ? "demand" : "production", col, row, tile->cargo.name,
                        tile->held, tile->amount, tile->mission, tile->name);
        }
    }
}

static void draw_cell(FILE *out, const Game *game, Point at)
{
    const Tile *tile = &game->tiles[at.row][at.col];
    const Piece *piece = game_piece_at(game, at);
    char symbol[] = {".#+-"[tile->type], tile -> cargo.name[0], '\0', '\0'};
    if (piece) {
        symbol[0] = model_letter(piece->model);
        symbol[1] = (char)('0' + model_level(piece->model));
        symbol[2] = piece->cargo.name[0];
    }
    fprintf(out, "%4s", symbol);
}

void reply_board(FILE *out, const Game *game)
{
    fputs("  ", out);
    for (int col = 0; col < game->width; col++)
        fprintf(out, "%4d", col);
    for (int row = 0; row < game->height; row++) {
        fprintf(out, "\n%2d", row);
        for (int col = 0; col < game->width; col++)
            draw_cell(out, game, (Point){col, row});
    }
    fputc('\n', out);
}
