#include "result/night.h"

json_t *night_record_to_json(const NightRecord *record)
{
    json_t *document = mem_require(json_object());
    json_put(document, "expected_ports", json_strings(&record->expected_ports));
    json_put(document, "missing_ports", json_strings(&record->missing_ports));
    json_put(document, "problems", json_strings(&record->problems));
    return document;
}

NightRecord night_record_from_json(const json_t *document)
{
    NightRecord record = {0};
    json_get_strings(&record.expected_ports, document, "expected_ports");
    json_get_strings(&record.missing_ports, document, "missing_ports");
    json_get_strings(&record.problems, document, "problems");
    return record;
}

void night_record_free(NightRecord *record)
{
    strings_free(&record->expected_ports);
    strings_free(&record->missing_ports);
    strings_free(&record->problems);
}

static void step_ending_free(StepEnding *ending)
{
    FREE_ALL(ending->port, ending->step, ending->variant, ending->cause, ending->output);
}

void night_results_free(NightResults *results)
{
    VEC_FREE(&results->steps, step_ending_free);
    VEC_FREE(&results->changes, change_free);
    validations_free(&results->validations);
    VEC_FREE(&results->analyzer_checks, analyzer_check_free);
}
