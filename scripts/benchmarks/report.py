#!/usr/bin/env python3
"""Times `plybench report` on a made-up history of seven ports, and on ten times as much.

Every night measures every step of every port anew, in a shard of its own: no result is reused, which is the worst case.
The newest --nights nights also compare every step with a baseline.
"""

import argparse
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import NamedTuple

from synthetic_history import History, counted, paired, timed
from timing import PLYBENCH, give_up, show

PORTS = ("dart", "lua", "php", "python", "ruby", "rust", "typescript")
STEPS = (
    "build",
    "build:noop",
    "build:edit",
    "analyze:lint",
    "analyze:lint:edit",
    "analyze:types",
    "perft",
    "search",
)
COMPARED_METRICS = ("wall_s", "cpu_s", "max_rss_bytes", "tree_bytes")
NIGHTS_OF_A_BASELINE = 250
REPEATS = 5
MOST_SECONDS, MOST_MEMORY_MB, MOST_HTML_MB, MOST_GROWTH = 2, 200, 2, 10


class Usage(NamedTuple):
    wall_s: float
    cpu_s: float
    memory: float


def fill(path: Path, nights: int, pairs: int, compared_nights: int = 0) -> None:
    """Each series has 3% noise and rises by 15% once; every 300 nights brings a new toolchain."""
    history, chance = History(path), random.Random(1)
    rises = {(port, step): chance.randrange(nights) for port in PORTS for step in STEPS}
    for night in range(nights):
        commit = history.commit(night)
        for index, port in enumerate(PORTS):
            history.run(commit, [port], label=f"night-{night}")
            history.measure("", "calibration", after=timed(round(chance.gauss(0.5, 0.01), 3), 5, pairs))
            history.measure(port, "loc", before=counted(16, 900 + night), after=counted(24, 1400 + night))
            for rank, step in enumerate(STEPS):
                seconds = (1 + index + rank) / 4 * chance.lognormvariate(0, 0.03)
                seconds = round(seconds * (1.15 if night >= rises[port, step] else 1), 3)
                before, after = timed(seconds, 60, pairs), timed(seconds * 1.1, 62, pairs)
                history.measure(port, step, f"{port} 1.{night // 300}", before=before, after=after)
            history.validate(port, "before")
            history.validate(port, "after")
            if night >= nights - compared_nights:
                base = night - night % NIGHTS_OF_A_BASELINE
                changes = [
                    paired(
                        port, step, metric, rise * chance.lognormvariate(0, 0.008), chance.uniform(0.01, 0.04)
                    )
                    for step in STEPS
                    for metric in COMPARED_METRICS
                    for rise in [1.15 if metric.endswith("_s") and base < rises[port, step] <= night else 1]
                ]
                history.compare(history.commit(base), commit, port, f"night-{night}", changes)
    history.save()


def time_report(database: Path, folder: Path) -> Usage:
    start = time.perf_counter()
    with subprocess.Popen(
        [PLYBENCH, "report", "--db", database, "--out", folder], stdout=subprocess.DEVNULL
    ) as child:
        _, status, usage = os.wait4(child.pid, 0)
    if status != 0:
        give_up("plybench report failed")
    return Usage(time.perf_counter() - start, usage.ru_utime + usage.ru_stime, usage.ru_maxrss * 1024)


def measure(nights: int, pairs: int, compared_nights: int) -> tuple[Usage, int]:
    with tempfile.TemporaryDirectory(prefix="plybench-bench-") as name:
        folder = Path(name)
        database = folder / "history.db"
        # A child's peak memory starts from its parent's size, so this process has to stay small.
        with ProcessPoolExecutor(1) as helper:
            helper.submit(fill, database, nights, pairs, compared_nights).result()
        costs = [time_report(database, folder) for _ in range(REPEATS)]
        cost = Usage(*(statistics.median(column) for column in zip(*costs, strict=True)))
        html = (folder / "index.html").stat().st_size
        print(
            f"{nights:>6,} nights, database {database.stat().st_size / 1e6:>5,.0f} MB: wall {cost.wall_s:.2f} s,"
            f" CPU {cost.cpu_s:.2f} s, memory {cost.memory / 1e6:.0f} MB, HTML {html / 1e6:.2f} MB",
            flush=True,
        )
        return cost, html


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--nights", type=int, default=1000)
    parser.add_argument("--pairs", type=int, default=16, help="samples of each side of each step")
    parser.add_argument("--no-growth", action="store_true", help="leave out the ten times longer history")
    options = parser.parse_args()
    small, html = measure(options.nights, options.pairs, options.nights)
    limits = [
        ("wall time", small.wall_s, MOST_SECONDS, " s"),
        ("memory", small.memory / 1e6, MOST_MEMORY_MB, " MB"),
        ("HTML", html / 1e6, MOST_HTML_MB, " MB"),
    ]
    if not options.no_growth:
        large, _ = measure(options.nights * 10, options.pairs, options.nights)
        limits += [
            ("CPU time with ten times the data", large.cpu_s / small.cpu_s, MOST_GROWTH, "x"),
            ("memory with ten times the data", large.memory / small.memory, MOST_GROWTH, "x"),
        ]
    verdicts = [
        show(f"report: {what}", f"{value:.2f}{unit}", f"at most {most}{unit}", value <= most)
        for what, value, most, unit in limits
    ]
    return 0 if all(verdicts) else 1


if __name__ == "__main__":
    sys.exit(main())
