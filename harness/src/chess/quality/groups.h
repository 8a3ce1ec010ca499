/* The groups by which move quality is broken down. The last group of each grouping is "unknown". */
#ifndef PLYBENCH_CHESS_QUALITY_GROUPS_H
#define PLYBENCH_CHESS_QUALITY_GROUPS_H

#include "chess/pgn/record.h"

typedef enum {
    GROUPING_RATING,
    GROUPING_SPEED,
    GROUPING_CLOCK,
    GROUPING_COUNT
} Grouping;

enum {
    /* Rating groups 1 to RATING_BANDS are the bands from 600 up. */
    RATING_BANDS = 11
};

const char *grouping_name(Grouping grouping);
size_t grouping_size(Grouping grouping);
const char *group_name(Grouping grouping, size_t group);

/* `value` is a rating, game_duration_s() or the seconds left; NAN if it is not known. */
size_t group_of(Grouping grouping, double value);
/* As Lichess estimates it to name a game's speed: the base time and forty increments. */
double game_duration_s(const GameSetting *setting);

#endif
