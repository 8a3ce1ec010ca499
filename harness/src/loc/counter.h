/* From a file's name and bytes to its lines: finds the language, decodes the text and runs the lexer. */
#ifndef PLYBENCH_LOC_COUNTER_H
#define PLYBENCH_LOC_COUNTER_H

#include "git/snapshot.h"
#include "loc/lexer/lexer.h"

enum {
    LOC_SIZE_LIMIT = 64 << 20
};

#define LOC_UNKNOWN "unknown language"
#define LOC_LINK "symbolic link"
#define LOC_MISSING "missing from the repository"
#define LOC_TOO_LARGE "larger than 64 MiB"

typedef struct {
    char language[24];   /* empty if it is not counted */
    const char *refusal; /* NULL, or a constant phrase that says why it is not counted */
    Lines lines;
} FileCount;

typedef struct {
    size_t files;
    size_t uncounted;
    size_t missing; /* among those */
    Lines lines;
} Tally;

/* A file as the lexer saw it, and the letter of each line (lexer.h). Release both with str_free(). */
typedef struct {
    Str text;
    Str labels;
} Listing;

typedef struct Counter Counter;

/* A counter serves one thread. Release `*out` with counter_free(). */
int counter_create(Counter **out, Error *error);
void counter_free(Counter *counter);

/* The language that a file's name gives it; NULL if none. */
const Language *counter_language(const Counter *counter, const char *path);
/* Why a file is not counted, if that is clear without reading it; else NULL. */
const char *counter_refuse_unread(const Counter *counter, const char *path, FileMode mode);
/* Whether the start of a file, which is decoded in place, names a known interpreter. */
bool counter_knows_script(const Counter *counter, Str *start);

/*
 * Decodes `bytes` in place, and fills `listing` unless it is NULL. A file that cannot be counted is no error.
 * The caller holds the bytes to LOC_SIZE_LIMIT, before reading them.
 */
int counter_count(FileCount *out, Listing *listing, Counter *counter, const char *path, Str *bytes,
                  Error *error);

void tally_add_file(Tally *tally, const FileCount *file);
/* Whether it has files, of which none could be counted. */
bool tally_is_uncounted(const Tally *tally);

#endif
