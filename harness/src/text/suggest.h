/* The nearest name to a misspelt one. */
#ifndef PLYBENCH_TEXT_SUGGEST_H
#define PLYBENCH_TEXT_SUGGEST_H

#include "base/error.h"
#include "base/vec.h"

/* Points into `names`; NULL if none is near. */
const char *suggest_nearest(const char *typed, const StringList *names);

/* Writes `unknown KIND "TYPED" (did you mean "NEAREST"?)`, or lists the names if none is near. */
void suggest_write(Error *error, const char *kind, const char *typed, const StringList *names);

#define suggest_unknown(...) (suggest_write(__VA_ARGS__), error_result())

#endif
