/* What `match` found, in words. */
#ifndef PLYBENCH_CHESS_REPORT_MATCH_H
#define PLYBENCH_CHESS_REPORT_MATCH_H

#include "chess/play/result/match_result.h"
#include "document/document.h"

void match_put_result(Document *document, const MatchResult *match);
/* The result in one sentence, which the caller frees. */
char *match_sentence(const MatchResult *match) NEVER_NULL;

/* Its illegal moves, crashes and timeouts, if it has any. */
void player_put_faults(Document *document, const PlayerRecord *player);

#endif
