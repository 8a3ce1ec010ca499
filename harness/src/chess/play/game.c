#include "chess/play/game.h"

int game_play_out(Game *game, Player *players, MoveTally *tallies, size_t white, Error *error)
{
    for (size_t ply = 0; game->ending == ENDING_NONE; ply++) {
        size_t mover = game->line.position.side_to_move == CHESS_WHITE ? white : 1 - white;
        Choice choice;
        if (player_choose(&choice, &players[mover], &game->line, ply < 2, error) < 0)
            return -1;
        tally_count(&tallies[mover], &choice, &game->line.position);
        if (choice.fault == ENDING_NONE)
            game_play(game, choice.move, choice.score);
        else
            game_forfeit(game, choice.fault);
    }
    return 0;
}
