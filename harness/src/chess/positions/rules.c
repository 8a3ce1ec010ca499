#include "chess/positions/rules.h"

#include "base/str.h"

#include <stdlib.h>

static const ChessBitboard corners = 0x8100000000000081;

static const struct {
    const char *name;
    const char *objection; /* to a move that breaks it */
} rules[RULE_COUNT] = {
    [RULE_CHECK] = {"check", NULL},
    [RULE_DOUBLE_CHECK] = {"double check", NULL},
    [RULE_CHECK_IGNORED] = {"move that ignores a check", "the king would stay in check"},
    [RULE_CHECKMATE] = {"checkmate", NULL},
    [RULE_STALEMATE] = {"stalemate", NULL},
    [RULE_KING_INTO_CHECK] = {"king steps into check", "the king would be in check"},
    [RULE_KING_ALONG_RAY] = {"king retreats along a check", "the king would be in check, on the same line"},
    [RULE_PIN] = {"pinned piece", "the piece is pinned"},
    [RULE_ALONG_PIN] = {"move along a pin", NULL},
    [RULE_DOUBLE_PUSH] = {"double push", NULL},
    [RULE_DOUBLE_PUSH_BLOCKED] = {"double push blocked", NULL},
    [RULE_EN_PASSANT] = {"en passant", NULL},
    [RULE_EN_PASSANT_IN_CHECK] = {"en passant answers a check", NULL},
    [RULE_EN_PASSANT_PIN] = {"en passant leaves a check", "en passant would leave the king in check"},
    [RULE_EN_PASSANT_RANK_PIN] = {"en passant opens the rank",
                                  "en passant takes two pawns off the king's rank, and exposes it"},
    [RULE_KINGSIDE] = {"castling kingside", NULL},
    [RULE_QUEENSIDE] = {"castling queenside", NULL},
    [RULE_CASTLING_BLOCKED] = {"castling blocked", "castling with a piece in the way"},
    [RULE_CASTLING_OUT_OF_CHECK] = {"castling out of check", "castling out of check"},
    [RULE_CASTLING_THROUGH_ATTACK] = {"castling through an attack", "castling through an attacked square"},
    [RULE_CASTLING_INTO_CHECK] = {"castling into check", "castling into check"},
    [RULE_CASTLING_PAST_ATTACK] = {"castling with the rook's path attacked", NULL},
    [RULE_ROOK_CAPTURED] = {"capture of a rook that may castle", NULL},
    [RULE_PROMOTION] = {"promotion", NULL},
    [RULE_PROMOTION_CAPTURE] = {"promotion by capture", NULL},
    [RULE_PROMOTION_CORNER] = {"promotion in a corner", NULL},
};

const char *rule_name(GameRule rule)
{
    return rules[rule].name;
}

static GameRuleSet only_if(bool holds, GameRule rule)
{
    return holds ? 1U << rule : 0;
}

static bool is_attacked(const ChessPosition *position, ChessSquare square)
{
    return chess_attackers(position, square, chess_opponent(position->side_to_move)) != 0;
}

static ChessSquare castling_rook(ChessColor color, bool is_kingside)
{
    return chess_relative_square(color, is_kingside ? 7 : 0);
}

static bool has_right(const ChessPosition *position, ChessColor color, bool is_kingside)
{
    unsigned white_right = is_kingside ? CHESS_WHITE_KINGSIDE : CHESS_WHITE_QUEENSIDE;
    return (position->castling & (color == CHESS_WHITE ? white_right : white_right << 2)) != 0;
}

bool rules_move_ends_right(const ChessPosition *position, ChessMove move)
{
    return position->castling && chess_position_after(position, move).castling != position->castling;
}

/* For a move that is pseudo-legal and not legal. */
static GameRule broken_rule(const ChessPosition *position, ChessMove move)
{
    ChessSquare from = chess_move_from(move), to = chess_move_to(move);
    ChessColor us = position->side_to_move;
    if (chess_move_kind(move) == CHESS_MOVE_CASTLING) {
        if (chess_in_check(position))
            return RULE_CASTLING_OUT_OF_CHECK;
        return is_attacked(position, (from + to) / 2) ? RULE_CASTLING_THROUGH_ATTACK
                                                      : RULE_CASTLING_INTO_CHECK;
    }
    if (chess_move_piece(move) == CHESS_KING)
        return is_attacked(position, to) ? RULE_KING_INTO_CHECK : RULE_KING_ALONG_RAY;
    if (chess_move_kind(move) == CHESS_MOVE_EN_PASSANT) {
        bool shares_rank = chess_rank_of(chess_king_square(position, us)) == chess_rank_of(from);
        return shares_rank && !chess_in_check(position) ? RULE_EN_PASSANT_RANK_PIN : RULE_EN_PASSANT_PIN;
    }
    return chess_pinned(position, us) & chess_bit(from) ? RULE_PIN : RULE_CHECK_IGNORED;
}

static GameRuleSet castling_rules(const ChessPosition *position, ChessMove move)
{
    bool is_kingside = chess_move_to(move) > chess_move_from(move);
    ChessSquare rook = castling_rook(position->side_to_move, is_kingside);
    bool passes_attack = is_attacked(position, rook) || (!is_kingside && is_attacked(position, rook + 1));
    return only_if(true, is_kingside ? RULE_KINGSIDE : RULE_QUEENSIDE) |
           only_if(passes_attack, RULE_CASTLING_PAST_ATTACK);
}

static GameRuleSet legal_move_rules(const ChessPosition *position, ChessMove move)
{
    ChessMoveKind kind = chess_move_kind(move);
    ChessSquare to = chess_move_to(move);
    bool is_capture = chess_occupied(position) & chess_bit(to), in_corner = corners & chess_bit(to);
    bool takes_right = is_capture && in_corner &&
                       chess_piece_at(position, to).color == (to < 8 ? CHESS_WHITE : CHESS_BLACK) &&
                       has_right(position, chess_opponent(position->side_to_move), chess_file_of(to) == 7);
    if (kind == CHESS_MOVE_CASTLING)
        return castling_rules(position, move);
    if (kind == CHESS_MOVE_EN_PASSANT)
        return only_if(true, RULE_EN_PASSANT) | only_if(chess_in_check(position), RULE_EN_PASSANT_IN_CHECK);
    GameRuleSet set =
        only_if(takes_right, RULE_ROOK_CAPTURED) | only_if(kind == CHESS_MOVE_DOUBLE_PUSH, RULE_DOUBLE_PUSH);
    if (kind == CHESS_MOVE_PROMOTION)
        set |= only_if(true, RULE_PROMOTION) | only_if(is_capture, RULE_PROMOTION_CAPTURE) |
               only_if(in_corner, RULE_PROMOTION_CORNER);
    return set;
}

static GameRuleSet blocked_rules(const ChessPosition *position)
{
    ChessColor us = position->side_to_move;
    ChessBitboard occupied = chess_occupied(position), pawns = chess_pieces(position, us, CHESS_PAWN);
    ChessBitboard leapers = us == CHESS_WHITE
                                ? (pawns & 0xff00) & occupied >> 8 & ~(occupied >> 16)
                                : (pawns & 0xff000000000000) & occupied << 8 & ~(occupied << 16);
    GameRuleSet set = only_if(leapers != 0, RULE_DOUBLE_PUSH_BLOCKED);
    for (int side = 0; side < 2; side++) {
        ChessBitboard path = chess_between(chess_king_square(position, us), castling_rook(us, side));
        set |= only_if(has_right(position, us, side) && path & occupied, RULE_CASTLING_BLOCKED);
    }
    return set;
}

GameRuleSet rules_exercised(const ChessPosition *position)
{
    ChessMoveList legal, pseudo;
    chess_legal_moves(&legal, position);
    chess_pseudo_legal_moves(&pseudo, position);
    int checkers = chess_count_squares(chess_checkers(position, position->side_to_move));
    ChessBitboard pinned = chess_pinned(position, position->side_to_move);
    GameRuleSet set = blocked_rules(position) | only_if(checkers > 0, RULE_CHECK) |
                      only_if(checkers > 1, RULE_DOUBLE_CHECK) |
                      only_if(legal.count == 0, checkers > 0 ? RULE_CHECKMATE : RULE_STALEMATE);
    for (int i = 0; i < legal.count; i++) {
        set |= legal_move_rules(position, legal.moves[i]) |
               only_if(pinned & chess_bit(chess_move_from(legal.moves[i])), RULE_ALONG_PIN);
    }
    for (int i = 0; pseudo.count > legal.count && i < pseudo.count; i++) {
        if (!chess_move_list_contains(&legal, pseudo.moves[i]))
            set |= only_if(true, broken_rule(position, pseudo.moves[i]));
    }
    return set;
}

const char *rules_describe_sort(ChessMove move)
{
    static const char *const by_kind[] = {[CHESS_MOVE_DOUBLE_PUSH] = "a double push",
                                          [CHESS_MOVE_EN_PASSANT] = "en passant",
                                          [CHESS_MOVE_CASTLING] = "castling",
                                          [CHESS_MOVE_PROMOTION] = "a promotion"};
    static const char *const by_piece[] = {"a pawn move", "a knight move", "a bishop move",
                                           "a rook move", "a queen move",  "a king move"};
    ChessMoveKind kind = chess_move_kind(move);
    return kind == CHESS_MOVE_NORMAL ? by_piece[chess_move_piece(move)] : by_kind[kind];
}

const char *rules_describe_legal(const ChessPosition *position, ChessMove move)
{
    ChessMoveKind kind = chess_move_kind(move);
    if (chess_pinned(position, position->side_to_move) & chess_bit(chess_move_from(move)))
        return "a pinned piece may move along its pin";
    if (kind != CHESS_MOVE_EN_PASSANT && chess_move_piece(move) != CHESS_KING && chess_in_check(position))
        return "it answers the check";
    return rules_describe_sort(move);
}

static const char *describe_impossible(const ChessPosition *position, ChessSquare from, ChessSquare to)
{
    ChessColor us = position->side_to_move;
    ChessPiece piece = chess_piece_at(position, from), target = chess_piece_at(position, to);
    if (piece.type == CHESS_NO_PIECE || piece.color != us)
        return "the side to move has no piece there";
    if (piece.type == CHESS_KING && from == chess_relative_square(us, 4) && abs(to - from) == 2)
        return has_right(position, us, to > from) ? rules[RULE_CASTLING_BLOCKED].objection
                                                  : "castling without the right";
    if (target.type != CHESS_NO_PIECE && target.color == us)
        return "a friendly piece stands there";
    if (piece.type != CHESS_PAWN)
        return chess_piece_attacks(piece, from, 0) & chess_bit(to) ? "a piece is in the way"
                                                                   : "the piece does not move that way";
    if (chess_piece_attacks(piece, from, 0) & chess_bit(to))
        return "there is nothing to capture";
    int step = chess_relative_square(us, to) - chess_relative_square(us, from);
    bool is_at_home = chess_rank_of(chess_relative_square(us, from)) == 1;
    return step == 8 || (step == 16 && is_at_home) ? "the pawn is blocked" : "a pawn does not move that way";
}

const char *rules_describe_illegal(const ChessPosition *position, const char *text)
{
    ChessSquare from = chess_square_parse(text), to = chess_square_parse(text + 2);
    ChessMoveList legal, pseudo;
    chess_legal_moves(&legal, position);
    chess_pseudo_legal_moves(&pseudo, position);
    const char *objection = NULL;
    for (int i = 0; i < pseudo.count; i++) {
        ChessMove move = pseudo.moves[i];
        char spelt[CHESS_MOVE_TEXT_SIZE];
        if (chess_move_from(move) != from || chess_move_to(move) != to)
            continue;
        if (!chess_move_list_contains(&legal, move))
            return rules[broken_rule(position, move)].objection;
        if (str_equal(chess_move_format(spelt, move), text))
            return "listed twice";
        objection = chess_move_kind(move) == CHESS_MOVE_PROMOTION
                        ? "a pawn must promote, to a queen, rook, bishop or knight"
                        : "only a pawn on its last rank promotes";
    }
    return objection ? objection : describe_impossible(position, from, to);
}
