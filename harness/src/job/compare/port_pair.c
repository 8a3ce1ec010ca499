#include "job/compare/port_pair.h"

#include "base/interrupt.h"
#include "job/builders.h"
#include "job/validation.h"

/* `base` is NULL if it has nothing to validate. */
static Change describe_validation(const PortPair *pair, const Validation *base, const Validation *head)
{
    bool is_mended = base && head->status == CHECK_PASS;
    bool is_new = base ? base->status == CHECK_PASS
                       : !pair->base_port && head->status == CHECK_FAIL && !head->was_built;
    char *cause =
        is_mended
            ? mem_format("head passes; the engine was not timed, since base does not: %s", base->summary)
            : mem_format("%s%s", head->summary, !is_new && base ? " (nor does base pass)" : "");
    Verdict verdict = is_mended ? VERDICT_IMPROVED : is_new ? VERDICT_REGRESSED : VERDICT_INCONCLUSIVE;
    Change change = change_unmeasured(CHANGE_OF_STATUS, head->name, STEP_VALIDATE, verdict, cause);
    change.was_reached = head->was_built;
    return change;
}

/* `base` is NULL if it could not be validated, which bars them all. */
static void bar_workloads(PortPair *pair, const Validation *head, const Validation *base)
{
    for (size_t i = 0; i < pair->head.steps.count; i++) {
        const Step *step = &pair->head.steps.items[i];
        if (step_needs_validation(step) &&
            (checker_bars(pair->head_port->manifest, head, step->name) ||
             (pair->base_port && (!base || checker_bars(pair->base_port->manifest, base, step->name)))))
            strings_add(&pair->barred, step->name);
    }
}

/* The change that mends a reference must be able to pass. */
static void note_reference_of_base(Comparison *out, PortPair *pair, const Validation *head,
                                   const Error *failure)
{
    Verdict verdict = head->status == CHECK_PASS ? VERDICT_IMPROVED : VERDICT_INCONCLUSIVE;
    char *cause = mem_format("head: %s; base: %s", head->summary, failure->message);
    bar_workloads(pair, head, NULL);
    VEC_PUSH(&out->changes, change_unmeasured(CHANGE_OF_STATUS, head->name, STEP_VALIDATE, verdict, cause));
}

/* Whether base is sure to be validated as head is, so that each can have a core. */
static bool validates_both_at_once(Job *job, PortPair *pair)
{
    Error met_again_later;
    return pair->base_port && steps_time_engine(&pair->base.steps) &&
           checker_of_port(pair->base_port->manifest) == checker_of_port(pair->head_port->manifest) &&
           str_equal(pair->base_port->folder, pair->head_port->folder) &&
           job_check_reference(job, &pair->base, &met_again_later) == 0;
}

int port_pair_validate(Comparison *out, Job *job, PortPair *pair, Error *error)
{
    if (!pair->awaits_validation)
        return 0;
    pair->awaits_validation = false;
    Validation found[2] = {0};
    bool is_at_once = validates_both_at_once(job, pair);
    if (job_validate_variants(found, job, (Builder *[]){&pair->head, &pair->base}, is_at_once ? 2 : 1,
                              pair->head_port->folder, error) < 0)
        return -1;
    Validation head = found[0];
    SCOPED(validation_free) Validation base = found[1];
    VEC_PUSH(&out->validations, head);
    bool has_base = pair->base_port && checker_of_port(pair->base_port->manifest) &&
                    (head.status != CHECK_PASS || steps_need_validation(&pair->base.steps));
    Error failure;
    if (has_base && !is_at_once && job_check_reference(job, &pair->base, &failure) < 0) {
        note_reference_of_base(out, pair, &head, &failure);
        return interrupt_check(error);
    }
    if (has_base && !is_at_once && job_validate(&base, job, &pair->base, pair->base_port->folder, error) < 0)
        return -1;
    bar_workloads(pair, &head, &base);
    if (head.status != CHECK_PASS || validation_found_fault(&base))
        VEC_PUSH(&out->changes, describe_validation(pair, has_base ? &base : NULL, &head));
    return 0;
}

/* Nothing is compared if base's reference fails the workload, but the change that mends that can pass. */
int port_pair_admit(bool *can_compare, Comparison *out, const PortPair *pair, const Step *step, Error *error)
{
    const char *port = pair->head_port->manifest->name;
    *can_compare = !strings_contain(&pair->barred, step->name);
    if (!*can_compare) {
        questions_end_step(&out->questions, port, step->name, QUESTION_BARRED);
        return 0;
    }
    if (step_ask_reference(step, error) < 0)
        return -1;
    Error failure;
    *can_compare = step_ask_reference(steps_find(&pair->base.steps, step->name), &failure) == 0;
    if (!*can_compare)
        VEC_PUSH(&out->changes, change_unmeasured(CHANGE_OF_STATUS, port, step->name, VERDICT_INCONCLUSIVE,
                                                  mem_format("on base, %s", failure.message)));
    return interrupt_check(error);
}
