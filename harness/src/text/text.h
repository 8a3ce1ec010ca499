/* Reads the text that people save, and makes any bytes safe to show. Scripts and outputs are not text. */
#ifndef PLYBENCH_TEXT_TEXT_H
#define PLYBENCH_TEXT_TEXT_H

#include "base/error.h"
#include "base/str.h"

#include <iconv.h>
#include <stdint.h>

/* Start from {0}. Release it with text_decoder_free(). */
typedef struct {
    bool keeps_line_ends;
    bool has_started, is_utf16, after_return;
    iconv_t converter;
    Str pending;
} TextDecoder;

/*
 * Appends the next piece of a stream to `out`; a `length` of 0 ends the stream. A byte order mark is dropped,
 * UTF-16 is converted if the mark says so, and CRLF and a lone CR become LF. Nothing is guessed: other bytes
 * pass as they are, so a reader that needs only ASCII can read Latin-1 too.
 */
void text_decoder_feed(Str *out, TextDecoder *decoder, const char *bytes, size_t length);
void text_decoder_free(TextDecoder *decoder);

/* The same for a whole text, in place. */
void text_decode(Str *text);
/* Only the encoding: line ends stay as they are. */
void text_decode_encoding(Str *text);
/* Reads and decodes a file of at most `limit` bytes into `out`, which starts empty. */
int text_read(Str *out, const char *path, size_t limit, Error *error);
/* For configuration, once decoded. Fails unless it is UTF-8, with the command that converts the file. */
int text_require_utf8(const Str *text, const char *path, Error *error);

/* The size of the UTF-8 character that `bytes` begin with, whose code it gives; 0 if they begin with none. */
size_t text_character(uint32_t *code, const char *bytes, size_t length);
/* Appends valid UTF-8: a byte that is part of no character becomes U+FFFD. */
void text_put_utf8(Str *out, const char *bytes, size_t length);
/* The same, for reading what a program printed: colour sequences go, and controls but LF and tab become
 * U+FFFD. */
void text_put_plain(Str *out, const char *bytes, size_t length);

/* All that is shown or stored of a command's output passes these, which mask secrets; see text/secrets.h. */

/* As text_put_plain(), and so safe for a terminal. */
void text_put_printable(Str *out, const char *bytes, size_t length);
/* text_put_printable() of a string; the caller frees the result. */
char *text_printable(const char *text) NEVER_NULL;
/* The start of a text, for a message. It is masked before it is cut, since a cut secret is not recognised. */
typedef struct {
    char text[256];
} Excerpt;
Excerpt text_excerpt(const char *text);
/* Appends the bytes with all that cannot be seen spelt out, as \r, \0, \xe9 or \u200b. */
void text_put_spelt(Str *out, const char *bytes, size_t length);

/* The number of characters. */
size_t text_length(const char *text);
/* The columns that it takes in a terminal: two for most of CJK, and none for a combining accent. */
size_t text_width(const char *text);
/* The size of the longest start of `text` that takes at most so many columns. */
size_t text_fit(const char *text, size_t columns);

#endif
