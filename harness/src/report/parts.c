#include "report/parts.h"

#include <string.h>

static int compare_readings(const void *first, const void *second)
{
    const Measurement *left = &((const Reading *)first)->measurement,
                      *right = &((const Reading *)second)->measurement;
    int order = strcmp(left->port, right->port);
    return order ? order : step_compare(left->kind, left->step, right->kind, right->step);
}

static bool has_step(const Dataset *part, const Reading *reading)
{
    for (size_t i = 0; i < part->readings.count; i++) {
        const Measurement *kept = &part->readings.items[i].measurement;
        if (str_equal(kept->port, reading->measurement.port) &&
            str_equal(kept->step, reading->measurement.step))
            return true;
    }
    return false;
}

/* A NULL `feature` is any. */
static void take_readings(Dataset *part, const Reading *readings, size_t count, const char *feature)
{
    for (size_t i = 0; i < count; i++) {
        const Measurement *measurement = &readings[i].measurement;
        if (str_equal(measurement->program, part->program) &&
            (!feature || str_equal(measurement->feature, feature)) && !has_step(part, &readings[i]))
            VEC_PUSH(&part->readings, readings[i]);
    }
}

/* A feature's part also has the steps and ports that know no feature. With a NULL `feature`, each step's
 * newest. */
static Dataset make_part(const Dataset *whole, const char *program, const char *feature)
{
    Dataset part = *whole;
    part.program = program;
    part.feature = feature ? feature : "";
    part.readings.items = NULL;
    part.readings.count = part.readings.capacity = 0;
    part.ports = (StringList){0};
    take_readings(&part, whole->readings.items, whole->readings.count, feature);
    take_readings(&part, whole->other_features.items, whole->other_features.count, feature);
    const StoredRun *newest = NULL;
    for (size_t i = 0; i < part.readings.count; i++) {
        if (!newest || part.readings.items[i].run > newest) {
            newest = part.readings.items[i].run;
            part.scenario = part.readings.items[i].scenario;
        }
    }
    take_readings(&part, whole->readings.items, whole->readings.count, "");
    if (part.readings.count > 0)
        qsort(part.readings.items, part.readings.count, sizeof(Reading), compare_readings);
    for (size_t i = 0; i < part.readings.count; i++) {
        if (!strings_contain(&part.ports, part.readings.items[i].measurement.port))
            strings_add(&part.ports, part.readings.items[i].measurement.port);
    }
    return part;
}

/* A NULL `feature` is any. */
static bool has_part(const Dataset *parts, size_t count, const char *program, const char *feature)
{
    for (size_t i = 0; i < count; i++) {
        if (str_equal(parts[i].program, program) && (!feature || str_equal(parts[i].feature, feature)))
            return true;
    }
    return false;
}

static void add_parts(Dataset *whole, const Reading *readings, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        const char *program = readings[i].measurement.program, *feature = readings[i].measurement.feature;
        if (!has_part(whole->programs.items, whole->programs.count, program, NULL))
            VEC_PUSH(&whole->programs, make_part(whole, program, NULL));
        if (*feature && !has_part(whole->features.items, whole->features.count, program, feature))
            VEC_PUSH(&whole->features, make_part(whole, program, feature));
    }
}

void dataset_divide(Dataset *whole)
{
    whole->program = whole->feature = "";
    add_parts(whole, whole->readings.items, whole->readings.count);
    add_parts(whole, whole->other_features.items, whole->other_features.count);
    for (size_t i = 0; i < whole->programs.count; i++) {
        const char *program = whole->programs.items[i].program;
        if (!has_part(whole->features.items, whole->features.count, program, NULL))
            VEC_PUSH(&whole->features, make_part(whole, program, ""));
    }
}

static void free_part(Dataset *part)
{
    free(part->readings.items);
    strings_free(&part->ports);
}

void dataset_free_parts(Dataset *whole)
{
    VEC_FREE(&whole->programs, free_part);
    VEC_FREE(&whole->features, free_part);
}
