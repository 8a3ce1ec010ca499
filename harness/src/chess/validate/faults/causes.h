/* The usual mistakes in an evaluation, recognised by working out what each would have scored. */
#ifndef PLYBENCH_CHESS_VALIDATE_FAULTS_CAUSES_H
#define PLYBENCH_CHESS_VALIDATE_FAULTS_CAUSES_H

#include "base/vec.h"
#include "chess/chess.h"

typedef struct {
    ChessPosition position;
    int score;
} LoggedScore;

typedef VEC(LoggedScore) ScoreLog;

typedef struct {
    char text[160];
    const char *term; /* may be NULL */
} Cause;

/* One score may fit a mistake by chance, so this is true only for one that gives every score in the log. */
bool cause_find(Cause *out, const ScoreLog *log, ChessEvaluation evaluation);

#endif
