/* Where in each toolchain a feature's cost goes. */
#include "report/sections/sections.h"

#include "report/views/trace.h"

#include <math.h>

enum {
    MOST_UNITS_OF_A_STEP = 5
};

static void add_row(Table *table, const Reading *reading, const char *name, double seconds, double share)
{
    table_reading_cells(table, reading);
    table_cell(table, TONE_PLAIN, "%s", name);
    table_cell(table, TONE_PLAIN, "%s", unit_change_seconds(seconds).text);
    table_cell(table, TONE_PLAIN, "%s", unit_share(share).text);
}

/* Returns whether there was anything to say. */
static bool add_step(Table *table, const Reading *reading)
{
    const UnitChanges *changes = &reading->measurement.units;
    /* The seconds add up to the cost that the rest of the report gives. */
    Estimate cost = reading_cost(reading, METRIC_CPU).estimate;
    double whole_s = cost.second - cost.first, rest_s = whole_s;
    size_t shown = 0;
    for (size_t i = 0; i < changes->units.count && shown < MOST_UNITS_OF_A_STEP; i++) {
        const UnitChange *unit = &changes->units.items[i];
        if (unit->move != UNIT_GREW && unit->move != UNIT_CAME)
            continue;
        /* Its share leaves out what may be noise in other units, which is no reason to charge it with that.
         */
        double seconds = fmin(unit_growth(unit), unit->share * whole_s);
        OWNED char *name = mem_format("%s%s", unit->name, unit->move == UNIT_CAME ? " (new)" : "");
        add_row(table, reading, name, seconds, isnan(unit->share) ? NAN : seconds / whole_s);
        rest_s -= seconds;
        shown++;
    }
    OWNED char *spread = mem_format("spread over %s units", units_count((double)changes->spread_units).text);
    if (changes->spread_units > 0 || (shown > 0 && fabs(rest_s) >= 0.05 * whole_s))
        add_row(table, reading, changes->spread_units > 0 ? spread : "all others", rest_s, rest_s / whole_s);
    return shown > 0 || changes->spread_units > 0;
}

static void add_feature(Document *document, const Dataset *part)
{
    bool has_units = false;
    for (size_t i = 0; i < part->readings.count; i++)
        has_units |= part->readings.items[i].measurement.units.pairs > 0;
    if (!has_units)
        return;
    document_heading(document, 2, "Where the cost of %s goes", dataset_feature(part));
    document_paragraph(
        document, TONE_MUTED,
        "The CPU time that it adds to each build and analyzer, by unit: a source file, a crate, a link or "
        "a tool. One watched call of each side gives the shares. A tool that is one process is one unit, "
        "unless its step has a trace_file.");
    Table *table = document_table(document);
    table_column(table, ALIGN_LEFT, "Port");
    table_column(table, ALIGN_LEFT, "Step");
    table_column(table, ALIGN_LEFT, "Unit");
    table_column(table, ALIGN_RIGHT, "Added");
    table_column(table, ALIGN_RIGHT, "Share");
    StringList unplaced = {0};
    for (size_t i = 0; i < part->readings.count; i++) {
        const Measurement *measurement = &part->readings.items[i].measurement;
        const UnitChanges *changes = &measurement->units;
        bool is_cold = step_kind_info(measurement->kind)->start == START_COLD;
        if (is_cold && changes->pairs > 0 &&
            (changes->cpu_s <= changes->base_cpu_s || !add_step(table, &part->readings.items[i])))
            strings_take(&unplaced, mem_format("%s %s", measurement->port, measurement->step));
    }
    document_names(document, TONE_MUTED, "Not placed", "No unit grew by more than the noise in", &unplaced);
}

void section_units(Document *document, const Dataset *dataset)
{
    for (size_t i = 0; i < dataset->features.count; i++)
        add_feature(document, &dataset->features.items[i]);
}
