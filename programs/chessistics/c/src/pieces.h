/* The kinds of piece, their levels, and how they move. */
#ifndef PIECES_H
#define PIECES_H

#include <stdbool.h>

typedef enum {
    PAWN,
    KNIGHT,
    BISHOP,
    ROOK,
    QUEEN,
    KINDS
} Kind;

enum {
    LEVELS = 3,
    MODELS = KINDS * LEVELS
};

/* A kind at a level, from 0 to MODELS - 1. */
typedef int Model;

typedef struct {
    int col, row;
} Point;

bool kind_parse(Kind *kind, const char *name);
Model model_of(Kind kind, int level);
Kind model_kind(Model model);
int model_level(Model model);
const char *model_name(Model model);
char model_letter(Model model);
/* Orders by status, then level. */
int model_rank(Model model);
/* Whether the two are one move apart on an empty board. */
bool model_reaches(Model model, Point from, Point to);

bool point_equals(Point a, Point b);
bool point_touches(Point a, Point b);

#endif
