/* Any bytes are read as PGN without a fault, and every move that is accepted can be written and read back. */
#include "base/file.h"
#include "chess/pgn/reader.h"
#include "chess/pgn/san.h"
#include "chess/quality/sampler.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length);

static void check_moves(const GameRecord *record)
{
    ChessPosition position = record->start;
    Str text = {0};
    for (size_t i = 0; i < record->moves.count; i++) {
        ChessMove move;
        str_truncate(&text, 0);
        san_put(&text, &position, record->moves.items[i].move);
        if (san_parse(&move, &position, text.data, text.length) != SAN_OK ||
            move != record->moves.items[i].move)
            abort();
        chess_make_move(&position, move);
    }
    str_free(&text);
}

static void read_games(PgnReader *reader, Sampler *sampler)
{
    Error error;
    const PgnGame *game;
    for (size_t number = 1; pgn_next_game(&game, reader, &error) == 0 && game; number++) {
        if (game->flaw != FLAW_NONE)
            continue;
        check_moves(&game->record);
        sampler_offer(sampler, &game->record, number);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    int descriptor = memfd_create("games", 0);
    if (descriptor < 0 || file_write_all(descriptor, (const char *)bytes, length) < 0)
        abort();
    char path[32];
    snprintf(path, sizeof path, "/proc/self/fd/%d", descriptor);
    Error error;
    PgnReader *reader;
    PositionSample sample;
    Sampler *sampler = sampler_create(&(SamplePlan){.size = 4, .is_even_over_ratings = length % 2});
    if (pgn_open(&reader, path, &error) == 0)
        read_games(reader, sampler);
    pgn_close(reader);
    sampler_finish(&sample, sampler);
    for (size_t i = 0; i < sample.count; i++)
        for (Grouping grouping = 0; grouping < GROUPING_COUNT; grouping++)
            if (sampled_group(&sample.items[i], grouping) >= grouping_size(grouping))
                abort();
    position_sample_free(&sample);
    close(descriptor);
    return 0;
}
