/* Any bytes, in every language: the classes must add up to the lines. */
#include "loc/counter.h"

#include <stdint.h>
#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static size_t count_lines(const Str *text)
{
    size_t lines = 0;
    for (size_t i = 0; i < text->length; i++)
        lines += text->data[i] == '\n' || i + 1 == text->length;
    return lines;
}

static void check(Counter *counter, const char *name, const uint8_t *data, size_t size)
{
    Error error;
    FileCount count;
    Listing listing = {0};
    Str bytes = {0};
    str_append(&bytes, (const char *)data, size);
    if (counter_count(&count, &listing, counter, name, &bytes, &error) < 0)
        abort();
    size_t sum = count.lines.of[LINE_CODE] + count.lines.of[LINE_COMMENT] + count.lines.of[LINE_BLANK];
    if (count.refusal ? sum != 0 : sum != count_lines(&listing.text) || sum != listing.labels.length)
        abort();
    str_free(&listing.labels);
    str_free(&listing.text);
    str_free(&bytes);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char *const names[] = {
        "a.c",   "a.cs",  "a.dart", "a.ex", "a.go",  "a.hs", "a.java", "a.jl",    "a.js", "a.kt",  "a.lua",
        "a.nim", "a.php", "a.py",   "a.rb", "a.rbs", "a.rs", "a.sh",   "a.swift", "a.ts", "a.zig", "script"};
    static Counter *counter;
    Error error;
    if (!counter && counter_create(&counter, &error) < 0)
        abort();
    for (size_t i = 0; i < COUNT_OF(names); i++)
        check(counter, names[i], data, size);
    return 0;
}
