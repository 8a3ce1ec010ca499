#include "chess/quality/result.h"

#include <math.h>

enum {
    ENOUGH_GAMES = 30
};

static const char *const kind_names[] = {"engine", "model", "human"};
static const char *const measure_keys[MEASURE_COUNT][3] = {
    {"top1", "top1_low", "top1_high"},
    {"mean_loss_cp", "mean_loss_cp_low", "mean_loss_cp_high"},
    {"blunder_rate", "blunder_rate_low", "blunder_rate_high"},
    {"human_move_probability", "human_move_probability_low", "human_move_probability_high"},
    {"expected_loss_cp", "expected_loss_cp_low", "expected_loss_cp_high"},
};

bool sample_is_too_thin(SampleSize size)
{
    return size.games < ENOUGH_GAMES;
}

size_t games_with_flaws(const GameCounts *counts, bool is_damage)
{
    size_t games = 0;
    for (PgnFlaw flaw = 0; flaw < FLAW_NONE; flaw++)
        games += pgn_flaw_is_damage(flaw) == is_damage ? counts->by_flaw[flaw] : 0;
    return games;
}

const Score *group_human(const ScoreGroup *group)
{
    return group->scores.count >= 2 ? &group->scores.items[group->scores.count - 2] : NULL;
}

size_t quality_result_faults(const QualityResult *quality)
{
    size_t faults = 0;
    for (size_t i = 0; i < quality->whole.scores.count; i++)
        faults += player_record_faults(&quality->whole.scores.items[i].player);
    return faults;
}

static json_t *score_to_json(const Score *score, bool is_whole)
{
    json_t *out = json_object();
    json_put_text(out, "name", score->player.name);
    if (score->kind != SCORE_DIFFERENCE)
        json_put_text(out, "kind", kind_names[score->kind]);
    for (Measure measure = 0;
         measure < (score->kind == SCORE_OF_MODEL ? MEASURE_COUNT : MEASURE_HUMAN_PROBABILITY); measure++) {
        json_put_figure(out, measure_keys[measure][0], score->measures[measure].centre);
        json_put_figure(out, measure_keys[measure][1], score->measures[measure].low);
        json_put_figure(out, measure_keys[measure][2], score->measures[measure].high);
    }
    if (is_whole && (score->kind == SCORE_OF_ENGINE || score->kind == SCORE_OF_MODEL))
        json_put_text(out, "nearest_band", score->nearest_band);
    if (is_whole && score->kind == SCORE_OF_ENGINE)
        player_record_put_json(out, &score->player);
    return out;
}

static Score score_from_json(const json_t *entry)
{
    Score score = {.kind = (ScorerKind)json_get_choice(entry, "kind", kind_names, COUNT_OF(kind_names),
                                                       SCORE_DIFFERENCE),
                   .player = player_record_from_json(entry),
                   .nearest_band = json_copy_text(entry, "nearest_band", NULL)};
    for (Measure measure = 0; measure < MEASURE_COUNT; measure++) {
        const char *const *keys = measure_keys[measure];
        score.measures[measure] =
            (Interval){json_get_figure(entry, keys[0], NAN), json_get_figure(entry, keys[1], NAN),
                       json_get_figure(entry, keys[2], NAN)};
    }
    return score;
}

static json_t *with_size(json_t *out, SampleSize size)
{
    json_put_figure(out, "positions", (double)size.positions);
    json_put_figure(out, "games", (double)size.games);
    json_put_flag(out, "too_thin", sample_is_too_thin(size));
    return out;
}

static SampleSize size_from_json(const json_t *entry)
{
    return (SampleSize){json_get_count(entry, "positions"), json_get_count(entry, "games")};
}

static json_t *with_group(json_t *out, const ScoreGroup *group)
{
    json_t *players = json_array();
    json_put(with_size(out, group->size), "judged", with_size(json_object(), group->judged));
    json_put(out, "players", players);
    for (size_t i = 0; i < group->scores.count; i++) {
        json_t *score = score_to_json(&group->scores.items[i], !group->name);
        if (group->scores.items[i].kind == SCORE_DIFFERENCE)
            json_put(out, "difference", score);
        else
            json_push(players, score);
    }
    if (group->name)
        json_put_text(out, "name", group->name);
    return out;
}

static json_t *group_to_json(const ScoreGroup *group)
{
    return with_group(json_object(), group);
}

static ScoreGroup group_from_json(const json_t *entry)
{
    ScoreGroup group = {.name = json_copy_text(entry, "name", NULL),
                        .size = size_from_json(entry),
                        .judged = size_from_json(json_object_get(entry, "judged"))};
    JSON_GET_EACH(&group.scores, entry, "players", score_from_json);
    if (json_is_object(json_object_get(entry, "difference")))
        VEC_PUSH(&group.scores, score_from_json(json_object_get(entry, "difference")));
    return group;
}

static json_t *flaws_to_json(const GameCounts *counts, bool is_damage)
{
    json_t *list = json_array();
    for (PgnFlaw flaw = 0; flaw < FLAW_NONE; flaw++) {
        if (counts->by_flaw[flaw] == 0 || pgn_flaw_is_damage(flaw) != is_damage)
            continue;
        json_t *entry = json_object();
        json_put_text(entry, "cause", pgn_flaw_name(flaw));
        json_put_figure(entry, "games", (double)counts->by_flaw[flaw]);
        json_put_figure(entry, "first_line", (double)counts->first_line[flaw]);
        json_push(list, entry);
    }
    return list;
}

static void read_flaws(GameCounts *counts, const json_t *list)
{
    for (size_t i = 0; i < json_array_size(list); i++) {
        const json_t *entry = json_array_get(list, i);
        for (PgnFlaw flaw = 0; flaw < FLAW_NONE; flaw++) {
            if (!str_equal(json_get_text(entry, "cause", NULL), pgn_flaw_name(flaw)))
                continue;
            counts->by_flaw[flaw] = json_get_count(entry, "games");
            counts->first_line[flaw] = json_get_count(entry, "first_line");
        }
    }
}

static json_t *source_to_json(const QualityResult *quality)
{
    json_t *out = json_object();
    size_t skipped = games_with_flaws(&quality->games, true);
    json_put_figure(out, "seed", quality->seed);
    json_put_text(out, "sample", quality->is_even_over_ratings ? "bands" : "random");
    json_put_figure(out, "skip_plies", (double)quality->skip_plies);
    json_put_text(out, "source", quality->source);
    json_put(out, "skipped", flaws_to_json(&quality->games, true));
    json_put(out, "left_out", flaws_to_json(&quality->games, false));
    json_put_figure(out, "games_read", (double)(quality->games.total - skipped));
    json_put_figure(out, "games_skipped", (double)skipped);
    json_put_figure(out, "games_cut_short", (double)quality->games.cut_short);
    json_put_figure(out, "first_cut_line",
                    quality->games.cut_short ? (double)quality->games.first_cut_line : NAN);
    json_put_figure(out, "games_left_out", (double)games_with_flaws(&quality->games, false));
    return out;
}

static json_t *judge_to_json(const QualityResult *quality)
{
    json_t *out = json_object();
    json_put_text(out, "name", quality->judge.name);
    json_put_figure(out, "nodes", (double)quality->judge.nodes);
    json_put_figure(out, "searched", (double)quality->judge.searched);
    json_put_figure(out, "cached", (double)quality->judge.cached);
    json_put_figure(out, "balanced_cp", BALANCED_CP);
    json_put_figure(out, "blunder_cp", BLUNDER_CP);
    json_put_figure(out, "eval_positions", (double)quality->eval_positions);
    json_put_figure(out, "eval_correlation", quality->eval_correlation);
    return out;
}

json_t *quality_result_to_json(const QualityResult *quality)
{
    json_t *out = source_to_json(quality);
    if (quality->exported) {
        json_put_figure(out, "positions", (double)quality->whole.size.positions);
        json_put(out, "players", json_array());
        json_put_text(out, "exported", quality->exported);
        return out;
    }
    json_t *breakdowns = json_object();
    json_put(with_group(out, &quality->whole), "judge",
             quality->judge.name ? judge_to_json(quality) : json_null());
    for (Grouping grouping = 0; quality->source && grouping < GROUPING_COUNT; grouping++)
        JSON_PUT_EACH(breakdowns, grouping_name(grouping), &quality->breakdowns[grouping], group_to_json);
    json_put(out, "breakdowns", breakdowns);
    json_put_text(out, "missing", quality->missing);
    return out;
}

QualityResult quality_result_from_json(const json_t *document)
{
    const json_t *judge = json_object_get(document, "judge");
    QualityResult quality = {
        .seed = json_get_figure(document, "seed", NAN),
        .is_even_over_ratings = str_equal(json_get_text(document, "sample", NULL), "bands"),
        .skip_plies = json_get_count(document, "skip_plies"),
        .source = json_copy_text(document, "source", NULL),
        .games.total = json_get_count(document, "games_read") + json_get_count(document, "games_skipped"),
        .games.cut_short = json_get_count(document, "games_cut_short"),
        .games.first_cut_line = json_get_count(document, "first_cut_line"),
        .whole = group_from_json(document),
        .judge = {json_copy_text(judge, "name", NULL), json_get_count(judge, "nodes"),
                  json_get_count(judge, "searched"), json_get_count(judge, "cached")},
        .eval_positions = json_get_count(judge, "eval_positions"),
        .eval_correlation = json_get_figure(judge, "eval_correlation", NAN),
        .missing = json_copy_text(document, "missing", NULL),
    };
    read_flaws(&quality.games, json_object_get(document, "skipped"));
    read_flaws(&quality.games, json_object_get(document, "left_out"));
    const json_t *breakdowns = json_object_get(document, "breakdowns");
    for (Grouping grouping = 0; grouping < GROUPING_COUNT; grouping++)
        JSON_GET_EACH(&quality.breakdowns[grouping], breakdowns, grouping_name(grouping), group_from_json);
    return quality;
}

static void score_free(Score *score)
{
    player_record_free(&score->player);
    free(score->nearest_band);
}

static void group_free(ScoreGroup *group)
{
    free(group->name);
    VEC_FREE(&group->scores, score_free);
}

void quality_result_free(QualityResult *quality)
{
    FREE_ALL(quality->source, quality->judge.name, quality->missing, quality->exported);
    group_free(&quality->whole);
    for (Grouping grouping = 0; grouping < GROUPING_COUNT; grouping++)
        VEC_FREE(&quality->breakdowns[grouping], group_free);
}
