#include "result/explain/profile.h"

#include <math.h>
#include <string.h>

/* Keeps every sum finite. */
#define LARGEST_COUNT 1e30

static bool read_folded_line(Profile *stacks, size_t side, const char *line, size_t length)
{
    size_t start = length;
    while (start > 0 && !strchr(" \t", line[start - 1]))
        start--;
    char *end;
    double count = strtod(line + start, &end);
    size_t name_length = start;
    while (name_length > 0 && strchr(" \t;", line[name_length - 1]))
        name_length--;
    if (name_length == 0 || end != line + length || !(count >= 0 && count <= LARGEST_COUNT))
        return false;
    ProfileEntry entry = {.name = mem_strndup(line, name_length)};
    entry.costs[side] = count;
    VEC_PUSH(stacks, entry);
    return true;
}

size_t profile_read_folded(Profile *stacks, size_t side, const char *text)
{
    size_t odd_lines = 0;
    while (*(text += strspn(text, " \t\n"))) {
        size_t whole = strcspn(text, "\n"), length = whole;
        while (strchr(" \t", text[length - 1]))
            length--;
        odd_lines += !read_folded_line(stacks, side, text, length);
        text += whole;
    }
    return odd_lines;
}

/* As strcmp(), with ";" before every other byte, so that "a;b" comes between "a" and "a.c". */
static int compare_names(const void *left, const void *right)
{
    const unsigned char *first = (const unsigned char *)((const ProfileEntry *)left)->name;
    const unsigned char *second = (const unsigned char *)((const ProfileEntry *)right)->name;
    while (*first && *first == *second)
        first++, second++;
    return (*first == ';' ? 1 : 2 * *first) - (*second == ';' ? 1 : 2 * *second);
}

void profile_merge(Profile *profile)
{
    if (profile->count == 0)
        return;
    qsort(profile->items, profile->count, sizeof *profile->items, compare_names);
    ProfileEntry *kept = profile->items;
    for (size_t i = 1; i < profile->count; i++) {
        ProfileEntry *entry = &profile->items[i];
        if (!str_equal(entry->name, kept->name)) {
            *++kept = *entry;
            continue;
        }
        kept->costs[0] += entry->costs[0];
        kept->costs[1] += entry->costs[1];
        free(entry->name);
    }
    profile->count = (size_t)(kept - profile->items) + 1;
}

double profile_total(const Profile *profile, size_t side)
{
    double total = 0;
    for (size_t i = 0; i < profile->count; i++)
        total += profile->items[i].costs[side];
    return total;
}

static double size_of_change(const ProfileEntry *entry)
{
    return fabs(entry->costs[1] - entry->costs[0]);
}

static int compare_changes(const void *left, const void *right)
{
    double first = size_of_change(left), second = size_of_change(right);
    return first > second ? -1 : first < second ? 1 : compare_names(left, right);
}

Profile profile_changed_functions(const Profile *stacks)
{
    Profile functions = {0};
    for (size_t i = 0; i < stacks->count; i++) {
        ProfileEntry entry = stacks->items[i];
        const char *last = strrchr(entry.name, ';');
        entry.name = mem_strdup(last ? last + 1 : entry.name);
        VEC_PUSH(&functions, entry);
    }
    profile_merge(&functions);
    if (functions.count > 0)
        qsort(functions.items, functions.count, sizeof *functions.items, compare_changes);
    while (functions.count > 0 && size_of_change(&functions.items[functions.count - 1]) == 0)
        free(functions.items[--functions.count].name);
    return functions;
}

static void free_entry(ProfileEntry *entry)
{
    free(entry->name);
}

void profile_free(Profile *profile)
{
    VEC_FREE(profile, free_entry);
}
