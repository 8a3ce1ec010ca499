#include "chess/quality/quality.h"
#include "base/file.h"
#include "chess/checker.h"
#include "chess/commands/players.h"
#include "chess/report/quality.h"
#include "command/output.h"
#include "process/environment.h"

#include <stdlib.h>

enum {
    MOST_POSITIONS = 200000,
    MOST_NODES = 1000000000,
    MOST_SKIPPED_PLIES = 1000,
    SLOWEST_JUDGE_NODES_PER_S = 10000
};

/* Where Debian puts it, which is often not on PATH. */
static const char DEBIAN_STOCKFISH[] = "/usr/games/stockfish";

static int read_plan(QualityPlan *out, const Players *players, Error *error)
{
    static const char *const methods[] = {"random", "bands", NULL};
    const Arguments *arguments = players->project.arguments;
    int64_t positions, nodes, skip_plies = 0;
    size_t method = 0;
    if (players_setting(&positions, players, "positions", 1, MOST_POSITIONS, error) < 0 ||
        players_setting(&nodes, players, "nodes", 100, MOST_NODES, error) < 0 ||
        arguments_integer(&skip_plies, arguments, "skip-plies", 0, MOST_SKIPPED_PLIES, error) < 0 ||
        arguments_choice(&method, arguments, "sample", methods, error) < 0)
        return -1;
    *out = (QualityPlan){
        .games = arguments_value(arguments, "games", NULL),
        .sample = {(size_t)positions, method == 1, (size_t)skip_plies, (uint64_t)players->seed},
        .models = arguments_values(arguments, "model"),
        .nodes = nodes,
        .workers = (size_t)players->workers,
    };
    if (!out->games && out->sample.is_even_over_ratings)
        return error_set(error, "--sample bands needs --games, since self-play has no ratings");
    for (size_t i = 0; i < out->models->count; i++)
        if (!file_exists(out->models->items[i]))
            return error_set(error, "--model: there is no file %s", out->models->items[i]);
    return 0;
}

/* NULL for no judge. */
static const char *judge_command(const Players *players)
{
    const char *chosen = arguments_value(players->project.arguments, "judge", NULL);
    if (chosen)
        return str_equal(chosen, "none") ? NULL : chosen;
    char *found = environment_find_program(&players->environment, "stockfish");
    chosen = found ? "stockfish" : file_exists(DEBIAN_STOCKFISH) ? DEBIAN_STOCKFISH : NULL;
    free(found);
    return chosen;
}

static int measure(QualityResult *out, Players *players, QualityPlan plan, Error *error)
{
    const char *no_judge = arguments_given(players->project.arguments, "judge")
                               ? "--judge is none"
                               : "Stockfish was not found (install the stockfish package, or give --judge)";
    Contestant judge = players_outsider(players, judge_command(players), "uci");
    judge.launch.timeout_s = MOVE_TIMEOUT_S + (double)plan.nodes / SLOWEST_JUDGE_NODES_PER_S;
    plan.judge = judge.launch.command ? &judge : NULL;
    if (!plan.judge && !plan.games)
        return error_set(error, "nothing to measure: top-1 needs --games, and loss needs a judge, but %s",
                         no_judge);
    if (players_add_port(players, EVALUATION_SIMPLE, error) < 0 ||
        players_add_port(players, EVALUATION_RICH, error) < 0 || players_add_engines(players, error) < 0 ||
        players_begin(players, error) < 0)
        return -1;
    plan.contestants = players->contestants.items;
    plan.contestant_count = players->contestants.count;
    plan.store = players->project.store;
    if (quality_measure(out, &plan, error) < 0)
        return -1;
    if (!plan.games)
        out->missing = mem_strdup("top-1 and the breakdowns, which need human --games");
    else if (!plan.judge)
        out->missing = mem_format("mean loss and blunder rate, since %s", no_judge);
    return players_finish(players, quality_result_to_json(out), quality_result_faults(out),
                          plan.games ? "human games" : "self-play", error);
}

/* The breakdowns are long, so they come first and the result stays on the screen. */
static Document *describe(const QualityResult *quality)
{
    Document *document = document_create();
    quality_put_breakdowns(document, quality);
    quality_put_source(document, quality);
    if (quality->exported)
        document_paragraph(
            document, TONE_PLAIN,
            "Wrote %s. To score a model's answers, repeat this command with --model FILE in place "
            "of --export.",
            quality->exported);
    else
        quality_put_result(document, quality);
    return document;
}

static int run_quality(const Arguments *arguments, Error *error)
{
    const char *export = arguments_value(arguments, "export", NULL);
    if (export && arguments_given(arguments, "model"))
        return error_set(error, "--export only writes the sample; give --model in a second run");
    Players players;
    QualityPlan plan;
    QualityResult quality = {0};
    int status = -1;
    if (players_open(&players, "quality", arguments, error) == 0 && read_plan(&plan, &players, error) == 0)
        status = export ? quality_export(&quality, &plan, export, error)
                        : measure(&quality, &players, plan, error);
    if (status >= 0) {
        json_t *outcome = quality_result_to_json(&quality);
        output_either(arguments, export ? outcome : players_with_port(&players, outcome), describe(&quality));
    }
    quality_result_free(&quality);
    players_close(&players);
    return status;
}

static const Option options[] = {
    {"games", "FILE", "human games as PGN; - is standard input (default: self-play)", false},
    {"positions", "N", "the size of the sample (default: 2000)", false},
    {"sample", "random|bands", "over all positions, or evenly over rating bands (default: random)", false},
    {"skip-plies", "N", "leave out the first plies of each game (default: 0)", false},
    {"depth", "N", "the plies that each engine searches (default: 4)", false},
    {"engine", "COMMAND", "score this engine too", true},
    {"judge", "COMMAND", "a UCI engine, or none (default: stockfish)", false},
    {"nodes", "N", "of each search by the judge (default: 10000)", false},
    {"export", "FILE", "only write the sample as JSON Lines, for an outside model", false},
    {"model", "FILE", "score a model's probabilities for that sample", true},
    OPTIONS_FOR_PLAYERS,
    {0},
};

const Command quality_command = {
    .name = "quality",
    .operands = "[PORT]",
    .most_operands = 1,
    .summary = "score engines' moves against human games and against Stockfish",
    .details =
        "Samples positions from the games, and gives for the simple and the rich evaluation, on the "
        "reference\n"
        "or on PORT, how often the move is the human's, the mean centipawn loss and the blunder rate, each\n"
        "by rating, speed and time left.",
    .example = "zstdcat games.pgn.zst | plybench quality --games - --sample bands",
    .options = options,
    .run = run_quality,
};
