#include "text/text.h"

#include "base/file.h"
#include "text/secrets.h"

#include <errno.h>
#include <locale.h>
#include <pthread.h>
#include <stdio.h>
#include <string.h>
#include <wchar.h>
#include <wctype.h>

#define REPLACEMENT "\xEF\xBF\xBD"
#define UTF8_MARK "\xEF\xBB\xBF"

enum {
    LAST_CODE = 0x10FFFF,
    LONGEST_CHARACTER = 4
};

static void read_mark(TextDecoder *decoder)
{
    const char *start = str_text(&decoder->pending);
    const char *encoding = str_starts_with(start, "\xFF\xFE")   ? "UTF-16LE"
                           : str_starts_with(start, "\xFE\xFF") ? "UTF-16BE"
                                                                : NULL;
    if (encoding || str_starts_with(start, UTF8_MARK))
        str_drop_front(&decoder->pending, encoding ? 2 : strlen(UTF8_MARK));
    decoder->has_started = true;
    decoder->is_utf16 = encoding != NULL;
    if (encoding && (intptr_t)(decoder->converter = iconv_open("UTF-8", encoding)) == -1) {
        perror("plybench: iconv cannot read UTF-16");
        exit(2);
    }
}

/* Half a character is kept for the next piece. What is damaged becomes a byte that UTF-8 never has. */
static void convert_pending(Str *out, TextDecoder *decoder, bool is_last)
{
    char *from = decoder->pending.data;
    size_t left = decoder->pending.length;
    while (left > 0) {
        size_t room = 2 * left;
        str_reserve(out, room);
        char *to = out->data + out->length;
        bool is_cut = iconv(decoder->converter, &from, &left, &to, &room) == (size_t)-1 && errno == EINVAL;
        out->length = (size_t)(to - out->data);
        *to = '\0';
        if (left == 0 || (is_cut && !is_last))
            break;
        str_putc(out, '\xFF');
        size_t unit = left < 2 ? left : 2;
        from += unit;
        left -= unit;
    }
    str_drop_front(&decoder->pending, decoder->pending.length - left);
}

static void put_decoded(Str *out, TextDecoder *decoder, const char *bytes, size_t length)
{
    if (decoder->keeps_line_ends) {
        str_append(out, bytes, length);
        return;
    }
    for (const char *end = bytes + length; bytes < end;) {
        if (decoder->after_return && *bytes == '\n')
            bytes++;
        const char *carriage_return = memchr(bytes, '\r', (size_t)(end - bytes));
        str_append(out, bytes, (size_t)((carriage_return ? carriage_return : end) - bytes));
        decoder->after_return = carriage_return != NULL;
        if (!carriage_return)
            break;
        str_putc(out, '\n');
        bytes = carriage_return + 1;
    }
}

void text_decoder_feed(Str *out, TextDecoder *decoder, const char *bytes, size_t length)
{
    if (decoder->has_started && !decoder->is_utf16) {
        put_decoded(out, decoder, bytes, length);
        return;
    }
    str_append(&decoder->pending, bytes, length);
    if (!decoder->has_started && length > 0 && decoder->pending.length < strlen(UTF8_MARK))
        return;
    if (!decoder->has_started)
        read_mark(decoder);
    SCOPED(str_free) Str converted = {0};
    if (decoder->is_utf16) {
        convert_pending(&converted, decoder, length == 0);
    } else {
        converted = decoder->pending;
        decoder->pending = (Str){0};
    }
    put_decoded(out, decoder, str_text(&converted), converted.length);
}

void text_decoder_free(TextDecoder *decoder)
{
    if (decoder->is_utf16)
        iconv_close(decoder->converter);
    str_free(&decoder->pending);
    *decoder = (TextDecoder){0};
}

static void decode_whole(Str *text, bool keeps_line_ends)
{
    SCOPED(text_decoder_free) TextDecoder decoder = {.keeps_line_ends = keeps_line_ends, .pending = *text};
    read_mark(&decoder);
    *text = (Str){0};
    if (decoder.is_utf16) {
        text_decoder_feed(text, &decoder, "", 0);
    } else if (!keeps_line_ends && memchr(str_text(&decoder.pending), '\r', decoder.pending.length)) {
        put_decoded(text, &decoder, decoder.pending.data, decoder.pending.length);
    } else {
        *text = decoder.pending;
        decoder.pending = (Str){0};
    }
}

void text_decode(Str *text)
{
    decode_whole(text, false);
}

void text_decode_encoding(Str *text)
{
    decode_whole(text, true);
}

int text_read(Str *out, const char *path, size_t limit, Error *error)
{
    if (file_read(out, path, limit, error) < 0)
        return -1;
    text_decode(out);
    return 0;
}

int text_require_utf8(const Str *text, const char *path, Error *error)
{
    size_t at = 0, line = 1;
    uint32_t code = 1;
    for (size_t size; at < text->length &&
                      (size = text_character(&code, text->data + at, text->length - at)) > 0 && code != 0;
         at += size)
        line += code == '\n';
    if (at == text->length)
        return 0;
    SCOPED(str_free) Str file = {0};
    str_put_shell_word(&file, path);
    const char *likely = code != 0 ? "WINDOWS-1252" : at == 0 ? "UTF-16BE" : "UTF-16LE";
    return error_set(
        error,
        "%s: line %zu is not UTF-8 text (it has the byte 0x%02X); save the file as UTF-8, or, if it is in "
        "%s, run: iconv -f %s -t UTF-8 <%s >%s.new && mv %s.new %s",
        path, line, (unsigned char)text->data[at], likely, likely, file.data, file.data, file.data,
        file.data);
}

static locale_t utf8_locale;

static void load_utf8_locale(void)
{
    utf8_locale = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
}

/* For this thread, which is to go back to the locale that this returns: paths and patterns are matched as
 * bytes. */
static locale_t use_utf8_locale(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, load_utf8_locale);
    return uselocale(utf8_locale);
}

size_t text_character(uint32_t *code, const char *bytes, size_t length)
{
    *code = (unsigned char)*bytes;
    if (*code < 0x80)
        return 1;
    locale_t before = use_utf8_locale();
    wchar_t wide;
    size_t size = mbrtowc(&wide, bytes, length, &(mbstate_t){0});
    uselocale(before);
    if (size > LONGEST_CHARACTER || wide > LAST_CODE)
        return 0;
    *code = (uint32_t)wide;
    return size;
}

/* -1 for a control, and for a character that the C library does not know. */
static int columns_of(uint32_t code)
{
    if (code >= ' ' && code <= '~')
        return 1;
    locale_t before = use_utf8_locale();
    int columns = wcwidth((wchar_t)code);
    uselocale(before);
    return columns;
}

void text_put_utf8(Str *out, const char *bytes, size_t length)
{
    size_t whole_from = 0;
    for (size_t at = 0; at < length;) {
        uint32_t code;
        size_t size = text_character(&code, bytes + at, length - at);
        if (size == 0) {
            str_append(out, bytes + whole_from, at - whole_from);
            str_puts(out, REPLACEMENT);
            whole_from = ++at;
        }
        at += size;
    }
    str_append(out, bytes + whole_from, length - whole_from);
}

static size_t colour_sequence_length(const char *bytes, size_t length)
{
    if (length < 3 || bytes[0] != '\033' || bytes[1] != '[')
        return 0;
    size_t end = 2;
    while (end < length && bytes[end] >= '0' && bytes[end] <= ';')
        end++;
    return end < length && (bytes[end] == 'm' || bytes[end] == 'K') ? end + 1 : 0;
}

static bool is_control(uint32_t code)
{
    bool reorders_text = (code >= 0x202A && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
    return (code < 0x20 && code != '\n' && code != '\t') || (code >= 0x7F && code < 0xA0) || reorders_text ||
           code == 0xFFFE || code == 0xFFFF;
}

void text_put_plain(Str *out, const char *bytes, size_t length)
{
    for (size_t at = 0; at < length;) {
        size_t colour = colour_sequence_length(bytes + at, length - at);
        if (colour > 0) {
            at += colour;
            continue;
        }
        uint32_t code;
        size_t size = text_character(&code, bytes + at, length - at);
        if (size > 0 && !is_control(code))
            str_append(out, bytes + at, size);
        else if (code != '\r')
            str_puts(out, REPLACEMENT);
        else if (at + 1 == length || bytes[at + 1] != '\n')
            str_putc(out, '\n');
        at += size > 0 ? size : 1;
    }
}

void text_put_printable(Str *out, const char *bytes, size_t length)
{
    size_t start = out->length;
    text_put_plain(out, bytes, length);
    if (out->length > start)
        secrets_mask(out->data + start, out->length - start);
}

char *text_printable(const char *text)
{
    Str printable = {0};
    text_put_printable(&printable, text, strlen(text));
    return str_detach(&printable);
}

Excerpt text_excerpt(const char *text)
{
    Excerpt excerpt;
    OWNED char *printable = text_printable(text);
    snprintf(excerpt.text, sizeof excerpt.text, "%s", printable);
    return excerpt;
}

static bool is_unusual_space(uint32_t code)
{
    return code == 0xA0 || code == 0xAD || (code >= 0x2000 && code <= 0x200A) || code == 0x202F ||
           code == 0x205F || code == 0x3000;
}

void text_put_spelt(Str *out, const char *bytes, size_t length)
{
    OWNED char *masked = secrets_masked(bytes, length);
    static const char named[] = "\t\r\n", names[] = "trn0";
    for (size_t at = 0; at < length;) {
        uint32_t code;
        size_t size = text_character(&code, masked + at, length - at);
        const char *name = code < ' ' ? strchr(named, (int)code) : NULL;
        if (name)
            str_printf(out, "\\%c", names[name - named]);
        else if (size > 0 && columns_of(code) > 0 && !is_unusual_space(code))
            str_append(out, masked + at, size);
        else
            str_printf(out, size <= 1 ? "\\x%02x" : code <= 0xFFFF ? "\\u%04x" : "\\U%08x", code);
        at += size > 0 ? size : 1;
    }
}

size_t text_length(const char *text)
{
    size_t count = 0;
    for (; *text; text++)
        count += (*text & 0xC0) != 0x80;
    return count;
}

/* Goes through the characters that fit in `*columns`, which is left with those that are not used. */
static size_t fill_columns(const char *text, size_t *columns)
{
    size_t at = 0;
    while (text[at]) {
        uint32_t code;
        size_t size = text_character(&code, text + at, strnlen(text + at, LONGEST_CHARACTER));
        int known = size > 0 ? columns_of(code) : -1;
        size_t width = known < 0 ? 1 : (size_t)known;
        if (width > *columns)
            break;
        *columns -= width;
        at += size > 0 ? size : 1;
    }
    return at;
}

size_t text_width(const char *text)
{
    size_t left = SIZE_MAX;
    fill_columns(text, &left);
    return SIZE_MAX - left;
}

size_t text_fit(const char *text, size_t columns)
{
    return fill_columns(text, &columns);
}
