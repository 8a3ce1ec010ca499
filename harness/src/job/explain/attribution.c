#include "job/explain/attribution.h"

#include "job/explain/cuts.h"

#include <math.h>
#include <string.h>

/* These are shares of the whole regression. A part that has less than the first is not followed up. */
#define LEAST_SHARE 0.15
#define MARGIN_OF_THE_SEARCH 0.1
#define MARGIN_OF_WHAT_IS_SHOWN 0.05
/* Of a ratio; a narrower one takes more pairs than it is worth. */
#define NARROWEST_MARGIN 0.004

/* Hunks that hold a part of the cost, once those before them are applied. */
typedef struct {
    HunkSet before, hunks;
    double from, to; /* the shares of the whole cost that base has with `before`, and with `hunks` too */
    CauseKind kind;  /* CAUSE_UNFINISHED until it has been looked into */
} Lead;

typedef struct {
    bool *from, *to;
    Interval ratio;
} Weighing;

typedef struct {
    Explanation *found;
    const Scales *scales;
    VEC(Lead) leads;
    VEC(Weighing) weighings; /* so that the search asks nothing twice */
} Attribution;

static const HunkSet no_hunks = {0};

/* The two have no hunk in common. */
static HunkSet set_union(const HunkSet *left, const HunkSet *right)
{
    HunkSet both = {0};
    for (size_t i = 0, j = 0; i < left->count || j < right->count;) {
        bool is_left = j == right->count || (i < left->count && left->items[i] < right->items[j]);
        VEC_PUSH(&both, is_left ? left->items[i++] : right->items[j++]);
    }
    return both;
}

static void mark(bool *chosen, const HunkSet *set)
{
    for (size_t i = 0; i < set->count; i++)
        chosen[set->items[i]] = true;
}

static bool *new_choice(const Attribution *work, const HunkSet *first, const HunkSet *second)
{
    bool *chosen = mem_alloc(work->found->hunks.count, sizeof *chosen);
    mark(chosen, first);
    mark(chosen, second);
    return chosen;
}

static double margin_of(double share, double total_ratio)
{
    return fmax(share * fabs(total_ratio - 1) / total_ratio, NARROWEST_MARGIN);
}

double attribution_shown_margin(double total_ratio)
{
    return margin_of(MARGIN_OF_WHAT_IS_SHOWN, total_ratio);
}

static bool has_time(const Attribution *work)
{
    return work->scales->has_time(work->scales->context);
}

/* Takes over both choices. */
static int weigh(Interval *out, Attribution *work, bool *from, bool *to, Error *error)
{
    size_t size = work->found->hunks.count * sizeof *from;
    for (size_t i = 0; i < work->weighings.count; i++) {
        const Weighing *known = &work->weighings.items[i];
        if (memcmp(known->from, from, size) == 0 && memcmp(known->to, to, size) == 0) {
            *out = known->ratio;
            FREE_ALL(from, to);
            return 0;
        }
    }
    *out = (Interval){NAN, NAN, NAN};
    int result = work->scales->measure(out, work->scales->context, from, to,
                                       margin_of(MARGIN_OF_THE_SEARCH, work->found->total.centre), error);
    VEC_PUSH(&work->weighings, (Weighing){from, to, *out});
    return result;
}

static void free_lead(Lead *lead)
{
    FREE_ALL(lead->before.items, lead->hunks.items);
}

static double ratio_at(const Attribution *work, double share)
{
    return 1 + share * (work->found->total.centre - 1);
}

/* Causes may multiply: a doubling that comes before a fivefold cost is a ninth of the sum, but more of this.
 */
static double share_as_factor(const Attribution *work, double ratio)
{
    return log(ratio) / log(work->found->total.centre);
}

/* Takes over the lead. Returns whether it is worth following. */
static bool add_lead(Attribution *work, Lead lead)
{
    double factor = ratio_at(work, lead.to) / ratio_at(work, lead.from);
    bool is_kept = fmax(lead.to - lead.from, share_as_factor(work, factor)) >= LEAST_SHARE;
    lead.kind = lead.hunks.count == 1 ? CAUSE_PLACED : CAUSE_UNFINISHED;
    if (is_kept)
        VEC_PUSH(&work->leads, lead);
    else
        free_lead(&lead);
    return is_kept;
}

/*
 * One measurement, with a part of the lead's hunks, tells the cost of that part and of the rest. Takes over
 * the lead, and puts it back unless one of those takes its place.
 */
static int divide(Attribution *work, Lead lead, Error *error)
{
    Cuts cuts = {.hunks = &work->found->hunks, .set = &lead.hunks};
    HunkSet part = {0}, rest = {0};
    Interval ratio = {NAN, NAN, NAN};
    int result = 0;
    while (result == 0 && isnan(ratio.centre) && lead.kind == CAUSE_UNFINISHED && has_time(work)) {
        if (cuts_next(&cuts, &part, &rest))
            result = weigh(&ratio, work, new_choice(work, &no_hunks, &no_hunks),
                           new_choice(work, &lead.before, &part), error);
        else
            lead.kind = CAUSE_PLACED;
    }
    bool is_replaced = false;
    if (result == 0 && !isnan(ratio.centre)) {
        double between = explanation_share(work->found, ratio.centre);
        Lead first = {set_union(&lead.before, &no_hunks), set_union(&part, &no_hunks), lead.from,
                      .to = between};
        Lead second = {set_union(&lead.before, &part), set_union(&rest, &no_hunks), between, .to = lead.to};
        is_replaced = add_lead(work, first);
        is_replaced = add_lead(work, second) || is_replaced;
        lead.kind = CAUSE_SPREAD;
    }
    if (is_replaced)
        free_lead(&lead);
    else
        VEC_PUSH(&work->leads, lead);
    FREE_ALL(part.items, rest.items);
    return result;
}

static int compare_leads(const void *left, const void *right)
{
    const Lead *first = left, *second = right;
    double difference = (second->to - second->from) - (first->to - first->from);
    return difference > 0 ? 1 : difference < 0 ? -1 : 0;
}

/* The dearest lead comes first, so that a short budget goes to the main cause. */
static int follow_leads(Attribution *work, Error *error)
{
    for (;;) {
        Lead *leads = work->leads.items;
        size_t next = 0;
        qsort(leads, work->leads.count, sizeof *leads, compare_leads);
        while (next < work->leads.count && leads[next].kind != CAUSE_UNFINISHED)
            next++;
        if (next == work->leads.count || !has_time(work))
            return 0;
        Lead lead = leads[next];
        leads[next] = leads[--work->leads.count];
        if (divide(work, lead, error) < 0)
            return -1;
    }
}

/* Whether the lead's hunks work, and have at least half their cost, with only `others` before them. */
static int keeps_cost(bool *out, Attribution *work, const Lead *lead, const HunkSet *others, Error *error)
{
    Interval ratio;
    if (weigh(&ratio, work, new_choice(work, others, &no_hunks), new_choice(work, others, &lead->hunks),
              error) < 0)
        return -1;
    double ratio_before = ratio_at(work, lead->from);
    *out =
        explanation_share(work->found, ratio.centre) >= (lead->to - lead->from) / fmax(ratio_before, 1) / 2;
    return 0;
}

/* Of the hunks that came before the lead's, keeps those that it cannot do without. */
static int find_needs(CostCause *cause, Attribution *work, const Lead *lead, Error *error)
{
    bool is_enough = lead->before.count == 0;
    int result = is_enough ? 0 : keeps_cost(&is_enough, work, lead, &no_hunks, error);
    if (result < 0 || is_enough)
        return result;
    cause->needs = set_union(&lead->before, &no_hunks);
    Cuts cuts = {.hunks = &work->found->hunks, .set = &cause->needs};
    HunkSet part = {0}, rest = {0};
    while (result == 0 && !cause->has_spare_needs && cuts_next(&cuts, &part, &rest)) {
        is_enough = false;
        cause->has_spare_needs = !has_time(work);
        if (!cause->has_spare_needs)
            result = keeps_cost(&is_enough, work, lead, &part, error);
        if (is_enough) {
            free(cause->needs.items);
            cause->needs = set_union(&part, &no_hunks);
            cuts = (Cuts){.hunks = cuts.hunks, .set = cuts.set};
        }
    }
    FREE_ALL(part.items, rest.items);
    return result;
}

/* With new samples, since the search has favoured those that erred upwards. Takes over both choices. */
static int measure_to_show(Interval *out, const Attribution *work, bool *from, bool *to, Error *error)
{
    int result = work->scales->measure(out, work->scales->context, from, to,
                                       attribution_shown_margin(work->found->total.centre), error);
    FREE_ALL(from, to);
    return result;
}

static bool is_clearly_worse(const Attribution *work, Interval ratio)
{
    return explanation_share(work->found, ratio.low) > 0 && explanation_share(work->found, ratio.high) > 0;
}

/* A lead becomes a cause if a measurement of its own bears it out. */
static int confirm(Attribution *work, const Lead *lead, Error *error)
{
    CostCause cause = {
        .kind = lead->kind, .hunks = set_union(&lead->hunks, &no_hunks), .ratio = work->found->total};
    int result = 0;
    if (lead->kind == CAUSE_PLACED)
        result = find_needs(&cause, work, lead, error);
    else
        cause.needs = set_union(&lead->before, &no_hunks);
    if (result == 0 && cause.hunks.count < work->found->hunks.count)
        result = measure_to_show(&cause.ratio, work, new_choice(work, &cause.needs, &no_hunks),
                                 new_choice(work, &cause.needs, &cause.hunks), error);
    double ratio_before = cause.needs.count > 0 ? ratio_at(work, lead->from) : 1;
    double share = fmax(explanation_share(work->found, cause.ratio.centre) * fmax(ratio_before, 1),
                        share_as_factor(work, cause.ratio.centre));
    if (result == 0 && is_clearly_worse(work, cause.ratio) && share >= LEAST_SHARE / 2)
        VEC_PUSH(&work->found->causes, cause);
    else
        cause_free(&cause);
    return result;
}

static int compare_causes(const void *left, const void *right)
{
    const CostCause *first = left, *second = right;
    double difference = fabs(log(second->ratio.centre)) - fabs(log(first->ratio.centre));
    if (first->kind != second->kind)
        return first->kind < second->kind ? -1 : 1;
    return difference > 0 ? 1 : difference < 0 ? -1 : 0;
}

static int measure_unexplained(Attribution *work, const HunkSet *all, Error *error)
{
    Explanation *found = work->found;
    CulpritList culprits = explanation_culprits(found);
    bool *placed = new_choice(work, &no_hunks, &no_hunks);
    for (size_t i = 0; i < culprits.count; i++)
        placed[culprits.items[i].hunk - found->hunks.items] = true;
    free(culprits.items);
    if (culprits.count > 0 && culprits.count < all->count)
        return measure_to_show(&found->unexplained, work, placed, new_choice(work, all, &no_hunks), error);
    found->unexplained = culprits.count == 0 ? found->total : (Interval){1, 1, 1};
    free(placed);
    return 0;
}

static void free_weighing(Weighing *weighing)
{
    FREE_ALL(weighing->from, weighing->to);
}

int attribution_run(Explanation *explanation, const Scales *scales, Error *error)
{
    Attribution work = {.found = explanation, .scales = scales};
    HunkSet all = {0};
    for (size_t i = 0; i < explanation->hunks.count; i++)
        VEC_PUSH(&all, i);
    int result = 0;
    if (all.count > 0 && add_lead(&work, (Lead){.hunks = set_union(&all, &no_hunks), .to = 1}))
        result = follow_leads(&work, error);
    for (size_t i = 0; result == 0 && i < work.leads.count; i++)
        result = confirm(&work, &work.leads.items[i], error);
    if (explanation->causes.count > 0)
        qsort(explanation->causes.items, explanation->causes.count, sizeof(CostCause), compare_causes);
    if (result == 0)
        result = measure_unexplained(&work, &all, error);
    VEC_FREE(&work.leads, free_lead);
    VEC_FREE(&work.weighings, free_weighing);
    free(all.items);
    return result;
}
