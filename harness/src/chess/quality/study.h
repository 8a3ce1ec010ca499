/* What each entrant did in each position of a sample. */
#ifndef PLYBENCH_CHESS_QUALITY_STUDY_H
#define PLYBENCH_CHESS_QUALITY_STUDY_H

#include "chess/play/result/tally.h"
#include "chess/quality/judge.h"
#include "chess/quality/model.h"

enum {
    BALANCED_CP = 200, /* moves are judged in positions this near to equal */
    BLUNDER_CP = 200   /* a move that loses this much or more */
};

typedef enum {
    MEASURE_TOP1,
    MEASURE_LOSS,
    MEASURE_BLUNDER,
    MEASURE_HUMAN_PROBABILITY, /* this and the next are for models alone */
    MEASURE_EXPECTED_LOSS,
    MEASURE_COUNT
} Measure;

/* One entrant in one position. A measure that does not apply is NAN. */
typedef struct {
    double values[MEASURE_COUNT];
} Marks;

/* An engine, a model, or with neither the human who was there. */
typedef struct {
    const char *name;
    const Contestant *contestant;
    Prediction *predictions;
    MoveTally tally;
    Marks *marks; /* one for each position */
} Entrant;

/* Start from {0}; release with study_free(). */
typedef struct {
    PositionSample sample;
    bool is_human;
    VEC(Entrant) entrants;
    Judge *judge;   /* may be NULL */
    double *scores; /* the judge's for each position, from White's side; NAN with no judge */
} Study;

/* Fills in the scores, and every entrant's marks and tally. */
int study_run(Study *study, size_t workers, Error *error);
bool study_is_judged(const Study *study, size_t position);
void study_free(Study *study);

#endif
