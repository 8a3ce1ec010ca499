/* An outside model: the sample goes out as JSON Lines, and a probability for each move comes back. */
#ifndef PLYBENCH_CHESS_QUALITY_MODEL_H
#define PLYBENCH_CHESS_QUALITY_MODEL_H

#include "base/error.h"
#include "chess/quality/sampler.h"

typedef struct {
    ChessMove move;
    double probability;
} Guess;

/* The moves with a probability above 0, the likeliest first. They add up to 1. */
typedef VEC(Guess) Prediction;

/*
 * A line has `id`; `fen` and `legal_moves`; `start_fen` and `moves`, the game up to it; `white_elo` and
 * `black_elo`; `white_clock_s` and `black_clock_s`, before the move; `base_s`, `increment_s` and `speed`; and
 * `human_move`. What is not known is null.
 */
int model_export_sample(const char *path, const PositionSample *sample, bool is_human, Error *error);

/* `*out` has one prediction for each position. Release it with model_free(), also after a failure. */
int model_read(Prediction **out, const char *path, const PositionSample *sample, Error *error);
void model_free(Prediction *predictions, const PositionSample *sample);

#endif
