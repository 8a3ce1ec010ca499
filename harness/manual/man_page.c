#include "manual.h"

#include <stdio.h>

static const char opening[] =
    ".TH PLYBENCH 1 \"\" \"plybench " PLYBENCH_VERSION "\" \"User Commands\"\n"
    ".nh\n.ad l\n"
    ".SH NAME\n"
    "plybench \\- measure what a change costs each toolchain, and check ports against a reference\n"
    ".SH SYNOPSIS\n"
    ".B plybench\n\\fICOMMAND\\fR [\\fIOPTION\\fR]...\n.br\n"
    ".B plybench\n\\fB\\-\\-help\\fR | \\fB\\-\\-version\\fR\n"
    ".SH DESCRIPTION\n"
    "plybench measures the builds, analyzers and workloads that a project's manifests name, says whether a\n"
    "difference is real, and checks ports against a reference.\n"
    "A manifest's commands run with your rights.\n"
    "Results go to standard output and progress to standard error.\n"
    ".PP\n"
    ".B plybench\\-ref\n"
    "is the reference engine.\n"
    "It speaks the line protocol and UCI; \\fBplybench\\-ref \\-\\-help\\fR lists its flags.\n"
    ".SH OPTIONS\n"
    "A value follows its option after a space or an equals sign.\n"
    "Every command takes these:\n";

static const char closing[] =
    ".SH EXIT STATUS\n"
    ".TP\n.B 0\nAll is well.\n"
    ".TP\n.B 1\nWhat was examined is at fault: a regression, a mismatch, a failed step.\n"
    ".TP\n.B 2\nplybench could not do the job: wrong usage, a bad file, nothing to measure.\n"
    ".SH ENVIRONMENT\n"
    ".TP\n.B PLYBENCH_HYPERFINE\nThe hyperfine program, 1.15 or later (default: the one on PATH).\n"
    ".TP\n.B PLYBENCH_TOOLCHAINS\nA folder whose \\fIbin\\fR comes first on the PATH of a manifest's "
    "commands\n"
    "(default: \\fI.toolchains\\fR in plybench's source tree). It is set for those commands too.\n"
    ".TP\n.B PLYBENCH_USER_HOME\nSet for a manifest's commands: your real HOME.\n"
    ".TP\n.B XDG_STATE_HOME\nWhere \\fIplybench/comparisons.db\\fR is kept (default: \\(ti/.local/state).\n"
    ".TP\n.B TMPDIR\nWhere workspaces are made.\n"
    ".TP\n.B NO_COLOR\nTurns colour off.\n"
    ".SH FILES\n"
    ".TP\n.IR port.json \", \" langs/*/port.json\nThe project's manifests.\n"
    ".TP\n.I programs/*/program.json\nIts programs, each with its ports beside it.\n"
    ".TP\n.I .plybench\\-baseline\nThe commit that a night is compared with.\n"
    ".TP\n.I scenarios/*.json\nIts own scenarios.\n"
    ".TP\n.I results/plybench.db\nThe results, in SQLite.\n"
    ".TP\n.I share/plybench/schemas/\nUnder the installation's prefix: JSON Schemas of manifests, "
    "programs and scenarios.\n"
    ".SH SEE ALSO\n"
    ".BR hyperfine (1),\n.BR gitrevisions (7)\n";

static void print_options(const Option *options)
{
    for (const Option *option = options; option->name; option++) {
        roff_print(".TP\n\\fB\\-\\-", option->name, "\\fR");
        if (option->value)
            roff_print(" \\fI", option->value, "\\fR");
        roff_print("\n", option->help, option->repeats ? " (may be repeated)\n" : "\n");
    }
}

void manual_print_man_page(void)
{
    fputs(opening, stdout);
    print_options(universal_options);
    puts(".SH COMMANDS");
    for (const Command *const *at = all_commands; *at; at++) {
        roff_print(".SS plybench ", (*at)->name, " [OPTION]... ");
        roff_print("", (*at)->operands, "\n");
        roff_print("", (*at)->details, "\n");
        print_options((*at)->options);
        if ((*at)->json)
            roff_print(".PP\nJSON:\n.RS\n", (*at)->json, "\n.RE\n");
        roff_print(".PP\nExample:\n.RS\n\\fB", (*at)->example, "\\fR\n.RE\n");
    }
    manual_print_keys("MANIFESTS", "port");
    manual_print_keys("PROGRAMS", "program");
    manual_print_keys("SCENARIOS", "scenario");
    fputs(closing, stdout);
}
