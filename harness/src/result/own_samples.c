#include "result/own_samples.h"

static size_t index_of(const OwnSamplesList *list, Metric metric)
{
    size_t index = 0;
    while (index < list->count && list->items[index].metric != metric)
        index++;
    return index;
}

void own_samples_record(OwnSamplesList *list, const OwnValueList *values, bool is_timed_alone)
{
    for (size_t i = 0; i < values->count; i++) {
        const OwnValue *value = &values->items[i];
        size_t index = index_of(list, value->metric);
        if (index == list->count)
            VEC_PUSH(list, (OwnSamples){.metric = value->metric, .first_value = value->value});
        OwnSamples *samples = &list->items[index];
        samples->calls++;
        samples->equal_calls += value->value == samples->first_value;
        samples->is_steady = samples->equal_calls == samples->calls && value->calls_to_be_steady > 0 &&
                             samples->calls >= value->calls_to_be_steady;
        if (is_timed_alone)
            VEC_PUSH(&samples->values, value->value);
    }
}

const OwnSamples *own_samples_find(const OwnSamplesList *list, Metric metric)
{
    size_t index = index_of(list, metric);
    return index < list->count ? &list->items[index] : NULL;
}

static void free_samples(OwnSamples *samples)
{
    free(samples->values.items);
}

void own_samples_free(OwnSamplesList *list)
{
    VEC_FREE(list, free_samples);
}
