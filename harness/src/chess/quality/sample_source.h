/* Draws the sample from a PGN file or from self-play. Each adds its games to `counts`. */
#ifndef PLYBENCH_CHESS_QUALITY_SAMPLE_SOURCE_H
#define PLYBENCH_CHESS_QUALITY_SAMPLE_SOURCE_H

#include "chess/quality/result.h"
#include "chess/quality/sampler.h"

/* "-" is standard input. Fails if there is no position to sample. Release `out` either way. */
int position_sample_from_pgn(PositionSample *out, GameCounts *counts, const char *path,
                             const SamplePlan *plan, Error *error);
/* The reference's two evaluations play each other at a small depth. */
int position_sample_from_self_play(PositionSample *out, GameCounts *counts, const SamplePlan *plan,
                                   Error *error);

#endif
