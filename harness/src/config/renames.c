#include "config/renames.h"

#include "text/progress.h"

#include <string.h>

/* How alike two tools are. A bare string is a command. */
enum {
    UNLIKE,
    SAME_COMMAND,
    SAME_INPUT_TOO,
    SAME_ENTRY
};

static const char *command_of(const json_t *entry)
{
    return json_is_string(entry) ? json_string_value(entry) : json_get_text(entry, "run", NULL);
}

static bool agree_in(const json_t *left, const json_t *right, const char *key)
{
    const json_t *first = json_object_get(left, key), *second = json_object_get(right, key);
    return first == second || json_equal(first, second);
}

static int likeness(const json_t *left, const json_t *right)
{
    if (!str_equal(command_of(left), command_of(right)))
        return UNLIKE;
    if (!agree_in(left, right, "input") || !agree_in(left, right, "parameters"))
        return SAME_COMMAND;
    return json_equal(left, right) ? SAME_ENTRY : SAME_INPUT_TOO;
}

/* How many of `entries` are at least so like `entry`, and have a name that `others` lacks. `*name` is the
 * first. `others` may be NULL. */
static size_t count_strays(const char **name, json_t *entries, const json_t *others, const json_t *entry,
                           int least)
{
    size_t count = 0;
    for (void *at = json_object_iter(entries); at; at = json_object_iter_next(entries, at)) {
        if (!json_object_get(others, json_object_iter_key(at)) &&
            likeness(entry, json_object_iter_value(at)) >= least && count++ == 0)
            *name = json_object_iter_key(at);
    }
    return count;
}

/* The closest are matched first. Where one command is given several inputs, the command alone proves nothing.
 */
static int rename_tools(ToolList *tools, Manifest *older, const Manifest *newer, const char *key,
                        const char *step_kind, Error *error)
{
    json_t *own = json_object_get(older->json, key), *later = json_object_get(newer->json, key);
    size_t earlier_renames = json_object_size(older->renamed_steps);
    for (int least = SAME_ENTRY; least > UNLIKE; least--) {
        for (void *at = json_object_iter(later); at; at = json_object_iter_next(later, at)) {
            const char *name = json_object_iter_key(at), *former, *rival;
            const json_t *entry = json_object_iter_value(at);
            size_t matches = json_object_get(own, name) ? 0 : count_strays(&former, own, later, entry, least);
            size_t alike = count_strays(&rival, own, NULL, entry, least) +
                           count_strays(&rival, later, NULL, entry, least);
            if (matches == 0 || (least == SAME_COMMAND && alike > 2))
                continue;
            if (!older->renamed_steps)
                older->renamed_steps = mem_require(json_object());
            OWNED char *from = mem_format("%s:%s", step_kind, former);
            OWNED char *to = mem_format("%s:%s", step_kind, name);
            json_put_text(older->renamed_steps, from, to);
            json_put(own, name, json_incref(json_object_get(own, former)));
            if (json_object_del(own, former) < 0)
                return error_set(error, "%s: cannot rename %s", older->origin, from);
        }
    }
    if (json_object_size(older->renamed_steps) == earlier_renames)
        return 0;
    VEC_FREE(tools, tool_free);
    return tools_read(tools, older->json, key, error);
}

static bool have_same_folder(const Port *left, const Port *right)
{
    return str_equal(left->folder, right->folder);
}

static void list_commands(StringList *out, const Manifest *manifest)
{
    const ToolList *lists[] = {&manifest->builds, &manifest->analyzers, &manifest->workloads};
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        for (size_t j = 0; j < lists[i]->count; j++) {
            if (lists[i]->items[j].run)
                strings_add(out, lists[i]->items[j].run);
        }
    }
    strings_sort(out);
}

static bool have_same_commands(const Port *left, const Port *right)
{
    SCOPED(strings_free) StringList first = {0};
    SCOPED(strings_free) StringList second = {0};
    list_commands(&first, left->manifest);
    list_commands(&second, right->manifest);
    bool are_same = first.count > 0 && first.count == second.count;
    for (size_t i = 0; are_same && i < first.count; i++)
        are_same = str_equal(first.items[i], second.items[i]);
    return are_same;
}

typedef bool (*PortTest)(const Port *left, const Port *right);

/* The one of `ports` that passes the test, and whose name `others` lacks. NULL unless there is just one. */
static const Port *find_stray(const PortList *ports, const PortList *others, const Port *port,
                              PortTest are_alike)
{
    const Port *found = NULL;
    size_t count = 0;
    for (size_t i = 0; i < ports->count; i++) {
        if (!ports_find(others, ports->items[i].manifest->name) && are_alike(port, &ports->items[i])) {
            found = &ports->items[i];
            count++;
        }
    }
    return count == 1 ? found : NULL;
}

static void rename_ports(PortList *older, const PortList *newer, PortTest are_alike)
{
    for (size_t i = 0; i < older->count; i++) {
        const Port *port = &older->items[i], *later = find_stray(newer, older, port, are_alike);
        if (!later || find_stray(older, newer, later, are_alike) != port)
            continue;
        Manifest *manifest = port->manifest;
        manifest->former_name = mem_strdup(manifest->name);
        json_put_text(manifest->json, "name", later->manifest->name);
        manifest->name = json_get_text(manifest->json, "name", NULL);
    }
}

int ports_follow_renames(PortList *older, const PortList *newer, Error *error)
{
    rename_ports(older, newer, have_same_folder);
    rename_ports(older, newer, have_same_commands);
    ports_sort(older);
    for (size_t i = 0; i < older->count; i++) {
        Manifest *manifest = older->items[i].manifest;
        const Port *later = ports_find(newer, manifest->name);
        if (later && (rename_tools(&manifest->analyzers, manifest, later->manifest, "analyzers", "analyze",
                                   error) < 0 ||
                      rename_tools(&manifest->workloads, manifest, later->manifest, "workloads", "workload",
                                   error) < 0))
            return -1;
    }
    return 0;
}

void renames_extend_patterns(StringList *out, const StringList *patterns, const Manifest *older)
{
    json_t *renamed = older ? older->renamed_steps : NULL;
    for (size_t i = 0; i < patterns->count; i++) {
        const char *pattern = patterns->items[i], *kind_end = strchr(pattern, ':');
        strings_add(out, pattern);
        if (!kind_end)
            continue;
        /* What follows the tool's name, such as ":edit" or the values of a sweep, stays. */
        const char *rest = kind_end + 1 + strcspn(kind_end + 1, ":/");
        OWNED char *tool = mem_strndup(pattern, (size_t)(rest - pattern));
        for (void *at = json_object_iter(renamed); at; at = json_object_iter_next(renamed, at)) {
            const char *later = json_string_value(json_object_iter_value(at));
            if (step_matches(tool, json_object_iter_key(at)) && !step_matches(tool, later))
                strings_take(out, mem_format("%s%s", later, rest));
        }
    }
}

static void extend_rule(ThresholdRule *rule, size_t number, const Manifest *older)
{
    bool has_former_port = rule->port && str_equal(rule->port, older->former_name);
    if (rule->port && !has_former_port && !str_equal(rule->port, older->name))
        return;
    SCOPED(strings_free) StringList steps = {0};
    if (rule->step)
        renames_extend_patterns(&steps, &(StringList){.items = (char *[]){(char *)rule->step}, .count = 1},
                                older);
    if (has_former_port)
        VEC_PUSH(&rule->renamed, (RenamedTarget){mem_strdup(older->name), mem_strdup_or_null(rule->step)});
    for (size_t i = 1; i < steps.count; i++)
        VEC_PUSH(&rule->renamed, (RenamedTarget){mem_strdup(older->name), mem_strdup(steps.items[i])});
    if (has_former_port || steps.count > 1)
        progress_warn("thresholds[%zu] of the scenario has the former name of %s%s%s. It holds here, but "
                      "will not once base has the new name; bring it up to date",
                      number, older->name, steps.count > 1 ? " " : "", steps.count > 1 ? steps.items[1] : "");
}

void renames_extend_rules(Scenario *scenario, const PortList *older)
{
    for (size_t i = 0; i < older->count; i++) {
        for (size_t j = 0; j < scenario->rules.count; j++)
            extend_rule(&scenario->rules.items[j], j, older->items[i].manifest);
    }
}
