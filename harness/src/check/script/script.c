#include "check/script/script.h"

#include "base/file.h"
#include "base/random.h"
#include "process/capture.h"
#include "text/progress.h"
#include "text/text.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>

#define SEED_MARK "{seed}"

enum {
    GENERATOR_TIMEOUT_S = 60
};

static bool has_script(const ScriptList *scripts, const Digest *id)
{
    for (size_t i = 0; i < scripts->count; i++) {
        if (str_equal(scripts->items[i].id.text, id->text))
            return true;
    }
    return false;
}

int scripts_add(ScriptList *scripts, Str *text, const char *origin, Error *error)
{
    if (text->length > SCRIPT_SIZE_LIMIT)
        return error_set(error, "%s: a script may have %d MiB at most", origin, SCRIPT_SIZE_LIMIT >> 20);
    text_decode(text);
    if (strlen(str_text(text)) < text->length)
        return error_set(error, "%s: a script is text, and this has a NUL byte", origin);
    if (text->length == 0)
        return 0;
    if (!str_ends_with(str_text(text), "\n"))
        str_putc(text, '\n');
    Script script = {.id = digest_text(str_text(text))};
    if (has_script(scripts, &script.id))
        return 0;
    for (const char *line = str_text(text); *line; line += strcspn(line, "\n") + 1)
        strings_take(&script.lines, mem_strndup(line, strcspn(line, "\n")));
    script.origin = mem_strdup(origin);
    VEC_PUSH(scripts, script);
    return 0;
}

int scripts_add_file(ScriptList *scripts, const char *path, Error *error)
{
    Str text = {0};
    int result =
        file_read(&text, path, SCRIPT_SIZE_LIMIT, error) < 0 ? -1 : scripts_add(scripts, &text, path, error);
    str_free(&text);
    return result;
}

static char *fill_in_seed(const char *command, uint64_t seed)
{
    Str filled = {0};
    for (const char *mark; (mark = strstr(command, SEED_MARK)); command = mark + strlen(SEED_MARK))
        str_printf(&filled, "%.*s%" PRIu64, (int)(mark - command), command, seed);
    str_puts(&filled, command);
    return str_detach(&filled);
}

static int generate_one(ScriptList *scripts, const ProcessSpec *generator, Error *error)
{
    Capture capture;
    int result = capture_filter(&capture, generator, "", GENERATOR_TIMEOUT_S, SCRIPT_SIZE_LIMIT, error);
    if (result == 0 && !capture.overflowed && !capture_succeeded(&capture)) {
        char *end = process_describe_end(&capture.end), *errors = capture_tail_of(&capture.errors);
        result = error_set(error, "the generator failed (%s): %s%s%s",
                           capture.timed_out ? "no end after a minute" : end, generator->command,
                           *errors ? "\n" : "", errors);
        FREE_ALL(end, errors);
    }
    if (result == 0)
        result = scripts_add(scripts, &capture.output, generator->command, error);
    capture_free(&capture);
    return result;
}

int scripts_generate(ScriptList *scripts, const ProcessSpec *generator, uint64_t seed, size_t count,
                     Error *error)
{
    if (!strstr(generator->command, SEED_MARK))
        return error_set(error, "the generator needs " SEED_MARK " where its seed goes: %s",
                         generator->command);
    Random random = {seed};
    int result = 0;
    for (size_t i = 0; result == 0 && i < count; i++) {
        progress_tick("generating script %zu of %zu", i + 1, count);
        /* Every language reads a number of this size as an integer. */
        char *command = fill_in_seed(generator->command, random_below(&random, INT32_MAX));
        ProcessSpec seeded = *generator;
        seeded.command = command;
        result = generate_one(scripts, &seeded, error);
        free(command);
    }
    return result;
}

void scripts_copy(ScriptList *out, const ScriptList *scripts)
{
    for (size_t i = 0; i < scripts->count; i++) {
        const Script *script = &scripts->items[i];
        Script copy = {.origin = mem_strdup(script->origin), .id = script->id};
        for (size_t j = 0; j < script->lines.count; j++)
            strings_add(&copy.lines, script->lines.items[j]);
        VEC_PUSH(out, copy);
    }
}

static void free_script(Script *script)
{
    strings_free(&script->lines);
    free(script->origin);
}

void scripts_free(ScriptList *scripts)
{
    VEC_FREE(scripts, free_script);
}

char *script_text(const StringList *lines)
{
    Str text = {0};
    for (size_t i = 0; i < lines->count; i++) {
        str_puts(&text, lines->items[i]);
        str_putc(&text, '\n');
    }
    return str_detach(&text);
}

/* What a terminal, JSON or XML would change is written in octal. */
static void put_for_printf(Str *out, const char *line)
{
    char *printable = text_printable(line);
    bool is_plain = str_equal(printable, line);
    free(printable);
    for (const unsigned char *at = (const unsigned char *)line; *at; at++) {
        if (*at == '%' || *at == '\\')
            str_printf(out, "%c%c", *at, *at);
        else if (*at < ' ' || (*at > '~' && !is_plain) || (*at == '-' && out->length == 0))
            str_printf(out, "\\%03o", *at);
        else
            str_putc(out, (char)*at);
    }
    str_puts(out, "\\n");
}

char *script_replay(const StringList *lines, const char *command)
{
    Str format = {0}, replay = {0};
    for (size_t i = 0; i < lines->count; i++)
        put_for_printf(&format, lines->items[i]);
    str_puts(&replay, "printf ");
    str_put_shell_word(&replay, str_text(&format));
    str_printf(&replay, " | %s", command);
    str_free(&format);
    return str_detach(&replay);
}

char *line_first_word(const char *line)
{
    line += strspn(line, " \t");
    size_t length = strcspn(line, " \t\r:=,(");
    bool is_word = isalpha((unsigned char)*line);
    for (size_t i = 0; i < length; i++)
        is_word = is_word && (isalpha((unsigned char)line[i]) || line[i] == '_' || line[i] == '-');
    return mem_strndup(line, is_word ? length : 0);
}
