#include "result/analyzer_check.h"

static const char *const status_names[] = {"rejected", "accepted", "failed", "unavailable", "undeclared"};

const char *planted_status_name(PlantedStatus status)
{
    return status_names[status];
}

bool analyzer_check_is_at_fault(const AnalyzerCheck *check)
{
    return check->status == PLANTED_ACCEPTED || check->status == PLANTED_FAILED;
}

json_t *analyzer_check_to_json(const AnalyzerCheck *check)
{
    json_t *entry = mem_require(json_object());
    json_put_text(entry, "port", check->port);
    json_put_text(entry, "analyzer", check->analyzer);
    json_put_text(entry, "status", status_names[check->status]);
    json_put_text(entry, "cause", check->cause);
    json_put_text(entry, "output", check->output);
    return entry;
}

AnalyzerCheck analyzer_check_from_json(const json_t *entry)
{
    return (AnalyzerCheck){
        json_copy_text(entry, "port", ""), json_copy_text(entry, "analyzer", ""),
        (PlantedStatus)json_get_choice(entry, "status", status_names, COUNT_OF(status_names), PLANTED_FAILED),
        json_copy_text(entry, "cause", NULL), json_copy_text(entry, "output", NULL)};
}

void analyzer_check_free(AnalyzerCheck *check)
{
    FREE_ALL(check->port, check->analyzer, check->cause, check->output);
}
