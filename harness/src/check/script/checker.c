#include "check/script/checker.h"

#include "check/script/validate.h"
#include "check/script/workloads.h"

#include <inttypes.h>
#include <math.h>

enum {
    /* Raise it when what is compared changes, so that stored validations are not reused. */
    METHOD_VERSION = 2
};

static bool claims(const Manifest *manifest)
{
    return manifest->program != NULL;
}

static int plan_create(void **out, const Scenario *scenario, Error *error)
{
    (void)error;
    *out = script_plan_create((ScriptSettings){.seed = validation_seed(scenario)});
    return 0;
}

static void plan_free(void *plan)
{
    script_plan_free(plan);
}

static int make_key(Digest *out, const void *plan, const Variant *variant, const char *toolchain,
                    Error *error)
{
    ReferenceChoice choice;
    if (reference_choose(&choice, variant, error) < 0)
        return -1;
    char *manifest = json_compact(variant->manifest->json);
    char *text =
        mem_format("scripts %d %s %s %s %" PRIu64 "\n%s\n%s\n%s", METHOD_VERSION, PLYBENCH_VERSION,
                   variant->id.text, choice.program->id.text, ((const ScriptPlan *)plan)->settings.seed,
                   choice.feature ? choice.feature : "", toolchain ? toolchain : "", manifest);
    *out = digest_text(text);
    FREE_ALL(manifest, text);
    return 0;
}

/* Follow with script_plan_close(), whatever the result. */
static int open_reference(ProgramReference **out, const ScriptPlan *plan, const Variant *variant,
                          Error *error)
{
    ReferenceChoice choice;
    *out = NULL;
    if (reference_choose(&choice, variant, error) < 0 || script_plan_open(out, plan, choice, error) < 0)
        return -1;
    return script_plan_answer(*out, plan, error);
}

static int check_reference(const void *plan, const Variant *variant, Error *error)
{
    ProgramReference *reference;
    int result = open_reference(&reference, plan, variant, error);
    script_plan_close(reference);
    return result;
}

static int validate(Validation *out, const void *plan, const Variant *variant, const Workspace *built,
                    const char *replay, Error *error)
{
    const Manifest *manifest = variant->manifest;
    Tool command = program_command_of(manifest);
    ScriptReader port = script_plan_reader(plan, &command, built, replay);
    ProgramReference *reference;
    int result = open_reference(&reference, plan, variant, error);
    if (result == 0)
        result = scripts_validate(out, manifest->name, &port, &reference->reference, error);
    if (result == 0 && str_equal(manifest->name, manifest->program->reference.items->manifest->name))
        strings_add(&out->notes, "This is the reference, so a pass shows only that it agrees with itself.");
    script_plan_close(reference);
    return result;
}

/* What a program's feature buys is among its own metrics, which have their section. */
static void add_nothing(Document *document, const struct Dataset *dataset)
{
    (void)document;
    (void)dataset;
}

const Checker script_checker = {
    .added_files = {NAN, NAN},
    .added_lines = {NAN, NAN},
    .is_of_scripts = true,
    .stages = (const char *const[]){STAGE_OF_SCRIPTS, NULL},
    .studies = (const char *const[]){NULL},
    .claims = claims,
    .command = program_command_of,
    .watch_workloads = script_watch_workloads,
    .plan_create = plan_create,
    .plan_free = plan_free,
    .make_key = make_key,
    .check_reference = check_reference,
    .validate = validate,
    .add_summary = add_nothing,
    .add_sections = add_nothing,
};
