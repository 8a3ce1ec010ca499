/* What `match` found, in words. */
#ifndef PLYBENCH_CHESS_REPORT_MATCH_H
#define PLYBENCH_CHESS_REPORT_MATCH_H

#include "chess/play/result/match_result.h"
#include "document/document.h"
#include "text/units.h"

void match_put_result(Document *document, const MatchResult *match);
/* The result in one sentence, which the caller frees. */
char *match_sentence(const MatchResult *match) NEVER_NULL;

/* "depth 4", "depth 4 against 3" or "5 ms a move" */
Figure match_limit(const MatchResult *match);
/* The Elo, with its interval as a note. */
void match_put_elo_cell(Table *table, const MatchResult *match);
void match_put_openings(Document *document, const MatchResult *match);

/* Its illegal moves, crashes and timeouts, if it has any. */
void player_put_faults(Document *document, const PlayerRecord *player);

#endif
