#include "chess/positions/scenes.h"

#include "base/mem.h"

/* Each scene is set up with White to move, and half of them are flipped afterwards. */
typedef struct {
    ChessPosition position;
    Random *random;
} Scene;

static int between(Scene *scene, int least, int most)
{
    return least + (int)random_below(scene->random, (uint64_t)most - (uint64_t)least + 1);
}

static bool one_in(Scene *scene, int chances)
{
    return between(scene, 1, chances) == 1;
}

static ChessColor any_color(Scene *scene)
{
    return (ChessColor)between(scene, CHESS_WHITE, CHESS_BLACK);
}

static ChessPieceType any_type(Scene *scene, ChessPieceType least, ChessPieceType most)
{
    return (ChessPieceType)between(scene, (int)least, (int)most);
}

/* Does nothing off the board, on an occupied square or with a pawn on a back rank. */
static void put(Scene *scene, ChessColor color, ChessPieceType type, int file, int rank)
{
    if (file < 0 || file > 7 || rank < 0 || rank > 7 || (type == CHESS_PAWN && (rank == 0 || rank == 7)))
        return;
    if (!(chess_occupied(&scene->position) & chess_bit(chess_square(file, rank))))
        chess_put_piece(&scene->position, chess_square(file, rank), (ChessPiece){type, color});
}

/* Draws are made one to a statement, since the order in which arguments are worked out is the compiler's. */
static void put_near(Scene *scene, ChessColor color, ChessPieceType type, ChessSquare centre, int reach)
{
    int file = chess_file_of(centre) + between(scene, -reach, reach);
    int rank = chess_rank_of(centre) + between(scene, -reach, reach);
    put(scene, color, type, file, rank);
}

static ChessSquare put_anywhere(Scene *scene, ChessColor color, ChessPieceType type)
{
    ChessSquare square = between(scene, 0, CHESS_SQUARES - 1);
    put(scene, color, type, chess_file_of(square), chess_rank_of(square));
    return square;
}

static void scatter(Scene *scene, int least, int most)
{
    for (int left = between(scene, least, most); left > 0; left--) {
        ChessColor color = any_color(scene);
        put_anywhere(scene, color, any_type(scene, CHESS_PAWN, CHESS_QUEEN));
    }
}

static void put_missing_kings(Scene *scene)
{
    for (ChessColor color = CHESS_WHITE; color <= CHESS_BLACK; color++) {
        while (chess_king_square(&scene->position, color) == CHESS_NO_SQUARE)
            put_anywhere(scene, color, CHESS_KING);
    }
}

static void set_few_pieces(Scene *scene)
{
    scatter(scene, 1, 5);
}

static void set_many_pieces(Scene *scene)
{
    scatter(scene, 6, 18);
}

static void set_random_game(Scene *scene)
{
    scene->position = chess_start_position();
    for (int left = between(scene, 2, 60); left > 0; left--) {
        ChessMoveList moves;
        chess_legal_moves(&moves, &scene->position);
        if (moves.count > 0)
            chess_make_move(&scene->position, moves.moves[between(scene, 0, moves.count - 1)]);
    }
}

static void set_castling(Scene *scene)
{
    for (ChessColor color = CHESS_WHITE; color <= CHESS_BLACK; color++) {
        int home = color == CHESS_WHITE ? 0 : 7;
        put(scene, color, CHESS_KING, 4, home);
        for (int file = 0; file <= 7; file += 7) {
            if (!one_in(scene, 3))
                put(scene, color, CHESS_ROOK, file, home);
        }
    }
    scene->position.castling =
        one_in(scene, 3) ? (unsigned)between(scene, 0, CHESS_ALL_CASTLING) : CHESS_ALL_CASTLING;
    if (one_in(scene, 4))
        put(scene, CHESS_WHITE, CHESS_PAWN, one_in(scene, 2) ? 1 : 6, 6);
    if (one_in(scene, 4))
        put(scene, CHESS_BLACK, CHESS_PAWN, between(scene, 0, 7), 1);
    if (one_in(scene, 4))
        put(scene, CHESS_WHITE, CHESS_KNIGHT, between(scene, 1, 6), 0);
    scatter(scene, 0, 3);
}

/* The push is really played: engines may count on an en passant square having come about that way. */
static void set_en_passant(Scene *scene)
{
    int file = between(scene, 0, 7);
    put(scene, CHESS_BLACK, CHESS_PAWN, file, 6);
    for (int side = -1; side <= 1; side += 2) {
        ChessSquare beside = chess_square(file, 4) + side; /* wraps round the edge, on purpose */
        if (!one_in(scene, 3))
            put(scene, CHESS_WHITE, CHESS_PAWN, chess_file_of(beside), chess_rank_of(beside));
    }
    if (one_in(scene, 3)) {
        put(scene, CHESS_WHITE, CHESS_KING, between(scene, 0, 7), 4);
        put(scene, CHESS_BLACK, CHESS_ROOK, between(scene, 0, 7), 4);
    } else if (one_in(scene, 2)) {
        put_near(scene, CHESS_WHITE, CHESS_KING, chess_square(file, 3), 2);
    }
    for (int left = between(scene, 0, 2); left > 0; left--)
        put_anywhere(scene, CHESS_BLACK, any_type(scene, CHESS_BISHOP, CHESS_QUEEN));
    put_missing_kings(scene);
    scene->position.side_to_move = CHESS_BLACK;
    const char text[] = {(char)('a' + file), '7', (char)('a' + file), '5', '\0'};
    ChessMove push;
    if (chess_position_check(&scene->position, NULL) && chess_move_parse(&push, &scene->position, text, NULL))
        chess_make_move(&scene->position, push);
}

static void set_promotion(Scene *scene)
{
    int file = one_in(scene, 2) ? between(scene, 0, 7) : (between(scene, 6, 9) & 7);
    put(scene, CHESS_WHITE, CHESS_PAWN, file, 6);
    for (int left = between(scene, 0, 2); left > 0; left--) {
        ChessPieceType type = any_type(scene, CHESS_KNIGHT, CHESS_QUEEN);
        put(scene, CHESS_BLACK, type, file + between(scene, -1, 1), 7);
    }
    scatter(scene, 0, 2);
}

static void set_pin(Scene *scene)
{
    ChessSquare king = put_anywhere(scene, CHESS_WHITE, CHESS_KING);
    int file = chess_file_of(king), rank = chess_rank_of(king);
    int across = between(scene, -1, 1);
    int up = between(scene, -1, 1);
    int near = between(scene, 1, 2);
    int far = near + between(scene, 1, 3);
    ChessPieceType slider = across && up ? CHESS_BISHOP : CHESS_ROOK;
    put(scene, CHESS_WHITE, any_type(scene, CHESS_PAWN, CHESS_QUEEN), file + near * across, rank + near * up);
    put(scene, CHESS_BLACK, one_in(scene, 3) ? CHESS_QUEEN : slider, file + far * across, rank + far * up);
    scatter(scene, 0, 3);
}

static void set_cornered_king(Scene *scene)
{
    int file = one_in(scene, 2) ? 0 : between(scene, 0, 7);
    ChessColor hunted = one_in(scene, 3) ? CHESS_BLACK : CHESS_WHITE;
    put(scene, hunted, CHESS_KING, file, 0);
    for (int left = between(scene, 2, 4); left > 0; left--)
        put_near(scene, chess_opponent(hunted), any_type(scene, CHESS_KNIGHT, CHESS_QUEEN), file + 16, 2);
}

static void set_pawn_cluster(Scene *scene)
{
    ChessSquare centre = between(scene, 8, 55);
    for (int left = between(scene, 2, 7); left > 0; left--)
        put_near(scene, one_in(scene, 3) ? CHESS_BLACK : CHESS_WHITE, CHESS_PAWN, centre, 1 + (left > 4));
    if (one_in(scene, 2))
        put_near(scene, CHESS_WHITE, one_in(scene, 3) ? CHESS_ROOK : CHESS_KNIGHT, centre, 1);
}

static void set_shelter(Scene *scene)
{
    int file = between(scene, 0, 7);
    int rank = one_in(scene, 2) ? 0 : between(scene, 0, 7);
    put(scene, CHESS_WHITE, CHESS_KING, file, rank);
    for (int left = between(scene, 1, 5); left > 0; left--)
        put_near(scene, one_in(scene, 6) ? CHESS_BLACK : CHESS_WHITE, CHESS_PAWN,
                 chess_square(file, rank + 2), 1);
    for (int left = between(scene, 1, 3); left > 0; left--)
        put_anywhere(scene, CHESS_BLACK, any_type(scene, CHESS_KNIGHT, CHESS_QUEEN));
}

static void set_hemmed_piece(Scene *scene)
{
    ChessPieceType type = any_type(scene, CHESS_KNIGHT, CHESS_QUEEN);
    ChessSquare square = one_in(scene, 2) ? between(scene, 0, 1) : between(scene, 0, CHESS_SQUARES - 1);
    put(scene, CHESS_WHITE, type, chess_file_of(square), chess_rank_of(square));
    if (one_in(scene, 2))
        put_near(scene, CHESS_WHITE, CHESS_KING, square, 1);
    for (int left = between(scene, 1, 9); left > 0; left--)
        put_near(scene, CHESS_WHITE, one_in(scene, 3) ? CHESS_KNIGHT : CHESS_PAWN, square,
                 1 + (type == CHESS_KNIGHT));
}

static bool has_possible_material(const ChessPosition *position, ChessColor color)
{
    static const int at_start[] = {0, 2, 2, 2, 1};
    int pawns_needed = 0;
    for (ChessPieceType type = CHESS_PAWN; type < CHESS_KING; type++) {
        int beyond = chess_count_squares(chess_pieces(position, color, type)) - at_start[type];
        pawns_needed += beyond > 0 ? beyond : 0;
    }
    return pawns_needed <= 8;
}

static bool is_usable(const ChessPosition *position)
{
    return chess_position_check(position, NULL) && has_possible_material(position, CHESS_WHITE) &&
           has_possible_material(position, CHESS_BLACK) &&
           chess_count_squares(chess_checkers(position, position->side_to_move)) <= 2;
}

ChessPosition scene_draw(Random *random)
{
    static void (*const setters[])(Scene *) = {
        set_few_pieces, set_many_pieces,   set_random_game,  set_castling, set_en_passant,   set_promotion,
        set_pin,        set_cornered_king, set_pawn_cluster, set_shelter,  set_hemmed_piece, set_pawn_cluster,
    };
    for (;;) {
        Scene scene = {chess_empty_position(), random};
        scene.position.halfmove_clock = (uint32_t)between(&scene, 0, 40);
        scene.position.fullmove_number = (uint32_t)between(&scene, 21, 120);
        setters[random_below(random, COUNT_OF(setters))](&scene);
        put_missing_kings(&scene);
        chess_drop_stale_rights(&scene.position);
        if (is_usable(&scene.position))
            return one_in(&scene, 2) ? chess_position_flipped(&scene.position) : scene.position;
    }
}
