#include "report/views/bisection.h"

#include "report/figures.h"
#include "report/views/comparison.h"

#include <math.h>

/* "83%", or with noise "83% (71% to 95%)" */
static void put_share(Str *out, Interval share)
{
    str_printf(out, "%.*f%%", fabs(share.centre) < 0.0995 && share.centre != 0, 100 * share.centre);
    if (lround(100 * share.low) != lround(100 * share.high) && isfinite(share.low) && isfinite(share.high))
        str_printf(out, " (%ld%% to %ld%%)", lround(100 * share.low), lround(100 * share.high));
}

/* That much of the change, in its metric's unit. */
static Figure amount_of(const Change *sought, double share)
{
    const Effect *effect = &sought->effect;
    return figure_signed(effect->metric, share * (effect->estimate.second - effect->estimate.first));
}

static void add_candidates(Document *document, const Bisection *bisection)
{
    bool is_gain = bisection->seeks_improvement;
    size_t count = bisection->candidates.count;
    Tone tone = is_gain ? TONE_GOOD : TONE_BAD;
    const char *kind = finding_name(FINDING_BAD, is_gain);
    if (count == 1)
        document_paragraph(document, tone, "The first %s commit is:", kind);
    else
        document_paragraph(document, tone,
                           "The first %s commit is one of these %zu. A skipped one does not build or run; "
                           "an unclear one got no verdict within the budget.",
                           kind, count);
    for (const Suspect *suspect = bisection->candidates.items; count-- > 0; suspect++)
        document_item(document, TONE_PLAIN, "%s %s (%s)", suspect->commit.id.text, suspect->commit.subject,
                      finding_name(suspect->finding, is_gain));
}

static void add_contributions(Document *document, const Bisection *bisection)
{
    double listed = 0;
    size_t others = bisection->commits;
    Table *table = document_table(document);
    table_column(table, ALIGN_RIGHT, "Share");
    table_column(table, ALIGN_RIGHT, "Change");
    table_column(table, ALIGN_LEFT, "Commit");
    table_column(table, ALIGN_LEFT, "Subject");
    for (size_t i = 0; i < bisection->contributions.count; i++) {
        const Contribution *part = &bisection->contributions.items[i];
        SCOPED(str_free) Str share = {0};
        put_share(&share, part->share);
        table_cell(table, TONE_PLAIN, "%s", str_text(&share));
        table_cell(table, TONE_PLAIN, "%s", amount_of(bisection->sought, part->share.centre).text);
        if (part->commits == 1) {
            table_cell(table, TONE_PLAIN, "%s", commit_label(&part->commit).text);
            table_cell(table, TONE_PLAIN, "%s", part->commit.subject);
        } else {
            table_cell(table, TONE_PLAIN, "%s..%s", digest_short(&part->base).text,
                       digest_short(&part->commit.id).text);
            table_cell(table, TONE_MUTED, "%zu commits that were not told apart", part->commits);
        }
        listed += part->share.centre;
        others -= part->commits;
    }
    if (others > 0 && others < bisection->commits)
        document_paragraph(document, TONE_MUTED, "That leaves %s to the other %s that changed the port.",
                           amount_of(bisection->sought, 1 - listed).text,
                           units_count_of((double)others, "commit").text);
}

static void add_share(Document *document, const Bisection *bisection)
{
    const Change *sought = bisection->sought;
    if (isnan(bisection->share.centre))
        return;
    SCOPED(str_free) Str text = {0};
    str_puts(&text, bisection->candidates.count == 1 ? "It brought " : "Together they brought ");
    put_share(&text, bisection->share);
    str_printf(&text, " of the change: %s of %s.", amount_of(sought, bisection->share.centre).text,
               amount_of(sought, 1).text);
    if (bisection->contributions.count > 0)
        str_puts(&text, " The change came gradually, and these brought the most:");
    else if (bisection->commits > 0)
        str_printf(&text, " The change is spread over %s, and no part of them was shown to stand out.",
                   units_count_of((double)bisection->commits, "commit").text);
    document_paragraph(document, TONE_PLAIN, "%s", str_text(&text));
    add_contributions(document, bisection);
}

void report_add_bisection(Document *document, const Bisection *bisection)
{
    const Comparison *ends = &bisection->ends;
    const Change *sought = bisection->sought;
    CommitLabel good = commit_label(&bisection->good), bad = commit_label(&bisection->bad);
    if (!sought) {
        if (!comparison_is_void(ends) && !comparison_has_alarming_question(ends))
            document_paragraph(document, TONE_PLAIN, "There is nothing to bisect: %s shows no %s against %s.",
                               bad.text, bisection->seeks_improvement ? "improvement" : "regression",
                               good.text);
        report_add_comparison(document, ends);
        return;
    }
    document_paragraph(document, TONE_PLAIN, "From %s to %s:", good.text, bad.text);
    if (sought->kind == CHANGE_MEASURED)
        report_add_change(document, sought);
    if (sought->cause)
        document_paragraph(document, TONE_PLAIN, "%s %s: %s", sought->port, sought->step, sought->cause);
    add_candidates(document, bisection);
    add_share(document, bisection);
}
