#include "cli/comparing/two_revisions.h"

#include "base/file.h"
#include "command/output.h"
#include "command/programs.h"
#include "config/renames.h"
#include "job/builders.h"
#include "job/metric_names.h"
#include "text/progress.h"

#include <math.h>
#include <stdlib.h>

static int resolve_operands(TwoRevisions *revisions, const StringList *operands, Error *error)
{
    const Repo *repo = revisions->project.repo;
    if (operands->count == 1 &&
        (revision_is_range(operands->items[0]) || revision_is_one_change(operands->items[0])))
        return revision_resolve_range(&revisions->base, &revisions->head, repo, operands->items[0], error);
    if (revision_resolve(&revisions->base, repo, operands->items[0], error) < 0)
        return -1;
    return operands->count == 2 ? revision_resolve(&revisions->head, repo, operands->items[1], error) : 0;
}

static int load_ports(TwoRevisions *revisions, Error *error)
{
    const Project *project = &revisions->project;
    const StringList *files = arguments_values(project->arguments, "manifest");
    const StringList *names = project_port_names(project, arguments_values(project->arguments, "port"));
    PortList *base = &revisions->base_ports, *head = &revisions->head_ports;
    if (ports_load(base, project->repo, &revisions->base, files, error) < 0 ||
        ports_load(head, project->repo, &revisions->head, files, error) < 0 ||
        ports_follow_renames(base, head, error) < 0)
        return -1;
    if (base->count + head->count + files->count == 0)
        return project_has_no_ports(project, error);
    revisions->choice = (PortChoice){project->repo, files, names, {0}};
    revisions->request.absent = &revisions->choice.absent;
    if (ports_choose(head, base, &revisions->choice, error) < 0 ||
        project_choose_program(head, base, project, error) < 0)
        return -1;
    ports_mark_changes(head, base);
    renames_extend_rules(project->scenario, base);
    return job_check_steps(project->scenario, arguments_values(project->arguments, "step"), head, base,
                           error);
}

static int read_metric(TwoRevisions *revisions, const Arguments *arguments, Error *error)
{
    const char *name = arguments_value(arguments, "metric", NULL);
    if (!name)
        return 0;
    revisions->only_metric =
        metric_named(name) < METRIC_COUNT ? metric_named(name) : metric_define(name, "", BETTER_UNSTATED);
    revisions->request.only_metric = &revisions->only_metric;
    return metric_names_check(name, &revisions->head_ports, &revisions->base_ports, error) < 0
               ? error_prefix(error, "--metric")
               : 0;
}

int two_revisions_open(TwoRevisions *out, const Arguments *arguments, Error *error)
{
    *out = (TwoRevisions){.request = {.base = &out->base_ports,
                                      .head = &out->head_ports,
                                      .steps = arguments_values(arguments, "step"),
                                      .validates = true},
                          .pages_folder = arguments_value(arguments, "out", NULL)};
    Project *project = &out->project;
    if (project_open(project, arguments, error) < 0)
        return -1;
    out->request.budget_s = project->scenario->compare_budget_s;
    if (arguments_number(&project->scenario->least_effect, arguments, "least-effect", 0, LARGEST_LEAST_EFFECT,
                         error) < 0)
        return -1;
    if (arguments_number(&out->request.budget_s, arguments, "budget", 0, LONGEST_BUDGET_S, error) < 0 ||
        resolve_operands(out, arguments_operands(arguments), error) < 0 || load_ports(out, error) < 0 ||
        read_metric(out, arguments, error) < 0)
        return -1;
    return job_init(&out->job, project->scenario, &project->machine, error);
}

void two_revisions_close(TwoRevisions *revisions)
{
    job_free(&revisions->job);
    strings_free(&revisions->choice.absent);
    ports_free(&revisions->base_ports);
    ports_free(&revisions->head_ports);
    project_close(&revisions->project);
}

static int open_store(Project *project, Error *error)
{
    if (arguments_given(project->arguments, "db"))
        return project_open_store(project, STORE_CREATE, error);
    const char *state = getenv("XDG_STATE_HOME"), *home = getenv("HOME");
    if (!(state && *state) && !(home && *home))
        return error_set(error, "HOME is not set, so there is no place for the database; name one with --db");
    OWNED char *path = state && *state ? path_join(state, "plybench/comparisons.db")
                                       : path_join(home, ".local/state/plybench/comparisons.db");
    int result = store_open(&project->store, path, STORE_CREATE, error);
    if (result < 0)
        error_write(error, "%s (--db names another place)", error->message);
    return result;
}

int two_revisions_begin(TwoRevisions *revisions, const char *kind, Error *error)
{
    if ((revisions->pages_folder && output_check_pages(revisions->pages_folder, kind, error) < 0) ||
        open_store(&revisions->project, error) < 0)
        return -1;
    revisions->job.store = revisions->project.store;
    return project_begin_run(&revisions->job.run, &revisions->project, kind, &revisions->head,
                             &revisions->head_ports, error);
}

void two_revisions_name_ends(Comparison *comparison, const TwoRevisions *revisions)
{
    comparison->has_commits = true;
    comparison->base = revisions->base;
    comparison->head = revisions->head;
}

int two_revisions_finish(TwoRevisions *revisions, const char *kind, const json_t *outcome,
                         const Comparison *comparison, bool fails, Error *error)
{
    const Job *job = &revisions->job;
    const Metric *only_metric = revisions->request.only_metric;
    if (only_metric && !fails && metric_names_check_found(metric_name(*only_metric), comparison, error) < 0)
        return store_finish_run(job->store, &job->run, EXIT_UNABLE, error) < 0
                   ? -1
                   : error_prefix(error, "--metric");
    bool is_unable = comparison_is_void(comparison) || (!fails && comparison_could_not_tell(comparison));
    int status = is_unable ? EXIT_UNABLE : fails ? EXIT_FAULT : EXIT_WELL;
    if (store_add_outcome(job->store, &job->run, kind, "", outcome, error) < 0 ||
        store_finish_run(job->store, &job->run, status, error) < 0)
        return -1;
    if (comparison_is_void(comparison))
        return error_set(error, "%s", comparison->summary);
    /* That it could not tell is a finding, and no failure to do the job: a night has a case for it. */
    if (is_unable)
        progress_warn("%s", comparison->summary);
    return status;
}

void two_revisions_add_explain_command(Document *document, const TwoRevisions *revisions,
                                       const Change *regression, const Digest *base, const Digest *head,
                                       double least_effect)
{
    static const char *const passed_on[] = {"repo", "manifest", "scenario"};
    if (!regression || regression->kind != CHANGE_MEASURED)
        return;
    SCOPED(str_free) Str command = {0};
    str_printf(&command, "plybench explain %s %s", digest_short(base).text, digest_short(head).text);
    str_trim_end(&command);
    str_put_shell_option(&command, "port", regression->port);
    str_put_shell_option(&command, "step", regression->step);
    str_put_shell_option(&command, "metric", change_metric_name(regression));
    for (size_t i = 0; i < COUNT_OF(passed_on); i++) {
        const StringList *values = arguments_values(revisions->project.arguments, passed_on[i]);
        for (size_t j = 0; j < values->count; j++)
            str_put_shell_option(&command, passed_on[i], values->items[j]);
    }
    const char *given = arguments_value(revisions->project.arguments, "least-effect", NULL);
    if (!isnan(least_effect))
        str_printf(&command, " --least-effect %.2g", least_effect);
    else if (given)
        str_put_shell_option(&command, "least-effect", given);
    document_paragraph(document, TONE_PLAIN, "To find what in the change costs this:");
    document_code(document, str_text(&command));
}
