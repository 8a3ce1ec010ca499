#include "report/sections/report.h"
#include "base/file.h"
#include "cli/commands.h"
#include "command/output.h"
#include "command/project.h"
#include "text/text.h"

#include <stdio.h>
#include <stdlib.h>

static void print_paths(const Arguments *arguments, const char *folder)
{
    char *html = path_join(folder, "index.html"), *markdown = path_join(folder, "report.md");
    if (arguments_given(arguments, "json")) {
        json_t *paths = mem_require(json_object());
        json_put_text(paths, "html", html);
        json_put_text(paths, "markdown", markdown);
        output_json(paths);
        json_decref(paths);
    } else {
        char *line = mem_format("Wrote %s and %s", html, markdown), *printable = text_printable(line);
        puts(printable);
        free(printable);
        free(line);
    }
    free(html);
    free(markdown);
}

/* The project is opened only to find the default places of the database and the reports. */
static int run_report(const Arguments *arguments, Error *error)
{
    Project project = {.arguments = arguments};
    const char *chosen = arguments_value(arguments, "out", NULL);
    bool is_standalone = chosen && arguments_given(arguments, "db");
    int result = is_standalone ? 0 : repo_open(&project.repo, arguments_value(arguments, "repo", "."), error);
    if (result == 0)
        result = project_open_store(&project, STORE_EXISTING, error);
    char *folder = result < 0 ? NULL : chosen ? mem_strdup(chosen) : project_output_path(&project, "reports");
    if (result == 0 && !chosen)
        result = folder_make_ignored(folder, error);
    if (result == 0)
        result = report_write(project.store, folder, error);
    if (result == 0)
        print_paths(arguments, folder);
    free(folder);
    project_close(&project);
    return result;
}

const Command report_command = {
    .name = "report",
    .operands = "",
    .summary = "write the HTML and Markdown reports from the database",
    .details =
        "Writes index.html, one file that needs no script or network, and report.md with the same content.\n"
        "It measures nothing and reads only the database.",
    .example = "plybench report --db nightly.db --out site",
    .options = (const Option[]){{"out", "DIR", "the folder to write to (default: reports)", false},
                                OPTION_DB,
                                OPTION_REPO,
                                OPTION_JSON,
                                {0}},
    .run = run_report,
};
