#include "result/comparing/comparison.h"

static const char *const port_status_names[] = {"compared", "unchanged", "added", "removed", "absent"};

const char *port_status_name(PortStatus status)
{
    return port_status_names[status];
}

char *loss_words(const Loss *loss)
{
    enum {
        MOST_NAMES = 4
    };
    Str words = {0};
    str_printf(&words, "%s%s%s", loss->port, *loss->step ? " " : "", loss->step);
    for (size_t i = 0; i < loss->metrics.count && i < MOST_NAMES; i++)
        str_printf(&words, "%s%s", i > 0 ? ", " : " (", loss->metrics.items[i]);
    if (loss->metrics.count > MOST_NAMES)
        str_printf(&words, " and %zu more", loss->metrics.count - MOST_NAMES);
    str_puts(&words, loss->metrics.count > 0 ? ")" : "");
    return str_detach(&words);
}

static void end_steps(QuestionList *questions, const char *port, const StringList *steps)
{
    for (size_t i = 0; i < steps->count; i++)
        questions_end_step(questions, port, steps->items[i], QUESTION_ONE_SIDED);
}

void comparison_settle(Comparison *comparison)
{
    QuestionList *questions = &comparison->questions;
    for (size_t i = 0; i < comparison->changes.count; i++)
        questions_take_change(questions, &comparison->changes.items[i]);
    for (size_t i = 0; i < comparison->validations.count; i++) {
        const Validation *validation = &comparison->validations.items[i];
        if (validation->status == CHECK_PASS)
            questions_end_step(questions, validation->name, STEP_VALIDATE, QUESTION_ANSWERED);
    }
    for (size_t i = 0; i < comparison->remarks.count; i++) {
        const StepRemark *remark = &comparison->remarks.items[i];
        if (remark->remark.kind != REMARK_FLAKY)
            continue;
        Question *works = questions_find(questions, remark->port, remark->step, METRIC_COUNT);
        if (!works->change)
            works->state = QUESTION_FLAKY;
    }
    for (size_t i = 0; i < comparison->losses.count; i++) {
        const Loss *loss = &comparison->losses.items[i];
        Question *works = questions_find(questions, loss->port, loss->step, METRIC_COUNT);
        if (!works->change)
            works->state = QUESTION_LOST;
    }
    for (size_t i = 0; i < comparison->ports.count; i++) {
        const ComparedPort *port = &comparison->ports.items[i];
        end_steps(questions, port->name, &port->added_steps);
        end_steps(questions, port->name, &port->removed_steps);
        if (port->status != PORT_COMPARED && port->status != PORT_UNCHANGED)
            questions_end_step(questions, port->name, "",
                               port->status == PORT_ABSENT ? QUESTION_NO_PORT : QUESTION_ONE_SIDED);
    }
    questions_sort(questions);
}

Verdict comparison_verdict(const Comparison *comparison)
{
    Verdict worst = VERDICT_UNCHANGED;
    for (size_t i = 0; i < comparison->questions.count; i++) {
        Verdict verdict = question_verdict(&comparison->questions.items[i]);
        worst = verdict < worst ? verdict : worst;
    }
    return worst;
}

bool comparison_has_alarming_question(const Comparison *comparison)
{
    bool is_alarming = false;
    for (size_t i = 0; i < comparison->questions.count; i++)
        is_alarming |= comparison->questions.items[i].state == QUESTION_ALARMING;
    return is_alarming;
}

bool comparison_could_not_tell(const Comparison *comparison)
{
    return comparison_has_alarming_question(comparison) &&
           comparison_verdict(comparison) != VERDICT_REGRESSED;
}

bool comparison_has_lapse(const Comparison *comparison)
{
    for (size_t i = 0; i < comparison->questions.count; i++) {
        if (question_is_lapse(&comparison->questions.items[i]))
            return true;
    }
    return false;
}

void comparison_list_untimed(StringList *out, const Comparison *comparison)
{
    for (size_t i = 0; i < comparison->questions.count; i++) {
        const Question *question = &comparison->questions.items[i];
        if (question_is_untimed(question))
            strings_take(out, mem_format("%s %s", question->port, question->step));
    }
}

/* A validation that passes is a result only where no step was to be timed. */
bool comparison_is_void(const Comparison *comparison)
{
    bool has_untimed = false, has_figure = false, was_timing_due = false, has_pass = false;
    for (size_t i = 0; i < comparison->questions.count; i++) {
        const Question *question = &comparison->questions.items[i];
        has_untimed |= question_is_untimed(question);
        has_figure |= question->change && question->change->kind == CHANGE_MEASURED;
        was_timing_due |= question->is_to_be_timed;
    }
    for (size_t i = 0; i < comparison->validations.count; i++)
        has_pass |= comparison->validations.items[i].status == CHECK_PASS;
    return has_untimed && !has_figure && (was_timing_due || !has_pass) &&
           comparison_verdict(comparison) != VERDICT_REGRESSED;
}

const char *comparison_status_name(const Comparison *comparison)
{
    Verdict verdict = comparison_verdict(comparison);
    return verdict == VERDICT_UNCHANGED ? "ok" : verdict_name(verdict);
}

const Change *comparison_find(const Comparison *comparison, const char *step, Metric metric)
{
    for (size_t i = 0; i < comparison->changes.count; i++) {
        const Change *change = &comparison->changes.items[i];
        if (str_equal(change->step, step) && str_equal(change_metric_name(change), metric_name(metric)))
            return change;
    }
    return NULL;
}

const Change *comparison_largest_move(const Comparison *comparison, Verdict verdict)
{
    for (size_t i = 0; i < comparison->changes.count; i++) {
        const Change *change = &comparison->changes.items[i];
        if (change->gates && change->kind == CHANGE_MEASURED && change->effect.verdict == verdict)
            return change;
    }
    return NULL;
}

static json_t *write_label(const void *commit)
{
    return json_text(commit_is_working_tree(commit) ? commit_label(commit).text
                                                    : digest_short(&((const Commit *)commit)->id).text);
}

static json_t *write_subject(const void *commit)
{
    return json_text(commit_is_working_tree(commit) ? NULL : ((const Commit *)commit)->subject);
}

static bool has_name(const void *commit)
{
    return *((const Commit *)commit)->name;
}

const Field commit_fields[] = {
    FIELD(Commit, "id", id.text, .empty_is_null = true),
    FIELD_DERIVED("label", write_label),
    FIELD(Commit, "name", name, .when = has_name),
    FIELD(Commit, "subject", subject, .write = write_subject),
    FIELDS_END,
};

static bool is_compared(const void *port)
{
    return ((const ComparedPort *)port)->status == PORT_COMPARED;
}

static const Field port_fields[] = {
    FIELD(ComparedPort, "name", name),
    FIELD_CHOICE(ComparedPort, "status", status, port_status_names),
    FIELD(ComparedPort, "added_steps", added_steps, .when = is_compared),
    FIELD(ComparedPort, "removed_steps", removed_steps, .when = is_compared),
    FIELD(ComparedPort, "renamed_from", former_name, .omit_null = true),
    FIELD(ComparedPort, "renamed_steps", renamed_steps, .omit_null = true),
    FIELDS_END,
};

static const Field loss_fields[] = {
    FIELD(Loss, "port", port),
    FIELD(Loss, "step", step, .empty_is_null = true),
    FIELD(Loss, "metrics", metrics),
    FIELDS_END,
};

static json_t *write_alarming(const void *owner)
{
    const Comparison *comparison = owner;
    SCOPED(strings_free) StringList names = {0};
    for (size_t i = 0; i < comparison->questions.count; i++) {
        const Question *question = &comparison->questions.items[i];
        if (question->state == QUESTION_ALARMING)
            strings_take(&names, mem_format("%s %s %s", question->port, question->step,
                                            metric_name(question->metric)));
    }
    return json_strings(&names);
}

static json_t *write_status(const void *comparison)
{
    return json_text(comparison_status_name(comparison));
}

static json_t *write_untimed(const void *comparison)
{
    SCOPED(strings_free) StringList untimed = {0};
    comparison_list_untimed(&untimed, comparison);
    return json_strings(&untimed);
}

static void free_questions(void *comparison)
{
    questions_free(&((Comparison *)comparison)->questions);
}

static bool has_commits(const void *comparison)
{
    return ((const Comparison *)comparison)->has_commits;
}

static void read_has_commits(void *comparison, json_t *in)
{
    ((Comparison *)comparison)->has_commits = in != NULL;
}

const Field comparison_fields[] = {
    FIELD_DERIVED("status", write_status),
    FIELD(Comparison, "summary", summary),
    FIELD(Comparison, "budget_s", budget_s, .may_be_null = true),
    FIELD(Comparison, "least_effect", least_effect, .may_be_null = true),
    FIELD_LIST(Comparison, "ports", ports, port_fields),
    FIELD_LIST(Comparison, "changes", changes, change_fields),
    FIELD_DERIVED("untimed", write_untimed, .release = free_questions),
    FIELD_DERIVED("could_not_tell", write_alarming),
    FIELD(Comparison, "needed_budget_s", needed_budget_s, .may_be_null = true),
    FIELD_LIST(Comparison, "lost", losses, loss_fields),
    FIELD_LIST(Comparison, "units", units, unit_changes_fields),
    FIELD_LIST(Comparison, "remarks", remarks, step_remark_fields),
    FIELD_LIST(Comparison, "validations", validations, validation_fields),
    FIELD_DERIVED("base", NULL, .read = read_has_commits),
    FIELD_OBJECT(Comparison, "base", base, commit_fields, .when = has_commits),
    FIELD_OBJECT(Comparison, "head", head, commit_fields, .when = has_commits),
    FIELDS_END,
};

json_t *comparison_to_json(const Comparison *comparison)
{
    return fields_to_json(comparison_fields, comparison);
}

void comparison_free(Comparison *comparison)
{
    fields_free(comparison_fields, comparison);
    *comparison = (Comparison){0};
}
