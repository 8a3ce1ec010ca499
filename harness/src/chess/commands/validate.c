#include "base/file.h"
#include "check/junit.h"
#include "check/replay.h"
#include "chess/checker.h"
#include "chess/commands/validate_replay.h"
#include "chess/validate/port.h"
#include "command/output.h"
#include "command/project.h"
#include "job/validation.h"
#include "process/environment.h"
#include "report/views/validation.h"
#include "text/suggest.h"

#include <stdlib.h>

enum {
    ENGINE_TIMEOUT_S = 10
};

typedef struct {
    const Arguments *arguments;
    Project project;
    Commit commit;
    PortList ports;
    Demands demands;
    Plan *plan;
    char *builds_folder;
    ValidationJob job;
    ValidationList engines;
} ValidateCall;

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

static int check_target(const Arguments *arguments, Error *error)
{
    static const char *const for_ports[] = {"port", "manifest", "rev", "before", "replay"};
    const char *command = arguments_value(arguments, "engine", NULL);
    size_t protocol = 0;
    if (!command)
        return arguments_given(arguments, "protocol")
                   ? error_set(error, "--protocol goes with --engine; a port's is in its manifest")
                   : 0;
    if (!*command)
        return error_set(error, "--engine needs the command that starts the engine");
    if (arguments_operands(arguments)->count > 0)
        return error_set(error, "give ports or --engine, not both (a command with spaces needs quotes)");
    for (size_t i = 0; i < COUNT_OF(for_ports); i++) {
        if (arguments_given(arguments, for_ports[i]))
            return error_set(error, "--%s goes with a port, not with --engine", for_ports[i]);
    }
    return arguments_choice(&protocol, arguments, "protocol", protocols, error);
}

static int load_ports(ValidateCall *call, Error *error)
{
    const Arguments *arguments = call->arguments;
    const char *revision = arguments_value(arguments, "rev", NULL);
    const StringList *lists[] = {arguments_operands(arguments), arguments_values(arguments, "port")};
    StringList names = {0};
    for (size_t list = 0; list < COUNT_OF(lists); list++) {
        for (size_t i = 0; i < lists[list]->count; i++)
            strings_add(&names, lists[list]->items[i]);
    }
    int result = revision ? revision_resolve(&call->commit, call->project.repo, revision, error) : 0;
    if (result == 0)
        result = project_load_ports(&call->ports, &call->project, &call->commit, &names, error);
    size_t engines = 0;
    for (size_t i = 0; result == 0 && i < call->ports.count; i++) {
        const Manifest *manifest = call->ports.items[i].manifest;
        Dialect *dialect = NULL;
        engines += port_has_engine(manifest);
        if (port_has_engine(manifest))
            result = port_load_dialect(&dialect, manifest, error);
        else if (names.count > 0 || (engines == 0 && i + 1 == call->ports.count))
            result = error_set(error, "%s: there is no \"engine\" to validate", manifest->origin);
        dialect_free(dialect);
    }
    strings_free(&names);
    return result;
}

/* Comes after every check of the arguments, so that a mistake leaves no folder behind. */
static int make_builds_folder(ValidateCall *call, Error *error)
{
    int result =
        call->ports.count > 0 ? project_builds_folder(&call->builds_folder, &call->project, error) : 0;
    call->job.builds_folder = call->builds_folder;
    return result;
}

static int validate_command_line(ValidateCall *call, const char *command, Error *error)
{
    StringList environment = {0};
    environment_for_user(&environment);
    Str replay = {0};
    replay_put_command(&replay, command, &environment);
    Candidate candidate = {.name = command,
                           .launch = {.command = command,
                                      .environment = &environment,
                                      .protocol = arguments_value(call->arguments, "protocol", protocols[0]),
                                      .timeout_s = ENGINE_TIMEOUT_S},
                           .replay_command = str_text(&replay)};
    Validation validation;
    int result = validate_engine(&validation, &candidate, call->plan, error);
    VEC_PUSH(&call->engines, validation);
    if (result == 0 && call->job.store)
        result = store_add_validation(call->job.store, &call->job.run,
                                      &(ValidationRecord){.variant = VARIANT_AFTER}, &validation, error);
    str_free(&replay);
    strings_free(&environment);
    return result;
}

/* An engine tried from some other folder leaves no database there. */
static bool has_place_to_store(const ValidateCall *call)
{
    if (call->ports.count > 0 || arguments_given(call->arguments, "db"))
        return true;
    char *langs = path_join(repo_folder(call->project.repo), "langs");
    char *manifest = path_join(repo_folder(call->project.repo), "port.json");
    bool is_project = folder_exists(langs) || file_exists(manifest);
    free(manifest);
    free(langs);
    return is_project;
}

static int begin_run(ValidateCall *call, Error *error)
{
    if (!has_place_to_store(call))
        return 0;
    RunRecord run = project_run_record(&call->project, "validate", &call->commit);
    if (project_open_store(&call->project, STORE_CREATE, error) < 0)
        return -1;
    call->job.store = call->project.store;
    return store_begin_run(&call->job.run, call->project.store, &run, error);
}

static int exit_status(const ValidateCall *call)
{
    size_t counts[CHECK_UNAVAILABLE + 1] = {0};
    for (size_t i = 0; i < call->engines.count; i++)
        counts[call->engines.items[i].status]++;
    bool is_well = call->demands.is_strict ? counts[CHECK_PASS] == call->engines.count
                                           : counts[CHECK_FAIL] == 0 && counts[CHECK_PASS] > 0;
    return is_well ? EXIT_WELL : EXIT_FAULT;
}

static void print_engines(const ValidateCall *call, int64_t seed)
{
    json_t *value = mem_require(json_object());
    json_put_figure(value, "seed", (double)seed);
    json_put(value, "engines", validations_to_json(&call->engines));
    Document *document = document_create();
    report_add_validations(document, &call->engines, arguments_given(call->arguments, "coverage"));
    output_either(call->arguments, value, document);
}

static int write_junit(const ValidationList *engines, const char *path, Error *error)
{
    TestSuiteList suites = {0};
    for (size_t i = 0; i < engines->count; i++)
        VEC_PUSH(&suites, validation_as_suite(&engines->items[i]));
    int result = junit_write(path, "plybench validate", &suites, error);
    VEC_FREE(&suites, test_suite_free);
    return result;
}

static int validate_all(ValidateCall *call, Error *error)
{
    const Arguments *arguments = call->arguments;
    const char *command = arguments_value(arguments, "engine", NULL),
               *junit = arguments_value(arguments, "junit", NULL);
    int64_t seed = (int64_t)validation_seed(call->project.scenario);
    if (arguments_integer(&seed, arguments, "seed", 0, LARGEST_SEED, error) < 0 ||
        plan_create(&call->plan, call->project.scenario, (uint64_t)seed, arguments_values(arguments, "suite"),
                    error) < 0)
        return -1;
    plan_set_demands(call->plan, call->demands);
    if (make_builds_folder(call, error) < 0 || begin_run(call, error) < 0 ||
        (command && validate_command_line(call, command, error) < 0) ||
        validation_job_run(&call->engines, &call->job, &call->ports, &chess_checker, call->plan, error) < 0)
        return -1;
    print_engines(call, seed);
    int status = exit_status(call);
    if ((call->job.store && store_finish_run(call->job.store, &call->job.run, status, error) < 0) ||
        (junit && write_junit(&call->engines, junit, error) < 0))
        return -1;
    return status;
}

static int replay_port(ValidateCall *call, Error *error)
{
    if (call->ports.count != 1)
        return error_set(error, "--replay needs the name of one port");
    if (make_builds_folder(call, error) < 0)
        return -1;
    KeptBuild build;
    int status = validation_job_build(&build, &call->job, &call->ports.items[0], error) < 0
                     ? -1
                     : validate_replay(&build, call->demands.timeout_s, error);
    kept_build_close(&build);
    return status;
}

static int dispatch(ValidateCall *call, Error *error)
{
    const Arguments *arguments = call->arguments;
    if (check_target(arguments, error) < 0 || read_stages(&call->demands.stages, arguments, error) < 0 ||
        arguments_number(&call->demands.timeout_s, arguments, "timeout", 0.01, 86400, error) < 0 ||
        project_open(&call->project, arguments, error) < 0 ||
        (!arguments_given(arguments, "engine") && load_ports(call, error) < 0))
        return -1;
    call->job.scenario = call->project.scenario;
    return arguments_given(arguments, "replay") ? replay_port(call, error) : validate_all(call, error);
}

static int run(const Arguments *arguments, Error *error)
{
    ValidateCall call = {.arguments = arguments,
                         .demands.is_strict = arguments_given(arguments, "strict"),
                         .job.is_before = arguments_given(arguments, "before")};
    int status = dispatch(&call, error);
    validations_free(&call.engines);
    plan_free(call.plan);
    free(call.builds_folder);
    ports_free(&call.ports);
    project_close(&call.project);
    return status;
}

static const Option options[] = {
    {"engine", "COMMAND", "check this engine instead of a port", false},
    {"protocol", "line|uci", "what --engine speaks (default: line)", false},
    {"stage", "NAME", "only this stage: fen, moves, perft, eval, search, rich-eval or properties", true},
    {"suite", "FILE", "also check the positions of this EPD or FEN file", true},
    {"seed", "N", "for the generated positions (default: the scenario's)", false},
    {"timeout", "SECONDS", "for each reply (default: 10, or the manifest's)", false},
    {"strict", NULL, "hold any engine to the whole contract, and fail if a toolchain is missing", false},
    {"coverage", NULL, "list how many positions exercised each rule and term", false},
    {"junit", "FILE", "also write the results as JUnit XML", false},
    {"rev", "REV", "the ports of this revision (default: the working tree)", false},
    {"before", NULL, "the ports without the scenario's feature", false},
    {"replay", NULL, "check nothing: pass standard input to the port's engine, and print its replies", false},
    OPTION_PORT,
    OPTION_MANIFEST,
    OPTION_SCENARIO,
    OPTION_REPO,
    OPTION_DB,
    OPTION_MACHINE,
    OPTION_LABEL,
    OPTION_JSON,
    {0},
};

const Command validate_command = {
    .name = "validate",
    .operands = "[PORT...]",
    .most_operands = SIZE_MAX,
    .summary = "check engines against the reference, and say exactly what is wrong",
    .details =
        "Builds each port if it has changed, and compares its FENs, moves, perft counts, evaluations and\n"
        "searches with the reference's. A difference is narrowed to a move or a term, shrunk to a few\n"
        "pieces, and shown with a command that replays it.",
    .example = "plybench validate --engine stockfish --protocol uci --stage perft",
    .options = options,
    .run = run,
};
