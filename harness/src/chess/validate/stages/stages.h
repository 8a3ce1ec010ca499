/*
 * The stages. Each leaves what it found in the session's stage in hand. They compare:
 *
 * - fen: each FEN once loaded; `new`; FENs that must be refused or mended.
 * - moves: the legal moves, from `moves` or `divide`; the FEN after `move` and `undo`; that illegal moves are
 *   refused; short random games; `status`.
 * - perft: counts, and `divide`.
 * - eval and search: the simple score; the move and value of `ai`.
 * - rich-eval: the rich score, each term, searches, and the switch back.
 * - properties: those of the scenario.
 */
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
