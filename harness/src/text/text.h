/* Text as people save it, turned into UTF-8 with LF line ends. Every reader of users' files goes through
 * here. */
#ifndef PLYBENCH_TEXT_TEXT_H
#define PLYBENCH_TEXT_TEXT_H

#include "base/error.h"
#include "base/str.h"

typedef enum {
    TEXT_UNDETECTED,
    TEXT_BYTES,
    TEXT_UTF16_LE,
    TEXT_UTF16_BE
} TextEncoding;

/* Start from {0}. */
typedef struct {
    TextEncoding encoding;
    Str pending;
    bool after_return;
} TextDecoder;

/*
 * Appends the next piece of a stream to `out`: a byte order mark is dropped, UTF-16 (with or without one) is
 * converted, and CRLF and a lone CR become LF. Other bytes, valid UTF-8 or not, pass as they are.
 */
void text_decoder_feed(Str *out, TextDecoder *decoder, const char *bytes, size_t length);
/* Appends what is held back, and releases the decoder. */
void text_decoder_finish(Str *out, TextDecoder *decoder);

/* The same for a whole text, in place. */
void text_decode(Str *text);
/* Only the encoding: line ends stay as they are. */
void text_decode_encoding(Str *text);
/* Reads and decodes a file of at most `limit` bytes into `out`, which starts empty. */
int text_read(Str *out, const char *path, size_t limit, Error *error);

/* Appends valid UTF-8: a byte that is not part of a UTF-8 sequence is read as Windows-1252 or Latin-1. */
void text_put_utf8(Str *out, const char *bytes, size_t length);
/* The same, safe for a terminal: colour sequences go, and controls other than LF and tab become U+FFFD. */
void text_put_printable(Str *out, const char *bytes, size_t length);
/* text_put_printable() of a string; the caller frees the result. */
char *text_printable(const char *text) NEVER_NULL;
/* The number of characters in valid UTF-8. */
size_t text_width(const char *text);

#endif
