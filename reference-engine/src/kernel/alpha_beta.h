/*
 * Alpha-beta below the root. A minimax value does not depend on the order in which moves are tried, so here
 * they are tried in the order that prunes best; only the root needs the contract's order, to break ties.
 */
#ifndef CHESS_KERNEL_ALPHA_BETA_H
#define CHESS_KERNEL_ALPHA_BETA_H

#include "../eval/rich.h"
#include "generate.h"
#include "kernel.h"
#include "play.h"

enum {
    SEARCH_POLL_NODES = 1024,
    KILLER_BONUS = 60
};

typedef struct {
    ChessPosition position;
    int balance; /* the simple evaluation for the side to move, kept up move by move */
    int ply;
} Node;

/* What a move adds to its side's simple evaluation. */
SPECIALIZED int move_gain(const ChessPosition *position, ChessMove move)
{
    ChessColor us = position->side_to_move;
    ChessColor them = chess_opponent(us);
    ChessPieceType piece = chess_move_piece(move);
    ChessSquare to = chess_move_to(move);
    int gain = simple_worth(us, piece, to) - simple_worth(us, piece, chess_move_from(move));

    if (position->by_color[them] & chess_bit(to))
        gain += simple_worth(them, type_at(position, to), to);
    switch (chess_move_kind(move)) {
    case CHESS_MOVE_EN_PASSANT:
        return gain + simple_worth(them, CHESS_PAWN, to - pawn_step(us));
    case CHESS_MOVE_CASTLING:
        return gain + simple_worth(us, CHESS_ROOK, castling_rook_to(move)) -
               simple_worth(us, CHESS_ROOK, castling_rook_from(move));
    case CHESS_MOVE_PROMOTION:
        return gain + simple_worth(us, chess_move_promotion(move), to) - simple_worth(us, CHESS_PAWN, to);
    default:
        return gain;
    }
}

SPECIALIZED Node child_of(const Node *node, ChessMove move)
{
    Node child = {node->position, -(node->balance + move_gain(&node->position, move)), node->ply + 1};
    play(&child.position, node->position.side_to_move, move);
    return child;
}

static int static_value(const SearchRun *run, const Node *node)
{
    if (run->options->evaluation == CHESS_EVAL_SIMPLE)
        return node->balance;
    unsigned without = run->options->without;
    int value =
        without ? rich_evaluation_without(&node->position, without) : rich_evaluation(&node->position);
    return node->position.side_to_move == CHESS_WHITE ? value : -value;
}

static int value_with_no_move(const Node *node)
{
    const ChessPosition *position = &node->position;
    ChessColor us = position->side_to_move;
    bool mated = attackers(position, king_square(position, us), chess_opponent(us), chess_occupied(position));
    return mated ? node->ply - CHESS_MATE : 0;
}

static bool search_stopped(SearchRun *run)
{
    const ChessSearchOptions *options = run->options;
    if (!run->stopped && options->should_stop && run->nodes >= run->next_poll) {
        run->next_poll = run->nodes + SEARCH_POLL_NODES;
        run->stopped = options->should_stop(options->context, run->nodes);
    }
    return run->stopped;
}

/* One ply from the horizon, the simple evaluation of every move is known without playing it. */
static int best_simple_leaf(SearchRun *run, const Node *node, const ChessMoveList *list, int beta)
{
    int best = -SEARCH_INFINITY;
    for (int i = 0; i < list->count && best < beta; i++) {
        int value = node->balance + move_gain(&node->position, list->moves[i]);
        best = value > best ? value : best;
        run->nodes++;
    }
    return best;
}

static void rate_moves(int *promise, const SearchRun *run, const Node *node, const ChessMoveList *list)
{
    const ChessMove *killers = run->killers[node->ply];
    for (int i = 0; i < list->count; i++) {
        ChessMove move = list->moves[i];
        promise[i] = move_gain(&node->position, move);
        promise[i] += move == killers[0] ? KILLER_BONUS : move == killers[1] ? KILLER_BONUS / 2 : 0;
    }
}

/* Brings the most promising of the moves from `first` on to that place. */
static void pick_move(ChessMoveList *list, int *promise, int first)
{
    int best = first;
    for (int i = first + 1; i < list->count; i++)
        best = promise[i] > promise[best] ? i : best;
    ChessMove move = list->moves[best];
    list->moves[best] = list->moves[first];
    list->moves[first] = move;
    promise[best] = promise[first];
}

static void remember_killer(SearchRun *run, int ply, ChessMove move)
{
    ChessMove *killers = run->killers[ply];
    if (killers[0] != move) {
        killers[1] = killers[0];
        killers[0] = move;
    }
}

static int alpha_beta(SearchRun *run, const Node *node, int depth, int alpha, int beta)
{
    run->nodes++;
    if (depth == 0)
        return static_value(run, node);
    if (search_stopped(run))
        return 0;
    /* No mate from here can be nearer than one that is already known. */
    if (alpha >= CHESS_MATE - node->ply - 1)
        return alpha;
    if (beta <= node->ply - CHESS_MATE)
        return beta;

    ChessMoveList list;
    list_legal_moves(&list, &node->position);
    if (list.count <= 0)
        return value_with_no_move(node);
    if (depth == 1 && run->options->evaluation == CHESS_EVAL_SIMPLE)
        return best_simple_leaf(run, node, &list, beta);

    int promise[CHESS_MAX_MOVES];
    rate_moves(promise, run, node, &list);
    int best = -SEARCH_INFINITY;
    for (int i = 0; i < list.count; i++) {
        if (depth > 1 || i < 3)
            pick_move(&list, promise, i);
        Node child = child_of(node, list.moves[i]);
        int value = -alpha_beta(run, &child, depth - 1, -beta, -(best > alpha ? best : alpha));
        best = value > best ? value : best;
        if (best >= beta) {
            remember_killer(run, node->ply, list.moves[i]);
            break;
        }
    }
    return best;
}

static int search_root_move(SearchRun *run, const ChessPosition *position, ChessMove move, int depth,
                            int alpha, int beta)
{
    int balance = chess_evaluate(position, CHESS_EVAL_SIMPLE);
    Node root = {*position, position->side_to_move == CHESS_WHITE ? balance : -balance, 0};
    Node child = child_of(&root, move);
    return -alpha_beta(run, &child, depth - 1, -beta, -alpha);
}

#endif
