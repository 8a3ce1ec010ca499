/* Reads typed values from a level or a campaign. Each function that fails returns false and says why. */
#ifndef DOCUMENT_H
#define DOCUMENT_H

#include "game.h"

#include <jansson.h>

typedef struct {
    char text[100];
} Problem;

/* Always false. */
__attribute__((format(printf, 2, 3))) bool problem_set(Problem *problem, const char *format, ...);

/* `source` is JSON if it starts with a brace, or else a file's path. The caller releases the document. */
bool document_open(json_t **document, const char *source, Problem *problem);
bool read_integer(int *out, const json_t *object, const char *key, int least, int most, Problem *problem);
/* `out` has room for `most` bytes and a NUL. */
bool read_text(char *out, const json_t *object, const char *key, size_t most, Problem *problem);
/* An absent list is NULL, which jansson takes as empty. */
bool read_list(const json_t **out, const json_t *object, const char *key, Problem *problem);
bool read_model(Model *model, const json_t *object, Problem *problem);
/* Adds the object's `cells` and `demands` to a patch that has its size. */
bool read_cells(Patch *patch, const json_t *object, Problem *problem);
bool read_demands(Patch *patch, const json_t *object, Problem *problem);
/* Adds to the counts, and unlocks nothing. */
bool read_stock(Stock *stock, const json_t *object, Problem *problem);
bool check_has_demand(const Patch *patch, Problem *problem);

#endif
