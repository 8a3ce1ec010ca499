#include "chess/play/result/match_result.h"

#include <math.h>

static const char *const game_keys[] = {"losses", "draws", "wins"};

size_t match_result_faults(const MatchResult *match)
{
    return player_record_faults(&match->players[0]) + player_record_faults(&match->players[1]);
}

bool match_is_too_thin(const MatchResult *match)
{
    return pentanomial_count(&match->results) < ENOUGH_PAIRS;
}

static json_t *describe_sprt(const Sprt *sprt, const Pentanomial *results)
{
    static const char *const accepted[] = {
        [SPRT_UNDECIDED] = NULL, [SPRT_ACCEPTS_ELO0] = "elo0", [SPRT_ACCEPTS_ELO1] = "elo1"};
    json_t *out = json_object();
    json_put_figure(out, "elo0", sprt->elo0);
    json_put_figure(out, "elo1", sprt->elo1);
    json_put_figure(out, "alpha", sprt->alpha);
    json_put_figure(out, "beta", sprt->beta);
    json_put_figure(out, "llr", sprt_llr(sprt, results));
    json_put_figure(out, "lower_bound", sprt_lower_bound(sprt));
    json_put_figure(out, "upper_bound", sprt_upper_bound(sprt));
    json_put_text(out, "accepted", accepted[sprt_decide(sprt, results)]);
    return out;
}

static void describe_result(json_t *out, const MatchResult *match)
{
    Interval elo = elo_interval(&match->results);
    json_put_figure(out, "games", 2 * (double)pentanomial_count(&match->results));
    for (size_t i = COUNT_OF(game_keys); i-- > 0;)
        json_put_figure(out, game_keys[i], (double)match->by_half_points[i]);
    json_put_figure(out, "score", pentanomial_score(&match->results));
    json_put_figure(out, "elo", elo.centre);
    json_put_figure(out, "low", elo.low);
    json_put_figure(out, "high", elo.high);
    json_put_flag(out, "too_thin", match_is_too_thin(match));
    json_t *pairs = json_array(), *endings = json_object();
    for (size_t i = 0; i < PAIR_OUTCOMES; i++)
        json_push(pairs, json_figure((double)match->results.pairs[i]));
    for (Ending ending = 0; ending < ENDING_NONE; ending++)
        json_put_figure(endings, ending_name(ending), (double)match->endings[ending]);
    json_put(out, "pairs", pairs);
    json_put(out, "endings", endings);
}

json_t *match_result_to_json(const MatchResult *match)
{
    json_t *out = json_object(), *players = json_array();
    describe_result(out, match);
    for (size_t i = 0; i < 2; i++) {
        json_t *player = json_object();
        player_record_put_json(player, &match->players[i]);
        json_push(players, player);
    }
    json_put(out, "players", players);
    json_put(out, "sprt", match->has_sprt ? describe_sprt(&match->sprt, &match->results) : json_null());
    json_put_figure(out, "seed", match->seed);
    json_put_figure(out, "movetime_ms", match->movetime_ms > 0 ? (double)match->movetime_ms : NAN);
    json_put_text(out, "openings", match->openings);
    json_put_flag(out, "adjudication", match->adjudicates);
    json_put_flag(out, "is_rich_against_simple", match->is_rich_against_simple);
    return out;
}

MatchResult match_result_from_json(const json_t *document)
{
    const json_t *sprt = json_object_get(document, "sprt");
    MatchResult match = {.has_sprt = json_is_object(sprt),
                         .sprt = {json_get_figure(sprt, "elo0", NAN), json_get_figure(sprt, "elo1", NAN),
                                  json_get_figure(sprt, "alpha", NAN), json_get_figure(sprt, "beta", NAN)},
                         .seed = json_get_figure(document, "seed", NAN),
                         .movetime_ms = json_get_count(document, "movetime_ms"),
                         .openings = json_copy_text(document, "openings", NULL),
                         .adjudicates = json_get_flag(document, "adjudication", true),
                         .is_rich_against_simple = json_get_flag(document, "is_rich_against_simple", false)};
    for (size_t i = 0; i < 2; i++)
        match.players[i] = player_record_from_json(json_array_get(json_object_get(document, "players"), i));
    for (size_t i = 0; i < COUNT_OF(game_keys); i++)
        match.by_half_points[i] = json_get_count(document, game_keys[i]);
    for (Ending ending = 0; ending < ENDING_NONE; ending++)
        match.endings[ending] = json_get_count(json_object_get(document, "endings"), ending_name(ending));
    for (size_t i = 0; i < PAIR_OUTCOMES; i++)
        match.results.pairs[i] =
            (size_t)json_integer_value(json_array_get(json_object_get(document, "pairs"), i));
    return match;
}

void match_result_free(MatchResult *match)
{
    player_record_free(&match->players[0]);
    player_record_free(&match->players[1]);
    free(match->openings);
}
