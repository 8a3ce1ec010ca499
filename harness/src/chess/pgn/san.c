#include "chess/pgn/san.h"

#include "chess/attacks.h"

#include <ctype.h>
#include <string.h>

enum {
    LONGEST_MOVE = 6, /* Pe7e8Q */
    KINGSIDE_FILE = 6,
    QUEENSIDE_FILE = 2
};

static const ChessBitboard FILE_A = 0x0101010101010101, RANK_1 = 0xFF;

/* What a move's text says of it. */
typedef struct {
    ChessPieceType piece;
    ChessBitboard from;
    ChessSquare to;
    ChessPieceType promotion;
} SanPattern;

static bool is_file(char letter)
{
    return letter >= 'a' && letter <= 'h';
}

static bool is_rank(char digit)
{
    return digit >= '1' && digit <= '8';
}

static size_t without_marks(const char *text, size_t length)
{
    while (length > 0 && !isalnum((unsigned char)text[length - 1]))
        length--;
    if (length > 4 && memcmp(text + length - 3, "e.p", 3) == 0)
        return without_marks(text, length - 3);
    return length > 3 && memcmp(text + length - 2, "ep", 2) == 0 ? length - 2 : length;
}

/* Keeps the letters and digits that name the move. Returns their number, or 0 if the text cannot be a move.
 */
static size_t essential_letters(char out[LONGEST_MOVE + 1], const char *text, size_t length)
{
    size_t count = 0;
    for (size_t i = 0, end = without_marks(text, length); i < end; i++) {
        char letter = text[i];
        if (letter == 'x' || letter == '-' || letter == '=' || letter == ':' || letter == '(' ||
            letter == '/')
            continue;
        if (count == LONGEST_MOVE)
            return 0;
        out[count++] = letter;
    }
    out[count] = '\0';
    return count;
}

static SanPattern castling_pattern(const ChessPosition *position, int file)
{
    int rank = position->side_to_move == CHESS_WHITE ? 0 : 7;
    return (SanPattern){CHESS_KING, chess_bit(chess_square(4, rank)), chess_square(file, rank),
                        CHESS_NO_PIECE};
}

/* Reads what stands before the target square: a piece, a file and a rank, each if it is there. */
static bool read_origin(SanPattern *pattern, const ChessPosition *position, const char *letters, size_t count)
{
    const char *next = letters, *end = letters + count;
    bool names_piece = next < end && *next >= 'A' && *next <= 'Z';
    ChessPieceType piece = names_piece ? chess_piece_from_letter(*next++).type : CHESS_PAWN;
    pattern->piece = piece;
    pattern->from = ~(ChessBitboard)0;
    if (next < end && is_file(*next))
        pattern->from &= FILE_A << (*next++ - 'a');
    else if (piece == CHESS_PAWN)
        pattern->from &= FILE_A << chess_file_of(pattern->to);
    if (next < end && is_rank(*next))
        pattern->from &= RANK_1 << 8 * (*next++ - '1');
    /* A whole square and no letter, as in "g1f3", means whatever stands there. */
    if (!names_piece && count == 2 && pattern->from & chess_occupied(position))
        pattern->piece = chess_piece_at(position, chess_first_square(pattern->from)).type;
    return next == end && piece != CHESS_NO_PIECE;
}

static bool read_pattern(SanPattern *out, const ChessPosition *position, const char *letters, size_t count)
{
    if ((count == 2 || count == 3) && letters[0] == letters[1] && strspn(letters, "Oo0") == count) {
        *out = castling_pattern(position, count == 2 ? KINGSIDE_FILE : QUEENSIDE_FILE);
        return true;
    }
    out->promotion = CHESS_NO_PIECE;
    if (count > 2 && !is_rank(letters[count - 1])) {
        out->promotion = chess_piece_from_letter(letters[--count]).type;
        if (out->promotion == CHESS_NO_PIECE)
            return false;
    }
    if (count < 2 || !is_file(letters[count - 2]) || !is_rank(letters[count - 1]))
        return false;
    out->to = chess_square(letters[count - 2] - 'a', letters[count - 1] - '1');
    return read_origin(out, position, letters, count - 2);
}

static SanStatus find_move(ChessMove *out, const ChessPosition *position, const SanPattern *pattern)
{
    ChessMoveList legal;
    chess_legal_moves_to(&legal, position, pattern->piece, pattern->to);
    int matches = 0;
    for (int i = 0; i < legal.count; i++) {
        ChessMove move = legal.moves[i];
        if (!(pattern->from & chess_bit(chess_move_from(move))))
            continue;
        if (pattern->promotion == CHESS_NO_PIECE || pattern->promotion == chess_move_promotion(move)) {
            *out = move;
            matches++;
        }
    }
    return matches == 1 ? SAN_OK : matches == 0 ? SAN_ILLEGAL : SAN_AMBIGUOUS;
}

static bool is_null_move(const char *text, size_t length)
{
    static const char *const spellings[] = {"--", "Z0", "0000", "@@@@", "null", "pass"};
    for (size_t i = 0; i < COUNT_OF(spellings); i++)
        if (length >= strlen(spellings[i]) && memcmp(text, spellings[i], strlen(spellings[i])) == 0)
            return true;
    return false;
}

SanStatus san_parse(ChessMove *out, const ChessPosition *position, const char *text, size_t length)
{
    char letters[LONGEST_MOVE + 1];
    SanPattern pattern;
    if (read_pattern(&pattern, position, letters, essential_letters(letters, text, length)))
        return find_move(out, position, &pattern);
    return is_null_move(text, length) ? SAN_NULL_MOVE : SAN_UNREADABLE;
}

/* The file, else the rank, else both: the least that tells the mover from others of its kind. */
static void put_origin(Str *out, const ChessPosition *position, ChessMove move)
{
    ChessMoveList legal;
    chess_legal_moves_to(&legal, position, chess_move_piece(move), chess_move_to(move));
    ChessSquare from = chess_move_from(move);
    ChessBitboard rivals = 0;
    for (int i = 0; i < legal.count; i++)
        if (legal.moves[i] != move)
            rivals |= chess_bit(chess_move_from(legal.moves[i]));
    bool shares_file = rivals & FILE_A << chess_file_of(from);
    bool shares_rank = rivals & RANK_1 << 8 * chess_rank_of(from);
    if (rivals && (!shares_file || shares_rank))
        str_putc(out, chess_square_name(from)[0]);
    if (shares_file)
        str_putc(out, chess_square_name(from)[1]);
}

static char piece_letter(ChessPieceType type)
{
    return chess_piece_letter((ChessPiece){type, CHESS_WHITE});
}

static void put_plain_move(Str *out, const ChessPosition *position, ChessMove move)
{
    bool captures = chess_move_captured(position, move) != CHESS_NO_PIECE;
    if (chess_move_piece(move) != CHESS_PAWN) {
        str_putc(out, piece_letter(chess_move_piece(move)));
        put_origin(out, position, move);
    } else if (captures) {
        str_putc(out, chess_square_name(chess_move_from(move))[0]);
    }
    str_printf(out, "%s%s", captures ? "x" : "", chess_square_name(chess_move_to(move)));
    if (chess_move_kind(move) == CHESS_MOVE_PROMOTION)
        str_printf(out, "=%c", piece_letter(chess_move_promotion(move)));
}

void san_put(Str *out, const ChessPosition *position, ChessMove move)
{
    if (chess_move_kind(move) == CHESS_MOVE_CASTLING)
        str_puts(out, chess_file_of(chess_move_to(move)) == KINGSIDE_FILE ? "O-O" : "O-O-O");
    else
        put_plain_move(out, position, move);
    ChessPosition after = chess_position_after(position, move);
    if (chess_in_check(&after))
        str_putc(out, chess_status(&after) == CHESS_CHECKMATE ? '#' : '+');
}
