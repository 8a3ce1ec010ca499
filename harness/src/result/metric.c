#include "result/metric.h"

#include "base/str.h"

static const MetricInfo metrics[METRIC_COUNT] = {
    [METRIC_WALL] = {"wall_s", "wall time", UNIT_SECONDS, .judged = JUDGED_ALONE},
    [METRIC_CPU] = {"cpu_s", "CPU time", UNIT_SECONDS, JUDGED_TOGETHER, METRIC_PAIRED_CPU},
    [METRIC_MAX_RSS] = {"max_rss_bytes", "memory", UNIT_BYTES, JUDGED_TOGETHER, METRIC_PAIRED_MAX_RSS},
    [METRIC_PAIRED_CPU] = {"paired_cpu_s", "CPU time on one core", .unit = UNIT_SECONDS},
    [METRIC_PAIRED_MAX_RSS] = {"paired_max_rss_bytes", "memory on one core", .unit = UNIT_BYTES},
    [METRIC_TREE_BYTES] = {"tree_bytes", "tree memory", UNIT_BYTES, .judged = JUDGED_ONCE},
    [METRIC_INSTRUCTIONS] = {"instructions", "instructions", UNIT_COUNT, .judged = JUDGED_ONCE},
    [METRIC_FILES] = {"files", "files", .unit = UNIT_COUNT},
    [METRIC_CODE_LINES] = {"code_lines", "code lines", UNIT_COUNT, .judged = JUDGED_EXACTLY},
    [METRIC_COMMENT_LINES] = {"comment_lines", "comment lines", .unit = UNIT_COUNT},
    [METRIC_BLANK_LINES] = {"blank_lines", "blank lines", .unit = UNIT_COUNT},
    [METRIC_TEST_FILES] = {"test_files", "test files", .unit = UNIT_COUNT},
    [METRIC_TEST_LINES] = {"test_lines", "test lines", .unit = UNIT_COUNT},
    [METRIC_SIGNATURE_FILES] = {"signature_files", "signature files", .unit = UNIT_COUNT},
    [METRIC_SIGNATURE_LINES] = {"signature_lines", "signature lines", .unit = UNIT_COUNT},
    [METRIC_UNCOUNTED_FILES] = {"uncounted_files", "files not counted", .unit = UNIT_COUNT},
};

const MetricInfo *metric_info(Metric metric)
{
    return &metrics[metric];
}

const char *metric_name(Metric metric)
{
    return metrics[metric].name;
}

Metric metric_named(const char *name)
{
    Metric metric = 0;
    while (metric < METRIC_COUNT && !str_equal(metrics[metric].name, name))
        metric++;
    return metric;
}

bool metric_is_sampled(Metric metric)
{
    return metrics[metric].judged == JUDGED_TOGETHER || metrics[metric].judged == JUDGED_ALONE;
}
