#include "chess/validate/faults/causes.h"

#include <stdio.h>
#include <stdlib.h>

typedef enum {
    ROUND_TO_ZERO,
    ROUND_DOWN,
    ROUND_TO_NEAREST
} Rounding;

/* All zero is no mistake. */
typedef struct {
    bool scores_for_mover;
    bool scores_for_black;
    Rounding rounding;
    unsigned flipped_colors; /* bit c: colour c reads these tables upside down */
    unsigned flipped_types;
    bool spares_endgame;
    int value_errors[CHESS_PIECE_TYPES];
    ChessPieceType
        entry_type; /* one middlegame entry, at its square as White sees it, is off by entry_error */
    ChessSquare entry_square;
    int entry_error;
} Mistake;

enum {
    BOTH_COLORS = 3,
    LARGEST_ERROR = 10000,
    ALL_TYPES = (1 << CHESS_PIECE_TYPES) - 1
};

static int floor_divide(int number, int divisor)
{
    return number / divisor - (number % divisor < 0);
}

static ChessScore piece_errors(const Mistake *mistake, const ChessPosition *position)
{
    ChessScore sum = {0, 0};
    for (ChessBitboard left = chess_occupied(position); left;) {
        ChessSquare square = chess_pop_square(&left);
        ChessPiece piece = chess_piece_at(position, square);
        bool is_flipped = mistake->flipped_colors >> piece.color & mistake->flipped_types >> piece.type & 1;
        ChessScore right = chess_piece_square(piece, square);
        ChessScore read = chess_piece_square(piece, is_flipped ? square ^ 56 : square);
        int sign = piece.color == CHESS_WHITE ? 1 : -1, value_error = mistake->value_errors[piece.type];
        if (piece.type == mistake->entry_type &&
            chess_relative_square(piece.color, square) == mistake->entry_square)
            read.mg += mistake->entry_error;
        sum.mg += sign * (value_error + read.mg - right.mg);
        sum.eg += sign * (value_error + (mistake->spares_endgame ? 0 : read.eg - right.eg));
    }
    return sum;
}

static int blend(const Mistake *mistake, const ChessPosition *position, ChessScore sum)
{
    ChessTerms terms;
    chess_terms(&terms, position);
    for (int term = 0; term < CHESS_TERM_COUNT; term++) {
        sum.mg += terms.total[term].mg;
        sum.eg += terms.total[term].eg;
    }
    if (mistake->rounding == ROUND_TO_ZERO)
        return chess_taper(sum, terms.phase);
    int weighted = sum.mg * terms.phase + sum.eg * (CHESS_FULL_PHASE - terms.phase);
    return floor_divide(weighted + (mistake->rounding == ROUND_DOWN ? 0 : CHESS_FULL_PHASE / 2),
                        CHESS_FULL_PHASE);
}

static int score_with(const Mistake *mistake, const ChessPosition *position, ChessEvaluation evaluation)
{
    ChessScore errors = piece_errors(mistake, position);
    int score = evaluation == CHESS_EVAL_RICH ? blend(mistake, position, errors)
                                              : chess_evaluate(position, evaluation) + errors.mg;
    bool is_negated =
        mistake->scores_for_black || (mistake->scores_for_mover && position->side_to_move == CHESS_BLACK);
    return is_negated ? -score : score;
}

static bool explains(const Mistake *mistake, const ScoreLog *log, ChessEvaluation evaluation)
{
    for (size_t i = 0; i < log->count; i++) {
        if (score_with(mistake, &log->items[i].position, evaluation) != log->items[i].score)
            return false;
    }
    return true;
}

static bool find_flipped_tables(Cause *out, const ScoreLog *log, ChessEvaluation evaluation)
{
    static const char *const readers[] = {NULL, "for White", "for Black", "for both colours"};
    for (int variant = 0; variant < 2 * 3 * (CHESS_PIECE_TYPES + 1); variant++) {
        unsigned colors = BOTH_COLORS - (unsigned)variant / 2 % 3;
        int type = variant / 6 - 1;
        Mistake mistake = {.flipped_colors = colors,
                           .flipped_types = type < 0 ? ALL_TYPES : 1U << type,
                           .spares_endgame = variant % 2};
        if (explains(&mistake, log, evaluation)) {
            snprintf(out->text, sizeof out->text, "the %s %s read upside down %s",
                     type < 0 ? "piece-square" : chess_piece_name((ChessPieceType)type),
                     type < 0 ? "tables are" : "table is", readers[colors]);
            out->term = chess_term_name(CHESS_TERM_PST);
            return true;
        }
    }
    return false;
}

/* How many times the `unit` mistake the first wrong score is off by. */
static int implied_error(const Mistake *unit, const ScoreLog *log, ChessEvaluation evaluation)
{
    for (size_t i = 0; i < log->count; i++) {
        const ChessPosition *position = &log->items[i].position;
        int difference = log->items[i].score - chess_evaluate(position, evaluation);
        if (difference == 0)
            continue;
        int effect = piece_errors(unit, position).mg;
        return effect != 0 && abs(difference) < LARGEST_ERROR ? difference / effect : 0;
    }
    return 0;
}

static bool find_table_entry(Cause *out, const ScoreLog *log, ChessEvaluation evaluation)
{
    for (int entry = 0; entry < CHESS_PIECE_TYPES * CHESS_SQUARES; entry++) {
        ChessPiece piece = {(ChessPieceType)(entry / CHESS_SQUARES), CHESS_WHITE};
        Mistake mistake = {.entry_type = piece.type, .entry_square = entry % CHESS_SQUARES, .entry_error = 1};
        mistake.entry_error = implied_error(&mistake, log, evaluation);
        if (mistake.entry_error != 0 && explains(&mistake, log, evaluation)) {
            int right = chess_piece_square(piece, mistake.entry_square).mg;
            snprintf(out->text, sizeof out->text, "the %s table has %d for %s, not %d",
                     chess_piece_name(piece.type), right + mistake.entry_error,
                     chess_square_name(mistake.entry_square), right);
            out->term = chess_term_name(CHESS_TERM_PST);
            return true;
        }
    }
    return false;
}

static bool find_piece_value(Cause *out, const ScoreLog *log, ChessEvaluation evaluation)
{
    for (ChessPieceType type = CHESS_PAWN; type < CHESS_KING; type++) {
        Mistake mistake = {0};
        mistake.value_errors[type] = 1;
        mistake.value_errors[type] = implied_error(&mistake, log, evaluation);
        if (explains(&mistake, log, evaluation)) {
            snprintf(out->text, sizeof out->text, "a %s counts %d, not %d", chess_piece_name(type),
                     chess_piece_value(type) + mistake.value_errors[type], chess_piece_value(type));
            out->term = chess_term_name(CHESS_TERM_MATERIAL);
            return true;
        }
    }
    return false;
}

bool cause_find(Cause *out, const ScoreLog *log, ChessEvaluation evaluation)
{
    static const struct {
        Mistake mistake;
        const char *text;
    } plain[] = {
        {{.scores_for_mover = true}, "the score is for the side to move, not from White's side"},
        {{.scores_for_black = true}, "the score is from Black's side, not White's"},
        {{.rounding = ROUND_DOWN}, "the division is rounded down, where it must truncate toward zero"},
        {{.rounding = ROUND_TO_NEAREST},
         "the division is rounded to the nearest, where it must truncate toward zero"},
    };
    *out = (Cause){0};
    if (explains(&(Mistake){0}, log, evaluation))
        return false;
    for (size_t i = 0; i < COUNT_OF(plain); i++) {
        if (explains(&plain[i].mistake, log, evaluation)) {
            snprintf(out->text, sizeof out->text, "%s", plain[i].text);
            return true;
        }
    }
    return find_flipped_tables(out, log, evaluation) || find_piece_value(out, log, evaluation) ||
           find_table_entry(out, log, evaluation);
}
