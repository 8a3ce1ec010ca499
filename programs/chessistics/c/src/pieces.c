#include "pieces.h"

#include <stdlib.h>
#include <string.h>

static const struct {
    const char *name;
    char letter;
    int status;
} KIND_TABLE[KINDS] = {
    {"pawn", 'P', 1}, {"knight", 'N', 3}, {"bishop", 'B', 3}, {"rook", 'R', 5}, {"queen", 'Q', 9},
};

bool kind_parse(Kind *kind, const char *name)
{
    for (Kind each = PAWN; name && each < KINDS; each++) {
        if (strcmp(name, KIND_TABLE[each].name) == 0) {
            *kind = each;
            return true;
        }
    }
    return false;
}

Model model_of(Kind kind, int level)
{
    return (int)kind * LEVELS + level - 1;
}

Kind model_kind(Model model)
{
    return (Kind)(model / LEVELS);
}

int model_level(Model model)
{
    return model % LEVELS + 1;
}

const char *model_name(Model model)
{
    return KIND_TABLE[model_kind(model)].name;
}

char model_letter(Model model)
{
    return KIND_TABLE[model_kind(model)].letter;
}

int model_rank(Model model)
{
    return KIND_TABLE[model_kind(model)].status * LEVELS + model_level(model);
}

bool model_reaches(Model model, Point from, Point to)
{
    int across = abs(to.col - from.col), down = abs(to.row - from.row);
    bool in_range = across + down > 0 && across <= model_level(model) && down <= model_level(model);
    bool is_straight = across == 0 || down == 0, is_diagonal = across == down;
    switch (model_kind(model)) {
    case PAWN:
        return across + down == 1;
    case KNIGHT:
        return across * down == 2;
    case BISHOP:
        return in_range && is_diagonal;
    case ROOK:
        return in_range && is_straight;
    default:
        return in_range && (is_straight || is_diagonal);
    }
}

bool point_equals(Point a, Point b)
{
    return a.col == b.col && a.row == b.row;
}

bool point_touches(Point a, Point b)
{
    return abs(a.col - b.col) + abs(a.row - b.row) == 1;
}
