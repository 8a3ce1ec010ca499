#include "check/script/workloads.h"

#include "check/script/difference.h"

typedef struct {
    WorkloadOracle base;
    const ScriptPlan *plan;
    ReferenceChoice choice;
    Tool tool; /* the reference's */
    char *step, *input;
    IgnoredText ignore;
    bool has_answer;
    Answer answer;
} ScriptOracle;

static int prepare(WorkloadOracle *base, Error *error)
{
    ScriptOracle *oracle = (ScriptOracle *)base;
    if (oracle->has_answer)
        return 0;
    ProgramReference *opened;
    int result = script_plan_open(&opened, oracle->plan, oracle->choice, error);
    if (result == 0) {
        ScriptReader reader = opened->reference.reader;
        char *command = oracle->tool.reset ? mem_format("(%s\n) </dev/null >&2 || exit\n%s",
                                                        oracle->tool.reset, oracle->tool.run)
                                           : mem_strdup(oracle->tool.run);
        reader.process.command = command;
        reader.timeout_s = oracle->tool.timeout_s;
        answer_free(&oracle->answer);
        result = script_reference_answer(&oracle->answer, &opened->reference, &reader, oracle->input,
                                         oracle->step, error);
        free(command);
    }
    script_plan_close(opened);
    oracle->has_answer = result == 0;
    base->output_limit = answer_output_limit(&oracle->answer);
    return result;
}

static int check(const WorkloadOracle *base, const Str *output, Error *fault)
{
    const ScriptOracle *oracle = (const ScriptOracle *)base;
    StringList lines = {0};
    output_split(&lines, &oracle->ignore, str_text(output), output->length);
    Difference difference = difference_of_lines(&oracle->answer.lines, &lines);
    int result = 0;
    if (difference.kind != DIFFERENCE_NONE) {
        char *text = difference_describe(&difference, "the reference");
        result = error_set(fault, "%s", text);
        free(text);
    }
    difference_free(&difference);
    strings_free(&lines);
    return result;
}

static void release(WorkloadOracle *base)
{
    ScriptOracle *oracle = (ScriptOracle *)base;
    answer_free(&oracle->answer);
    ignored_text_free(&oracle->ignore);
    program_release(oracle->choice.program);
    FREE_ALL(oracle->step, oracle->input, oracle);
}

/* The reference's workload of the same name, or else its command for scripts. */
static Tool counterpart(const Manifest *reference, const Step *step)
{
    for (size_t i = 0; i < reference->workloads.count; i++) {
        if (str_equal(reference->workloads.items[i].name, step->tool.name))
            return reference->workloads.items[i];
    }
    Tool tool = program_command_of(reference);
    tool.timeout_s = step->tool.timeout_s;
    return tool;
}

static Digest identify(ReferenceChoice choice, const Step *step)
{
    char *text = mem_format("%s\n%s\n%s\n%s", choice.program->id.text, choice.feature ? choice.feature : "",
                            step->name, step->workload.input);
    Digest id = digest_text(text);
    free(text);
    return id;
}

static int watch(Step *step, const ScriptPlan *plan, ReferenceChoice choice, Error *error)
{
    Digest id = identify(choice, step);
    for (size_t i = 0; i < plan->memo->oracles.count; i++) {
        step->workload.oracle = plan->memo->oracles.items[i];
        if (str_equal(step->workload.oracle->id.text, id.text))
            return 0;
    }
    ScriptOracle *oracle = mem_alloc(1, sizeof *oracle);
    *oracle = (ScriptOracle){.base = {.id = id, .prepare = prepare, .check = check, .release = release},
                             .plan = plan,
                             .choice = {program_retain(choice.program), choice.feature},
                             .tool = counterpart(choice.program->reference.items->manifest, step),
                             .step = mem_strdup(step->name),
                             .input = mem_strdup(step->workload.input)};
    VEC_PUSH(&plan->memo->oracles, step->workload.oracle = &oracle->base);
    return ignored_text_compile(&oracle->ignore, &choice.program->ignore, error);
}

int script_watch_workloads(StepList *steps, const ScriptPlan *plan, const Variant *variant, Error *error)
{
    for (size_t i = 0; i < steps->count; i++) {
        Step *step = &steps->items[i];
        ReferenceChoice choice;
        if (step->kind == STEP_WORKLOAD && step->workload.input &&
            (reference_choose(&choice, variant, error) < 0 || watch(step, plan, choice, error) < 0))
            return -1;
    }
    return 0;
}
