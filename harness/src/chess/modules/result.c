#include "chess/modules/result.h"

#include <math.h>

static json_t *module_to_json(const ModulesResult *modules, ChessModule module)
{
    json_t *out = match_result_to_json(&modules->matches[module]);
    json_t *share = json_object(), *lines = json_object();
    json_put_text(out, "name", chess_module_name(module));
    json_put_figure(share, "share", modules->time_shares[module].centre);
    json_put_figure(share, "low", modules->time_shares[module].low);
    json_put_figure(share, "high", modules->time_shares[module].high);
    json_put(out, "evaluation_time", share);
    for (size_t i = 0; i < modules->lines.count; i++)
        json_put_figure(lines, modules->lines.items[i].port, modules->lines.items[i].code_lines[module]);
    json_put(out, "lines", lines);
    return out;
}

json_t *modules_result_to_json(const ModulesResult *modules)
{
    json_t *out = json_object(), *entries = json_array();
    for (ChessModule module = 0; module < CHESS_MODULE_COUNT; module++)
        json_push(entries, module_to_json(modules, module));
    json_put(out, "modules", entries);
    return out;
}

bool modules_result_is_in(const json_t *document)
{
    return json_array_size(json_object_get(document, "modules")) == CHESS_MODULE_COUNT;
}

ModulesResult modules_result_from_json(const json_t *document)
{
    ModulesResult modules = {0};
    const json_t *entries = json_object_get(document, "modules");
    json_t *ports = json_object_get(json_array_get(entries, 0), "lines");
    for (void *port = json_object_iter(ports); port; port = json_object_iter_next(ports, port))
        VEC_PUSH(&modules.lines, (ModuleLines){.port = mem_strdup(json_object_iter_key(port))});
    for (ChessModule module = 0; module < CHESS_MODULE_COUNT; module++) {
        const json_t *entry = json_array_get(entries, module);
        const json_t *share = json_object_get(entry, "evaluation_time");
        modules.matches[module] = match_result_from_json(entry);
        modules.time_shares[module] =
            (Interval){json_get_figure(share, "share", NAN), json_get_figure(share, "low", NAN),
                       json_get_figure(share, "high", NAN)};
        for (size_t i = 0; i < modules.lines.count; i++) {
            ModuleLines *lines = &modules.lines.items[i];
            lines->code_lines[module] = json_get_figure(json_object_get(entry, "lines"), lines->port, NAN);
        }
    }
    return modules;
}

void modules_result_free(ModulesResult *modules)
{
    for (ChessModule module = 0; module < CHESS_MODULE_COUNT; module++)
        match_result_free(&modules->matches[module]);
    for (size_t i = 0; i < modules->lines.count; i++)
        free(modules->lines.items[i].port);
    free(modules->lines.items);
}
