#!/usr/bin/env python3
"""Takes a Google Benchmark suite and a pytest-benchmark suite through run, compare and report.

Each has five benchmarks, of which one is made slower. It needs Debian's libbenchmark-dev and python3-pytest-benchmark.
"""

import argparse
import json
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

from comparing import Project, describe
from timing import PLYBENCH, Command, plybench_json, run, show

# A call of pytest takes 3 s, and a shared host can halve its speed, so +50% takes some 40 pairs to show.
BUDGET_S = 300
GOOGLE_SOURCE = """
#include <benchmark/benchmark.h>
#include <algorithm>
#include <map>
#include <numeric>
#include <string>
#include <vector>

static void parse(benchmark::State &state) {
    std::vector<std::string> words(state.range(0), "12345");
    for (auto _ : state)
        for (auto &word : words) benchmark::DoNotOptimize(std::stol(word));
}
static void sum(benchmark::State &state) {
    std::vector<double> numbers(1000, 0.5);
    for (auto _ : state) benchmark::DoNotOptimize(std::accumulate(numbers.begin(), numbers.end(), 0.0));
}
static void insert(benchmark::State &state) {
    for (auto _ : state) {
        std::map<int, int> squares;
        for (int i = 0; i < 1000; i++) squares[i] = i * i;
    }
}
static void sort(benchmark::State &state) {
    std::vector<unsigned> numbers(1000);
    for (auto _ : state)
        for (int pass = 0; pass < PASSES; pass++) {
            for (unsigned i = 0; i < numbers.size(); i++) numbers[i] = i * 2654435761u;
            std::sort(numbers.begin(), numbers.end());
        }
}
BENCHMARK(parse)->ArgName("size")->Arg(10)->Arg(1000);
BENCHMARK(sum);
BENCHMARK(insert)->Unit(benchmark::kMillisecond);
BENCHMARK(sort)->Unit(benchmark::kMicrosecond);
BENCHMARK_MAIN();
"""
PYTEST_SOURCE = """
import json, pytest

@pytest.mark.parametrize("size", [10, 1000])
def test_parse(benchmark, size):
    benchmark(json.loads, json.dumps(list(range(size))))

def test_sum(benchmark):
    benchmark(sum, range(1000))

def test_insert(benchmark):
    benchmark(dict.fromkeys, range(1000))

def test_sort(benchmark):
    numbers = [number * 7919 % 1000 for number in range(1000)]
    benchmark(lambda: [sorted(numbers) for _ in range(PASSES)])
"""


class Suite(NamedTuple):
    format: str
    file: str
    source: str
    build: str
    command: str
    slowed: str


SUITES = (
    Suite(
        "google-benchmark",
        "suite.cc",
        GOOGLE_SOURCE,
        "g++ -O2 suite.cc -lbenchmark -o suite",
        "./suite --benchmark_out=out.json --benchmark_min_time=0.02",
        "sort",
    ),
    Suite(
        "pytest-benchmark",
        "test_suite.py",
        PYTEST_SOURCE,
        "/usr/bin/python3 -m compileall -q .",
        "/usr/bin/python3 -m pytest --benchmark-json=out.json --benchmark-max-time=0.02",
        "test_sort",
    ),
)


def try_suite(suite: Suite, project: Project, budget_s: float) -> bool:
    workload = {"run": suite.command, "results": {"format": suite.format, "file": "out.json"}}
    manifest = {"name": "suite", "build": suite.build, "workloads": {"all": workload}}
    project.commit({"port.json": json.dumps(manifest), suite.file: suite.source.replace("PASSES", "2")})
    step, database, pages = ("--step", "workload:all"), ("--db", project.database), project.scratch / "report"
    (result,) = plybench_json("run", *step, *database, "--out", pages, folder=project.folder)["results"]
    names = [name for name, metric in result["metrics"].items() if "unit" in metric]

    project.write({suite.file: suite.source.replace("PASSES", "3")})
    comparison = project.compare(*step, "--budget", str(budget_s))
    for name in names:
        print(f"  {name:<20} {describe(comparison.change(name))}")
    regressed = [one["metric"] for one in comparison.measured_gating() if one["verdict"] == "regressed"]

    run(Command([PLYBENCH, "report", *database, "--out", pages], folder=project.folder))
    page = (pages / "index.html").read_text()
    for line in (pages / "report.md").read_text().splitlines():
        if line.startswith("|") and "regressed" in line:
            print(f"  in the report: {line}")
    shown = sum(f">{name}<" in page for name in names)
    return all(
        [
            show(
                f"{suite.format}: benchmarks in run and report", f"{len(names)} and {shown}", "5", shown == 5
            ),
            show(
                f"{suite.format}: +50% in one of them",
                f"{', '.join(regressed) or 'nothing'} regressed, {comparison.seconds:.0f} s",
                f"{suite.slowed} alone",
                regressed == [suite.slowed] and comparison.exit_status == 1,
            ),
        ]
    )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--budget", type=float, default=BUDGET_S, help="seconds for each (%(default)s)")
    parser.add_argument("--only", choices=[suite.format for suite in SUITES])
    options, held = parser.parse_args(), []
    for suite in SUITES:
        if options.only in (None, suite.format):
            with tempfile.TemporaryDirectory() as scratch:
                held.append(try_suite(suite, Project(Path(scratch)), options.budget))
    return 0 if all(held) else 1


if __name__ == "__main__":
    sys.exit(main())
