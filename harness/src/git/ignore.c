#include "git/ignore.h"

#include "base/file.h"
#include "base/glob.h"
#include "text/text.h"

#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum {
    IGNORE_SIZE_LIMIT = 16 << 20
};

static void add_rule(IgnoreList *rules, const char *line, size_t folder_length)
{
    IgnoreRule rule = {.folder_length = folder_length, .is_negated = *line == '!'};
    line += rule.is_negated;
    size_t length = strlen(line);
    while (length > 0 && line[length - 1] == ' ' && (length == 1 || line[length - 2] != '\\'))
        length--;
    rule.needs_folder = length > 0 && line[length - 1] == '/';
    length -= rule.needs_folder;
    if (length == 0)
        return;
    rule.is_anchored = memchr(line, '/', length) != NULL;
    size_t skipped = *line == '/';
    rule.pattern = mem_strndup(line + skipped, length - skipped);
    VEC_PUSH(rules, rule);
}

int ignore_read(IgnoreList *rules, const char *file, const char *folder, Error *error)
{
    struct stat status;
    if (stat(file, &status) < 0 || !S_ISREG(status.st_mode))
        return 0;
    Str text = {0};
    int result = text_read(&text, file, IGNORE_SIZE_LIMIT, error);
    size_t folder_length = strlen(folder) + !str_ends_with(folder, "/");
    for (char *rest = result == 0 ? text.data : NULL; rest;) {
        const char *line = strsep(&rest, "\n");
        if (*line != '#')
            add_rule(rules, line, folder_length);
    }
    str_free(&text);
    return result;
}

bool ignore_matches(const IgnoreList *rules, const char *path, bool is_folder)
{
    const char *name = path_name(path);
    for (size_t i = rules->count; i-- > 0;) {
        const IgnoreRule *rule = &rules->items[i];
        if (rule->needs_folder && !is_folder)
            continue;
        if (rule->is_anchored ? glob_match(rule->pattern, path + rule->folder_length)
                              : fnmatch(rule->pattern, name, 0) == 0)
            return !rule->is_negated;
    }
    return false;
}

void ignore_truncate(IgnoreList *rules, size_t count)
{
    while (rules->count > count)
        free(rules->items[--rules->count].pattern);
}

void ignore_free(IgnoreList *rules)
{
    ignore_truncate(rules, 0);
    free(rules->items);
    *rules = (IgnoreList){0};
}
