#include "command/validate/replay.h"

#include "base/file.h"
#include "check/checker.h"
#include "check/script/script.h"
#include "command/command.h"
#include "text/progress.h"
#include "text/text.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    REPLAY_OUTPUT_LIMIT = 16 << 20
};

int validate_replay(const KeptBuild *build, double timeout_s, Error *error)
{
    if (kept_build_require(build, error) < 0)
        return -1;
    const Manifest *manifest = build->builder.variant.manifest;
    Tool tool = checker_of_port(manifest)->command(manifest);
    const Workspace *built = builder_built(&build->builder);
    ProcessSpec spec = {.command = tool.run,
                        .folder = workspace_folder(built),
                        .environment = workspace_environment(built),
                        .merges_errors = true};
    Str input = {0};
    Capture capture = {0};
    int result = -1;
    if (file_read(&input, "/dev/stdin", SCRIPT_SIZE_LIMIT, error) == 0 &&
        capture_filter(&capture, &spec, str_text(&input), timeout_s > 0 ? timeout_s : tool.timeout_s,
                       REPLAY_OUTPUT_LIMIT, error) == 0) {
        char *printable = text_printable(str_text(&capture.output)),
             *end = process_describe_end(&capture.end);
        progress_clear();
        fputs(printable, stdout);
        result = capture_succeeded(&capture) ? EXIT_WELL : EXIT_FAULT;
        if (result == EXIT_FAULT)
            progress_warn("the engine ended: %s", capture.timed_out    ? "timeout"
                                                  : capture.overflowed ? "endless output"
                                                                       : end);
        free(printable);
        free(end);
    }
    capture_free(&capture);
    str_free(&input);
    return result;
}
