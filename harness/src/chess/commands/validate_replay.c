#include "chess/commands/validate_replay.h"

#include "base/file.h"
#include "chess/validate/port.h"
#include "command/command.h"
#include "text/progress.h"
#include "text/text.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    REPLAY_INPUT_LIMIT = 1 << 20
};

int validate_replay(const KeptBuild *build, double timeout_s, Error *error)
{
    if (kept_build_require(build, error) < 0)
        return -1;
    EngineSpec engine = port_engine(build->builder.variant.manifest);
    const Workspace *built = builder_built(&build->builder);
    char *path = path_join(workspace_root(built), "replay");
    Str input = {0}, command = {0};
    Capture capture = {0};
    str_puts(&command, "exec <");
    str_put_shell_word(&command, path);
    str_printf(&command, "; %s", engine.run);
    timeout_s = timeout_s > 0 ? timeout_s : engine.timeout_s;
    int result = -1;
    if (file_read(&input, "/dev/stdin", REPLAY_INPUT_LIMIT, error) == 0 &&
        file_write(path, str_text(&input), input.length, error) == 0 &&
        workspace_run(&capture, built, str_text(&command), timeout_s, error) == 0) {
        char *printable = text_printable(str_text(&capture.output)),
             *end = process_describe_end(&capture.end);
        progress_clear();
        fputs(printable, stdout);
        result = capture_succeeded(&capture) ? EXIT_WELL : EXIT_FAULT;
        if (result == EXIT_FAULT)
            progress_warn("the engine ended: %s", capture.timed_out ? "timeout" : end);
        free(printable);
        free(end);
    }
    capture_free(&capture);
    str_free(&command);
    str_free(&input);
    free(path);
    return result;
}
