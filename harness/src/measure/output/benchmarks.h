/* The benchmarks of a results file while it is being read, whatever its format. */
#ifndef PLYBENCH_MEASURE_OUTPUT_BENCHMARKS_H
#define PLYBENCH_MEASURE_OUTPUT_BENCHMARKS_H

#include "config/tool.h"

typedef struct {
    char *name;
    char *full_name; /* tells it from another of the same name */
    char *unit;
    Better better;
    DoubleList values; /* one for each repetition */
} Benchmark;

/* Release it with benchmarks_free(). */
typedef VEC(Benchmark) BenchmarkList;

typedef struct {
    const char *name, *full_name, *unit;
    Better better; /* BETTER_UNSTATED goes by the unit */
    double value;
} Repetition;

/* Refuses one with no name, or with no finite value. */
int benchmarks_add(BenchmarkList *list, Repetition repetition, Error *fault);
bool benchmarks_have(const BenchmarkList *list, const char *full_name);
void benchmarks_free(BenchmarkList *list);

/* Such as "ms" or "ns/op". */
bool unit_is_time(const char *unit);
/* Such as "1/s" or "ops/sec". */
bool unit_is_rate(const char *unit);
/* Decimal, with or without commas between thousands. NAN for any other text. */
double number_parse(const char *text);

#endif
