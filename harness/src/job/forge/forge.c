#include "job/forge/forge.h"

#include "base/file.h"
#include "base/interrupt.h"
#include "process/capture.h"
#include "process/scratch.h"
#include "text/progress.h"
#include "text/text.h"

#include <math.h>
#include <poll.h>
#include <string.h>

enum {
    MOST_TRIES = 6,
    LONGEST_WAIT_S = 120,
    MOST_REDIRECTS = 5,
    CALL_TIMEOUT_S = 3600,
    PAGE_SIZE = 100,
    MOST_PAGES = 200,
    NO_SUCH_PROGRAM = 127
};

/* curl's exit codes for a name, connection, handshake or transfer that failed on the way. */
static const int passing_faults[] = {6, 7, 16, 18, 28, 35, 52, 55, 56, 92};

/* NULL if it is empty too, as a secret is that a fork may not see. */
static const char *variable(const char *name, const char *fallback)
{
    const char *value = getenv(name);
    return value && *value ? value : fallback;
}

static int take_token(Forge *forge, const char *header, const char *token, Error *error)
{
    if (!token)
        return 0;
    SCOPED(str_free) Str text = {0};
    str_puts(&text, token + strspn(token, " \t"));
    str_trim_end(&text);
    if (strpbrk(str_text(&text), " \t\r\n"))
        return error_set(error, "the token has a space or a line break in it; %s", forge->token_hint);
    forge->credentials = mem_format("%s %s", header, str_text(&text));
    return 0;
}

int forge_open(Forge *out, bool takes_job_token, Error *error)
{
    const char *gitlab = variable("CI_API_V4_URL", NULL), *project = variable("CI_PROJECT_ID", NULL);
    const char *repository = variable("GH_REPO", variable("GITHUB_REPOSITORY", NULL));
    if (gitlab && project) {
        const char *job_token = takes_job_token ? variable("CI_JOB_TOKEN", NULL) : NULL;
        *out = (Forge){.kind = FORGE_GITLAB,
                       .api = mem_strdup(gitlab),
                       .project = mem_format("%s/projects/%s", gitlab, project),
                       .token_hint = job_token ? "the job's token needs the project's package registry"
                                               : "GITLAB_TOKEN must hold a token with the scope api"};
        return job_token ? take_token(out, "JOB-TOKEN:", job_token, error)
                         : take_token(out, "PRIVATE-TOKEN:", variable("GITLAB_TOKEN", NULL), error);
    }
    *out =
        (Forge){.kind = FORGE_GITHUB,
                .api = mem_strdup(variable("GITHUB_API_URL", "https://api.github.com")),
                .token_hint = "GH_TOKEN must hold a token that may do this (in a workflow, see permissions)"};
    if (!repository)
        return error_set(error, "this is no job of GitHub or GitLab; set GH_REPO=OWNER/NAME and GH_TOKEN, or "
                                "CI_API_V4_URL, CI_PROJECT_ID and GITLAB_TOKEN");
    out->project = mem_format("%s/repos/%s", out->api, repository);
    return take_token(out, "Authorization: Bearer", variable("GH_TOKEN", variable("GITHUB_TOKEN", NULL)),
                      error);
}

void forge_close(Forge *forge)
{
    FREE_ALL(forge->api, forge->project, forge->credentials);
}

/* A line of curl's settings. They go to its standard input, since anyone can read a process's arguments. */
static void put_setting(Str *out, const char *name, const char *value)
{
    str_printf(out, "%s = \"", name);
    for (; *value; value++) {
        if (strchr("\\\"\n", *value))
            str_putc(out, '\\');
        str_putc(out, (char)(*value == '\n' ? 'n' : *value));
    }
    str_puts(out, "\"\n");
}

/* One request, whose reply goes to `reply_file`. `*redirect` is where it points on to, or NULL. */
static int send_once(char **redirect, Forge *forge, const ForgeCall *call, bool sends_token,
                     const char *reply_file, Error *error)
{
    static const char *const words[] = {"curl",
                                        "--disable",
                                        "--silent",
                                        "--show-error",
                                        "--globoff",
                                        "--proto",
                                        "=http,https",
                                        "--connect-timeout",
                                        "30",
                                        "--speed-time",
                                        "120",
                                        "--user-agent",
                                        "plybench",
                                        "--dump-header",
                                        "-",
                                        "--write-out",
                                        "\n%{http_code} %{redirect_url}",
                                        "--config",
                                        "-",
                                        NULL};
    SCOPED(str_free) Str settings = {0};
    put_setting(&settings, "url", call->address);
    put_setting(&settings, "request", call->method ? call->method : "GET");
    put_setting(&settings, "output", reply_file);
    put_setting(&settings, "header",
                call->save_as ? "Accept: application/octet-stream" : "Accept: application/json");
    if (sends_token && forge->credentials)
        put_setting(&settings, "header", forge->credentials);
    if (call->upload) {
        put_setting(&settings, "header", "Content-Type: application/gzip");
        put_setting(&settings, "upload-file", call->upload);
    } else if (call->body) {
        /* In a file, since curl limits the length of a setting. */
        OWNED char *file = mem_format("@%s.request", reply_file);
        if (json_write_file(file + 1, call->body, error) < 0)
            return -1;
        put_setting(&settings, "header", "Content-Type: application/json");
        put_setting(&settings, "data-binary", file);
    }

    SCOPED(capture_free) Capture capture = {0};
    if (file_remove(reply_file, error) < 0 ||
        capture_filter(&capture, &(ProcessSpec){.argv = words}, &settings, CALL_TIMEOUT_S, CAPTURE_LIMIT,
                       error) < 0)
        return -1;
    if (capture.end.exit_code == NO_SUCH_PROGRAM)
        return error_set(error, "curl is not installed; install it with: apt-get install curl");
    const char *headers = str_text(&capture.output), *last_line = strrchr(headers, '\n');
    if (!capture_succeeded(&capture) || !last_line) {
        for (size_t i = 0; i < COUNT_OF(passing_faults); i++)
            forge->may_pass |= capture.end.exit_code == passing_faults[i];
        OWNED char *reason = capture_tail_of(&capture.errors);
        return error_set(error, "%s", capture.timed_out ? "no end after an hour" : reason);
    }
    char *rest;
    forge->status = (int)strtol(last_line, &rest, 10);
    *redirect = rest[0] && rest[1] ? mem_strdup(rest + 1) : NULL;
    const char *asked = strcasestr(headers, "\nRetry-After:");
    forge->wait_s = asked ? (double)strtol(strchr(asked, ':') + 1, NULL, 10) : -1;
    return 0;
}

static int refuse(Forge *forge, const char *reply_file, Error *error)
{
    int status = forge->status;
    bool is_rate_limit = status == 429 || (status == 403 && forge->wait_s >= 0);
    bool is_barred = !is_rate_limit && (status == 401 || status == 403 || status == 404);
    forge->may_pass = is_rate_limit || status == 408 || status >= 500;
    json_auto_t *reply = json_load_file(reply_file, 0, NULL);
    const char *message = json_get_text(reply, "message", NULL);
    return error_set(error, "HTTP %d%s%s%s%s", status, message ? ": " : "",
                     text_excerpt(message ? message : "").text, is_barred ? "; " : "",
                     is_barred ? forge->token_hint : "");
}

/* Redirects are followed here, because curl would take GitLab's token along to any host. */
static int exchange(Forge *forge, const ForgeCall *first, const char *reply_file, Error *error)
{
    ForgeCall call = *first;
    OWNED char *address = NULL;
    for (int hop = 0; hop <= MOST_REDIRECTS; hop++) {
        char *redirect = NULL;
        bool sends_token = hop == 0 || path_is_within(call.address, forge->api);
        if (send_once(&redirect, forge, &call, sends_token, reply_file, error) < 0)
            return -1;
        free(address);
        call.address = address = redirect;
        if (!redirect)
            return forge->status / 100 == 2 ? 0 : refuse(forge, reply_file, error);
    }
    return error_set(error, "more than %d redirects", MOST_REDIRECTS);
}

int forge_call(json_t **out, Forge *forge, const ForgeCall *call, Error *error)
{
    forge->status = 0;
    forge->may_pass = false;
    forge->wait_s = -1;
    const char *scratch = scratch_folder(error);
    if (!scratch)
        return -1;
    OWNED char *reply_file = call->save_as ? mem_strdup(call->save_as) : path_join(scratch, "reply");
    const char *method = call->method ? call->method : "GET";
    if (exchange(forge, call, reply_file, error) < 0)
        return error_prefix(error, "%s %s", method, call->address);
    if (out && !(*out = json_load_file(reply_file, JSON_ALLOW_NUL, NULL)))
        return error_set(error, "%s %s: the reply is not JSON; is that the forge's API?", method,
                         call->address);
    return 0;
}

int forge_list(json_t **out, Forge *forge, const char *address, Error *error)
{
    *out = mem_require(json_array());
    for (int number = 1; number <= MOST_PAGES; number++) {
        OWNED char *page_address = mem_format("%s%cper_page=%d&page=%d", address,
                                              strchr(address, '?') ? '&' : '?', PAGE_SIZE, number);
        json_auto_t *page = NULL;
        if (forge_call(&page, forge, &(ForgeCall){.address = page_address}, error) < 0)
            return -1;
        if (json_array_extend(*out, page) < 0)
            return error_set(error, "GET %s: the reply is not a list; is that the forge's API?", address);
        if (json_array_size(page) < PAGE_SIZE)
            return 0;
    }
    return error_set(error, "GET %s: more than %d items", address, MOST_PAGES * PAGE_SIZE);
}

int forge_retry(Forge *forge, int (*attempt)(void *context, Error *error), void *context, Error *error)
{
    for (int tries = 1;; tries++) {
        forge->may_pass = false;
        if (attempt(context, error) == 0)
            return 0;
        if (!forge->may_pass)
            return -1;
        if (tries == MOST_TRIES)
            return error_prefix(error, "gave up after %d tries", tries);
        double wait_s = fmin(forge->wait_s >= 0 ? forge->wait_s : ldexp(1, tries - 1), LONGEST_WAIT_S);
        progress_note("%s; trying again in %.0f s", error->message, wait_s);
        struct pollfd stop = {.fd = interrupt_descriptor(), .events = POLLIN};
        if (poll(&stop, 1, (int)(wait_s * 1000)) != 0 && interrupt_check(error) < 0)
            return -1;
    }
}

long long forge_id(const json_t *item)
{
    return json_integer_value(json_object_get(item, "id"));
}
