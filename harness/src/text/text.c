#include "text/text.h"

#include "base/file.h"

#include <stdint.h>
#include <string.h>

enum {
    REPLACEMENT = 0xFFFD,
    SNIFF_LENGTH = 4
};

static void put_code_point(Str *out, uint32_t code)
{
    static const unsigned char lead[] = {0x00, 0xC0, 0xE0, 0xF0};
    int trailing = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    str_putc(out, (char)(lead[trailing] | code >> (6 * trailing)));
    while (trailing-- > 0)
        str_putc(out, (char)(0x80 | ((code >> (6 * trailing)) & 0x3F)));
}

/* Without a mark, UTF-16 shows as two ASCII characters that each have a NUL on the same side. */
static void detect_encoding(TextDecoder *decoder)
{
    const unsigned char *start = (const unsigned char *)str_text(&decoder->pending);
    const char *text = str_text(&decoder->pending);
    bool can_sniff = decoder->pending.length >= SNIFF_LENGTH;
    decoder->encoding = TEXT_BYTES;
    if (str_starts_with(text, "\xEF\xBB\xBF")) {
        str_drop_front(&decoder->pending, 3);
    } else if (str_starts_with(text, "\xFF\xFE") || str_starts_with(text, "\xFE\xFF")) {
        decoder->encoding = start[0] == 0xFF ? TEXT_UTF16_LE : TEXT_UTF16_BE;
        str_drop_front(&decoder->pending, 2);
    } else if (can_sniff && start[0] && !start[1] && start[2] && !start[3]) {
        decoder->encoding = TEXT_UTF16_LE;
    } else if (can_sniff && !start[0] && start[1] && !start[2] && start[3]) {
        decoder->encoding = TEXT_UTF16_BE;
    }
}

static void put_with_line_feeds(Str *out, TextDecoder *decoder, const char *bytes, size_t length)
{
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

static uint32_t utf16_unit(const TextDecoder *decoder, size_t offset)
{
    const unsigned char *unit = (const unsigned char *)decoder->pending.data + offset;
    return decoder->encoding == TEXT_UTF16_LE ? unit[0] | (uint32_t)unit[1] << 8
                                              : unit[1] | (uint32_t)unit[0] << 8;
}

static void convert_utf16(Str *out, TextDecoder *decoder)
{
    size_t offset = 0, length = decoder->pending.length;
    for (; offset + 2 <= length; offset += 2) {
        uint32_t code = utf16_unit(decoder, offset);
        if (code >= 0xD800 && code < 0xDC00) {
            if (offset + 4 > length)
                break;
            uint32_t low = utf16_unit(decoder, offset + 2);
            if (low >= 0xDC00 && low < 0xE000) {
                code = 0x10000 + ((code - 0xD800) << 10) + (low - 0xDC00);
                offset += 2;
            }
        }
        put_code_point(out, code >= 0xD800 && code < 0xE000 ? REPLACEMENT : code);
    }
    str_drop_front(&decoder->pending, offset);
}

static void drain(Str *out, TextDecoder *decoder)
{
    if (decoder->encoding == TEXT_UNDETECTED)
        detect_encoding(decoder);
    if (decoder->encoding == TEXT_BYTES) {
        put_with_line_feeds(out, decoder, str_text(&decoder->pending), decoder->pending.length);
        str_truncate(&decoder->pending, 0);
        return;
    }
    Str converted = {0};
    convert_utf16(&converted, decoder);
    put_with_line_feeds(out, decoder, str_text(&converted), converted.length);
    str_free(&converted);
}

void text_decoder_feed(Str *out, TextDecoder *decoder, const char *bytes, size_t length)
{
    if (decoder->encoding == TEXT_BYTES) {
        put_with_line_feeds(out, decoder, bytes, length);
        return;
    }
    str_append(&decoder->pending, bytes, length);
    if (decoder->encoding != TEXT_UNDETECTED || decoder->pending.length >= SNIFF_LENGTH)
        drain(out, decoder);
}

void text_decoder_finish(Str *out, TextDecoder *decoder)
{
    drain(out, decoder);
    if (decoder->pending.length > 0)
        put_code_point(out, REPLACEMENT);
    str_free(&decoder->pending);
}

void text_decode(Str *text)
{
    TextDecoder decoder = {.pending = *text};
    detect_encoding(&decoder);
    *text = (Str){0};
    if (decoder.encoding == TEXT_BYTES && !memchr(str_text(&decoder.pending), '\r', decoder.pending.length))
        *text = decoder.pending;
    else
        text_decoder_finish(text, &decoder);
}

void text_decode_encoding(Str *text)
{
    TextDecoder decoder = {.pending = *text};
    detect_encoding(&decoder);
    *text = decoder.encoding == TEXT_BYTES ? decoder.pending : (Str){0};
    if (decoder.encoding == TEXT_BYTES)
        return;
    convert_utf16(text, &decoder);
    if (decoder.pending.length > 0)
        put_code_point(text, REPLACEMENT);
    str_free(&decoder.pending);
}

int text_read(Str *out, const char *path, size_t limit, Error *error)
{
    if (file_read(out, path, limit, error) < 0)
        return -1;
    text_decode(out);
    return 0;
}

/* The commonest Windows-1252 punctuation; its other bytes below 0xA0 are rare enough to be replaced. */
static uint32_t legacy_code_point(unsigned char byte)
{
    static const uint16_t punctuation[32] = {
        [0x00] = 0x20AC, [0x05] = 0x2026, [0x11] = 0x2018, [0x12] = 0x2019,
        [0x13] = 0x201C, [0x14] = 0x201D, [0x16] = 0x2013, [0x17] = 0x2014};
    if (byte >= 0xA0)
        return byte;
    return punctuation[byte & 0x1F] ? punctuation[byte & 0x1F] : REPLACEMENT;
}

/* Reads one character and returns how many bytes it took. */
static size_t next_code_point(uint32_t *out, const unsigned char *bytes, size_t length)
{
    static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
    *out = bytes[0];
    if (bytes[0] < 0x80)
        return 1;
    size_t size = 2 + (bytes[0] >= 0xE0) + (bytes[0] >= 0xF0);
    uint32_t code = bytes[0] & (0x7FU >> size);
    bool is_valid = bytes[0] >= 0xC0 && bytes[0] < 0xF8 && size <= length;
    for (size_t i = 1; is_valid && i < size; i++) {
        is_valid = (bytes[i] & 0xC0) == 0x80;
        code = code << 6 | (bytes[i] & 0x3F);
    }
    is_valid = is_valid && code >= least[size] && code <= 0x10FFFF && (code < 0xD800 || code >= 0xE000);
    *out = is_valid ? code : legacy_code_point(bytes[0]);
    return is_valid ? size : 1;
}

void text_put_utf8(Str *out, const char *bytes, size_t length)
{
    for (size_t offset = 0; offset < length;) {
        uint32_t code;
        offset += next_code_point(&code, (const unsigned char *)bytes + offset, length - offset);
        put_code_point(out, code);
    }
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

void text_put_printable(Str *out, const char *bytes, size_t length)
{
    for (size_t offset = 0; offset < length;) {
        size_t colour = colour_sequence_length(bytes + offset, length - offset);
        if (colour > 0) {
            offset += colour;
            continue;
        }
        uint32_t code;
        offset += next_code_point(&code, (const unsigned char *)bytes + offset, length - offset);
        if (code == '\r' && offset < length && bytes[offset] == '\n')
            continue;
        put_code_point(out, code == '\r' ? '\n' : is_control(code) ? REPLACEMENT : code);
    }
}

char *text_printable(const char *text)
{
    Str printable = {0};
    text_put_printable(&printable, text, strlen(text));
    return str_detach(&printable);
}

size_t text_width(const char *text)
{
    size_t width = 0;
    for (; *text; text++)
        width += (*text & 0xC0) != 0x80;
    return width;
}
