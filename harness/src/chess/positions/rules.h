/* The rules of chess by name: which ones a position puts to work, and which one decides a move. */
#ifndef PLYBENCH_CHESS_POSITIONS_RULES_H
#define PLYBENCH_CHESS_POSITIONS_RULES_H

#include "chess/chess.h"

typedef enum {
    RULE_CHECK,
    RULE_DOUBLE_CHECK,
    RULE_CHECK_IGNORED,
    RULE_CHECKMATE,
    RULE_STALEMATE,
    RULE_KING_INTO_CHECK,
    RULE_KING_ALONG_RAY,
    RULE_PIN,
    RULE_ALONG_PIN,
    RULE_DOUBLE_PUSH,
    RULE_DOUBLE_PUSH_BLOCKED,
    RULE_EN_PASSANT,
    RULE_EN_PASSANT_IN_CHECK,
    RULE_EN_PASSANT_PIN,
    RULE_EN_PASSANT_RANK_PIN,
    RULE_KINGSIDE,
    RULE_QUEENSIDE,
    RULE_CASTLING_BLOCKED,
    RULE_CASTLING_OUT_OF_CHECK,
    RULE_CASTLING_THROUGH_ATTACK,
    RULE_CASTLING_INTO_CHECK,
    RULE_CASTLING_PAST_ATTACK,
    RULE_ROOK_CAPTURED,
    RULE_PROMOTION,
    RULE_PROMOTION_CAPTURE,
    RULE_PROMOTION_CORNER,
    RULE_COUNT
} GameRule;

/* Bit r stands for rule r. */
typedef uint32_t GameRuleSet;

const char *rule_name(GameRule rule);
GameRuleSet rules_exercised(const ChessPosition *position);

/* What sort of move it is, as "en passant". This and the next two are static strings. */
const char *rules_describe_sort(ChessMove move);
/* The same, unless a pin or a check makes the move special. */
const char *rules_describe_legal(const ChessPosition *position, ChessMove move);
/* Why `text`, which starts with two squares, is not among the legal moves. */
const char *rules_describe_illegal(const ChessPosition *position, const char *text);

/* Whether the move takes a right to castle from either side. */
bool rules_move_ends_right(const ChessPosition *position, ChessMove move);

#endif
