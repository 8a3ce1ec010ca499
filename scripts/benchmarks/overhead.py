#!/usr/bin/env python3
"""What plybench itself costs: in a reading, in a whole run, and in a run with nothing changed.

The whole run is the default one, into a new database, and takes minutes; run nothing else meanwhile.
Exits 1 if a target is missed.
"""

import json
import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from timing import PLYBENCH, ROOT, Words, give_up, hyperfine_times, plybench_json, show

LOOK_SECONDS = 0.01
HARNESS_PROGRAMS = {"shim", "hyperfine", "plybench"}
SHORT_COMMAND = "sleep 0.01"


class Profile(NamedTuple):
    seconds: float
    harness_share: float
    memory: int
    cpu_seconds: float  # plybench's own, also while a command or an engine runs


def read_proc(path: str) -> str:
    """With bare system calls: a slow look would keep a core from what it looks at."""
    try:
        descriptor = os.open(f"/proc/{path}", os.O_RDONLY)
        try:
            return os.read(descriptor, 8192).decode(errors="replace")
        finally:
            os.close(descriptor)
    except OSError:
        return ""  # It has ended.


def threads_of(process: str) -> list[str]:
    try:
        return [f"{process}/task/{thread}" for thread in os.listdir(f"/proc/{process}/task")]
    except OSError:
        return []


def state_of(thread: str) -> str:
    return read_proc(f"{thread}/stat").rpartition(")")[2][1:2]


def own_cpu_seconds(process: str) -> float:
    user_and_system = read_proc(f"{process}/stat").rpartition(")")[2].split()[11:13]
    return sum(map(int, user_and_system)) / os.sysconf("SC_CLK_TCK")


def states_below(process: str) -> Iterator[str]:
    """The state of each thread of each descendant that is not a part of the harness."""
    for thread in threads_of(process):
        for child in read_proc(f"{thread}/children").split():
            if read_proc(f"{child}/comm").strip() not in HARNESS_PROGRAMS:
                yield from map(state_of, threads_of(child))
            yield from states_below(child)


def is_harness_turn(process: str) -> bool:
    """No command or engine is alive, or each waits while some thread of plybench works."""
    is_any_alive = False
    for state in states_below(process):
        if state == "R":
            return False
        is_any_alive = is_any_alive or state not in {"", "Z"}
    return not is_any_alive or any(state_of(thread) in {"R", "D"} for thread in threads_of(process))


def profile(words: Words) -> Profile:
    """Looks at the process tree from outside, a hundred times a second, however long a look takes."""
    start, turns, memory, cpu = time.perf_counter(), [], 0, 0.0
    with subprocess.Popen(words, cwd=ROOT, stdout=subprocess.DEVNULL) as process:
        while process.poll() is None:
            turns.append(is_harness_turn(str(process.pid)))
            peak = re.search(r"VmHWM:\s*(\d+)", read_proc(f"{process.pid}/status"))
            memory = int(peak[1]) * 1024 if peak else memory
            cpu = max(cpu, own_cpu_seconds(str(process.pid)))
            time.sleep(LOOK_SECONDS - (time.perf_counter() - start) % LOOK_SECONDS)
    if process.returncode != 0:
        give_up(f"{words} exited {process.returncode}")
    return Profile(time.perf_counter() - start, statistics.mean(turns), memory, cpu)


def short_command(scratch: Path) -> bool:
    project = scratch / "project"
    project.mkdir()
    (project / "port.json").write_text(json.dumps({"name": "short", "workloads": {"sleep": SHORT_COMMAND}}))
    scenario = scratch / "scenario.json"
    scenario.write_text(json.dumps({"steps": ["workload:*"], "min_pairs": 20, "max_pairs": 20}))
    ours, theirs = [], []
    for _ in range(10):
        found = plybench_json("run", "--force", "--scenario", scenario, folder=project)
        ours += found["results"][0]["metrics"]["wall_s"]["samples"]
        theirs += hyperfine_times(SHORT_COMMAND, runs=20, scratch=scratch)[0]
    added = (statistics.median(ours) - statistics.median(theirs)) * 1000
    figure = f"{added:.2f} ms (hyperfine -N: {statistics.median(theirs) * 1000:.2f} ms)"
    return show("added to a 10 ms command's reading", figure, "at most 1 ms", added <= 1)


def whole_run(scratch: Path) -> list[bool]:
    words: Words = [PLYBENCH, "run", "--quiet", "--db", scratch / "plybench.db", "--out", scratch / "reports"]
    first = profile(words)
    again = sorted(profile(words) for _ in range(3))[1]
    print(
        f"In a whole run plybench itself used {first.cpu_seconds:.1f} s of CPU time, overlaps included,"
        f" and {first.memory / 1e6:.0f} MB."
    )
    return [
        show(
            "harness time in a whole run",
            f"{first.harness_share:.1%} of {first.seconds:.0f} s",
            "at most 2%",
            first.harness_share <= 0.02,
        ),
        show("run with nothing changed", f"{again.seconds:.2f} s", "at most 3 s", again.seconds <= 3),
        show("its harness's memory", f"{again.memory / 1e6:.1f} MB", "under 50 MB", again.memory < 50e6),
    ]


def main() -> int:
    with tempfile.TemporaryDirectory(prefix="plybench-overhead-") as scratch:
        return 0 if all([short_command(Path(scratch)), *whole_run(Path(scratch))]) else 1


if __name__ == "__main__":
    sys.exit(main())
