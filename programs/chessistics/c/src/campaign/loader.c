#include "campaign/campaign.h"

static bool read_unlocked_pieces(Stock *stock, const json_t *object, Problem *problem)
{
    const json_t *names;
    if (!read_list(&names, object, "unlockedPieces", problem))
        return false;
    for (size_t i = 0; i < json_array_size(names); i++) {
        Kind kind;
        if (!kind_parse(&kind, json_string_value(json_array_get(names, i))))
            return problem_set(problem, "bad unlockedPieces");
        stock->is_unlocked[model_of(kind, 1)] = true;
    }
    return true;
}

static bool read_unlocked_levels(Stock *stock, const Stock *earlier, const json_t *object, Problem *problem)
{
    const json_t *entries;
    if (!read_list(&entries, object, "unlockedLevels", problem))
        return false;
    for (size_t i = 0; i < json_array_size(entries); i++) {
        Model model;
        if (!read_model(&model, json_array_get(entries, i), problem))
            return false;
        Model first = model_of(model_kind(model), 1);
        if (!stock->is_unlocked[first] && !earlier->is_unlocked[first])
            return problem_set(problem, "a level of %s is unlocked before the piece", model_name(model));
        stock->is_unlocked[model] = true;
    }
    return true;
}

static bool check_stock(const Stock *stock, const Stock *earlier, Problem *problem)
{
    for (Model model = 0; model < MODELS; model++) {
        if (stock->counts[model] > 0 && !stock->is_unlocked[model] && !earlier->is_unlocked[model])
            return problem_set(problem, "the stock has %s %d, which is not unlocked", model_name(model),
                               model_level(model));
    }
    return true;
}

static bool check_old_terrain(const Patch *patch, const Game *earlier, Problem *problem)
{
    for (int i = 0; earlier->mission > 0 && i < patch->count; i++) {
        Point at = patch->cells[i].at;
        if (at.col >= earlier->width || at.row >= earlier->height)
            continue;
        if (patch->cells[i].tile.type != TILE_EMPTY)
            return problem_set(problem, "the patch blocks old terrain at %d %d", at.col, at.row);
        if (earlier->tiles[at.row][at.col].type >= TILE_PRODUCTION)
            return problem_set(problem, "the patch removes the building at %d %d", at.col, at.row);
    }
    return true;
}

static bool read_patch(Patch *patch, const Game *earlier, const json_t *mission, Problem *problem)
{
    const json_t *object = json_object_get(mission, "terrainPatch");
    if (!read_integer(&patch->width, object, "newWidth", 1, MAX_SIDE, problem) ||
        !read_integer(&patch->height, object, "newHeight", 1, MAX_SIDE, problem))
        return false;
    if (patch->width < earlier->width || patch->height < earlier->height)
        return problem_set(problem, "the patch shrinks the board");
    return read_cells(patch, object, problem) && read_demands(patch, mission, problem) &&
           check_old_terrain(patch, earlier, problem) && check_has_demand(patch, problem);
}

static bool read_mission(Mission *mission, const Game *earlier, const json_t *object, Problem *problem)
{
    return read_text(mission->name, object, "name", MAX_NAME, problem) &&
           (!json_object_get(object, "description") ||
            read_text(mission->description, object, "description", MAX_DESCRIPTION, problem)) &&
           read_patch(&mission->patch, earlier, object, problem) &&
           read_unlocked_pieces(&mission->stock, object, problem) &&
           read_unlocked_levels(&mission->stock, &earlier->stock, object, problem) &&
           read_stock(&mission->stock, object, problem) &&
           check_stock(&mission->stock, &earlier->stock, problem);
}

/* Each mission is read against a game in which those before it have started. */
static bool read_campaign(Campaign *campaign, const json_t *object, Problem *problem)
{
    Game rehearsal;
    game_init(&rehearsal, 0);
    if (!read_text(campaign->name, object, "name", MAX_NAME, problem) ||
        !read_integer(&rehearsal.width, object, "initialWidth", 1, MAX_SIDE, problem) ||
        !read_integer(&rehearsal.height, object, "initialHeight", 1, MAX_SIDE, problem))
        return false;
    const json_t *missions = json_object_get(object, "missions");
    if (json_array_size(missions) == 0 || json_array_size(missions) > MAX_MISSIONS)
        return problem_set(problem, "bad missions");
    for (size_t i = 0; i < json_array_size(missions); i++) {
        Mission *mission = &campaign->missions[campaign->count++];
        Problem cause;
        if (!read_mission(mission, &rehearsal, json_array_get(missions, i), &cause))
            return problem_set(problem, "mission %d: %s", campaign->count, cause.text);
        game_start_mission(&rehearsal, &mission->patch, &mission->stock);
    }
    return true;
}

bool campaign_load(Campaign *campaign, const char *source, Problem *problem)
{
    json_t *document;
    bool is_valid = document_open(&document, source, problem) && read_campaign(campaign, document, problem);
    json_decref(document);
    return is_valid;
}
