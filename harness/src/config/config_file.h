/* Reading a manifest or a scenario: JSON as editors save it, held to one of the JSON Schemas in schemas/. */
#ifndef PLYBENCH_CONFIG_CONFIG_FILE_H
#define PLYBENCH_CONFIG_CONFIG_FILE_H

#include "text/json.h"

enum {
    CONFIG_SIZE_LIMIT = 4 << 20
};

/*
 * Decodes `text` in place (text/text.h) and parses it. `origin` names it in errors, and `schema` is "port",
 * "program" or "scenario". Release `*out` with json_decref().
 */
int config_parse(json_t **out, Str *text, const char *origin, const char *schema, Error *error);

#endif
