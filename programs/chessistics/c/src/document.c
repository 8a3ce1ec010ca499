#include "document.h"

#include <stdarg.h>
#include <string.h>

enum {
    MAX_PRODUCTION = 4,
    MAX_DEMAND = 999,
    MAX_COUNT = 99,
    /* A number is a double, as in JavaScript. */
    JSON_FLAGS = JSON_DECODE_ANY | JSON_DECODE_INT_AS_REAL
};

bool problem_set(Problem *problem, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(problem->text, sizeof problem->text, format, arguments);
    va_end(arguments);
    return false;
}

static bool reject(Problem *problem, const char *key)
{
    problem_set(problem, "bad %s", key);
    return false;
}

static bool load_file(json_t **document, const char *path)
{
    FILE *file = fopen(path, "rb");
    if (!file)
        return false;
    *document = json_loadf(file, JSON_FLAGS, NULL);
    bool is_read = *document || !ferror(file);
    fclose(file);
    return is_read;
}

bool document_open(json_t **document, const char *source, Problem *problem)
{
    *document = NULL;
    if (source[0] == '{')
        *document = json_loads(source, JSON_FLAGS, NULL);
    else if (!load_file(document, source))
        return problem_set(problem, "cannot read the file");
    return *document || reject(problem, "JSON");
}

bool read_integer(int *out, const json_t *object, const char *key, int least, int most, Problem *problem)
{
    const json_t *value = json_object_get(object, key);
    double number = json_number_value(value);
    if (!json_is_number(value) || number < least || number > most || number != (int)number)
        return reject(problem, key);
    *out = (int)number;
    return true;
}

bool read_text(char *out, const json_t *object, const char *key, size_t most, Problem *problem)
{
    const char *text = json_string_value(json_object_get(object, key));
    size_t length = 0;
    while (text && (unsigned char)text[length] >= ' ')
        length++;
    if (length == 0 || length > most || text[length] != '\0')
        return reject(problem, key);
    memcpy(out, text, length + 1);
    return true;
}

bool read_list(const json_t **out, const json_t *object, const char *key, Problem *problem)
{
    *out = json_object_get(object, key);
    return !*out || json_is_array(*out) || reject(problem, key);
}

bool read_model(Model *model, const json_t *object, Problem *problem)
{
    Kind kind;
    int level = 1;
    if (!kind_parse(&kind, json_string_value(json_object_get(object, "kind"))))
        return reject(problem, "kind");
    if (json_object_get(object, "level") && !read_integer(&level, object, "level", 1, LEVELS, problem))
        return false;
    *model = model_of(kind, level);
    return true;
}

static bool read_building(Tile *tile, TileType type, const json_t *object, Problem *problem)
{
    char *cargo = tile->cargo.name;
    tile->type = type;
    return read_text(tile->name, object, "name", MAX_NAME, problem) &&
           read_text(cargo, object, "cargo", MAX_CARGO, problem) &&
           (strspn(cargo, "abcdefghijklmnopqrstuvwxyz") == strlen(cargo) || reject(problem, "cargo")) &&
           read_integer(&tile->amount, object, "amount", 1, type == TILE_DEMAND ? MAX_DEMAND : MAX_PRODUCTION,
                        problem);
}

static bool read_tile(Tile *tile, const json_t *cell, Problem *problem)
{
    static const char *const NAMES[] = {"empty", "wall", "production", "demand"};
    const char *name = json_string_value(json_object_get(cell, "type"));
    for (TileType type = TILE_EMPTY; name && type <= TILE_DEMAND; type++) {
        if (strcmp(name, NAMES[type]) == 0) {
            tile->type = type;
            return type < TILE_PRODUCTION || read_building(tile, type, json_object_get(cell, name), problem);
        }
    }
    return reject(problem, "type");
}

/* The empty tile at the cell's place, or NULL. */
static Tile *add_cell(Patch *patch, const json_t *cell, Problem *problem)
{
    Point at;
    if (!read_integer(&at.col, cell, "col", 0, patch->width - 1, problem) ||
        !read_integer(&at.row, cell, "row", 0, patch->height - 1, problem))
        return NULL;
    for (int i = 0; i < patch->count; i++) {
        if (point_equals(patch->cells[i].at, at)) {
            problem_set(problem, "cell %d %d is listed twice", at.col, at.row);
            return NULL;
        }
    }
    patch->cells[patch->count].at = at;
    patch->cells[patch->count].tile = (Tile){.type = TILE_EMPTY};
    return &patch->cells[patch->count++].tile;
}

bool read_cells(Patch *patch, const json_t *object, Problem *problem)
{
    const json_t *cells;
    bool is_valid = read_list(&cells, object, "cells", problem);
    for (size_t i = 0; is_valid && i < json_array_size(cells); i++) {
        Tile *tile = add_cell(patch, json_array_get(cells, i), problem);
        is_valid = tile && read_tile(tile, json_array_get(cells, i), problem);
    }
    return is_valid;
}

bool read_demands(Patch *patch, const json_t *object, Problem *problem)
{
    const json_t *demands;
    bool is_valid = read_list(&demands, object, "demands", problem);
    for (size_t i = 0; is_valid && i < json_array_size(demands); i++) {
        Tile *tile = add_cell(patch, json_array_get(demands, i), problem);
        is_valid = tile && read_building(tile, TILE_DEMAND, json_array_get(demands, i), problem);
    }
    return is_valid;
}

bool read_stock(Stock *stock, const json_t *object, Problem *problem)
{
    const json_t *entries;
    if (!read_list(&entries, object, "stock", problem))
        return false;
    for (size_t i = 0; i < json_array_size(entries); i++) {
        const json_t *entry = json_array_get(entries, i);
        Model model;
        int count;
        if (!read_model(&model, entry, problem) ||
            !read_integer(&count, entry, "count", 1, MAX_COUNT, problem))
            return false;
        stock->counts[model] += count;
    }
    return true;
}

bool check_has_demand(const Patch *patch, Problem *problem)
{
    for (int i = 0; i < patch->count; i++) {
        if (patch->cells[i].tile.type == TILE_DEMAND)
            return true;
    }
    return problem_set(problem, "there is no demand");
}
