#include "chess/report/strength.h"

#include "chess/report/match.h"
#include "chess/report/quality.h"
#include "report/figures.h"

#include <stdlib.h>
#include <string.h>

static bool is_gain(const Outcome *outcome)
{
    MatchResult match = match_result_from_json(outcome->document);
    bool is_rich_against_simple = match.is_rich_against_simple;
    match_result_free(&match);
    return is_rich_against_simple;
}

static bool is_older(const Dataset *dataset, const Outcome *finding)
{
    const StoredRun *run = &finding->run;
    if (dataset->lost_night)
        return !str_equal(run->label, dataset->lost_night);
    return !dataset_is_current(dataset, run) && !dataset_is_later(dataset, run);
}

static void put_origin(Document *document, const Dataset *dataset, const Outcome *finding)
{
    const StoredRun *run = &finding->run;
    document_paragraph(document, TONE_MUTED, "Run on %s%s%s%s.", units_moment(&run->started_at).text,
                       *run->label ? ", as " : "", run->label, is_older(dataset, finding) ? " (older)" : "");
}

static void put_matches(Document *document, const Dataset *dataset, bool of_gain)
{
    for (size_t i = 0; i < dataset_study(dataset, "match")->count; i++) {
        const Outcome *match = &dataset_study(dataset, "match")->items[i];
        if (is_gain(match) != of_gain)
            continue;
        if (of_gain)
            document_heading(document, 3, "Match: %s", match->name);
        else
            document_begin_details(document, "Another match: %s", match->name);
        put_origin(document, dataset, match);
        MatchResult result = match_result_from_json(match->document);
        match_put_result(document, &result);
        match_result_free(&result);
        if (!of_gain)
            document_end_details(document);
    }
}

void section_strength(Document *document, const Dataset *dataset)
{
    if (dataset_study(dataset, "match")->count + dataset_study(dataset, "quality")->count == 0)
        return;
    document_heading(document, 2, "What the rich evaluation buys");
    put_matches(document, dataset, true);
    put_matches(document, dataset, false);
    for (size_t i = 0; i < dataset_study(dataset, "quality")->count; i++) {
        const Outcome *quality = &dataset_study(dataset, "quality")->items[i];
        document_heading(document, 3, "Move quality: %s", quality->name);
        put_origin(document, dataset, quality);
        QualityResult result = quality_result_from_json(quality->document);
        quality_put_source(document, &result);
        quality_put_result(document, &result);
        quality_put_breakdowns(document, &result);
        quality_result_free(&result);
    }
}

/* NULL if there is none. With no `counts`, each one counts. */
static const Outcome *newest_of(const OutcomeList *findings, bool (*counts)(const Outcome *))
{
    const Outcome *newest = NULL;
    for (size_t i = 0; i < findings->count; i++) {
        const Outcome *finding = &findings->items[i];
        if ((!counts || counts(finding)) &&
            (!newest || strcmp(finding->run.started_at.text, newest->run.started_at.text) > 0))
            newest = finding;
    }
    return newest;
}

/* Takes over `sentence`. */
static void add_point(Document *document, bool is_old, const char *topic, char *sentence, size_t faults)
{
    char *lead = mem_format("%s%s.", topic, is_old ? " (older)" : "");
    document_point(document, faults > 0 ? TONE_BAD : TONE_PLAIN, lead, "%s%s", sentence,
                   faults > 0 ? " An engine played an illegal move, crashed or timed out." : "");
    FREE_ALL(sentence, lead);
}

void summary_add_strength(Document *document, const Dataset *dataset)
{
    const Outcome *outcome = newest_of(dataset_study(dataset, "match"), is_gain);
    if (outcome) {
        MatchResult match = match_result_from_json(outcome->document);
        add_point(document, is_older(dataset, outcome), "Strength", match_sentence(&match),
                  match_result_faults(&match));
        match_result_free(&match);
    }
    outcome = newest_of(dataset_study(dataset, "quality"), NULL);
    if (outcome) {
        QualityResult quality = quality_result_from_json(outcome->document);
        add_point(document, is_older(dataset, outcome), "Move quality", quality_sentence(&quality),
                  quality_result_faults(&quality));
        quality_result_free(&quality);
    }
}
