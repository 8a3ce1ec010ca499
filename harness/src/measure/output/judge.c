#include "measure/output/judge.h"

#include "base/file.h"
#include "measure/output/expected.h"
#include "measure/output/own_values.h"
#include "process/disk_room.h"
#include "process/environment.h"
#include "text/secrets.h"
#include "text/text.h"

#include <stdlib.h>
#include <string.h>

enum {
    SHELL_NOT_FOUND = 127
};

/* The program that a command starts with, if that is a bare name which PATH does not have; else NULL. */
static char *missing_program(const Workspace *workspace, const char *command)
{
    static const char *const shell_words[] = {
        "cd",   "exit",  "exec",  "export", "set",   "if",   "for",     "case", "eval", "while",
        "trap", "until", "unset", "ulimit", "umask", "read", "command", ".",    ":"};
    command += strspn(command, " \t\n");
    OWNED char *name = mem_strndup(command, strcspn(command, " \t\n;&|<>"));
    bool is_missing = *name && !strpbrk(name, "/=$\"'`({!\\");
    for (size_t i = 0; i < COUNT_OF(shell_words); i++)
        is_missing = is_missing && !str_equal(name, shell_words[i]);
    OWNED char *found = is_missing ? environment_find_program(workspace_environment(workspace), name) : NULL;
    return is_missing && !found ? TAKE(name) : NULL;
}

static char *describe_wrong_end(const ProcessEnd *end, int success)
{
    OWNED char *words = process_describe_end(end);
    return success == 0 ? TAKE(words) : mem_format("%s, where its exit_code is %d", words, success);
}

Sample judge_end(const Capture *capture, const Workspace *workspace, const SampleRequest *request)
{
    if (capture->timed_out)
        return sample_refused(STATUS_TIMEOUT,
                              mem_format("not finished after %g s (see timeout_s)", request->timeout_s));
    Sample sample = {.status = STATUS_OK, .exit_code = capture->end.exit_code};
    int success = request->tool ? request->tool->exit_code : 0;
    OWNED char *missing =
        sample.exit_code == SHELL_NOT_FOUND ? missing_program(workspace, request->command) : NULL;
    const Workload *workload = request->workload;
    Error fault;
    if (missing)
        sample.cause = mem_format("%s is not installed", missing);
    else if (sample.exit_code != success)
        sample.cause = describe_wrong_end(&capture->end, success);
    else if (workload && workload->check && workload->check(workload, &capture->output, &fault) < 0)
        sample.cause = mem_format("wrong answer: %s", fault.message);
    sample.cause_has_exit_code =
        !missing && sample.exit_code != success && (!capture->end.signal || success != 0);
    if (sample.cause)
        sample.status = missing ? STATUS_UNAVAILABLE : STATUS_FAILED;
    return sample;
}

static const WorkloadOracle *oracle_of(const SampleRequest *request)
{
    return request->workload ? request->workload->oracle : NULL;
}

/* Each match of such a pattern is a metric, so the end of the output is not enough. */
static bool reads_every_match(const Tool *tool)
{
    for (size_t i = 0; tool && i < tool->metrics.count; i++) {
        if (tool->metrics.items[i].has_names)
            return true;
    }
    return false;
}

size_t judge_output_limit(const Workspace *workspace, const SampleRequest *request)
{
    const Tool *tool = request->tool;
    if (oracle_of(request))
        return oracle_of(request)->output_limit;
    if (tool && tool->expect_file)
        return expected_output_limit(workspace_folder(workspace), tool->expect_file);
    bool prints_results = tool && tool->results.format != NULL && !tool->results.file;
    return prints_results || reads_every_match(tool) ? RESULTS_SIZE_LIMIT : 0;
}

static int read_output(OwnValueList *out, const Capture *capture, Str *standard_output, const char *folder,
                       const SampleRequest *request, Error *fault)
{
    const Tool *tool = request->tool;
    const WorkloadOracle *oracle = oracle_of(request);
    if (oracle && oracle->check(oracle, standard_output, fault) < 0)
        return error_prefix(fault, "wrong answer");
    if (tool->expect_file && expected_check(folder, tool->expect_file, standard_output, fault) < 0)
        return -1;
    if (capture->overflowed)
        return error_set(fault, "its output is too long to read");
    if (reads_every_match(tool) && capture->errors.length > CAPTURE_LIMIT / 2)
        return error_set(
            fault, "its standard error is too long to search for every benchmark; add 2>&1 to the command");
    return own_values_read(out, tool, folder, &capture->output, standard_output, fault);
}

Sample judge_measured(Capture *capture, const Workspace *workspace, const SampleRequest *request)
{
    SCOPED(str_free) Str standard_output = {0};
    if (judge_output_limit(workspace, request) > 0) {
        str_append(&standard_output, str_text(&capture->output), capture->output.length);
        const Str *output = &capture->output;
        if (capture->errors.length > 0 && output->length > 0 && output->data[output->length - 1] != '\n')
            str_putc(&capture->output, '\n');
        str_append(&capture->output, str_text(&capture->errors), capture->errors.length);
    }
    Sample sample =
        capture->overflowed ? (Sample){.exit_code = NO_EXIT_CODE} : judge_end(capture, workspace, request);
    Error fault;
    if (sample.status == STATUS_OK && request->tool &&
        read_output(&sample.own, capture, &standard_output, workspace_folder(workspace), request, &fault) <
            0) {
        sample.status = STATUS_FAILED;
        sample.cause = mem_strdup(fault.message);
    }
    return sample;
}

int judge_keep_evidence(Sample *out, Capture *capture, const SampleRequest *request, Error *error)
{
    if (out->status == STATUS_OK)
        return 0;
    /* A step that fails for want of room says nothing about its variant, so that stops the job. */
    if (disk_room_check(request->command, &capture->output, error) < 0) {
        sample_release(out);
        return -1;
    }
    out->output = capture_tail(capture);
    out->log = capture->output;
    secrets_mask_output(&out->log);
    secrets_mask(out->cause, strlen(out->cause));
    capture->output = (Str){0};
    return 0;
}

int judge_broken_off(Sample *out, const Capture *capture, const Workspace *workspace,
                     const SampleRequest *request, Error *error)
{
    if (disk_room_check(request->command, &capture->output, error) < 0)
        return -1;
    OWNED char *tail = capture_tail(capture);
    OWNED char *end = process_describe_end(&capture->end);
    if (!folder_exists(workspace_root(workspace)))
        *out = sample_refused(STATUS_FAILED, mem_strdup("it removed its workspace"));
    else if (capture->end.signal)
        *out = sample_refused(STATUS_FAILED,
                              mem_format("the process that measures it, its parent, was %s", end));
    else if (capture->end.exit_code == 0) /* hyperfine outlived it */
        *out = sample_refused(STATUS_FAILED,
                              mem_strdup("the process that measures it, its parent, ended early"));
    else
        return error_set(error, "the measurement of `%s` broke off (%s): %s",
                         text_excerpt(request->command).text, end, tail);
    out->output = TAKE(tail);
    return 0;
}
