#include "manual.h"

#include "config/schema.h"

#include <stdio.h>

typedef struct {
    const json_t *schema;
    char *key;
} ListedSchema;

typedef struct {
    const json_t *root;
    Str key;                  /* the path to the key in hand, such as workloads.NAME.run */
    VEC(ListedSchema) listed; /* so that the keys within a shared definition are listed once */
} KeyListing;

static const char *key_listed_for(const KeyListing *listing, const json_t *schema)
{
    for (size_t i = 0; i < listing->listed.count; i++) {
        if (listing->listed.items[i].schema == schema)
            return listing->listed.items[i].key;
    }
    return NULL;
}

/* What the key accepts: "string or object", "lower or higher", "integer, 0 to 255". */
static void print_values(const json_t *schema, bool is_required)
{
    StringList kinds = {0};
    json_get_strings(&kinds, schema, json_object_get(schema, "enum") ? "enum" : "type");
    if (kinds.count == 0)
        strings_add(&kinds, json_get_text(schema, "type", ""));
    char *joined = strings_join(&kinds, " or ");
    roff_print("(", joined, "");
    if (json_object_get(schema, "maximum"))
        printf(", %.16g to %.16g", json_get_figure(schema, "minimum", 0),
               json_get_figure(schema, "maximum", 0));
    puts(is_required ? ", required)" : ")");
    free(joined);
    strings_free(&kinds);
}

static void print_keys_within(KeyListing *listing, const json_t *schema);

static void print_key(KeyListing *listing, const json_t *property, bool is_required)
{
    const json_t *schema = schema_resolve(listing->root, property);
    const char *twin = key_listed_for(listing, schema);
    roff_print(".TP\n\\fB", str_text(&listing->key), "\\fR ");
    print_values(schema, is_required);
    roff_print("", json_get_text(property, "description", json_get_text(schema, "description", NULL)), "\n");
    bool has_keys = json_object_get(schema, "additionalProperties") ||
                    json_object_get(json_object_get(schema, "items"), "properties");
    if (twin) {
        roff_print("Its keys are those of \\fB", twin, "\\fR.\n");
    } else if (has_keys) {
        VEC_PUSH(&listing->listed, (ListedSchema){schema, mem_strdup(str_text(&listing->key))});
        print_keys_within(listing, schema);
    }
}

static void print_keys_below(KeyListing *listing, const char *suffix, const json_t *schema)
{
    size_t outer_length = listing->key.length;
    str_puts(&listing->key, suffix);
    if (json_is_object(schema))
        print_keys_within(listing, schema_resolve(listing->root, schema));
    str_truncate(&listing->key, outer_length);
}

static void print_keys_within(KeyListing *listing, const json_t *schema)
{
    StringList required = {0};
    json_get_strings(&required, schema, "required");
    json_t *properties = json_object_get(schema, "properties");
    size_t outer_length = listing->key.length;
    for (void *at = json_object_iter(properties); at; at = json_object_iter_next(properties, at)) {
        const char *name = json_object_iter_key(at);
        str_printf(&listing->key, "%s%s", outer_length > 0 ? "." : "", name);
        print_key(listing, json_object_iter_value(at), strings_contain(&required, name));
        str_truncate(&listing->key, outer_length);
    }
    strings_free(&required);
    print_keys_below(listing, ".NAME", json_object_get(schema, "additionalProperties"));
    print_keys_below(listing, "[]", json_object_get(schema, "items"));
}

void manual_print_keys(const char *heading, const char *schema_name)
{
    json_t *root = schema_load(schema_name);
    KeyListing listing = {.root = root};
    roff_print(".SH ", heading, "\n");
    roff_print("", json_get_text(root, "description", NULL), "\n");
    print_keys_within(&listing, root);
    for (size_t i = 0; i < listing.listed.count; i++)
        free(listing.listed.items[i].key);
    free(listing.listed.items);
    str_free(&listing.key);
    json_decref(root);
}
