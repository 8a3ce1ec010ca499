/* Reads the format in chapter "Callgrind Format Specification" of valgrind's manual. */
#include "result/explain/profile.h"

#include "base/file.h"

#include <ctype.h>
#include <string.h>

enum {
    /* Callgrind numbers its names from 1, with few gaps. */
    MOST_NAMES = 1 << 22
};

typedef struct {
    Profile contexts;     /* by number; a name is "function'caller'caller's caller" */
    size_t current;       /* the number of the one that cost lines belong to; 0 for none */
    bool is_cost_of_call; /* the next cost line is spent in a callee, which has its own lines */
    bool has_run_own_code;
    bool has_totals;
} CallgrindReader;

/* "(12) name" gives a number its name, and "(12)" uses it. Returns the number, or 0. */
static size_t read_context(CallgrindReader *reader, const char *text)
{
    char *end;
    size_t number = *text == '(' ? strtoul(text + 1, &end, 10) : 0;
    if (number == 0 || number >= MOST_NAMES || *end != ')')
        return 0;
    while (reader->contexts.count <= number)
        VEC_PUSH(&reader->contexts, (ProfileEntry){0});
    if (end[1] == ' ' && !reader->contexts.items[number].name)
        reader->contexts.items[number].name = mem_strdup(end + 2);
    return number;
}

static void read_line(CallgrindReader *reader, const char *line, size_t side, const char *folder)
{
    const char *after_space = line + strcspn(line, " ");
    after_space += *after_space != '\0';
    if (isdigit((unsigned char)*line) || (*line && strchr("+-*", *line))) {
        if (reader->current && !reader->is_cost_of_call)
            reader->contexts.items[reader->current].costs[side] += (double)strtoull(after_space, NULL, 10);
        reader->is_cost_of_call = false;
    } else if (str_starts_with(line, "fn=")) {
        reader->current = read_context(reader, line + strlen("fn="));
    } else if (str_starts_with(line, "cfn=")) {
        read_context(reader, line + strlen("cfn="));
    } else if (str_starts_with(line, "calls=")) {
        reader->is_cost_of_call = true;
    } else if (str_starts_with(line, "ob=") || str_starts_with(line, "cob=")) {
        reader->has_run_own_code |= path_is_within(after_space, folder);
    } else if (str_starts_with(line, "totals:")) {
        reader->has_totals = true;
    }
}

static void put_frame(Str *stack, const char *name, size_t length)
{
    if (stack->length > 0)
        str_putc(stack, ';');
    /* An address stands for a function with no symbol, and differs from build to build. */
    if (str_starts_with(name, "0x")) {
        str_puts(stack, "(no symbol)");
        return;
    }
    for (size_t i = 0; i < length; i++)
        str_putc(stack, (char)(name[i] == ';' ? ',' : name[i]));
}

/* The C library's frames below main() are left out. */
static char *stack_of_context(const char *context)
{
    Str stack = {0};
    const char *below_main = strstr(context, "'(below main)");
    for (const char *end = below_main ? below_main : context + strlen(context); end > context;) {
        const char *start = end;
        while (start > context && start[-1] != '\'')
            start--;
        put_frame(&stack, start, (size_t)(end - start));
        end = start - (start > context);
    }
    return str_detach(&stack);
}

bool profile_read_callgrind(Profile *stacks, size_t side, const char *text, const char *folder)
{
    CallgrindReader reader = {0};
    Str line = {0};
    while (*text) {
        size_t length = strcspn(text, "\n");
        str_truncate(&line, 0);
        str_append(&line, text, length);
        read_line(&reader, str_text(&line), side, folder);
        text += length + (text[length] != '\0');
    }
    for (size_t i = 0; reader.has_run_own_code && i < reader.contexts.count; i++) {
        ProfileEntry entry = reader.contexts.items[i];
        if (!entry.name || entry.costs[side] == 0)
            continue;
        entry.name = stack_of_context(entry.name);
        VEC_PUSH(stacks, entry);
    }
    str_free(&line);
    profile_free(&reader.contexts);
    return reader.has_totals;
}
