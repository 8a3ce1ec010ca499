#include "chess/commands/players.h"

#include "chess/validate/port.h"
#include "process/environment.h"
#include "process/parallel.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_WORKERS = 256
};

int players_setting(int64_t *out, const Players *players, const char *name, int64_t least, int64_t most,
                    Error *error)
{
    const json_t *section = json_object_get(players->project.scenario->json, players->command);
    *out = (int64_t)json_get_figure(section, name, (double)least);
    return arguments_integer(out, players->project.arguments, name, least, most, error);
}

int players_open(Players *out, const char *command, const Arguments *arguments, Error *error)
{
    size_t cores = parallel_cores();
    *out = (Players){.command = command, .workers = cores < MOST_WORKERS ? (int64_t)cores : MOST_WORKERS};
    environment_for_user(&out->environment);
    int64_t depth;
    if (project_open(&out->project, arguments, error) < 0 ||
        players_setting(&depth, out, "depth", 1, DEEPEST_SEARCH, error) < 0 ||
        players_setting(&out->seed, out, "seed", 0, LARGEST_SEED, error) < 0 ||
        arguments_integer(&out->workers, arguments, "concurrency", 1, MOST_WORKERS, error) < 0 ||
        arguments_number(&out->timeout_s, arguments, "timeout", 0.01, 86400, error) < 0)
        return -1;
    out->depth = (int)depth;
    const StringList *names = arguments_operands(arguments);
    if (names->count == 0 && !arguments_given(arguments, "manifest"))
        return 0;
    if (names->count == 1 && str_equal(names->items[0], "reference"))
        return 0;
    if (project_load_ports(&out->ports, &out->project, &(Commit){0}, names, error) < 0)
        return -1;
    return out->ports.count == 1 ? 0 : error_set(error, "%s takes one port; name it", command);
}

void players_close(Players *players)
{
    for (size_t i = 0; i < players->contestants.count; i++) {
        free(players->contestants.items[i].name);
        strings_free(&players->contestants.items[i].options);
    }
    free(players->contestants.items);
    kept_build_close(&players->build);
    ports_free(&players->ports);
    strings_free(&players->environment);
    timing_lock_release(&players->lock);
    project_close(&players->project);
}

static int build_port(Players *players, Error *error)
{
    const Port *port = &players->ports.items[0];
    if (!port_has_engine(port->manifest))
        return error_set(error, "%s has no \"engine\", so it cannot play", port->manifest->origin);
    variant_after(&players->build.builder.variant, port, players->project.scenario->feature);
    char *builds;
    int result = project_builds_folder(&builds, &players->project, error) < 0
                     ? -1
                     : kept_build_open(&players->build, builds, error);
    free(builds);
    return result < 0 ? -1 : kept_build_require(&players->build, error);
}

static int launch_port(EngineLaunch *out, Players *players, Error *error)
{
    if (!players->build.root && build_port(players, error) < 0)
        return -1;
    *out = port_launch(players->ports.items[0].manifest, builder_built(&players->build.builder));
    if (players->timeout_s > 0)
        out->timeout_s = players->timeout_s;
    return 0;
}

int players_add_port(Players *players, Evaluation evaluation, Error *error)
{
    Contestant contestant = {.depth = players->depth, .evaluation = evaluation};
    if (players->ports.count > 0 && launch_port(&contestant.launch, players, error) < 0)
        return -1;
    contestant.name = mem_strdup(evaluation == EVALUATION_RICH ? "rich" : "simple");
    VEC_PUSH(&players->contestants, contestant);
    return 0;
}

Contestant players_outsider(const Players *players, const char *command, const char *protocol)
{
    return (Contestant){
        .depth = players->depth,
        .launch = {.command = command,
                   .environment = &players->environment,
                   .protocol = protocol,
                   .timeout_s = players->timeout_s > 0 ? players->timeout_s : MOVE_TIMEOUT_S}};
}

/* A UCI engine answers "uci" with "uciok", and one of the line protocol with an error. */
static int detect_protocol(EngineLaunch *launch, Error *error)
{
    json_t *dialect = json_object();
    json_put_text(dialect, "refusal", "ERROR|^\\W*[Ee]rror\\b");
    EngineLaunch probe = *launch;
    probe.protocol = "uci";
    probe.dialect = dialect;
    Engine *engine;
    int result = engine_create(&engine, &probe, error);
    if (result == 0) {
        EngineStatus status = engine_start(engine);
        launch->protocol = status == ENGINE_OK ? "uci" : "line";
        if (status != ENGINE_OK && status != ENGINE_REFUSED)
            result = engine_error(engine, error);
    }
    engine_free(engine);
    json_decref(dialect);
    return result;
}

static int choose_protocol(EngineLaunch *launch, const Arguments *arguments, size_t index, Error *error)
{
    const StringList *protocols = arguments_values(arguments, "protocol");
    if (protocols->count == 0)
        return detect_protocol(launch, error);
    if (protocols->count > 1 && protocols->count != arguments_values(arguments, "engine")->count)
        return error_set(error, "give --protocol once, or once for each --engine");
    launch->protocol = protocols->items[protocols->count > 1 ? index : 0];
    if (str_equal(launch->protocol, "line") || str_equal(launch->protocol, "uci"))
        return 0;
    return error_set(error, "--protocol: \"%s\" is neither line nor uci", launch->protocol);
}

/* `first` is the contestant of the first --engine. */
static int give_option(Contestant *first, size_t count, const char *option, Error *error)
{
    bool is_for_one = isdigit((unsigned char)option[0]) && option[1] == ':', is_taken = false;
    const char *name = is_for_one ? option + 2 : option, *equals = strchr(name, '=');
    if (!equals || equals == name || strpbrk(option, "\r\n"))
        return error_set(error, "--option: \"%s\" is not NAME=VALUE", option);
    for (size_t i = 0; i < count; i++) {
        if ((is_for_one && i + 1 != (size_t)(option[0] - '0')) || !str_equal(first[i].launch.protocol, "uci"))
            continue;
        strings_take(&first[i].options, mem_strndup(name, (size_t)(equals - name)));
        strings_add(&first[i].options, equals + 1);
        is_taken = true;
    }
    return is_taken ? 0 : error_set(error, "--option %s: no such --engine speaks UCI", option);
}

static int add_engine(Players *players, const char *command, size_t index, Error *error)
{
    if (str_equal(command, "simple") || str_equal(command, "rich"))
        return players_add_port(players, str_equal(command, "rich") ? EVALUATION_RICH : EVALUATION_SIMPLE,
                                error);
    Contestant contestant = players_outsider(players, command, NULL);
    if (choose_protocol(&contestant.launch, players->project.arguments, index, error) < 0)
        return -1;
    contestant.name = mem_strdup(command);
    VEC_PUSH(&players->contestants, contestant);
    return 0;
}

int players_add_engines(Players *players, Error *error)
{
    const StringList *commands = arguments_values(players->project.arguments, "engine");
    const StringList *options = arguments_values(players->project.arguments, "option");
    size_t first = players->contestants.count;
    if (commands->count == 0)
        return options->count == 0 ? 0 : error_set(error, "--option needs an --engine");
    for (size_t i = 0; i < commands->count; i++)
        if (add_engine(players, commands->items[i], i, error) < 0)
            return -1;
    for (size_t i = 0; i < options->count; i++)
        if (give_option(&players->contestants.items[first], commands->count, options->items[i], error) < 0)
            return -1;
    return 0;
}

static const char *port_name(const Players *players)
{
    return players->ports.count > 0 ? players->ports.items[0].manifest->name : "reference";
}

int players_begin(Players *players, Error *error)
{
    RunRecord record = project_run_record(&players->project, players->command, NULL);
    if (project_open_store(&players->project, STORE_CREATE, error) < 0 ||
        timing_lock_take(&players->lock, store_path(players->project.store), error) < 0)
        return -1;
    return store_begin_run(&players->run, players->project.store, &record, error);
}

json_t *players_with_port(const Players *players, json_t *outcome)
{
    json_put_text(outcome, "port", port_name(players));
    return outcome;
}

int players_finish(Players *players, json_t *outcome, size_t faults, const char *topic, Error *error)
{
    Store *store = players->project.store;
    int status = faults > 0 ? EXIT_FAULT : EXIT_WELL;
    char *name = mem_format("%s, %s", port_name(players), topic);
    if (store_add_outcome(store, &players->run, players->command, name, players_with_port(players, outcome),
                          error) < 0 ||
        store_finish_run(store, &players->run, status, error) < 0)
        status = -1;
    json_decref(outcome);
    free(name);
    return status;
}
