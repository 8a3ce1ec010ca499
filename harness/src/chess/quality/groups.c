#include "chess/quality/groups.h"

#include <math.h>

typedef struct {
    double from;
    const char *name;
} Band;

static const Band ratings[RATING_BANDS + 2] = {
    {0, "under 600"},    {600, "600-799"},    {800, "800-999"},    {1000, "1000-1199"}, {1200, "1200-1399"},
    {1400, "1400-1599"}, {1600, "1600-1799"}, {1800, "1800-1999"}, {2000, "2000-2199"}, {2200, "2200-2399"},
    {2400, "2400-2599"}, {2600, "2600+"},     {NAN, "unknown"},
};
static const Band speeds[] = {
    {0, "ultrabullet"},           {30, "bullet"},   {180, "blitz"}, {480, "rapid"}, {1500, "classical"},
    {INFINITY, "correspondence"}, {NAN, "unknown"},
};
static const Band clocks[] = {
    {0, "under 10 s"}, {10, "10-30 s"},        {30, "30-60 s"},
    {60, "1-3 min"},   {180, "3 min or more"}, {NAN, "unknown"},
};

static const struct {
    const char *name;
    const Band *groups;
    size_t size;
} groupings[] = {
    [GROUPING_RATING] = {"rating", ratings, COUNT_OF(ratings)},
    [GROUPING_SPEED] = {"speed", speeds, COUNT_OF(speeds)},
    [GROUPING_CLOCK] = {"clock", clocks, COUNT_OF(clocks)},
};

const char *grouping_name(Grouping grouping)
{
    return groupings[grouping].name;
}

size_t grouping_size(Grouping grouping)
{
    return groupings[grouping].size;
}

const char *group_name(Grouping grouping, size_t group)
{
    return groupings[grouping].groups[group].name;
}

size_t group_of(Grouping grouping, double value)
{
    if (isnan(value))
        return grouping_size(grouping) - 1;
    size_t group = 0;
    while (value >= groupings[grouping].groups[group + 1].from)
        group++;
    return group;
}

double game_duration_s(const GameSetting *setting)
{
    return setting->base_s + 40.0 * setting->increment_s;
}
