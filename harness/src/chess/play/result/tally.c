#include "chess/play/result/tally.h"

#include "chess/fen.h"
#include "text/progress.h"

#include <stdlib.h>

void tally_count(MoveTally *tally, const Choice *choice, const ChessPosition *position)
{
    tally->moves++;
    tally->seconds += choice->seconds;
    tally->depths += (size_t)choice->depth;
    if (choice->fault == ENDING_NONE)
        return;
    char fen[CHESS_FEN_SIZE];
    tally->faults[choice->fault]++;
    if (!tally->first_fault) {
        tally->first_fault = mem_strdup(choice->cause.message);
        tally->first_fault_fen = mem_strdup(chess_fen_format(fen, position));
    }
}

void tally_absorb(MoveTally *total, MoveTally *part, const Contestant *contestant)
{
    total->moves += part->moves;
    total->seconds += part->seconds;
    total->depths += part->depths;
    for (size_t i = 0; i < COUNT_OF(total->faults); i++)
        total->faults[i] += part->faults[i];
    if (part->first_fault && !total->first_fault) {
        total->first_fault = mem_strdup(part->first_fault);
        total->first_fault_fen = mem_strdup(part->first_fault_fen);
        progress_note("%s %s", contestant->name, total->first_fault);
    }
    tally_free(part);
}

void tally_free(MoveTally *tally)
{
    free(tally->first_fault);
    free(tally->first_fault_fen);
    *tally = (MoveTally){0};
}
