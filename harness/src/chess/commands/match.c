#include "chess/play/match.h"
#include "chess/checker.h"
#include "chess/commands/players.h"
#include "chess/report/match.h"
#include "command/output.h"

#include <math.h>
#include <stdlib.h>

enum {
    MOST_GAMES = 200000,
    SPRT_GAMES = 20000,
    WIDEST_ELO = 1000
};

static const double SPRT_ERROR_RATE = 0.05;

static int read_sprt(Sprt *out, const char *text, Error *error)
{
    char *comma, *end = NULL;
    *out = (Sprt){strtod(text, &comma), NAN, SPRT_ERROR_RATE, SPRT_ERROR_RATE};
    if (comma != text && *comma == ',')
        out->elo1 = strtod(comma + 1, &end);
    if (end && end != comma + 1 && !*end && -WIDEST_ELO <= out->elo0 && out->elo0 < out->elo1 &&
        out->elo1 <= WIDEST_ELO)
        return 0;
    return error_set(
        error, "--sprt: \"%s\" is not two Elo differences within 1000, the lower first, as in 0,10", text);
}

static int read_plan(MatchPlan *out, Sprt *sprt, const Players *players, Error *error)
{
    const Arguments *arguments = players->project.arguments;
    const char *bounds = arguments_value(arguments, "sprt", NULL);
    int64_t games;
    if (players_setting(&games, players, "games", 2, MOST_GAMES, error) < 0 ||
        (bounds && read_sprt(sprt, bounds, error) < 0))
        return -1;
    if (games % 2)
        return error_set(error,
                         "each opening is played with both colours, so the number of games must be even");
    *out = (MatchPlan){
        .pairs = (size_t)(bounds && !arguments_given(arguments, "games") ? SPRT_GAMES : games) / 2,
        .seed = (uint64_t)players->seed,
        .openings = arguments_value(arguments, "openings", NULL),
        .adjudicates = !arguments_given(arguments, "no-adjudication"),
        .sprt = bounds ? sprt : NULL,
        .pgn = arguments_value(arguments, "pgn", NULL),
        .workers = (size_t)players->workers,
    };
    return 0;
}

/* Rich against simple, one engine against rich, or two engines. */
static int choose_contestants(Players *players, Error *error)
{
    const Arguments *arguments = players->project.arguments;
    size_t engines = arguments_values(arguments, "engine")->count;
    int64_t second_depth = players->depth;
    if (engines > 2)
        return error_set(error, "a match has two players, so --engine can be given twice at most");
    if (arguments_integer(&second_depth, arguments, "second-depth", 1, DEEPEST_SEARCH, error) < 0 ||
        players_add_engines(players, error) < 0 ||
        (engines < 2 && players_add_port(players, EVALUATION_RICH, error) < 0) ||
        (engines < 1 && players_add_port(players, EVALUATION_SIMPLE, error) < 0))
        return -1;
    Contestant *first = &players->contestants.items[0], *second = first + 1;
    second->depth = (int)second_depth;
    if (str_equal(first->name, second->name)) {
        free(second->name);
        second->name = mem_format("%s (second)", first->name);
    }
    return 0;
}

/* A match between other players does not take the place of rich against simple in the report. */
static int keep(Players *players, const MatchResult *match, Error *error)
{
    const Contestant *first = &players->contestants.items[0], *second = first + 1;
    bool is_even = first->depth == second->depth;
    char *topic =
        mem_format("%s against %s%s", first->name, second->name, is_even ? "" : " at unequal depths");
    int status =
        players_finish(players, match_result_to_json(match), match_result_faults(match), topic, error);
    free(topic);
    return status;
}

static int run_match(const Arguments *arguments, Error *error)
{
    Players players;
    MatchPlan plan;
    Sprt sprt;
    MatchResult match = {0};
    int status = -1;
    if (players_open(&players, "match", arguments, error) < 0 ||
        read_plan(&plan, &sprt, &players, error) < 0 || choose_contestants(&players, error) < 0 ||
        players_begin(&players, error) < 0)
        goto done;
    plan.contestants = players.contestants.items;
    if (match_play(&match, &plan, error) < 0)
        goto done;
    status = keep(&players, &match, error);
    Document *document = document_create();
    match_put_result(document, &match);
    output_either(arguments, players_with_port(&players, match_result_to_json(&match)), document);
done:
    match_result_free(&match);
    players_close(&players);
    return status;
}

static const Option options[] = {
    {"depth", "N", "the plies that each side searches (default: 4)", false},
    {"second-depth", "N", "another depth for the second player", false},
    {"games", "N", "an even number (default: 600; with --sprt, up to 20000)", false},
    {"engine", "COMMAND", "a player: a command, simple or rich; one alone plays rich", true},
    {"openings", "FILE", "start from the positions of an EPD file", false},
    {"sprt", "ELO0,ELO1", "stop once one of these two differences is accepted", false},
    {"no-adjudication", NULL, "play every game to its end", false},
    {"pgn", "FILE", "write the games", false},
    OPTIONS_FOR_PLAYERS,
    {0},
};

const Command match_command = {
    .name = "match",
    .operands = "[PORT]",
    .most_operands = 1,
    .summary = "play the rich evaluation against the simple one, or any two engines",
    .details =
        "Plays each opening with both colours at a fixed depth, on the reference or on PORT, and gives the\n"
        "first player's Elo with a 95% interval. An illegal move, a crash or a timeout loses the game, and\n"
        "makes the exit status 1.",
    .example = "plybench match --depth 4 --games 600 --pgn games.pgn",
    .options = options,
    .run = run_match,
};
