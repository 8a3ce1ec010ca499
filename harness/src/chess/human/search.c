/*
 * The reference's search is the contract's: it stops in the middle of an exchange, and prunes nothing that
 * could change a value. This one has a few hundred positions for a move, so it does the opposite.
 */
#include "chess/human/search.h"

#include "chess/attacks.h"
#include "chess/movegen.h"

#include <string.h>

enum {
    MARGIN = 40,        /* of doubt about what a move gains */
    GAIN_PER_PLY = 110, /* the most that quiet play is taken to gain */
    SHALLOW = 3,        /* the greatest depth at which that is relied on */
    FIRST = 1 << 20,    /* in the order of moves */
    SUCCESS = 1000,
    FAILURE = -200,
    FOR_A_CHECK = 200,
    FOR_FLEEING_A_PAWN = 300,
    LISTING_NODES = 2 /* what listing all moves costs, where a position costs 1 */
};

typedef struct {
    ChessPosition position;
    int standing; /* the mover's score with no search */
    int ply;
} Node;

/* Each try is a move under its place in the order, so that the largest is the best. */
typedef struct {
    int64_t items[CHESS_MAX_MOVES];
    int count;
    bool lacks_some;
    ChessBitboard checks[CHESS_PIECE_TYPES]; /* the squares from which each kind of man would check */
} Tries;

static int64_t try_of(ChessMove move, int order)
{
    return order * (INT64_C(1) << 32) + move;
}

static ChessMove take_best(Tries *tries)
{
    int64_t best = tries->items[--tries->count];
    for (int i = 0; i < tries->count; i++) {
        int64_t other = tries->items[i];
        tries->items[i] = other > best ? best : other;
        best = other > best ? other : best;
    }
    return (ChessMove)best;
}

static bool is_quiet(const ChessPosition *position, ChessMove move)
{
    return !(chess_occupied(position) & chess_bit(chess_move_to(move))) &&
           chess_move_kind(move) != CHESS_MOVE_PROMOTION && chess_move_kind(move) != CHESS_MOVE_EN_PASSANT;
}

/* Captures are tried with the dearest victim and the cheapest taker first. */
static int loud_order(ChessMove move, int gain)
{
    return FIRST / 2 + 8 * gain - 64 * (int)chess_move_piece(move);
}

static void step_to(Node *out, const Node *node, ChessMove move, int gain)
{
    out->position = node->position;
    out->standing = -node->standing - gain;
    out->ply = node->ply + 1;
    chess_make_move(&out->position, move);
}

/* Whether the captures on the move's square cost its player more than it has `taken`. */
static bool loses_material(const Node *after, ChessMove move, int taken)
{
    ChessPieceType piece = chess_move_piece(move);
    return piece != CHESS_KING && 100 * worth_in_pawns(piece) > taken + MARGIN &&
           100 * exchange_profit(&after->position, chess_move_to(move), piece, after->position.side_to_move) >
               taken + MARGIN;
}

/* Lists the answers to a check, or else the captures and promotions that could gain more than `needed`. */
static void list_captures(Tries *out, const Worths *worths, const ChessPosition *position, bool in_check,
                          int needed)
{
    ChessMoveList legal;
    if (in_check) {
        chess_legal_moves(&legal, position);
    } else {
        ChessBitboard victims = 0;
        for (ChessPieceType type = CHESS_PAWN; type < CHESS_KING; type++)
            victims |=
                OFFICER_PERCENT * worth_in_pawns(type) + 2 * MARGIN > needed ? position->by_type[type] : 0;
        chess_legal_captures(&legal, position, victims);
    }
    out->count = 0;
    for (int i = 0; i < legal.count; i++) {
        ChessMove move = legal.moves[i];
        int gain = gain_of(worths, position, move);
        out->items[out->count] = try_of(move, loud_order(move, gain));
        out->count += in_check || (gain + MARGIN > needed && chess_move_promotion(move) >= CHESS_QUEEN);
    }
}

static int search_captures(Searcher *searcher, const Node *node, int alpha, int beta)
{
    if (--searcher->nodes_left < 0 || node->ply == SEARCH_PLIES)
        return node->standing;
    bool in_check = chess_in_check(&node->position);
    int best = in_check ? node->ply - SEARCH_MATE : node->standing;
    if (best >= beta)
        return best;
    alpha = best > alpha ? best : alpha;
    Tries tries;
    list_captures(&tries, &searcher->worths, &node->position, in_check, alpha - node->standing);
    /* A capture that is not tried may come near to alpha. */
    best = in_check ? best : alpha;
    while (tries.count > 0 && best < beta) {
        ChessMove move = take_best(&tries);
        int gain = gain_of(&searcher->worths, &node->position, move);
        if (in_check ? best > -SEARCH_MATE / 2 && is_quiet(&node->position, move)
                     : node->standing + gain + MARGIN <= alpha)
            continue;
        Node next;
        step_to(&next, node, move, gain);
        if (!in_check && loses_material(&next, move, gain))
            continue;
        int value = -search_captures(searcher, &next, -beta, -alpha);
        best = value > best ? value : best;
        alpha = best > alpha ? best : alpha;
        if (searcher->nodes_left < 0)
            break;
    }
    return best;
}

/* Lists the hint, the checks, and the moves that could gain more than `needed`. */
static void list_moves(Tries *out, const Searcher *searcher, const Node *node, ChessMove hint, int needed)
{
    const ChessPosition *position = &node->position;
    ChessColor us = position->side_to_move, them = chess_opponent(us);
    ChessMoveList legal;
    chess_legal_moves(&legal, position);
    ChessSquare king = chess_first_square(chess_pieces(position, them, CHESS_KING));
    for (ChessPieceType type = CHESS_PAWN; type < CHESS_QUEEN; type++)
        out->checks[type] = chess_piece_attacks((ChessPiece){type, them}, king, chess_occupied(position));
    out->checks[CHESS_QUEEN] = out->checks[CHESS_BISHOP] | out->checks[CHESS_ROOK];
    out->checks[CHESS_KING] = 0;
    ChessBitboard pawns = chess_pieces(position, them, CHESS_PAWN);
    ChessBitboard guarded = beside(us == CHESS_WHITE ? pawns >> 8 : pawns << 8);
    const ChessMove *refutations = searcher->refutations[node->ply];
    int count = 0;
    for (int i = 0; i < legal.count; i++) {
        ChessMove move = legal.moves[i];
        ChessSquare to = chess_move_to(move), from = chess_move_from(move);
        ChessPieceType piece = chess_move_piece(move);
        int may_check = (int)(out->checks[piece] >> to & 1);
        int flees = (piece != CHESS_PAWN) * ((int)(guarded >> from & 1) - (int)(guarded >> to & 1));
        int gain = searcher->worths.of[us][piece][to] - searcher->worths.of[us][piece][from];
        int order =
            gain + may_check * FOR_A_CHECK + flees * FOR_FLEEING_A_PAWN + searcher->successes[us][piece][to];
        if (!is_quiet(position, move)) {
            gain = gain_of(&searcher->worths, position, move) + MARGIN;
            order = loud_order(move, gain);
        }
        order += (move == hint) * FIRST + (move == refutations[0] || move == refutations[1]) * (FIRST / 4);
        out->items[count] = try_of(move, order);
        count += may_check | (gain > needed) | (move == hint);
    }
    out->count = count;
    out->lacks_some = count < legal.count;
}

static void learn_order(Searcher *searcher, const Node *node, ChessMove quiet, int depth, bool has_refuted)
{
    int *success =
        &searcher->successes[node->position.side_to_move][chess_move_piece(quiet)][chess_move_to(quiet)];
    *success += ((has_refuted ? SUCCESS : FAILURE) - *success) * depth / 32;
    ChessMove *refutations = searcher->refutations[node->ply];
    if (has_refuted && refutations[0] != quiet) {
        refutations[1] = refutations[0];
        refutations[0] = quiet;
    }
}

static int search(Searcher *searcher, const Node *node, int depth, int alpha, int beta);

/* A later move is first only asked whether it is better, and an unpromising one is asked in `less` depth. */
static int search_later_move(Searcher *searcher, const Node *next, int depth, int less, int alpha, int beta)
{
    int value = alpha + 1, least_depth = depth - less > 1 ? depth - less : 1;
    if (least_depth < depth)
        value = -search(searcher, next, least_depth, -alpha - 1, -alpha);
    if (value > alpha)
        value = -search(searcher, next, depth, -alpha - 1, -alpha);
    return value > alpha && value < beta ? -search(searcher, next, depth, -beta, -alpha) : value;
}

/* `move` comes as a hint, and leaves as the best move if one has raised alpha. */
static int search_moves(ChessMove *move, Searcher *searcher, const Node *node, bool in_check, int depth,
                        int alpha, int beta)
{
    ChessMove hint = *move;
    bool is_narrow = beta == alpha + 1;
    Tries tries;
    searcher->nodes_left -= LISTING_NODES;
    list_moves(&tries, searcher, node, hint,
               in_check || depth > SHALLOW ? -FIRST : alpha - node->standing - (depth - 1) * GAIN_PER_PLY);
    if (tries.count == 0 && !tries.lacks_some)
        return in_check ? node->ply - SEARCH_MATE : 0;
    int best = tries.lacks_some ? alpha : -SEARCH_MATE;
    for (int tried = 0; tries.count > 0 && best < beta && searcher->nodes_left >= 0;) {
        ChessMove try = take_best(&tries);
        bool may_check = tries.checks[chess_move_piece(try)] & chess_bit(chess_move_to(try));
        bool takes_nothing = is_quiet(&node->position, try), is_dull = takes_nothing && !may_check;
        bool is_optional = !in_check && try != hint, may_skip = is_optional && best > -SEARCH_MATE / 2;
        if (may_skip && is_dull && is_narrow && tried >= 2 + depth * depth / 2)
            break;
        int gain = gain_of(&searcher->worths, &node->position, try);
        Node next;
        step_to(&next, node, try, gain);
        bool is_loss = is_optional && loses_material(&next, try, takes_nothing ? 0 : gain);
        if (may_skip && is_loss && depth <= (is_dull ? SHALLOW : 1))
            continue;
        int left = depth - 1 + (may_check && !is_loss && node->ply < SEARCH_PLIES / 2);
        int less = is_optional && (is_dull || is_loss) ? 1 + (tried >= 6) + (depth >= 6 && tried >= 4) : 0;
        int value = tried++ == 0 ? -search(searcher, &next, left, -beta, -alpha)
                                 : search_later_move(searcher, &next, left, less, alpha, beta);
        if (takes_nothing)
            learn_order(searcher, node, try, depth, value >= beta);
        best = value > best ? value : best;
        if (value > alpha) {
            alpha = value;
            *move = try;
        }
    }
    return best;
}

/* If passing holds, so will some move, unless there are only pawns to move. */
static bool passing_holds(Searcher *searcher, const Node *node, int depth, int beta)
{
    const ChessPosition *position = &node->position;
    if (!(position->by_color[position->side_to_move] &
          ~(position->by_type[CHESS_PAWN] | position->by_type[CHESS_KING])))
        return false;
    Node passed = {*position, -node->standing, node->ply + 1};
    passed.position.side_to_move = chess_opponent(position->side_to_move);
    passed.position.en_passant = CHESS_NO_SQUARE;
    return -search(searcher, &passed, depth - 3 - depth / 4, -beta, 1 - beta) >= beta;
}

/* Cheaper than chess_repetition_key(), and blind to castling and en passant. */
static uint64_t key_of(const ChessPosition *position)
{
    const uint64_t odd = UINT64_C(0x9e3779b97f4a7c15);
    uint64_t key = position->by_color[CHESS_WHITE] * odd + position->side_to_move;
    for (ChessPieceType type = CHESS_PAWN; type <= CHESS_KING; type++)
        key = ((key >> 29 | key << 35) ^ position->by_type[type]) * odd;
    return key ^ key >> 32;
}

static int search(Searcher *searcher, const Node *node, int depth, int alpha, int beta)
{
    if (depth <= 0 || node->ply == SEARCH_PLIES || searcher->nodes_left <= 0)
        return search_captures(searcher, node, alpha, beta);
    searcher->nodes_left--;
    uint64_t key = key_of(&node->position);
    Remembered *slot = &searcher->table[(key >> 40) % SEARCH_TABLE_SIZE];
    ChessMove move = CHESS_NO_MOVE;
    if (slot->key == (uint32_t)key) {
        if (slot->depth >= depth && slot->least >= beta)
            return slot->least;
        if (slot->depth >= depth && (slot->most <= alpha || slot->most == slot->least))
            return slot->most;
        move = slot->move;
    }
    bool in_check = chess_in_check(&node->position);
    if (!in_check && beta == alpha + 1 && node->standing >= beta) {
        if (depth <= SHALLOW && node->standing - depth * GAIN_PER_PLY >= beta)
            return node->standing - depth * GAIN_PER_PLY;
        if (passing_holds(searcher, node, depth, beta))
            return beta;
    }
    /* A position with no hint has not mattered so far. */
    depth -= move == CHESS_NO_MOVE && depth >= SHALLOW;
    int best = search_moves(&move, searcher, node, in_check, depth, alpha, beta);
    if (searcher->nodes_left >= 0)
        *slot = (Remembered){(uint32_t)key, move, (int16_t)(best > alpha ? best : INT16_MIN),
                             (int16_t)(best < beta ? best : INT16_MAX), (int16_t)depth};
    return best;
}

void searcher_start(Searcher *out, const ChessPosition *position)
{
    memset(out, 0, sizeof *out);
    out->root = *position;
    worths_take(&out->worths, position);
}

int searcher_score(Searcher *searcher, ChessMove move, int depth, int low, int high)
{
    Node root = {searcher->root, searcher->worths.standing, -1}, next;
    step_to(&next, &root, move, gain_of(&searcher->worths, &root.position, move));
    return -search(searcher, &next, depth, -high, -low);
}
