"""What the benchmarks of `compare` share: a project to compare, hyperfine's verdict, and a noisy neighbour."""

import json
import math
import multiprocessing
import os
import random
import statistics
import subprocess
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from timing import ENVIRONMENT, PLYBENCH, Command, give_up, hyperfine_times, run

HYPERFINE_RUNS = 10
# Student's t at 5%, two-sided, for the 18 degrees of freedom that Welch's test has at most.
WELCH_CRITICAL = 2.101

Change = dict[str, Any]


def load_in_bursts(parent: int) -> None:
    chance = random.Random(1)
    while os.getppid() == parent:
        until = time.monotonic() + chance.uniform(0.1, 1.5)
        while time.monotonic() < until:
            sum(range(1000))
        time.sleep(chance.uniform(0.1, 1.5))


@contextmanager
def bursts() -> Iterator[None]:
    """Keeps one core busy for about half of the time."""
    load = multiprocessing.get_context("fork").Process(target=load_in_bursts, args=(os.getpid(),))
    load.start()
    try:
        yield
    finally:
        load.kill()
        load.join()


def describe(change: Change) -> str:
    ratio, low, high = (
        "?" if change.get(key) is None else f"{change[key]:.3f}" for key in ("ratio", "low", "high")
    )
    return f"{ratio} ({low} to {high}), {change['pairs']} pairs, {change['verdict']}"


def series_name(change: Change) -> str:
    return f"{change['port']} {change['step']} {change['metric']}"


class Comparison(NamedTuple):
    exit_status: int
    status: str
    changes: list[Change]
    seconds: float
    longest_silence: float  # of standard error, which is a pipe

    def change(self, metric: str) -> Change:
        """For a comparison of one step, beside which its first calls may have become another."""
        missing = {"verdict": "not measured", "ratio": None, "pairs": 0, "gates": False}
        own = (change for change in self.changes if not change["step"].endswith(":first"))
        return next((change for change in own if change["metric"] == metric), missing)

    def measured_gating(self) -> list[Change]:
        return [change for change in self.changes if change["gates"] and change["pairs"] > 0]


class Project:
    """A repository whose working tree is compared with its only commit."""

    def __init__(self, scratch: Path) -> None:
        scratch.mkdir(exist_ok=True)
        self.scratch, self.folder, self.database = scratch, scratch / "project", scratch / "plybench.db"
        self.folder.mkdir()

    def commit(self, files: dict[str, str]) -> None:
        self.write(files)
        identity = ["-c", "user.name=benchmark", "-c", "user.email=benchmark@example.invalid"]
        for words in (["init"], ["add", "--all"], [*identity, "commit", "--message", "Base"]):
            run(Command(["git", *words], folder=self.folder))

    def write(self, files: dict[str, str]) -> None:
        for name, text in files.items():
            (self.folder / name).write_text(text)

    def compare(
        self, *options: str | Path, shows_progress: bool = False, statuses: Sequence[int] = (0, 1, 2)
    ) -> Comparison:
        words = [
            str(word) for word in (PLYBENCH, "compare", "HEAD", "--db", self.database, "--json", *options)
        ]
        lines, times = [], [time.perf_counter()]
        with tempfile.TemporaryFile("w+") as output:
            with subprocess.Popen(
                words, cwd=self.folder, env=ENVIRONMENT, stdout=output, stderr=subprocess.PIPE, text=True
            ) as process:
                for line in process.stderr or ():
                    lines.append(line)
                    times.append(time.perf_counter())
                    if shows_progress:
                        print(f"    {line}", end="", flush=True)
            times.append(time.perf_counter())
            output.seek(0)
            found = json.loads(output.read() or "{}")
        if process.returncode not in statuses or "changes" not in found:
            give_up(f"{words} exited {process.returncode}:\n{''.join(lines)[-2000:]}")
        silence = max(later - earlier for earlier, later in zip(times, times[1:], strict=False))
        return Comparison(
            process.returncode, found["status"], found["changes"], times[-1] - times[0], silence
        )

    def try_often(
        self, tries: int, metric: str, *options: str, statuses: Sequence[int] = (0, 1, 2)
    ) -> list[Comparison]:
        """Compares one step, each time with a new database, and prints each outcome as it comes."""
        comparisons = []
        for number in range(1, tries + 1):
            self.database.unlink(missing_ok=True)
            comparison = self.compare(*options, statuses=statuses)
            outcome = f"{describe(comparison.change(metric))}, exit {comparison.exit_status}"
            print(f"  {number}/{tries} {metric} {outcome}, {comparison.seconds:.1f} s", flush=True)
            comparisons.append(comparison)
        return comparisons

    def hyperfine(self, base: str, head: str, folder: Path | None = None) -> tuple[bool, float]:
        """Whether head is slower by Welch's test at 5% on wall time, and the ratio of the two means."""
        first, second = hyperfine_times(
            base, head, runs=HYPERFINE_RUNS, scratch=self.scratch, folder=folder or self.folder
        )
        error = math.sqrt((statistics.variance(first) + statistics.variance(second)) / HYPERFINE_RUNS)
        before, after = statistics.mean(first), statistics.mean(second)
        return after - before > WELCH_CRITICAL * error, after / before

    def print_hyperfine(self, tries: int, base: str, head: str) -> None:
        start = time.perf_counter()
        found, ratios = zip(*(self.hyperfine(base, head) for _ in range(tries)), strict=True)
        seconds = (time.perf_counter() - start) / tries
        print(
            f"  hyperfine found it in {sum(found)} of {tries}, at {seconds:.0f} s each,"
            f" and read {min(ratios):.3f} to {max(ratios):.3f}",
            flush=True,
        )
