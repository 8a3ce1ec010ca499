/* Any bytes are refused with a cause, or are benchmarks with names and finite values, in each format. */
#include "measure/output/results.h"

#include <math.h>
#include <stdint.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length);

static bool is_sound(const Benchmark *benchmark)
{
    for (size_t i = 0; i < benchmark->values.count; i++) {
        if (!isfinite(benchmark->values.items[i]))
            return false;
    }
    return benchmark->values.count > 0 && *benchmark->name;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    json_init();
    for (ResultsFormat format = RESULTS_GOOGLE_BENCHMARK; format <= RESULTS_ACTION; format++) {
        Str text = {0};
        BenchmarkList found;
        Error fault = {""};
        str_append(&text, (const char *)bytes, length);
        bool is_read = results_parse(&found, &text, &(ResultsSource){.format = format}, &fault) == 0;
        if (is_read ? found.count == 0 : !*fault.message)
            abort();
        for (size_t i = 0; i < found.count; i++) {
            if (!is_sound(&found.items[i]))
                abort();
        }
        benchmarks_free(&found);
        str_free(&text);
    }
    return 0;
}
