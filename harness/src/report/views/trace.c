#include "report/views/trace.h"

#include "document/chart.h"

#include <math.h>
#include <stdio.h>

/* Of the whole; less is not worth a word. */
#define LEAST_SHARE_TO_LIST 0.01
#define LEAST_IDLE_SHARE 0.05
#define LEAST_IDLE_S 1e-4

enum {
    MOST_IN_A_LINE = 5
};

typedef struct {
    const char *name;
    double value;
    size_t count;
} Entry;

typedef VEC(Entry) EntryList;

Figure unit_share(double share)
{
    return units_in("%", round(100 * share) + 0.0);
}

static int compare_entries(const void *left, const void *right)
{
    const Entry *first = left, *second = right;
    return (first->value < second->value) - (first->value > second->value);
}

/* "cc1 4.2 s (12), as 310 ms (12) and 3 more". Takes over the entries; the caller frees the result. */
static char *list_largest(EntryList *entries, Unit unit, double whole)
{
    if (entries->count > 0)
        qsort(entries->items, entries->count, sizeof(Entry), compare_entries);
    Str list = {0};
    size_t shown = 0;
    for (; shown < entries->count && shown < MOST_IN_A_LINE; shown++) {
        const Entry *entry = &entries->items[shown];
        if (shown > 0 && entry->value < LEAST_SHARE_TO_LIST * whole)
            break;
        str_printf(&list, "%s%s %s", shown > 0 ? ", " : "", entry->name, units_of(unit, entry->value).text);
        if (entry->count > 1)
            str_printf(&list, " (%s processes)", units_count((double)entry->count).text);
    }
    if (shown < entries->count)
        str_printf(&list, " and %s more", units_count((double)(entries->count - shown)).text);
    free(entries->items);
    return str_detach(&list);
}

static void add_units(Document *document, const Trace *trace, size_t rows)
{
    const UnitList *units = &trace->units;
    double whole_s = unit_list_cpu_s(units), rest_s = whole_s;
    size_t shown = units->count <= rows + 1 ? units->count : rows;
    Axis axis = axis_from_zero(UNIT_SECONDS, units->items[0].cpu_s);
    Table *table = document_table(document);
    table_column(table, ALIGN_LEFT, "Unit");
    table_column(table, ALIGN_RIGHT, "CPU time");
    table_column(table, ALIGN_RIGHT, "Share");
    table_column(table, ALIGN_RIGHT, "Memory");
    chart_axis_column(table, &axis, "CPU time");
    for (const UnitCost *unit = units->items; unit < units->items + shown; unit++) {
        table_cell(table, TONE_PLAIN, "%s", unit->name);
        table_cell(table, TONE_PLAIN, "%s", units_seconds(unit->cpu_s).text);
        table_cell(table, TONE_PLAIN, "%s", unit_share(unit->cpu_s / whole_s).text);
        table_cell(table, TONE_PLAIN, "%s",
                   units_of(UNIT_BYTES, unit->max_rss_bytes > 0 ? unit->max_rss_bytes : NAN).text);
        chart_bar_cell(table, &axis,
                       (Interval){.centre = unit->cpu_s, .low = unit->cpu_s, .high = unit->cpu_s}, NAN, NAN);
        rest_s -= unit->cpu_s;
    }
    if (shown == units->count)
        return;
    table_cell(table, TONE_MUTED, "%s more", units_count((double)(units->count - shown)).text);
    table_cell(table, TONE_MUTED, "%s", units_seconds(fmax(rest_s, 0)).text);
    table_cell(table, TONE_MUTED, "%s", unit_share(fmax(rest_s, 0) / whole_s).text);
    table_end_row(table);
}

static void add_programs(Document *document, const Trace *trace)
{
    EntryList entries = {0};
    for (size_t i = 0; i < trace->programs.count; i++) {
        const UnitCost *program = &trace->programs.items[i];
        VEC_PUSH(&entries, (Entry){program->name, program->cpu_s, program->processes});
    }
    OWNED char *list = list_largest(&entries, UNIT_SECONDS, trace->cpu_s);
    document_point(document, TONE_PLAIN, "By program:", "%s.", list);
}

static void add_memory(Document *document, const Trace *trace)
{
    EntryList largest = {0}, alive = {0};
    OWNED double *alive_bytes = mem_alloc(trace->units.count, sizeof *alive_bytes);
    size_t processes = 0;
    for (size_t i = 0; i < trace->processes.count; i++) {
        const TracedProcess *process = &trace->processes.items[i];
        if (trace_is_at_peak(trace, process)) {
            alive_bytes[process->unit] = fmax(alive_bytes[process->unit], process->max_rss_bytes);
            processes++;
        }
    }
    for (size_t i = 0; i < trace->units.count; i++) {
        const UnitCost *unit = &trace->units.items[i];
        if (unit->max_rss_bytes > 0)
            VEC_PUSH(&largest, (Entry){unit->name, unit->max_rss_bytes, 1});
        if (alive_bytes[i] > 0)
            VEC_PUSH(&alive, (Entry){unit->name, alive_bytes[i], 1});
    }
    OWNED char *most = list_largest(&largest, UNIT_BYTES, trace->tree_bytes);
    OWNED char *then = list_largest(&alive, UNIT_BYTES, trace->tree_bytes);
    if (trace->processes.count > 1)
        document_point(document, TONE_PLAIN, "Most memory:", "%s.", most);
    document_point(document, TONE_PLAIN,
                   "Peak:", "%s in %zu process%s, after %s. Alive then, each with its own peak: %s.",
                   units_bytes(trace->tree_bytes).text, processes, processes == 1 ? "" : "es",
                   units_seconds(trace->peak_s).text, then);
}

static void add_cores(Document *document, const Trace *trace)
{
    SCOPED(str_free) Str text = {0};
    str_printf(&text, "%.1f of %zu busy on average.", trace->cpu_s / trace->wall_s, trace->cores);
    EntryList entries = {0};
    for (size_t i = 0; i < trace->units.count; i++) {
        if (trace->units.items[i].idle_s >= LEAST_IDLE_S)
            VEC_PUSH(&entries, (Entry){trace->units.items[i].name, trace->units.items[i].idle_s, 1});
    }
    OWNED char *list = list_largest(&entries, UNIT_SECONDS, trace->idle_s);
    if (trace->idle_s >= LEAST_IDLE_SHARE * trace->wall_s)
        str_printf(&text, " Half or more stood idle for %s (%s of the time)%s%s.",
                   units_seconds(trace->idle_s).text, unit_share(trace->idle_s / trace->wall_s).text,
                   *list ? ", while these ran: " : "", list);
    document_point(document, TONE_PLAIN, "Cores:", "%s", str_text(&text));
}

void report_add_trace_totals(Document *document, const Trace *trace)
{
    size_t count = trace->processes.count;
    document_paragraph(document, TONE_PLAIN, "%s of CPU time in %s, by %s process%s.",
                       units_seconds(trace->cpu_s).text, units_seconds(trace->wall_s).text,
                       units_count((double)count).text, count == 1 ? "" : "es");
}

void report_add_trace(Document *document, const Trace *trace, size_t rows)
{
    add_units(document, trace, rows);
    add_programs(document, trace);
    add_memory(document, trace);
    add_cores(document, trace);
}

Figure unit_change_seconds(double seconds)
{
    Figure figure;
    snprintf(figure.text, sizeof figure.text, "%s%.30s", seconds < 0 ? "-" : "+",
             units_seconds(fabs(seconds)).text);
    return figure;
}

static void add_change(Table *table, const UnitChange *unit, bool shows_memory)
{
    double change_s = unit->cpu_s - unit->base_cpu_s;
    table_cell(table, TONE_PLAIN, "%s", unit->name);
    table_cell(table, TONE_PLAIN, "%s",
               unit->move == UNIT_CAME ? "none" : units_seconds(unit->base_cpu_s).text);
    table_cell(table, TONE_PLAIN, "%s", unit->move == UNIT_WENT ? "none" : units_seconds(unit->cpu_s).text);
    if (unit->move == UNIT_STEADY)
        table_cell(table, TONE_MUTED, "within noise");
    else
        table_cell(table, change_s > 0 ? TONE_BAD : TONE_GOOD, "%s", unit_change_seconds(change_s).text);
    table_cell(table, TONE_PLAIN, "%s", unit_share(unit->share).text);
    if (shows_memory && unit->has_moved_memory)
        table_cell(table, TONE_PLAIN, "%s to %s", units_bytes(fmax(unit->base_max_rss_bytes, 0)).text,
                   units_bytes(fmax(unit->max_rss_bytes, 0)).text);
    table_end_row(table);
}

static double move_in_time(const UnitChange *unit)
{
    return fabs(unit_growth(unit));
}

static double move_in_memory(const UnitChange *unit)
{
    return unit->has_moved_memory ? fabs(unit_memory_growth(unit)) : 0;
}

/* Marks up to `most` further units, those that moved furthest, and returns how many. */
static size_t show_furthest(bool *is_shown, const UnitChanges *changes, double (*move)(const UnitChange *),
                            size_t most)
{
    const UnitChange *units = changes->units.items;
    for (size_t shown = 0; shown < most; shown++) {
        size_t furthest = 0;
        double distance = 0;
        for (size_t i = 0; i < changes->units.count; i++) {
            if (!is_shown[i] && move(&units[i]) > distance) {
                furthest = i;
                distance = move(&units[i]);
            }
        }
        if (distance == 0)
            return shown;
        is_shown[furthest] = true;
    }
    return most;
}

void report_add_unit_changes(Document *document, const UnitChanges *changes, size_t rows)
{
    const UnitChange *units = changes->units.items;
    size_t count = changes->units.count;
    OWNED bool *is_shown = mem_alloc(count, sizeof *is_shown);
    /* Memory is sure of a quarter of the rows, and time of the rest. */
    size_t shown = show_furthest(is_shown, changes, move_in_memory, rows / 4);
    shown += show_furthest(is_shown, changes, move_in_time, rows - shown);
    shown += show_furthest(is_shown, changes, move_in_memory, rows - shown);
    bool shows_memory = false;
    for (size_t i = 0; i < count; i++)
        shows_memory |= units[i].has_moved_memory && is_shown[i];
    if (changes->spread_units > 0)
        document_paragraph(document, TONE_PLAIN,
                           "The %s is spread over %s units, as by a header or a flag%s.",
                           changes->cpu_s > changes->base_cpu_s ? "cost" : "saving",
                           units_count((double)changes->spread_units).text,
                           count > 0 ? ". These stand out" : "; none stands out");
    Table *table = document_table(document);
    table_column(table, ALIGN_LEFT, "Unit");
    table_column(table, ALIGN_RIGHT, "Base");
    table_column(table, ALIGN_RIGHT, "Head");
    table_column(table, ALIGN_RIGHT, "Change");
    table_column(table, ALIGN_RIGHT, "Share");
    if (shows_memory)
        table_column(table, ALIGN_RIGHT, "Memory");
    for (size_t i = 0; i < count; i++) {
        if (is_shown[i])
            add_change(table, &units[i], shows_memory);
    }
    if (shown < count)
        document_item(document, TONE_MUTED, "%s more moved by less; --json lists them all.",
                      units_count((double)(count - shown)).text);
    if (count == 0 && changes->spread_units == 0)
        document_paragraph(document, TONE_PLAIN, "No unit stands out from the noise, of %s.",
                           units_count((double)changes->unit_count).text);
    else if (count > 0 && changes->rest_cpu_s != 0)
        document_item(document, TONE_MUTED, "All other units together: %s.",
                      unit_change_seconds(changes->rest_cpu_s).text);
}
