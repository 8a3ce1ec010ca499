#include "chess/human/lookahead.h"

#include "chess/human/search.h"
#include "chess/human/signals.h"

#include <math.h>

enum {
    NODES = 5400,      /* for all moves; it sets the time that a move takes */
    FIRST_NODES = 200, /* that any move may take for its captures, even past NODES */
    HEAD_START = 20,   /* counted as spent on each move, so that an unlikely one may get no more */
    WINDOW = 1000,     /* a score further below the root's, or twice as far above, is only a bound */
    FIRST_REACH = 40,  /* of the window around a move's last score */
    NEAR_DEPTH = 2,
    BELIEVED_DEPTH = 3
};

/* Tries a narrow window around the last score, and wider ones on the side that the score has gone to. */
static int score_near(Searcher *searcher, ChessMove move, int depth, int score, int reach)
{
    int least = searcher->worths.standing - WINDOW, most = searcher->worths.standing + 2 * WINDOW;
    bool may_rise = true, may_fall = true;
    for (; may_rise || may_fall; reach *= 4) {
        int low = clamp(score - (may_fall ? reach : 1), least, most - 1);
        int high = clamp(score + (may_rise ? reach : 1), least + 1, most);
        score = clamp(searcher_score(searcher, move, depth, low, high), least, most);
        may_fall &= score <= low && score > least && searcher->nodes_left >= 0;
        may_rise &= score >= high && score < most && searcher->nodes_left >= 0;
    }
    return score;
}

static int best_of(const Lookahead *lookahead, int count, const float *probabilities)
{
    int best = lookahead->standing - WINDOW;
    for (int i = 0; i < count; i++) {
        const Outlook *outlook = &lookahead->outlooks[i];
        if (outlook->deep > best &&
            (outlook->depth >= BELIEVED_DEPTH || probabilities[i] * (float)count >= 0.99F))
            best = outlook->deep;
    }
    return best;
}

/* The move that has had the fewest nodes for its share, which shrinks as it is faulted; or -1. */
static int neediest(const Lookahead *lookahead, int count, const float *shares)
{
    int found = -1;
    float greatest = 0;
    for (int i = 0; i < count; i++) {
        const Outlook *outlook = &lookahead->outlooks[i];
        int fault = clamp(lookahead->best - outlook->deep - 50, 0, 250);
        float need = shares[i] / (float)((16 + fault) * (outlook->nodes + HEAD_START));
        if (need > greatest && outlook->depth < LOOKAHEAD_DEPTH) {
            greatest = need;
            found = i;
        }
    }
    return found;
}

void lookahead_take(Lookahead *out, const ChessPosition *position, const ChessMoveList *moves,
                    const float *probabilities)
{
    Searcher searcher;
    searcher_start(&searcher, position);
    out->standing = searcher.worths.standing;
    float shares[CHESS_MAX_MOVES];
    int nodes_left = NODES;
    for (int i = 0; i < moves->count; i++) {
        shares[i] = powf(probabilities[i], 0.7F);
        searcher.nodes_left = FIRST_NODES;
        int score = score_near(&searcher, moves->moves[i], 0, out->standing, 2 * WINDOW);
        out->outlooks[i] = (Outlook){score, score, score, 0, FIRST_NODES - searcher.nodes_left};
        nodes_left -= out->outlooks[i].nodes;
    }
    searcher.nodes_left = nodes_left;
    for (;;) {
        out->best = best_of(out, moves->count, probabilities);
        int i = neediest(out, moves->count, shares), before = searcher.nodes_left;
        /* A further ply costs about as much as all before it. */
        if (i < 0 || out->outlooks[i].nodes > before)
            return;
        Outlook *outlook = &out->outlooks[i];
        int depth = outlook->depth + 1;
        int score = score_near(&searcher, moves->moves[i], depth, outlook->deep,
                               depth > 1 ? FIRST_REACH : 3 * WINDOW);
        if (searcher.nodes_left < 0)
            return;
        *outlook = (Outlook){outlook->shallow, depth <= NEAR_DEPTH ? score : outlook->near, score, depth,
                             outlook->nodes + before - searcher.nodes_left};
    }
}
