#include "chess/quality/figures.h"

#include "stats/bootstrap.h"
#include "stats/correlation.h"

#include <math.h>
#include <stdlib.h>

static const double largest[MEASURE_COUNT] = {[MEASURE_TOP1] = 1,
                                              [MEASURE_LOSS] = 2 * SCORE_CAP,
                                              [MEASURE_BLUNDER] = 1,
                                              [MEASURE_HUMAN_PROBABILITY] = 1,
                                              [MEASURE_EXPECTED_LOSS] = 2 * SCORE_CAP};

/* Some positions of the sample, in its order, so that those of one game stand together. */
typedef struct {
    const Study *study;
    uint64_t seed;
    VEC(size_t) positions;
} Subset;

/* The mean of one measure; with `less`, that of its difference between two entrants, position by position. */
static Interval mean_of(const Subset *subset, Measure measure, const Entrant *entrant, const Entrant *less)
{
    Cluster *games = mem_alloc(subset->positions.count + 1, sizeof *games);
    size_t count = 0, last_game = 0;
    for (size_t i = 0; i < subset->positions.count; i++) {
        size_t index = subset->positions.items[i], game = subset->study->sample.items[index].game;
        double value =
            entrant->marks[index].values[measure] - (less ? less->marks[index].values[measure] : 0);
        if (isnan(value))
            continue;
        count += game != last_game;
        last_game = game;
        games[count - 1].sum += value;
        games[count - 1].count++;
    }
    double most = largest[measure];
    Interval mean = bootstrap_mean(games, count, less ? -most : 0, most, subset->seed);
    free(games);
    return mean;
}

static Score score_of(const Subset *subset, const Entrant *entrant, const Entrant *less)
{
    ScorerKind kind = entrant->contestant    ? SCORE_OF_ENGINE
                      : entrant->predictions ? SCORE_OF_MODEL
                                             : SCORE_OF_HUMAN;
    Score score = {.kind = less ? SCORE_DIFFERENCE : kind,
                   .player = {.name = mem_strdup(less ? "rich - simple" : entrant->name), .depth = NAN}};
    for (Measure measure = 0; measure < MEASURE_COUNT; measure++) {
        bool applies = kind == SCORE_OF_MODEL || measure < MEASURE_HUMAN_PROBABILITY;
        score.measures[measure] =
            applies ? mean_of(subset, measure, entrant, less) : (Interval){NAN, NAN, NAN};
    }
    if (kind == SCORE_OF_HUMAN)
        score.measures[MEASURE_TOP1] = (Interval){1, 1, 1};
    return score;
}

static SampleSize size_of(const Subset *subset, bool only_judged)
{
    SampleSize size = {0};
    size_t last_game = 0;
    for (size_t i = 0; i < subset->positions.count; i++) {
        size_t index = subset->positions.items[i], game = subset->study->sample.items[index].game;
        if (only_judged && !study_is_judged(subset->study, index))
            continue;
        size.positions++;
        size.games += game != last_game;
        last_game = game;
    }
    return size;
}

/* Scores the positions of one group, or with GROUPING_COUNT all of them. An empty group has nothing to
 * release. */
static ScoreGroup score_group(const Study *study, uint64_t seed, Grouping grouping, size_t group)
{
    Subset subset = {.study = study, .seed = seed};
    for (size_t i = 0; i < study->sample.count; i++)
        if (grouping == GROUPING_COUNT || sampled_group(&study->sample.items[i], grouping) == group)
            VEC_PUSH(&subset.positions, i);
    if (subset.positions.count == 0)
        return (ScoreGroup){0};
    const Entrant *entrants = study->entrants.items;
    ScoreGroup out = {.name = grouping == GROUPING_COUNT ? NULL : mem_strdup(group_name(grouping, group)),
                      .size = size_of(&subset, false),
                      .judged = size_of(&subset, true)};
    for (size_t i = 0; i < study->entrants.count; i++)
        VEC_PUSH(&out.scores, score_of(&subset, &entrants[i], NULL));
    VEC_PUSH(&out.scores, score_of(&subset, &entrants[1], &entrants[0]));
    free(subset.positions.items);
    return out;
}

/* Of the bands with enough judged games, the one whose humans blunder at the nearest rate. May be NULL. */
static const char *nearest_band(const ScoreGroupList *bands, double blunder_rate)
{
    const char *nearest = NULL, *unknown = group_name(GROUPING_RATING, group_of(GROUPING_RATING, NAN));
    double least_gap = INFINITY;
    for (size_t i = 0; i < bands->count; i++) {
        const ScoreGroup *band = &bands->items[i];
        double gap = fabs(group_human(band)->measures[MEASURE_BLUNDER].centre - blunder_rate);
        if (gap < least_gap && !str_equal(band->name, unknown) && !sample_is_too_thin(band->judged)) {
            least_gap = gap;
            nearest = band->name;
        }
    }
    return nearest;
}

/* With how well its scores agree with those that the games were saved with. */
static void describe_judge(QualityResult *out, const Study *study)
{
    DoubleList own = {0}, recorded = {0};
    for (size_t i = 0; i < study->sample.count; i++) {
        if (isnan(study->sample.items[i].eval_cp))
            continue;
        VEC_PUSH(&own, study->scores[i]);
        VEC_PUSH(&recorded, study->sample.items[i].eval_cp);
    }
    out->judge = judge_record(study->judge);
    out->eval_positions = own.count;
    out->eval_correlation = stats_correlation(own.items, recorded.items, own.count);
    FREE_ALL(own.items, recorded.items);
}

void figures_describe(QualityResult *out, const Study *study, uint64_t seed)
{
    out->whole = score_group(study, seed, GROUPING_COUNT, 0);
    for (Grouping grouping = 0; study->is_human && grouping < GROUPING_COUNT; grouping++) {
        for (size_t i = 0; i < grouping_size(grouping); i++) {
            ScoreGroup group = score_group(study, seed, grouping, i);
            if (group.name)
                VEC_PUSH(&out->breakdowns[grouping], group);
        }
    }
    for (size_t i = 0; i < study->entrants.count && i < out->whole.scores.count; i++) {
        const Entrant *entrant = &study->entrants.items[i];
        Score *score = &out->whole.scores.items[i];
        if (score->kind != SCORE_OF_HUMAN)
            score->nearest_band = mem_strdup_or_null(
                nearest_band(&out->breakdowns[GROUPING_RATING], score->measures[MEASURE_BLUNDER].centre));
        if (entrant->contestant) {
            player_record_free(&score->player);
            score->player = player_record_make(entrant->contestant, &entrant->tally);
        }
    }
    if (study->judge)
        describe_judge(out, study);
}
