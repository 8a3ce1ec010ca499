#include "commands.h"

#include "replies.h"

#include <stdlib.h>
#include <string.h>

#define BLANKS " \t\r\n"
#define BAD_ARGUMENT "bad argument"
#define GAME_OVER "the game is over"

enum {
    MAX_WORDS = 7, /* one more than any command has */
    MAX_DIGITS = 9,
    MAX_SEED = 999999999,
    MAX_GAMES = 100000
};

typedef struct {
    Board board;
    Settings settings;
    FILE *out;
    bool has_quit;
} Session;

typedef struct {
    const char *name, *parameters;
    /* Replies and returns NULL, or changes nothing and returns the error. */
    const char *(*run)(Session *session, char **arguments);
} Command;

static bool parse_number(int *out, const char *word, int least, int most)
{
    size_t length = strlen(word);
    if (length > MAX_DIGITS || strspn(word, "0123456789") != length)
        return false;
    *out = (int)strtol(word, NULL, 10);
    return *out >= least && *out <= most;
}

static bool parse_deal(Deal *deal, char **words)
{
    int seed = 0;
    bool is_valid = parse_number(&deal->width, words[0], 1, MAX_WIDTH) &&
                    parse_number(&deal->height, words[1], 1, MAX_HEIGHT) &&
                    parse_number(&deal->mines, words[2], 0, deal->width * deal->height - 1) &&
                    parse_number(&seed, words[3], 0, MAX_SEED);
    deal->seed = (uint64_t)seed;
    return is_valid;
}

static const char *parse_cell_in_play(int *at, const Board *board, char **words)
{
    int x, y;
    if (!parse_number(&x, words[0], 0, board->view.width - 1) ||
        !parse_number(&y, words[1], 0, board->view.height - 1))
        return BAD_ARGUMENT;
    *at = y * board->view.width + x;
    return board->state == STATE_PLAYING ? NULL : GAME_OVER;
}

static const char *run_status(Session *session, char **arguments)
{
    (void)arguments;
    reply_status(session->out, &session->board);
    return NULL;
}

static const char *run_new(Session *session, char **arguments)
{
    Deal deal;
    if (!parse_deal(&deal, arguments))
        return BAD_ARGUMENT;
    board_deal(&session->board, deal);
    return run_status(session, arguments);
}

static const char *run_position(Session *session, char **arguments)
{
    return board_set_position(&session->board, arguments[0]) ? run_status(session, arguments) : BAD_ARGUMENT;
}

static const char *run_click(Session *session, char **arguments)
{
    Board *board = &session->board;
    int at;
    const char *error = parse_cell_in_play(&at, board, arguments);
    if (error)
        return error;
    if (board->view.cells[at].cover == COVER_FLAGGED || board->has_player_flag[at])
        return "the cell is flagged";
    board_click(board, at);
    return run_status(session, arguments);
}

static const char *run_flag(Session *session, char **arguments)
{
    Board *board = &session->board;
    int at;
    const char *error = parse_cell_in_play(&at, board, arguments);
    if (error)
        return error;
    if (board->view.cells[at].cover != COVER_UNKNOWN)
        return "the cell is known";
    board->has_player_flag[at] = !board->has_player_flag[at];
    fputs("ok\n", session->out);
    return NULL;
}

static const char *run_step(Session *session, char **arguments)
{
    if (session->board.state != STATE_PLAYING)
        return GAME_OVER;
    Iteration iteration;
    game_iterate(&iteration, &session->board, &session->settings);
    reply_iteration(session->out, &session->board, &iteration);
    return run_status(session, arguments);
}

static const char *run_play(Session *session, char **arguments)
{
    if (session->board.state != STATE_PLAYING)
        return GAME_OVER;
    Tally tally = {0};
    game_play(&tally, &session->board, &session->settings);
    reply_tally(session->out, &tally);
    return run_status(session, arguments);
}

static const char *run_batch(Session *session, char **arguments)
{
    Deal deal;
    int games;
    if (!parse_deal(&deal, arguments) || !parse_number(&games, arguments[4], 1, MAX_GAMES))
        return BAD_ARGUMENT;
    Tally tally = {0};
    Board board;
    for (int i = 0; i < games; i++, deal.seed++) {
        board_deal(&board, deal);
        game_play(&tally, &board, &session->settings);
    }
    reply_tally(session->out, &tally);
    return NULL;
}

static const char *run_board(Session *session, char **arguments)
{
    (void)arguments;
    reply_board(session->out, &session->board);
    return NULL;
}

static const char *run_odds(Session *session, char **arguments)
{
    (void)arguments;
    if (session->board.state != STATE_PLAYING)
        return GAME_OVER;
    Odds odds[MAX_CELLS] = {{0}};
    odds_weigh(odds, &session->board.view, session->settings.solver);
    reply_odds(session->out, &session->board.view, odds);
    return NULL;
}

static const char *run_set(Session *session, char **arguments)
{
    const char *name = arguments[0], *value = arguments[1];
    bool is_on = strcmp(value, "on") == 0, is_switch = is_on || strcmp(value, "off") == 0;
    int threshold;
    if (strcmp(name, "threshold") == 0 && parse_number(&threshold, value, 1, MAX_CELLS))
        session->settings.bypass_threshold = threshold;
    else if (strcmp(name, "allow_guess") == 0 && is_switch)
        session->settings.allow_guess = is_on;
    else if (strcmp(name, "enable_cleanup") == 0 && is_switch)
        session->settings.enable_cleanup = is_on;
    else
        return BAD_ARGUMENT;
    fputs("ok\n", session->out);
    return NULL;
}

static const char *run_quit(Session *session, char **arguments)
{
    (void)arguments;
    session->has_quit = true;
    return NULL;
}

static const char *run_help(Session *session, char **arguments);

static const Command COMMANDS[] = {
    {"new", " WIDTH HEIGHT MINES SEED", run_new},
    {"position", " ROWS", run_position},
    {"click", " X Y", run_click},
    {"flag", " X Y", run_flag},
    {"step", "", run_step},
    {"play", "", run_play},
    {"batch", " WIDTH HEIGHT MINES SEED GAMES", run_batch},
    {"status", "", run_status},
    {"board", "", run_board},
    {"odds", "", run_odds},
    {"set", " NAME VALUE", run_set},
    {"help", "", run_help},
    {"quit", "", run_quit},
    {NULL, NULL, NULL},
};

static const char *run_help(Session *session, char **arguments)
{
    (void)arguments;
    for (const Command *command = COMMANDS; command->name; command++)
        fprintf(session->out, "%s%s\n", command->name, command->parameters);
    return NULL;
}

static int count_parameters(const Command *command)
{
    int count = 0;
    for (const char *letter = command->parameters; *letter; letter++)
        count += *letter == ' ';
    return count;
}

static void respond(Session *session, char *line)
{
    char *words[MAX_WORDS], *rest;
    int count = 0;
    for (char *word = strtok_r(line, BLANKS, &rest); word && count < MAX_WORDS;
         word = strtok_r(NULL, BLANKS, &rest))
        words[count++] = word;
    if (count == 0 || words[0][0] == '#')
        return;
    const Command *command = COMMANDS;
    while (command->name && strcmp(command->name, words[0]) != 0)
        command++;
    const char *error = NULL;
    if (!command->name)
        error = "unknown command; help lists them";
    else if (count - 1 != count_parameters(command))
        fprintf(session->out, "error: usage: %s%s\n", command->name, command->parameters);
    else
        error = command->run(session, words + 1);
    if (error)
        fprintf(session->out, "error: %s\n", error);
}

bool commands_serve(FILE *in, FILE *out, const ConstraintSolver *solver)
{
    Session session = {.settings = settings_default(solver), .out = out};
    board_deal(&session.board, (Deal){.width = 9, .height = 9, .mines = 10});
    char *line = NULL;
    size_t capacity = 0;
    ssize_t length;
    while (!session.has_quit && fflush(out) == 0 && (length = getline(&line, &capacity, in)) >= 0) {
        /* A NUL byte matches nothing, and does not end the line. */
        for (ssize_t i = 0; i < length; i++) {
            if (line[i] == '\0')
                line[i] = '?';
        }
        respond(&session, line);
    }
    free(line);
    return (session.has_quit || feof(in)) && !ferror(out);
}
