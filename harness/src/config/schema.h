/*
 * Holds a value to a built-in JSON Schema, so that the published schemas and the parser cannot drift apart.
 * It knows the keywords that those schemas use: $ref (to $defs), type, enum, properties, required,
 * additionalProperties, propertyNames, items, minItems, minLength, maxLength, pattern, minimum and maximum.
 * A `title` says in words what a `pattern` asks for.
 */
#ifndef PLYBENCH_CONFIG_SCHEMA_H
#define PLYBENCH_CONFIG_SCHEMA_H

#include "text/json.h"

/* harness/data/schemas/NAME.schema.json, with what each program adds to it. `name` is "port",
 * "program" or "scenario". */
json_t *schema_load(const char *name) NEVER_NULL;
/* The definition in `root` that `schema` refers to, or else `schema` itself. */
const json_t *schema_resolve(const json_t *root, const json_t *schema);
/* The error gives the key and the cause. */
int schema_check(const json_t *value, const char *name, Error *error);

#endif
