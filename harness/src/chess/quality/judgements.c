#include "chess/quality/judgements.h"

#include "store/query.h"

#include <stdio.h>

static int keep_judgement(sqlite3_stmt *row, void *context, Error *error)
{
    (void)error;
    Judgement *judgement = context;
    judgement->score = sqlite3_column_int(row, 0);
    snprintf(judgement->best_move, sizeof judgement->best_move, "%s", column_text(row, 1));
    return 0;
}

int store_find_judgement(Judgement *judgement, Store *store, const JudgeKey *judge, Error *error)
{
    judgement->best_move[0] = '\0';
    return query_rows(store,
                      "SELECT score, best_move FROM judgements WHERE judge = ? AND nodes = ? AND fen = ?",
                      PARAMETERS(TEXT(judge->name), NUMBER(judge->nodes), TEXT(judgement->fen)),
                      keep_judgement, judgement, error);
}

int store_add_judgements(Store *store, const JudgeKey *judge, const Judgement *judgements, size_t count,
                         Error *error)
{
    int result = query_begin(store, error);
    for (size_t i = 0; result == 0 && i < count; i++)
        result = query_run(store, "INSERT OR REPLACE INTO judgements VALUES (?, ?, ?, ?, ?)",
                           PARAMETERS(TEXT(judge->name), NUMBER(judge->nodes), TEXT(judgements[i].fen),
                                      NUMBER(judgements[i].score), TEXT(judgements[i].best_move)),
                           error);
    return query_end(store, result, error);
}
