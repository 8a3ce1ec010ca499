/* What `match --modules` found: what each module of the rich evaluation buys, and what it costs. */
#ifndef PLYBENCH_CHESS_MODULES_RESULT_H
#define PLYBENCH_CHESS_MODULES_RESULT_H

#include "chess/eval.h"
#include "chess/play/result/match_result.h"

typedef struct {
    char *port;
    double code_lines[CHESS_MODULE_COUNT]; /* NAN for a module that has no file of its own */
} ModuleLines;

typedef VEC(ModuleLines) ModuleLinesList;

/* Start from {0}. Release it with modules_result_free(). */
typedef struct {
    MatchResult matches[CHESS_MODULE_COUNT];  /* of rich against rich without that module */
    Interval time_shares[CHESS_MODULE_COUNT]; /* of the reference's evaluation */
    ModuleLinesList lines;
} ModulesResult;

json_t *modules_result_to_json(const ModulesResult *modules) NEVER_NULL;
/* It is stored among the outcomes of single matches. */
bool modules_result_is_in(const json_t *document);
ModulesResult modules_result_from_json(const json_t *document);
void modules_result_free(ModulesResult *modules);

#endif
