#!/usr/bin/env python3
"""Writes harness/tests/data/results/ with the real tools. The host's name and paths are taken out.

It needs Debian's g++, libbenchmark-dev, python3-pytest-benchmark and golang-go. Give it the prefix of a Google
Benchmark of 1.8 or later, such as conda-forge's `benchmark`, for the file with a skipped benchmark.
"""

import platform
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

RESULTS = Path(__file__).resolve().parents[1] / "data/results"
GOOGLE = """
#include <benchmark/benchmark.h>
static void spin(benchmark::State &state, long count) {
    for (auto _ : state)
        for (long i = 0; i < count; i++) { long kept = i; benchmark::DoNotOptimize(kept); }
}
static void parse(benchmark::State &state) { spin(state, state.range(0)); state.SetComplexityN(state.range(0)); }
static void sort(benchmark::State &state) { spin(state, 100000); state.counters["zero"] = 0; }
static void broken(benchmark::State &state) { state.SkipWithError("no input"); }
BENCHMARK(parse)->ArgName("size")->Arg(10)->Arg(1000)->Complexity();
BENCHMARK(sort)->Unit(benchmark::kMillisecond);
BENCHMARK(broken);
#ifdef CAN_SKIP
static void skipped(benchmark::State &state) { state.SkipWithMessage("no GPU"); }
BENCHMARK(skipped);
#endif
BENCHMARK_MAIN();
"""
PYTEST = """
import pytest

@pytest.mark.parametrize("size", [10, 1000])
def test_sum(benchmark, size):
    benchmark.pedantic(sum, [range(size)], rounds=3)

def test_join(benchmark):
    benchmark.pedantic("".join, [["a"] * 100], rounds=3)

@pytest.mark.skip
def test_skipped(benchmark):
    benchmark(list)
"""
OTHER_PYTEST = "def test_join(benchmark):\n    benchmark.pedantic(list, rounds=3)\n"
GO = """
package suite

import ("fmt"; "testing")

var kept []byte

func BenchmarkParse(b *testing.B) {
    for _, size := range []int{10, 1000} {
        b.Run(fmt.Sprint("size=", size), func(b *testing.B) {
            b.SetBytes(int64(size))
            for i := 0; i < b.N; i++ { kept = make([]byte, size) }
        })
    }
}
func BenchmarkTalks(b *testing.B) {
    fmt.Println("3 files read")
    for i := 0; i < b.N; i++ {}
    b.ReportMetric(7, "hits/op")
}
func BenchmarkSkipped(b *testing.B) { b.Skip("no GPU") }
func BenchmarkBroken(b *testing.B) { b.Fatal("no input") }
"""


def save(name, command, folder, written=None, status=0):
    done = subprocess.run(command, shell=True, cwd=folder, capture_output=True, text=True, check=False)
    if done.returncode != status:
        sys.exit(f"{command} exited {done.returncode}:\n{done.stdout}{done.stderr}")
    text = (folder / written).read_text() if written else done.stdout
    for private in (str(folder), folder.name, platform.node(), platform.release(), platform.version()):
        text = text.replace(f'"{private}"', '""')
    (RESULTS / name).write_text(text)


def make_google(folder, prefix):
    (folder / "suite.cc").write_text(GOOGLE)
    newer = f"-DCAN_SKIP -I{prefix}/include -L{prefix}/lib -Wl,-rpath,{prefix}/lib"
    for program, flags in (("older", ""), ("newer", newer)):
        subprocess.run(
            f"g++ -O1 suite.cc {flags} -lbenchmark -o {program}", shell=True, cwd=folder, check=True
        )
    options = "--benchmark_format=json --benchmark_min_time=0.002"
    thrice = f"./older {options} --benchmark_filter=-broken --benchmark_repetitions=3"
    save("google-repetitions.json", thrice, folder)
    save("google-aggregates.json", f"{thrice} --benchmark_report_aggregates_only", folder)
    save("google-failed.json", f"./older {options} '--benchmark_filter=sort|broken'", folder)
    save("google-skipped.json", f"./newer {options}s '--benchmark_filter=sort|skipped'", folder)


def make_pytest(folder):
    (folder / "test_suite.py").write_text(PYTEST)
    (folder / "test_other.py").write_text(OTHER_PYTEST)
    save("pytest.json", "/usr/bin/python3 -m pytest --benchmark-json=out.json", folder, "out.json")


def make_go(folder):
    (folder / "go.mod").write_text("module suite\n\ngo 1.19\n")
    (folder / "suite_test.go").write_text(GO)
    (folder / "other").mkdir()
    (folder / "other/suite_test.go").write_text(GO)
    test = "GOMAXPROCS=2 go test -benchtime 1000x"
    save("go.txt", f"{test} -bench 'Parse|Talks|Skipped' -benchmem -count 3", folder)
    save("go-packages.txt", f"{test} -bench Parse/=10$ -cpu 1,2 -v ./...", folder)
    save("go-failed.txt", f"{test} -bench 'Parse|Broken'", folder, status=1)


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    for make in (partial(make_google, prefix=sys.argv[1]), make_pytest, make_go):
        with tempfile.TemporaryDirectory() as scratch:
            make(Path(scratch))
