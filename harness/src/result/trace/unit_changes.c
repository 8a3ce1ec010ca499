#include "result/trace/unit_changes.h"

#include "stats/summary.h"

#include <math.h>
#include <string.h>

/* No smaller unit tells of the noise or of a spread cost, and no smaller change is named. */
#define LEAST_CPU_S 0.01
#define LEAST_SHARE_APART 0.05
#define LEAST_MEMORY_RATIO 1.25
#define LEAST_MEMORY_BYTES 10e6
/* A trace file's times are wall times, and its tool collects garbage wherever it happens to be. */
#define CAUTION_FOR_A_PART 2
#define SHARE_THAT_MOVES_IF_SPREAD 0.75
#define LARGEST_SHARE_IF_SPREAD 0.25

enum {
    UNITS_TO_SHOW_A_SPREAD = 4,
    NAMES_TO_SHOW_A_SPREAD = 8,
    UNITS_TO_SHOW_THE_NOISE = 20
};

/* In each pair, a time of t seconds must move by more than `share` × t + `root` × √t. */
typedef struct {
    double share, root;
} Allowance;

static const Allowance apart = {0.8, 0.1}, one_pair = {0.35, 0.06}, two_pairs = {0.05, 0.08},
                       least_of_many_units = {0.02, 0.035}, whole_of_many_units = {0.005, 0.04};

/* One name in every call. */
typedef struct {
    const char *name;
    double cpu_s[MOST_UNIT_PAIRS][2], bytes[MOST_UNIT_PAIRS][2];
    size_t seen[2];                   /* in how many of a side's calls */
    double common_s[MOST_UNIT_PAIRS]; /* the part of its change that most units have too */
    bool is_named;
} Row;

typedef struct {
    const UnitEvidence *evidence;
    VEC(Row) rows;
    VEC(Row *) sizable; /* in every call */
    double totals_s[MOST_UNIT_PAIRS][2];
    Allowance allowance;
} Rows;

const char *const unit_move_names[UNIT_MOVE_COUNT] = {"steady", "grew", "shrank", "came", "went"};

static double change_in(const Row *row, size_t pair)
{
    return row->cpu_s[pair][1] - row->cpu_s[pair][0];
}

static double mean_of(const double values[MOST_UNIT_PAIRS][2], size_t pairs, size_t side)
{
    return (values[0][side] + values[pairs - 1][side]) / 2;
}

static void add_call(Rows *table, json_t *places, size_t pair, size_t side)
{
    const UnitEvidence *evidence = table->evidence;
    const UnitList *units = evidence->calls[pair][side];
    double own_s = unit_list_cpu_s(units);
    double total_s =
        evidence->base_cpu_s > 0 ? evidence->base_cpu_s * (side ? evidence->ratio.centre : 1) : own_s;
    table->totals_s[pair][side] = total_s;
    for (size_t i = 0; own_s > 0 && i < units->count; i++) {
        const UnitCost *unit = &units->items[i];
        size_t place = (size_t)json_get_figure(places, unit->name, (double)table->rows.count);
        if (place >= table->rows.count) {
            json_put_figure(places, unit->name, (double)place);
            VEC_PUSH(&table->rows, (Row){.name = unit->name, .bytes = {{NAN, NAN}, {NAN, NAN}}});
        }
        Row *row = &table->rows.items[place];
        row->cpu_s[pair][side] = unit->cpu_s * total_s / own_s;
        row->bytes[pair][side] = unit->max_rss_bytes;
        row->seen[side]++;
    }
}

/* A flag makes each unit dearer by one ratio, and a header by one time. The machine's drift is a ratio too.
 */
static void find_common_change(const Rows *table, size_t pair)
{
    size_t count = table->sizable.count;
    Row *const *rows = table->sizable.items;
    OWNED double *values = mem_alloc(count, sizeof *values);
    double fitted[2], misfit[2];
    for (size_t is_ratio = 0; is_ratio < 2; is_ratio++) {
        for (size_t i = 0; i < count; i++)
            values[i] = change_in(rows[i], pair) / (is_ratio ? rows[i]->cpu_s[pair][0] : 1);
        fitted[is_ratio] = stats_median(values, count);
        for (size_t i = 0; i < count; i++) {
            double base_s = rows[i]->cpu_s[pair][0];
            values[i] =
                fabs(change_in(rows[i], pair) - fitted[is_ratio] * (is_ratio ? base_s : 1)) / sqrt(base_s);
        }
        misfit[is_ratio] = stats_quantile(values, count, SHARE_THAT_MOVES_IF_SPREAD);
    }
    for (size_t i = 0; i < count; i++)
        rows[i]->common_s[pair] = misfit[1] <= misfit[0] ? fitted[1] * rows[i]->cpu_s[pair][0] : fitted[0];
}

/*
 * A real change is the same in both pairs, so their differences show the noise, with its rare leaps. The
 * quantile rises with the number of units, so that the chance of any one leaping twice stays near 2%.
 */
static Allowance find_allowance(const Rows *table)
{
    const UnitEvidence *evidence = table->evidence;
    size_t count = table->sizable.count;
    if (!evidence->is_together || evidence->pairs < 2)
        return evidence->is_together || evidence->pairs == 2 ? one_pair : apart;
    if (count < UNITS_TO_SHOW_THE_NOISE)
        return two_pairs;
    OWNED double *differences = mem_alloc(count, sizeof *differences);
    for (size_t i = 0; i < count; i++) {
        const Row *row = table->sizable.items[i];
        differences[i] = fabs(change_in(row, 0) - row->common_s[0] - change_in(row, 1) + row->common_s[1]) /
                         sqrt(fmax(mean_of(row->cpu_s, 2, 0), mean_of(row->cpu_s, 2, 1)));
    }
    double root = stats_quantile(differences, count, 1 - 0.4 / sqrt((double)count));
    return (Allowance){least_of_many_units.share, fmax(root, least_of_many_units.root)};
}

static double allow(Allowance allowance, double seconds)
{
    return allowance.share * seconds + allowance.root * sqrt(seconds);
}

/* Of a unit that is nearly the whole step, the share is sure, and only the whole is in doubt. */
static double noise_of(const Rows *table, const Row *row, size_t pair)
{
    const UnitEvidence *evidence = table->evidence;
    const double *cpu_s = row->cpu_s[pair], *totals_s = table->totals_s[pair];
    double seconds = fmin(cpu_s[0], cpu_s[1]), noise = allow(table->allowance, seconds);
    if (evidence->base_cpu_s > 0) {
        const Interval *ratio = &evidence->ratio;
        noise =
            noise * (1 - fmin(cpu_s[0] / totals_s[0], cpu_s[1] / totals_s[1])) +
            seconds * fmin(ratio->centre > 1 ? ratio->centre - ratio->low : ratio->high - ratio->centre, 1);
    }
    /* Sides that ran apart may have met a slow moment of the machine in any small unit. */
    if (!evidence->is_together && seconds > 0)
        noise = fmax(noise, LEAST_SHARE_APART * fabs(totals_s[1] - totals_s[0]));
    bool is_part = isnan(row->bytes[pair][0]) && isnan(row->bytes[pair][1]);
    return fmax(noise, LEAST_CPU_S) * (is_part ? CAUTION_FOR_A_PART : 1);
}

static UnitMove find_move(const Rows *table, const Row *row)
{
    size_t pairs = table->evidence->pairs, grown = 0, shrunk = 0;
    for (size_t pair = 0; pair < pairs; pair++) {
        double change = change_in(row, pair), own = change - row->common_s[pair],
               noise = noise_of(table, row, pair);
        grown += fmin(change, own) > noise;
        shrunk += fmax(change, own) < -noise;
    }
    if (grown == pairs)
        return row->seen[0] > 0 ? UNIT_GREW : UNIT_CAME;
    return shrunk < pairs ? UNIT_STEADY : row->seen[1] > 0 ? UNIT_SHRANK : UNIT_WENT;
}

static bool has_moved_memory(const Row *row, size_t pairs)
{
    size_t larger[2] = {0, 0};
    for (size_t pair = 0; pair < pairs; pair++) {
        for (size_t side = 0; side < 2; side++) {
            double own = row->bytes[pair][side],
                   other = row->seen[1 - side] > 0 ? row->bytes[pair][1 - side] : 0;
            larger[side] += own > LEAST_MEMORY_RATIO * other && own - other > LEAST_MEMORY_BYTES;
        }
    }
    return larger[0] == pairs || larger[1] == pairs;
}

static void name_units(UnitChanges *out, const Rows *table)
{
    size_t pairs = out->pairs;
    for (size_t i = 0; i < table->rows.count; i++) {
        Row *row = &table->rows.items[i];
        UnitMove move = find_move(table, row);
        bool by_memory = has_moved_memory(row, pairs);
        row->is_named = move != UNIT_STEADY;
        if (row->is_named || by_memory)
            VEC_PUSH(&out->units,
                     (UnitChange){mem_strdup(row->name), move, mean_of(row->cpu_s, pairs, 0),
                                  mean_of(row->cpu_s, pairs, 1), NAN, mean_of(row->bytes, pairs, 0),
                                  mean_of(row->bytes, pairs, 1), by_memory});
    }
}

/* What the units that are not named gained together; 0 if that may be noise. */
static double find_rest(const Rows *table)
{
    const UnitEvidence *evidence = table->evidence;
    bool is_precise =
        evidence->is_together && evidence->pairs == 2 && table->sizable.count >= UNITS_TO_SHOW_THE_NOISE;
    double sum = 0;
    size_t grown = 0, shrunk = 0;
    for (size_t pair = 0; pair < evidence->pairs; pair++) {
        double rest = 0, seconds = 0;
        for (size_t i = 0; i < table->rows.count; i++) {
            const Row *row = &table->rows.items[i];
            rest += row->is_named ? 0 : change_in(row, pair);
            seconds += row->is_named ? 0 : row->cpu_s[pair][0];
        }
        double noise = allow(is_precise ? whole_of_many_units : table->allowance, seconds);
        if (evidence->base_cpu_s > 0) {
            /* The whole is known, but each named unit may have been given too much of it, or too little. */
            noise = evidence->base_cpu_s * (evidence->ratio.high - evidence->ratio.low) / 2;
            for (size_t i = 0; i < table->rows.count; i++) {
                const Row *row = &table->rows.items[i];
                noise += row->is_named
                             ? allow(table->allowance, fmin(fabs(change_in(row, pair)), seconds)) / 2
                             : 0;
            }
        }
        grown += rest > noise && rest > LEAST_CPU_S;
        shrunk += rest < -noise && rest < -LEAST_CPU_S;
        sum += rest;
    }
    return grown == evidence->pairs || shrunk == evidence->pairs ? sum / (double)evidence->pairs : 0;
}

static size_t count_spread(const UnitChanges *changes, const Rows *table, double whole_s)
{
    size_t unnamed = 0, moved = 0, names = 0;
    double common_s = 0, largest_s = 0;
    for (size_t i = 0; i < table->sizable.count; i++) {
        const Row *row = table->sizable.items[i];
        double change = mean_of(row->cpu_s, changes->pairs, 1) - mean_of(row->cpu_s, changes->pairs, 0);
        unnamed += !row->is_named;
        moved += !row->is_named && change * changes->rest_cpu_s > 0;
        common_s += row->is_named ? 0 : (row->common_s[0] + row->common_s[changes->pairs - 1]) / 2;
        names += row->is_named && change * whole_s > 0;
    }
    if (moved >= UNITS_TO_SHOW_A_SPREAD && (double)moved >= SHARE_THAT_MOVES_IF_SPREAD * (double)unnamed &&
        common_s / changes->rest_cpu_s >= 0.5)
        return moved + names;
    for (size_t i = 0; i < changes->units.count; i++)
        largest_s = fmax(largest_s, fabs(changes->units.items[i].cpu_s - changes->units.items[i].base_cpu_s));
    return names >= NAMES_TO_SHOW_A_SPREAD && largest_s < LARGEST_SHARE_IF_SPREAD * fabs(whole_s) ? names : 0;
}

double unit_growth(const UnitChange *unit)
{
    return unit->move == UNIT_STEADY ? 0 : unit->cpu_s - unit->base_cpu_s;
}

double unit_memory_growth(const UnitChange *unit)
{
    return fmax(unit->max_rss_bytes, 0) - fmax(unit->base_max_rss_bytes, 0);
}

static int compare_growth(const void *left, const void *right)
{
    const UnitChange *first = left, *second = right;
    double difference = unit_growth(second) - unit_growth(first);
    if (difference == 0)
        difference = unit_memory_growth(second) - unit_memory_growth(first);
    return difference != 0 ? (difference > 0 ? 1 : -1) : strcmp(first->name, second->name);
}

/* Returns the whole change, less what may be noise: that can be larger than the one unit that grew. */
static double give_shares(UnitChanges *changes)
{
    double whole_s = changes->rest_cpu_s, largest_s = 0;
    for (size_t i = 0; i < changes->units.count; i++) {
        whole_s += unit_growth(&changes->units.items[i]);
        largest_s = fmax(largest_s, fabs(unit_growth(&changes->units.items[i])));
    }
    for (size_t i = 0; fabs(whole_s) >= largest_s / 2 && i < changes->units.count; i++) {
        UnitChange *unit = &changes->units.items[i];
        unit->share = unit->move == UNIT_STEADY ? NAN : unit_growth(unit) / whole_s;
    }
    return whole_s;
}

UnitChanges unit_changes_find(const UnitEvidence *evidence)
{
    size_t pairs = evidence->pairs;
    Rows table = {.evidence = evidence};
    json_auto_t *places = mem_require(json_object());
    for (size_t call = 0; call < 2 * pairs; call++)
        add_call(&table, places, call / 2, call % 2);
    for (size_t i = 0; i < table.rows.count; i++) {
        Row *row = &table.rows.items[i];
        if (row->seen[0] + row->seen[1] == 2 * pairs &&
            fmin(row->cpu_s[0][0], row->cpu_s[pairs - 1][0]) >= LEAST_CPU_S)
            VEC_PUSH(&table.sizable, row);
    }
    for (size_t pair = 0; table.sizable.count >= UNITS_TO_SHOW_A_SPREAD && pair < pairs; pair++)
        find_common_change(&table, pair);
    table.allowance = find_allowance(&table);
    UnitChanges changes = {.pairs = pairs,
                           .is_together = evidence->is_together,
                           .base_cpu_s = (table.totals_s[0][0] + table.totals_s[pairs - 1][0]) / 2,
                           .cpu_s = (table.totals_s[0][1] + table.totals_s[pairs - 1][1]) / 2,
                           .unit_count = table.rows.count};
    name_units(&changes, &table);
    if (changes.units.count > 0)
        qsort(changes.units.items, changes.units.count, sizeof(UnitChange), compare_growth);
    changes.rest_cpu_s = find_rest(&table);
    changes.spread_units = count_spread(&changes, &table, give_shares(&changes));
    FREE_ALL(table.rows.items, table.sizable.items);
    return changes;
}

double unit_changes_explained(const UnitChanges *changes)
{
    double named_s = 0;
    for (size_t i = 0; i < changes->units.count; i++)
        named_s += unit_growth(&changes->units.items[i]);
    return changes->spread_units > 0 ? 1 : named_s / (changes->cpu_s - changes->base_cpu_s);
}

static const Field unit_change_fields[] = {
    FIELD(UnitChange, "name", name),
    FIELD_CHOICE(UnitChange, "change", move, unit_move_names),
    FIELD(UnitChange, "base_cpu_s", base_cpu_s),
    FIELD(UnitChange, "cpu_s", cpu_s),
    FIELD(UnitChange, "share", share, .may_be_null = true),
    FIELD(UnitChange, "base_max_rss_bytes", base_max_rss_bytes, .may_be_null = true),
    FIELD(UnitChange, "max_rss_bytes", max_rss_bytes, .may_be_null = true),
    FIELD(UnitChange, "memory_moved", has_moved_memory),
    FIELDS_END,
};

const Field unit_changes_fields[] = {
    FIELD(UnitChanges, "port", port, .omit_null = true),
    FIELD(UnitChanges, "step", step, .omit_null = true),
    FIELD(UnitChanges, "pairs", pairs),
    FIELD(UnitChanges, "together", is_together),
    FIELD(UnitChanges, "base_cpu_s", base_cpu_s),
    FIELD(UnitChanges, "cpu_s", cpu_s),
    FIELD(UnitChanges, "unit_count", unit_count),
    FIELD(UnitChanges, "spread_units", spread_units),
    FIELD(UnitChanges, "rest_cpu_s", rest_cpu_s),
    FIELD_LIST(UnitChanges, "units", units, unit_change_fields),
    FIELDS_END,
};

void unit_changes_free(UnitChanges *changes)
{
    fields_free(unit_changes_fields, changes);
}
