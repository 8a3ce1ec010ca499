#!/usr/bin/env python3
"""How soon and how closely the default `plybench run` tells what the feature costs, and whether it repeats.

Usage: scripts/benchmarks/costs.py [FOLDER]   (two whole runs; FOLDER keeps their JSON, databases and reports)
Exits 1 if a target is missed, and 2 if it cannot measure.
"""

import json
import math
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from comparing import Change, describe
from timing import PLYBENCH, ROOT, Command, give_up, run, show

LIMIT_S = 8 * 60
PRECISION = 0.02

Step = tuple[str, str]  # its port and its name


class Run(NamedTuple):
    seconds: float
    results: list[dict[str, Any]]
    changes: list[Change]

    def by_step(self, metric: str) -> dict[Step, Change]:
        return {
            (change["port"], change["step"]): change for change in self.changes if change["metric"] == metric
        }


def whole_run(folder: Path) -> Run:
    folder.mkdir(parents=True)
    words = (PLYBENCH, "run", "--json", "--db", folder / "plybench.db", "--out", folder / "reports")
    start = time.perf_counter()
    output = run(Command(words, folder=ROOT, shows_progress=True), statuses=(0, 1))
    seconds = time.perf_counter() - start
    (folder / "run.json").write_text(output)
    found = json.loads(output)
    return Run(seconds, found["results"], found["changes"])


def has_interval(change: Change) -> bool:
    return all(change.get(key) is not None for key in ("ratio", "low", "high"))


def reach(change: Change) -> float:
    """How far the further end of the interval lies from the ratio, as a share of it."""
    if not has_interval(change):
        return math.inf
    return float(max(change["high"] / change["ratio"] - 1, 1 - change["low"] / change["ratio"]))


def tool_precision(found: Run) -> bool:
    """The steps come from the results, so that one with no ratio counts against the target."""
    steps = {(result["port"], result["step"]) for result in found.results}
    tools = sorted((port, step) for port, step in steps if step == "build" or step.startswith("analyze:"))
    changes, known = found.by_step("cpu_s"), 0
    for port, step in tools:
        change = changes.get((port, step), {})
        figure = f"+-{reach(change):<6.1%} {describe(change)}" if change else "no ratio"
        print(f"  {port:<11} {step:<21} {figure}")
        known += reach(change) <= PRECISION
    holds = known > 0 and len(tools) - known <= 2
    return show(
        "builds and analyzers known to +-2% in CPU time", f"{known} of {len(tools)}", "all but two", holds
    )


def judge(found: Run) -> list[bool]:
    for result in found.results:
        if result["status"] != "ok":
            print(
                f"  {result['port']} {result['step']} {result['variant']}: {result['status']}: {result['cause']}"
            )
    still_open = [change for change in found.changes if change["verdict"] == "inconclusive"]
    rows = [
        tool_precision(found),
        show("the whole run", f"{found.seconds:.0f} s", f"at most {LIMIT_S} s", found.seconds <= LIMIT_S),
    ]
    for change in still_open:
        print(f"  {change['port']:<11} {change['step']:<21} {change['metric']} {describe(change)}")
    holds = bool(found.changes) and 10 * len(still_open) <= len(found.changes)
    figure = f"{len(still_open)} of {len(found.changes)}"
    return [*rows, show("inconclusive differences", figure, "at most a tenth", holds)]


def overlap(first: Change, second: Change) -> bool:
    return bool(first["low"] <= second["high"] and second["low"] <= first["high"])


def within_joint_error(first: Change, second: Change) -> bool:
    """Stricter than an overlap: honest 95% intervals pass it about 19 times in 20."""
    error = math.hypot(first["high"] - first["low"], second["high"] - second["low"]) / 2
    return bool(abs(first["ratio"] - second["ratio"]) <= error)


def agreement(runs: list[Run], metric: str, agree: Callable[[Change, Change], bool]) -> dict[Step, bool]:
    """A step that lacks an interval in either run does not agree."""
    first, second = (found.by_step(metric) for found in runs)
    return {
        step: all(has_interval(side.get(step, {})) for side in (first, second))
        and agree(first[step], second[step])
        for step in sorted(first.keys() | second.keys())
    }


def tally(agreed: dict[Step, bool]) -> str:
    return f"{sum(agreed.values())} of {len(agreed)}"


def repeatability(runs: list[Run]) -> bool:
    for metric in ("max_rss_bytes", "cpu_s"):
        loose, strict = (agreement(runs, metric, agree) for agree in (overlap, within_joint_error))
        print(f"{metric}: {tally(loose)} overlap; {tally(strict)} differ by no more than their joint error")
        for step in (step for step, agrees in loose.items() if not agrees):
            sides = (found.by_step(metric).get(step) for found in runs)
            print(
                f"  {' '.join(step)}: {'; '.join(describe(side) if side else 'no ratio' for side in sides)}"
            )
    agreed = agreement(runs, "cpu_s", overlap)
    holds = bool(agreed) and 10 * sum(agreed.values()) >= 9 * len(agreed)
    return show("steps whose CPU intervals overlap in the two runs", tally(agreed), "nine in ten", holds)


def measure(parent: Path) -> bool:
    folders = [parent / name for name in ("first", "second")]
    for folder in filter(Path.exists, folders):
        give_up(f"{folder} exists, and each run needs a new database; remove it or name another folder")
    runs, rows = [], []
    for folder in folders:
        print(f"-- the {folder.name} run", flush=True)
        runs.append(whole_run(folder))
        rows += judge(runs[-1])
    return all([*rows, repeatability(runs)])


def main() -> int:
    if len(sys.argv) > 2 or any(word.startswith("-") for word in sys.argv[1:]):
        give_up("usage: costs.py [FOLDER]")
    with tempfile.TemporaryDirectory(prefix="plybench-costs-") as scratch:
        return 0 if measure(Path(sys.argv[1] if sys.argv[1:] else scratch).absolute()) else 1


if __name__ == "__main__":
    sys.exit(main())
