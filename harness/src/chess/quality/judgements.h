/* The cache of an engine's scores of positions. */
#ifndef PLYBENCH_CHESS_QUALITY_JUDGEMENTS_H
#define PLYBENCH_CHESS_QUALITY_JUDGEMENTS_H

#include "store/store.h"

typedef struct {
    const char *name;
    int64_t nodes;
} JudgeKey;

typedef struct {
    char fen[104];
    int score;
    char best_move[8]; /* empty if the position has not been judged */
} Judgement;

/* Fills in the score and the move of the judgement's `fen`. */
int store_find_judgement(Judgement *judgement, Store *store, const JudgeKey *judge, Error *error);
int store_add_judgements(Store *store, const JudgeKey *judge, const Judgement *judgements, size_t count,
                         Error *error);

#endif
