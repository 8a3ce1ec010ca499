/* Random positions, each set up so that some rare rule or evaluation term is likely to matter. */
#ifndef PLYBENCH_CHESS_POSITIONS_SCENES_H
#define PLYBENCH_CHESS_POSITIONS_SCENES_H

#include "base/random.h"
#include "chess/chess.h"

/* A legal position, with material that a game could have. */
ChessPosition scene_draw(Random *random);

#endif
