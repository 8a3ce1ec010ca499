#include "check/checker.h"

#include "base/random.h"
#include "check/replay.h"
#include "config/program/program.h"

#include <math.h>

enum {
    DEFAULT_SEED = 1,
    FRESH_SEED_LIMIT = 1000000000
};

const Checker *checker_of_port(const Manifest *manifest)
{
    const Checker *const *checker = all_checkers;
    while (*checker && !(*checker)->claims(manifest))
        checker++;
    return *checker;
}

const Checker *checker_of_program(const char *program)
{
    const Checker *const *checker = all_checkers;
    while (*checker && !str_equal((*checker)->program, program))
        checker++;
    return *checker;
}

const Checker *checker_of_fault(const Fault *fault)
{
    const Checker *const *checker = all_checkers;
    while (*checker && !((*checker)->case_key && json_get_text(fault->details, (*checker)->case_key, NULL)))
        checker++;
    return *checker;
}

const char *port_program_name(const Manifest *manifest)
{
    const Checker *checker = checker_of_port(manifest);
    return manifest->program ? manifest->program->name : checker ? checker->program : "";
}

const char *fault_case(const Fault *fault)
{
    const Checker *checker = checker_of_fault(fault);
    return checker ? json_get_text(fault->details, checker->case_key, NULL) : NULL;
}

char *checker_explain_bar(const Manifest *manifest, const Validation *validation, const char *step)
{
    if (!validation_found_fault(validation))
        return NULL;
    const Checker *checker = checker_of_port(manifest);
    if (!checker->could_falsify || validation->faults.count == 0)
        return mem_strdup(validation->summary);
    for (size_t i = 0; i < validation->faults.count; i++) {
        const Fault *fault = &validation->faults.items[i];
        if (checker->could_falsify(fault, step))
            return i == 0 ? mem_strdup(validation->summary)
                          : mem_format("%s: %s", fault->stage, fault->cause);
    }
    return NULL;
}

bool checker_bars(const Manifest *manifest, const Validation *validation, const char *step)
{
    char *cause = checker_explain_bar(manifest, validation, step);
    bool bars = cause != NULL;
    free(cause);
    return bars;
}

uint64_t validation_seed(const Scenario *scenario)
{
    const json_t *settings = json_object_get(scenario->json, "validation");
    return json_get_text(settings, "seed", NULL) ? random_fresh_seed() % FRESH_SEED_LIMIT
                                                 : (uint64_t)json_get_figure(settings, "seed", DEFAULT_SEED);
}

static Validation describe_unbuilt(const Checker *checker, const Builder *builder)
{
    Validation validation = {
        .name = mem_strdup(builder->variant.manifest->name),
        .status = builder->build.status == STATUS_UNAVAILABLE ? CHECK_UNAVAILABLE : CHECK_FAIL,
        .summary = mem_format("not validated: %s", builder->build.cause),
        .output = mem_strdup_or_null(builder->build.output),
        .is_of_scripts = checker->is_of_scripts,
    };
    for (const char *const *stage = checker->stages; *stage; stage++)
        VEC_PUSH(&validation.stages, (Stage){.name = mem_strdup(*stage),
                                             .status = CHECK_SKIPPED,
                                             .reason = mem_strdup(builder->build.cause),
                                             .depth = NAN});
    return validation;
}

int checker_validate(Validation *out, const Checker *checker, const void *plan, Builder *builder,
                     const Scenario *scenario, Error *error)
{
    *out = (Validation){0};
    if (builder_build(builder, error) < 0)
        return -1;
    if (!builder_built(builder)) {
        *out = describe_unbuilt(checker, builder);
        return 0;
    }
    char *replay = replay_of_port(&builder->variant, scenario);
    int result = checker->validate(out, plan, &builder->variant, builder_built(builder), replay, error);
    free(replay);
    return result;
}
