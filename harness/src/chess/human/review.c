#include "chess/human/review.h"

#include "chess/attacks.h"
#include "chess/human/lookahead.h"
#include "chess/human/signals.h"

/* Spreads out the small differences: 100 cp is 1, 300 is 2 and 700 is 3. */
static float compress(int centipawns)
{
    return copysignf(log2f(1 + (float)abs(centipawns) / 100), (float)centipawns);
}

NetworkShape review_describe(Decision *decision, int *shortfalls, const Situation *situation,
                             const ChessMoveList *moves)
{
    float probabilities[CHESS_MAX_MOVES], usual = 0, usual_shallow = 0;
    for (int i = 0; i < moves->count; i++)
        probabilities[i] = decision->candidates[i].probability;
    Lookahead lookahead;
    lookahead_take(&lookahead, &situation->position, moves, probabilities);
    int best = lookahead.best;
    for (int i = 0; i < moves->count; i++) {
        usual += probabilities[i] * (float)lookahead.outlooks[i].deep;
        usual_shallow += probabilities[i] * (float)lookahead.outlooks[i].shallow;
    }

    Describer context = {.signals = &decision->context};
    describe_players(&context, situation);
    add_figure(&context, compress(best), -4, 4, 9);
    add_figure(&context, compress(best - (int)usual), 0, 3, 4);
    NetworkShape shape = {.context = end_description(&context)};
    for (int i = 0; i < moves->count; i++) {
        Candidate *candidate = &decision->candidates[i];
        const Outlook *outlook = &lookahead.outlooks[i];
        ChessMove move = moves->moves[i];
        ChessPosition next = chess_position_after(&situation->position, move);
        shortfalls[i] = best > outlook->deep ? best - outlook->deep : 0;
        candidate->prior = logf(candidate->probability);
        candidate->narrow[0].count = candidate->narrow[1].count = 0;
        Describer out = {.signals = &candidate->wide};
        add_figure(&out, candidate->prior, -8, 0, 9);
        add_figure(&out, compress(outlook->deep - best), -3.5F, 1, 19);
        add_figure(&out, compress(outlook->deep - (int)usual), -3, 3, 13);
        add_figure(&out, compress(outlook->shallow - (int)usual_shallow), -3, 3, 13);
        add_figure(&out, compress(outlook->near - outlook->shallow), -3, 3, 13);
        add_figure(&out, compress(outlook->deep - outlook->near), -3, 3, 13);
        add_figure(&out, compress(outlook->deep - lookahead.standing), -3, 4, 8);
        add_fact(&out, outlook->depth, LOOKAHEAD_DEPTH + 1);
        add_fact(&out, (int)chess_move_piece(move), CHESS_PIECE_TYPES);
        add_fact(&out,
                 (chess_move_captured(&situation->position, move) != CHESS_NO_PIECE) * 2 +
                     chess_in_check(&next),
                 4);
        shape.wide = end_description(&out);
    }
    return shape;
}
