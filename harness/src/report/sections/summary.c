/* The answer in a few sentences. */
#include "check/checker.h"
#include "report/sections/in_use.h"
#include "report/sections/sections.h"
#include "report/views/validation.h"

#include <math.h>
#include <stdlib.h>

/* Takes over `names`; adds nothing if there are none. */
static void add_names(Document *document, Tone tone, const char *lead, const char *sentence,
                      StringList *names)
{
    if (names->count > 0) {
        char *list = figure_list(names);
        document_point(document, tone, lead, "%s %s.", sentence, list);
        free(list);
    }
    strings_free(names);
}

static void add_title(Document *document, const Dataset *dataset)
{
    const StoredRun *run = dataset->newest;
    document_heading(document, 1, "plybench report");
    if (!run)
        return;
    Str line = {0};
    if (*run->commit.text)
        str_printf(&line, "Commit %s, “%s”. ", digest_short(&run->commit).text, run->subject);
    str_printf(&line, "Run on %s", units_moment(&run->started_at).text);
    if (*run->scenario_name)
        str_printf(&line, " with the %s scenario", run->scenario_name);
    if (*run->label)
        str_printf(&line, ", as %s", run->label);
    document_paragraph(document, TONE_MUTED, "%s.", str_text(&line));
    str_free(&line);
}

static void add_gaps(Document *document, const Dataset *dataset)
{
    if (dataset->lost_night)
        document_point(document, TONE_BAD, "Lost night.", "The newest night measured no port%s.",
                       dataset->newest ? ", so every port's figures are older" : "");
    if (dataset->missing_ports.count > 0) {
        char *list = figure_list(&dataset->missing_ports);
        document_point(document, TONE_BAD, "Missing.", "Results were expected, and did not come, for %s.",
                       list);
        free(list);
    }
    for (size_t i = 0; i < dataset->problems.count; i++)
        document_point(document, TONE_BAD, "Problem.", "%s", dataset->problems.items[i]);
}

static void add_validity(Document *document, const Dataset *dataset)
{
    StringList faulty = {0}, unchecked = {0}, valid = {0};
    for (size_t i = 0; i < dataset->validations.count; i++) {
        const Validation *validation = &dataset->validations.items[i].validation;
        Tone tone = check_status_tone(validation->status);
        bool is_current = dataset_is_current(dataset, &dataset->validations.items[i].run);
        if (tone == TONE_BAD)
            strings_take(&faulty, mem_format("%s (%s%s)", validation->name, validation->variant,
                                             is_current ? "" : ", older"));
        else if ((tone != TONE_GOOD || !is_current) && !strings_contain(&unchecked, validation->name))
            strings_add(&unchecked, validation->name);
        else if (tone == TONE_GOOD && is_current && !strings_contain(&valid, validation->name))
            strings_add(&valid, validation->name);
    }
    if (faulty.count == 0 && unchecked.count == 0 && dataset->missing_ports.count == 0 && valid.count > 2)
        document_point(document, TONE_GOOD, "Valid.", "All %zu ports give the reference's answers.",
                       valid.count);
    else if (faulty.count == 0)
        add_names(document, TONE_GOOD,
                  unchecked.count + dataset->missing_ports.count ? "Valid in part." : "Valid.",
                  "The answers agree with the reference's in", &valid);
    add_names(document, TONE_BAD, "Not valid.", "Validation failed for", &faulty);
    add_names(document, TONE_WARNING, "Not validated.", "There is no current validation of", &unchecked);
    for (size_t i = 0; i < dataset->later_validations.count; i++) {
        if (dataset->later_validations.items[i].validation.status == CHECK_FAIL)
            strings_add(&faulty, dataset->later_validations.items[i].validation.name);
    }
    add_names(document, TONE_BAD, "Not valid.", "The latest plybench validate failed for", &faulty);
    strings_free(&valid);
}

static Status worst_status(const Reading *reading)
{
    const Result *before = reading_before(reading), *after = reading_after(reading);
    bool is_before_worse = before && before->status != STATUS_OK && status_tone(after->status) != TONE_BAD;
    return is_before_worse ? before->status : after->status;
}

static void add_steps(Document *document, const Dataset *dataset)
{
    StringList names[STATUS_COUNT] = {{0}}, flaky = {0};
    size_t older = 0, count = dataset->readings.count;
    for (size_t i = 0; i < count; i++) {
        const Reading *reading = &dataset->readings.items[i];
        older += !reading->is_current;
        if (measurement_has_remark(&reading->measurement, REMARK_FLAKY))
            strings_take(&flaky, mem_format("%s %s", reading->measurement.port, reading->measurement.step));
        strings_take(&names[worst_status(reading)],
                     mem_format("%s %s%s", reading->measurement.port, reading->measurement.step,
                                reading->is_current ? "" : " (older)"));
    }
    if (count > 0 && names[STATUS_OK].count == count &&
        older + flaky.count + dataset->missing_ports.count + dataset->problems.count == 0)
        document_point(document, TONE_GOOD, "Complete.", "%zu step%s measured, and none failed.", count,
                       count == 1 ? " was" : "s were");
    add_names(document, TONE_BAD, "Failed.", "There is no figure for", &names[STATUS_FAILED]);
    add_names(document, TONE_BAD, "Timed out.", "There is no figure for", &names[STATUS_TIMEOUT]);
    add_names(document, TONE_WARNING, "Unavailable.", "A tool is not installed for",
              &names[STATUS_UNAVAILABLE]);
    add_names(document, TONE_WARNING, "Flaky.", "Some calls failed, and the rest were measured, in", &flaky);
    if (older > 0 && !dataset->lost_night)
        document_point(document, TONE_WARNING, "Older figures.",
                       "%zu of %s %s from an earlier commit or night, and marked “older”.", older,
                       units_count_of((double)count, "step").text, older == 1 ? "is" : "are");
    strings_free(&names[STATUS_OK]);
}

static void add_blind_analyzers(Document *document, const Dataset *dataset)
{
    StringList names = {0};
    for (size_t i = 0; i < dataset->analyzer_checks.count; i++) {
        const StoredCheck *stored = &dataset->analyzer_checks.items[i];
        if (stored->check.status == PLANTED_ACCEPTED && dataset_is_current(dataset, stored->run))
            strings_take(&names, mem_format("%s %s", stored->check.port, stored->check.analyzer));
    }
    add_names(document, TONE_BAD, "Blind analyzer.", "A planted error was accepted by", &names);
}

static void add_size(Document *document, const Dataset *dataset)
{
    Additions total = lines_total(dataset);
    if (total.ports == 0)
        return;
    Str text = {0};
    str_printf(&text, "%s %s %s of code", dataset_feature(dataset), total.lines < 0 ? "removes" : "adds",
               units_count_of(fabs(total.lines), "line").text);
    if (total.lines >= 0 && total.files > 0)
        str_printf(&text, " in %s", units_count_of(total.files, "file").text);
    if (total.ports > 1)
        str_printf(&text, " across %zu ports", total.ports);
    if (total.lines < total.least_lines)
        str_printf(&text, ", %s short of the %s planned as a minimum",
                   units_count(total.least_lines - total.lines).text, units_count(total.least_lines).text);
    else if (total.lines > total.most_lines)
        str_printf(&text, ", %s over the %s planned as a maximum",
                   units_count(total.lines - total.most_lines).text, units_count(total.most_lines).text);
    else if (isfinite(total.least_lines) || isfinite(total.most_lines))
        str_puts(&text, ", as planned");
    if (total.ports > 1 && total.ports_short == total.ports)
        str_puts(&text, "; every port falls short");
    else if (total.ports > 1 && total.ports_short > 0)
        str_printf(&text, "; %zu of the ports fall%s short", total.ports_short,
                   total.ports_short == 1 ? "s" : "");
    if (total.all_lines > 0 && total.all_lines != total.lines)
        str_printf(&text, ". With comments, blank lines, tests and signatures it adds %s",
                   units_count_of(total.all_lines, "line").text);
    document_point(document, TONE_PLAIN, "Size.", "%s.", str_text(&text));
    str_free(&text);
}

/* The largest rise with this verdict, in proportion, which compares across machines. NULL if there is none.
 */
static const Reading *dearest(const Dataset *dataset, Metric metric, Verdict verdict)
{
    const Reading *found = NULL;
    double most = 1;
    for (size_t i = 0; i < dataset->readings.count; i++) {
        Effect cost = reading_cost(&dataset->readings.items[i], metric);
        bool has_own_point = metric == METRIC_CPU && reading_uses_feature(&dataset->readings.items[i]);
        if (!has_own_point && cost.verdict == verdict && cost.ratio.centre > most) {
            found = &dataset->readings.items[i];
            most = cost.ratio.centre;
        }
    }
    return found;
}

static void add_cost(Document *document, const Dataset *dataset, Metric metric, const char *lead)
{
    const Reading *proven = dearest(dataset, metric, VERDICT_REGRESSED);
    const Reading *reading = proven ? proven : dearest(dataset, metric, VERDICT_INCONCLUSIVE);
    const char *aside = metric == METRIC_CPU && in_use_has_costs(dataset) ? ", short of turning it on" : "";
    if (!reading) {
        document_point(document, TONE_PLAIN, lead, "No rise was measured%s.", aside);
        return;
    }
    Effect cost = reading_cost(reading, metric);
    char *place =
        mem_format("%s %s%s: %s, from %s to %s", reading->measurement.port, reading->measurement.step,
                   reading->is_current ? "" : " (older)", units_change(cost.ratio.centre).text,
                   figure_of(metric, cost.estimate.first).text, figure_of(metric, cost.estimate.second).text);
    if (proven)
        document_point(document, TONE_PLAIN, lead, "The largest established cost%s%s is in %s (interval %s).",
                       aside, *aside ? "," : "", place, effect_interval(&cost).text);
    else
        document_point(document, TONE_PLAIN, lead,
                       "No cost is established%s. The largest measured, which may be noise, is in %s.", aside,
                       place);
    free(place);
}

static void add_costs(Document *document, const Dataset *dataset, bool names_feature)
{
    CostTally tally = costs_tally(dataset);
    if (tally.count == 0)
        return;
    for (Metric metric = METRIC_CPU; metric <= METRIC_MAX_RSS; metric++) {
        char *lead = mem_format("%s%s%s.", metric == METRIC_CPU ? "CPU time" : "Memory",
                                names_feature ? " of " : "", names_feature ? dataset_feature(dataset) : "");
        add_cost(document, dataset, metric, lead);
        free(lead);
    }
    if (tally.inconclusive > 0)
        document_point(document, TONE_PLAIN, "Still open.", "The pairs taken do not settle %zu of %s.",
                       tally.inconclusive, units_count_of((double)tally.count, "difference").text);
}

static void add_absence_of_runs(Document *document, const Dataset *dataset)
{
    if (dataset->newest)
        return;
    size_t others = dataset->comparisons.count + dataset->later_validations.count;
    for (size_t i = 0; i < dataset->studies.count; i++)
        others += dataset->studies.items[i].outcomes.count;
    document_point(document, TONE_PLAIN, others > 0 ? "No run yet." : "Nothing measured.",
                   "The ports' lines, builds and analyzers appear here after plybench run.");
}

void section_summary(Document *document, const Dataset *dataset)
{
    add_title(document, dataset);
    add_absence_of_runs(document, dataset);
    add_gaps(document, dataset);
    add_validity(document, dataset);
    add_steps(document, dataset);
    add_blind_analyzers(document, dataset);
    summary_add_changes(document, dataset);
    for (size_t i = 0; i < dataset->features.count; i++) {
        add_size(document, &dataset->features.items[i]);
        add_costs(document, &dataset->features.items[i], dataset->features.count > 1);
        in_use_add_summary(document, &dataset->features.items[i]);
        own_metrics_add_summary(document, &dataset->features.items[i]);
    }
    for (const Checker *const *checker = all_checkers; *checker; checker++)
        (*checker)->add_summary(document, dataset);
}
