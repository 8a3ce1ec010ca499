#include "chess/engine/engine.h"

#include "chess/engine/exchange.h"
#include "text/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const double quit_grace_s = 0.25;

int engine_create(Engine **out, const EngineLaunch *launch, Error *error)
{
    Dialect *dialect;
    *out = NULL;
    if (dialect_load(&dialect, launch->protocol, launch->dialect, error) < 0)
        return -1;
    Engine *engine = mem_alloc(1, sizeof *engine);
    engine->spec = (ProcessSpec){
        .command = launch->command, .folder = launch->folder, .environment = launch->environment};
    engine->dialect = dialect;
    engine->timeout_s = launch->timeout_s;
    engine->can_sync = dialect->phrases[REQUEST_SYNC].send != NULL;
    engine->evaluation = REQUEST_COUNT;
    *out = engine;
    return 0;
}

void engine_stop(Engine *engine)
{
    if (!engine->channel.is_open)
        return;
    SCOPED(str_free) Str quit = {0};
    dialect_put_command(&quit, engine->dialect, REQUEST_QUIT, NULL);
    channel_send(&engine->channel, str_text(&quit));
    channel_close(NULL, &engine->channel, quit_grace_s);
}

void engine_free(Engine *engine)
{
    if (!engine)
        return;
    engine_stop(engine);
    channel_free(&engine->channel);
    dialect_free(engine->dialect);
    strings_free(&engine->greeting);
    strings_free(&engine->options);
    strings_free(&engine->moves);
    strings_free(&engine->lines);
    str_free(&engine->command);
    str_free(&engine->history);
    str_free(&engine->ahead);
    free(engine->fen);
    free(engine->failure.cause);
    free(engine->failure.command);
    free(engine->failure.output);
    free(engine);
}

static Blanks option_at(const Engine *engine, size_t index)
{
    return (Blanks){.name = engine->options.items[index], .value = engine->options.items[index + 1]};
}

EngineStatus engine_start(Engine *engine)
{
    if (engine->channel.is_open)
        return ENGINE_OK;
    EngineStatus status = exchange_open(engine);
    for (size_t i = 0; status == ENGINE_OK && i < engine->options.count; i += 2) {
        Blanks option = option_at(engine, i);
        status = exchange_run(engine, REQUEST_OPTION, &option);
    }
    if (status == ENGINE_OK && engine->evaluation != REQUEST_COUNT)
        status = exchange_run(engine, engine->evaluation, NULL);
    if (status != ENGINE_OK)
        channel_close(NULL, &engine->channel, 0);
    return status;
}

void engine_set_timeout(Engine *engine, double timeout_s)
{
    engine->timeout_s = timeout_s;
}

const Dialect *engine_dialect(const Engine *engine)
{
    return engine->dialect;
}

const char *engine_name(const Engine *engine)
{
    for (size_t i = 0; i < engine->greeting.count; i++) {
        int start = 0;
        if (sscanf(engine->greeting.items[i], " id name %n", &start) != EOF && start > 0)
            return engine->greeting.items[i] + start;
    }
    return NULL;
}

const StringList *engine_greeting(const Engine *engine)
{
    return &engine->greeting;
}

const EngineFailure *engine_failure(const Engine *engine)
{
    return &engine->failure;
}

int engine_error(const Engine *engine, Error *error)
{
    const EngineFailure *failure = &engine->failure;
    if (failure->status == ENGINE_ABORTED)
        return error_set(error, "%s", failure->cause);
    return error_set(error, "the engine (%s) %s, after \"%s\"%s%s", text_excerpt(engine->spec.command).text,
                     failure->cause, text_excerpt(failure->command).text,
                     *failure->output ? "; its last output:\n" : "", failure->output);
}

char *engine_transcript(const Engine *engine)
{
    Str text = {0};
    dialect_put_command(&text, engine->dialect, REQUEST_START, NULL);
    for (size_t i = 0; i < engine->options.count; i += 2) {
        Blanks option = option_at(engine, i);
        dialect_put_command(&text, engine->dialect, REQUEST_OPTION, &option);
    }
    if (engine->evaluation == REQUEST_RICH_ON)
        dialect_put_command(&text, engine->dialect, REQUEST_RICH_ON, NULL);
    str_puts(&text, str_text(&engine->history));
    dialect_put_command(&text, engine->dialect, REQUEST_QUIT, NULL);
    return str_detach(&text);
}

void engine_continue_transcript(Engine *engine)
{
    engine->continues_history = true;
}

bool engine_is_terse(const Engine *engine, Request request)
{
    return exchange_is_terse(engine, request);
}

bool engine_is_ahead(const Engine *engine)
{
    return exchange_is_ahead(engine);
}

void engine_send_ahead(Engine *engine, const char *commands)
{
    str_puts(&engine->ahead, commands);
    channel_send(&engine->channel, commands);
}

static EngineStatus ask(Engine *engine, Request request, const Blanks *blanks)
{
    bool sets_position = request == REQUEST_POSITION || request == REQUEST_POSITION_MOVES;
    if (sets_position && !engine->continues_history)
        str_truncate(&engine->history, 0);
    engine->continues_history = false;
    dialect_put_command(&engine->history, engine->dialect, request, blanks);
    if (sets_position && engine_is_ahead(engine) &&
        !str_starts_with(str_text(&engine->ahead), str_text(&engine->history)))
        channel_close(NULL, &engine->channel, 0);
    EngineStatus status = engine_start(engine);
    return status == ENGINE_OK ? exchange_run(engine, request, blanks) : status;
}

static EngineStatus require_read(Engine *engine, bool is_read)
{
    return exchange_check_searches(engine, is_read ? ENGINE_OK : exchange_fail_unreadable(engine));
}

EngineStatus engine_new_game(Engine *engine)
{
    return ask(engine, REQUEST_NEW_GAME, NULL);
}

EngineStatus engine_set_option(Engine *engine, const char *name, const char *value)
{
    EngineStatus status = ask(engine, REQUEST_OPTION, &(Blanks){.name = name, .value = value});
    if (status != ENGINE_OK)
        return status;
    /* An option that is set again and again is replayed once. */
    StringList *options = &engine->options;
    if (options->count > 0 && str_equal(options->items[options->count - 2], name))
        free(options->items[--options->count]);
    else
        strings_add(options, name);
    strings_add(options, value);
    return ENGINE_OK;
}

EngineStatus engine_set_rich_eval(Engine *engine, bool is_on)
{
    Request request = is_on ? REQUEST_RICH_ON : REQUEST_RICH_OFF;
    EngineStatus status = ask(engine, request, NULL);
    if (status == ENGINE_OK)
        engine->evaluation = request;
    return status;
}

static bool takes_moves_with_position(const Engine *engine)
{
    return engine->dialect->phrases[REQUEST_POSITION_MOVES].send != NULL;
}

static EngineStatus send_position_and_moves(Engine *engine)
{
    OWNED char *moves = strings_join(&engine->moves, " ");
    EngineStatus status = ask(engine, REQUEST_POSITION_MOVES, &(Blanks){.fen = engine->fen, .moves = moves});
    return status;
}

EngineStatus engine_set_position(Engine *engine, const char *fen, const StringList *moves)
{
    size_t count = moves ? moves->count : 0;
    free(engine->fen);
    engine->fen = mem_strdup(fen);
    strings_free(&engine->moves);
    if (count > 0 && takes_moves_with_position(engine)) {
        for (size_t i = 0; i < count; i++)
            strings_add(&engine->moves, moves->items[i]);
        return send_position_and_moves(engine);
    }
    EngineStatus status = ask(engine, REQUEST_POSITION, &(Blanks){.fen = fen});
    for (size_t i = 0; status == ENGINE_OK && i < count; i++)
        status = engine_move(engine, moves->items[i]);
    return status;
}

EngineStatus engine_move(Engine *engine, const char *move)
{
    if (!takes_moves_with_position(engine))
        return ask(engine, REQUEST_MOVE, &(Blanks){.move = move});
    strings_add(&engine->moves, move);
    return send_position_and_moves(engine);
}

EngineStatus engine_undo(Engine *engine)
{
    return ask(engine, REQUEST_UNDO, NULL);
}

EngineStatus engine_ask_text(char **out, Engine *engine, Request request)
{
    *out = NULL;
    EngineStatus status = ask(engine, request, NULL);
    if (status != ENGINE_OK)
        return status;
    *out = reply_text(&engine->dialect->phrases[request], &engine->lines);
    return require_read(engine, *out != NULL);
}

EngineStatus engine_eval(int *out, Engine *engine)
{
    EngineStatus status = ask(engine, REQUEST_EVAL, NULL);
    if (status != ENGINE_OK)
        return status;
    return require_read(engine, reply_integer(out, &engine->dialect->phrases[REQUEST_EVAL], &engine->lines));
}

EngineStatus engine_perft(uint64_t *out, Engine *engine, int depth)
{
    EngineStatus status = ask(engine, REQUEST_PERFT, &(Blanks){.depth = depth});
    if (status != ENGINE_OK)
        return status;
    return require_read(engine, reply_count(out, &engine->dialect->phrases[REQUEST_PERFT], &engine->lines));
}

EngineStatus engine_moves(MoveListing *out, Engine *engine)
{
    EngineStatus status = ask(engine, REQUEST_MOVES, &(Blanks){.depth = 1});
    if (status != ENGINE_OK)
        return status;
    return require_read(engine, reply_listing(out, &engine->dialect->phrases[REQUEST_MOVES], &engine->lines));
}

EngineStatus engine_divide(MoveListing *out, Engine *engine, int depth)
{
    EngineStatus status = ask(engine, REQUEST_DIVIDE, &(Blanks){.depth = depth});
    if (status != ENGINE_OK)
        return status;
    return require_read(engine, reply_divide(out, &engine->dialect->phrases[REQUEST_DIVIDE], &engine->lines));
}

static EngineStatus search(SearchReply *out, Engine *engine, Request request, const Blanks *blanks)
{
    EngineStatus status = ask(engine, request, blanks);
    if (status != ENGINE_OK)
        return status;
    status = require_read(engine, reply_search(out, &engine->dialect->phrases[request], &engine->lines));
    out->score_is_for_mover = engine->dialect->scores_for_mover;
    return status;
}

EngineStatus engine_search_depth(SearchReply *out, Engine *engine, int depth)
{
    return search(out, engine, REQUEST_SEARCH, &(Blanks){.depth = depth});
}

EngineStatus engine_search_nodes(SearchReply *out, Engine *engine, uint64_t nodes)
{
    return search(out, engine, REQUEST_SEARCH_NODES, &(Blanks){.nodes = nodes});
}

EngineStatus engine_search_time(SearchReply *out, Engine *engine, int milliseconds)
{
    return search(out, engine, REQUEST_SEARCH_TIME, &(Blanks){.milliseconds = milliseconds});
}
