/* The stages. Each leaves what it found in the session's stage in hand. */
#ifndef PLYBENCH_CHESS_VALIDATE_STAGES_STAGES_H
#define PLYBENCH_CHESS_VALIDATE_STAGES_STAGES_H

#include "chess/validate/abilities.h"
#include "chess/validate/exam.h"

void stage_fen(Session *session);
void stage_moves(Session *session);
void stage_perft(Session *session);
void stage_eval(Session *session);
void stage_search(Session *session);
void stage_rich_eval(Session *session);
void stage_properties(Session *session);

/* The searches of the rich-eval stage. */
void stage_search_rich(Session *session);
/* Turns the rich evaluation on; if that cannot be done, the stage is skipped or fails. */
bool stage_enter_rich_eval(Session *session);

#endif
