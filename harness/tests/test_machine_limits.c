#include "support/test.h"

#include "process/limits.h"
#include "process/parallel.h"

#include <math.h>
#include <sched.h>
#include <stdlib.h>
#include <string.h>

#define V2_MOUNT "30 25 0:26 / /sys/fs/cgroup rw shared:4 - cgroup2 cgroup2 rw,nsdelegate\n"
#define V1_MOUNTS(top)                                                                                       \
    "31 30 0:27 " top " /sys/fs/cgroup/cpuset rw - cgroup cgroup rw,cpuset\n"                                \
    "32 30 0:28 " top " /sys/fs/cgroup/cpu,cpuacct rw - cgroup cgroup rw,cpu,cpuacct\n"                      \
    "33 30 0:29 " top " /sys/fs/cgroup/memory rw - cgroup cgroup rw,memory\n"

static const char *root;

static void put(const char *name, const char *text)
{
    char *path = mem_format("%s/%s", strrchr(root, '/') + 1, name);
    test_write(path, text);
    free(path);
}

static void make_machine(const char *name, const char *mounts, const char *cgroups)
{
    root = test_path(name);
    put("proc/self/mountinfo", mounts);
    put("proc/self/cgroup", cgroups);
    put("proc/meminfo", "MemTotal:    4000 kB\nMemFree:    10 kB\nMemAvailable:    1000 kB\n");
}

static void the_tightest_v2_quota_on_the_path_counts(void **state)
{
    (void)state;
    make_machine("v2-cpu", V2_MOUNT, "0::/a/b/c\n");
    put("sys/fs/cgroup/a/b/c/cpu.max", "max 100000\n");
    put("sys/fs/cgroup/other/cpu.max", "1000 100000\n");
    assert_true(isinf(limits_cpu_quota_under(root)));
    put("sys/fs/cgroup/a/b/cpu.max", "400000 100000\n");
    assert_true(limits_cpu_quota_under(root) == 4);
    put("sys/fs/cgroup/a/cpu.max", "125000 50000\n");
    assert_true(limits_cpu_quota_under(root) == 2.5);
}

static void a_v1_quota_comes_from_the_cpu_controller(void **state)
{
    (void)state;
    make_machine("v1-cpu", V1_MOUNTS("/"), "3:cpuset:/other\n2:cpu,cpuacct:/job\n0::/\n");
    put("sys/fs/cgroup/cpu,cpuacct/cpu.cfs_quota_us", "-1\n");
    put("sys/fs/cgroup/cpu,cpuacct/cpu.cfs_period_us", "100000\n");
    assert_true(isinf(limits_cpu_quota_under(root)));
    put("sys/fs/cgroup/cpu,cpuacct/job/cpu.cfs_quota_us", "50000\n");
    put("sys/fs/cgroup/cpu,cpuacct/job/cpu.cfs_period_us", "100000\n");
    assert_true(limits_cpu_quota_under(root) == 0.5);
}

static void a_container_finds_its_cgroup_under_the_top_of_its_mount(void **state)
{
    (void)state;
    make_machine("bound", V1_MOUNTS("/docker/1"), "2:cpu,cpuacct:/docker/1/job\n");
    put("sys/fs/cgroup/cpu,cpuacct/job/cpu.cfs_quota_us", "300000\n");
    put("sys/fs/cgroup/cpu,cpuacct/job/cpu.cfs_period_us", "100000\n");
    assert_true(limits_cpu_quota_under(root) == 3);

    static const char *const hidden[] = {"0::/kubepods/pod1\n", "0::/../outside\n", "garbage\n"};
    for (size_t i = 0; i < COUNT_OF(hidden); i++) {
        make_machine("hidden", "cut short -\n" V2_MOUNT, hidden[i]);
        put("sys/fs/cgroup/cpu.max", "200000 100000\n");
        put("sys/fs/outside/cpu.max", "100000 100000\n");
        assert_true(limits_cpu_quota_under(root) == 2);
    }
}

static void free_memory_is_capped_by_a_v2_limit_less_what_cannot_be_reclaimed(void **state)
{
    (void)state;
    make_machine("v2-memory", V2_MOUNT, "0::/a/b\n");
    put("sys/fs/cgroup/a/b/memory.max", "max\n");
    assert_int_equal(limits_free_memory_under(root), 1024000);
    put("sys/fs/cgroup/a/memory.max", "9000\n");
    put("sys/fs/cgroup/a/memory.current", "8000\n");
    put("sys/fs/cgroup/a/memory.stat",
        "file 7000\nshmem 4000\ninactive_file 2000\nactive_file 1000\nslab_reclaimable 500\n");
    assert_int_equal(limits_free_memory_under(root), 4500);
    put("sys/fs/cgroup/a/memory.current", "20000\n");
    assert_int_equal(limits_free_memory_under(root), 0);
}

static void free_memory_is_capped_by_a_v1_limit(void **state)
{
    (void)state;
    make_machine("v1-memory", V1_MOUNTS("/"), "4:memory:/job\n");
    put("sys/fs/cgroup/memory/memory.limit_in_bytes", "9223372036854771712\n");
    assert_int_equal(limits_free_memory_under(root), 1024000);
    put("sys/fs/cgroup/memory/job/memory.limit_in_bytes", "9000\n");
    put("sys/fs/cgroup/memory/job/memory.usage_in_bytes", "8000\n");
    put("sys/fs/cgroup/memory/job/memory.stat",
        "active_file 1\ntotal_inactive_file 2000\ntotal_active_file 1000\n");
    assert_int_equal(limits_free_memory_under(root), 4000);
}

static void a_machine_that_tells_nothing_has_no_limit(void **state)
{
    (void)state;
    assert_true(isinf(limits_cpu_quota_under(test_path("nothing"))));
    assert_true(isinf(limits_free_memory_under(test_path("nothing"))));
}

static void core_ids_go_round_the_affinity_mask(void **state)
{
    (void)state;
    cpu_set_t mask, seen;
    assert_int_equal(sched_getaffinity(0, sizeof mask, &mask), 0);
    size_t count = (size_t)CPU_COUNT(&mask);
    assert_in_range(parallel_cores(), 1, count);
    CPU_ZERO(&seen);
    for (size_t i = 0; i < count; i++) {
        int id = limits_core_id(i);
        assert_int_equal(limits_core_id(i + count), id);
        CPU_SET(id, &seen);
    }
    assert_true(CPU_EQUAL(&mask, &seen));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_tightest_v2_quota_on_the_path_counts),
        cmocka_unit_test(a_v1_quota_comes_from_the_cpu_controller),
        cmocka_unit_test(a_container_finds_its_cgroup_under_the_top_of_its_mount),
        cmocka_unit_test(free_memory_is_capped_by_a_v2_limit_less_what_cannot_be_reclaimed),
        cmocka_unit_test(free_memory_is_capped_by_a_v1_limit),
        cmocka_unit_test(a_machine_that_tells_nothing_has_no_limit),
        cmocka_unit_test(core_ids_go_round_the_affinity_mask),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
