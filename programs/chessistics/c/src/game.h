/* The state of a game, and the player's edits to it. It holds no pointer, so a copy is a snapshot. */
#ifndef GAME_H
#define GAME_H

#include "pieces.h"

enum {
    MAX_SIDE = 16,
    MAX_CELLS = MAX_SIDE * MAX_SIDE,
    MAX_NAME = 40,
    MAX_CARGO = 12
};

typedef enum {
    TILE_EMPTY,
    TILE_WALL,
    TILE_PRODUCTION,
    TILE_DEMAND
} TileType;

/* The name is empty for none. */
typedef struct {
    char name[MAX_CARGO + 1];
} Cargo;

typedef struct {
    TileType type;
    char name[MAX_NAME + 1];
    Cargo cargo;
    int amount;
    long held;   /* a production's buffer, or all that a demand has received */
    int mission; /* that brought it */
} Tile;

/* A board's new size, and the tiles that it gains. */
typedef struct {
    int width, height, count;
    struct {
        Point at;
        Tile tile;
    } cells[MAX_CELLS];
} Patch;

typedef struct {
    bool is_unlocked[MODELS];
    int counts[MODELS];
} Stock;

typedef struct {
    Point start, end;
} Route;

typedef struct {
    int id;
    Model model;
    Route route;
    Point at;
    Cargo cargo;
    int giver; /* the piece that the cargo came from, or 0 */
} Piece;

typedef struct {
    int width, height;
    Tile tiles[MAX_SIDE][MAX_SIDE]; /* by row */
    Stock stock;
    Piece pieces[MAX_CELLS]; /* by priority */
    int piece_count, last_id;
    long turn;
    bool is_paused;
    int mission, missions, completed;
} Game;

/* A paused game with no board, which will have this many missions. */
void game_init(Game *game, int missions);
void game_start_mission(Game *game, const Patch *patch, const Stock *stock);
const Piece *game_piece_at(const Game *game, Point at);

/* Each returns NULL, or changes nothing and returns the reason. */
const char *game_place(Game *game, Model model, Route route);
const char *game_move(Game *game, int id, Route route, Route *old_route);
const char *game_remove(Game *game, int id);

#endif
