#include "level.h"

bool level_load(Level *level, const char *source, Problem *problem)
{
    *level = (Level){0};
    Patch *terrain = &level->terrain;
    json_t *json;
    bool is_valid = document_open(&json, source, problem) &&
                    read_text(level->name, json, "name", MAX_NAME, problem) &&
                    read_integer(&terrain->width, json, "width", 1, MAX_SIDE, problem) &&
                    read_integer(&terrain->height, json, "height", 1, MAX_SIDE, problem) &&
                    read_cells(terrain, json, problem) && read_demands(terrain, json, problem) &&
                    read_stock(&level->stock, json, problem) && check_has_demand(terrain, problem);
    json_decref(json);
    for (Model model = 0; model < MODELS; model++)
        level->stock.is_unlocked[model] = level->stock.counts[model] > 0;
    return is_valid;
}
