/* What chess adds to `plybench validate`. */
#include "command/validate/validate.h"

#include "chess/checker.h"
#include "chess/validate/port.h"
#include "text/suggest.h"

static const char *const protocols[] = {"line", "uci", NULL};

static int read_stages(unsigned *out, const Arguments *arguments, Error *error)
{
    const StringList *given = arguments_values(arguments, "stage");
    StringList known = {0};
    *out = given->count > 0 ? 0 : ALL_STAGES;
    for (StageId stage = 0; stage < STAGE_COUNT; stage++) {
        strings_add(&known, stage_names[stage]);
        *out |= (unsigned)strings_contain(given, stage_names[stage]) << stage;
    }
    int result = 0;
    for (size_t i = 0; result == 0 && i < given->count; i++) {
        if (!strings_contain(&known, given->items[i]))
            result = suggest_unknown(error, "stage", given->items[i], &known);
    }
    strings_free(&known);
    return result;
}

static int read_demands(Demands *out, const Arguments *arguments, Error *error)
{
    *out = (Demands){.is_strict = arguments_given(arguments, "strict")};
    return read_stages(&out->stages, arguments, error) < 0
               ? -1
               : arguments_number(&out->timeout_s, arguments, "timeout", 0.01, 86400, error);
}

static int check_arguments(const Arguments *arguments, Error *error)
{
    size_t protocol = 0;
    Demands demands;
    if (arguments_given(arguments, "protocol") && !arguments_given(arguments, "engine"))
        return error_set(error, "--protocol goes with --engine; a port's is in its manifest");
    return arguments_choice(&protocol, arguments, "protocol", protocols, error) < 0
               ? -1
               : read_demands(&demands, arguments, error);
}

static int check_port(const Manifest *manifest, Error *error)
{
    Dialect *dialect = NULL;
    int result = port_load_dialect(&dialect, manifest, error);
    dialect_free(dialect);
    return result;
}

static int make_plan(void **out, const Arguments *arguments, const Scenario *scenario, uint64_t seed,
                     Error *error)
{
    Demands demands;
    Plan *plan = NULL;
    int result = read_demands(&demands, arguments, error) < 0
                     ? -1
                     : plan_create(&plan, scenario, seed, arguments_values(arguments, "suite"), error);
    if (result == 0)
        plan_set_demands(plan, demands);
    *out = plan;
    return result;
}

static int validate_typed(Validation *out, const void *plan, const Arguments *arguments,
                          const TypedEngine *engine, Error *error)
{
    Candidate candidate = {.name = engine->process.command,
                           .launch = {.command = engine->process.command,
                                      .environment = engine->process.environment,
                                      .protocol = arguments_value(arguments, "protocol", protocols[0]),
                                      .timeout_s = engine->timeout_s},
                           .replay_command = engine->replay};
    return validate_engine(out, &candidate, plan, error);
}

static int run(const Arguments *arguments, Error *error)
{
    static const char *const own_options[] = {"protocol", "stage", "suite", "coverage", NULL};
    static const BuiltInReference reference = {&chess_checker, own_options, check_arguments,
                                               check_port,     make_plan,   validate_typed};
    return validate_run(arguments, &reference, error);
}

static const Option options[] = {
    OPTION_ENGINE_TO_VALIDATE,
    {"protocol", "line|uci", "what a chess --engine speaks (default: line)", false},
    {"stage", "NAME", "only this stage: fen, moves, perft, eval, search, rich-eval or properties", true},
    {"suite", "FILE", "also check the positions of this EPD or FEN file", true},
    {"coverage", NULL, "list how many positions exercised each rule and term", false},
    OPTIONS_OF_VALIDATE,
    {0},
};

const Command chess_validate_command = {
    .name = "validate",
    .operands = "[PORT...]",
    .most_operands = SIZE_MAX,
    .summary = VALIDATE_SUMMARY,
    .details = VALIDATE_DETAILS
    "\nA chess engine needs no --reference: its FENs, moves, perft counts, evaluations and searches are\n"
    "compared with the built-in one's. A difference is narrowed to a move or a term, and to a few pieces.",
    .json = VALIDATE_JSON,
    .example = "plybench validate --engine stockfish --protocol uci --stage perft",
    .options = options,
    .run = run,
};
