"""What the benchmarks share: where the programs are, and timing commands side by side."""

import json
import os
import resource
import shutil
import statistics
import sys
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from threading import Event
from typing import Any, NamedTuple, NoReturn

sys.path.append(str(Path(__file__).resolve().parents[1]))

from devtools import tree  # noqa: E402

ROOT, TOOLCHAINS, ENVIRONMENT = tree.ROOT, tree.TOOLCHAINS, tree.TOOL_ENVIRONMENT
PLYBENCH = tree.BUILD / "plybench"
REFERENCE = PLYBENCH.with_name("plybench-ref")
KIWIPETE = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"
START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"

Words = Sequence[str | Path]


class Command(NamedTuple):
    words: Words
    stdin: str = ""
    expect: str = ""  # a wrong answer gets no time
    folder: Path | None = None
    shows_progress: bool = False  # its standard error is passed on
    hang_seconds: int = tree.HANG_SECONDS


class Cost(NamedTuple):
    cpu: float
    wall: float


def give_up(cause: str) -> NoReturn:
    print(f"{Path(sys.argv[0]).name}: {cause}", file=sys.stderr)
    sys.exit(2)


def find_program(name: str) -> str:
    return shutil.which(name, path=ENVIRONMENT["PATH"]) or give_up(
        f"{name} is not installed; run scripts/setup bench"
    )


def complete(command: Command, statuses: Sequence[int] = (0,)) -> tree.Finished:
    done = tree.execute(
        command.words,
        command.folder,
        stdin=command.stdin,
        errors="shown" if command.shows_progress else "apart",
        hang_seconds=command.hang_seconds,
    )
    if done.status not in statuses or command.expect not in done.output + done.errors:
        give_up(f"{command.words} exited {done.status}:\n{(done.output + done.errors)[-2000:]}")
    return done


def run(command: Command, statuses: Sequence[int] = (0,)) -> str:
    return complete(command, statuses).output


def plybench_json(*words: str | Path, folder: Path | None = None, statuses: Sequence[int] = (0,)) -> Any:
    return json.loads(run(Command([PLYBENCH, *words, "--json", "--quiet"], folder=folder), statuses))


def children_cpu() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def time_once(command: Command) -> Cost:
    done = complete(command)
    return Cost(done.cpu_seconds, done.wall_seconds)


def sample_interleaved(commands: Mapping[str, Command], rounds: int) -> dict[str, list[Cost]]:
    """Each command's cost in each round, after one that warms the caches."""
    timed = [{name: time_once(command) for name, command in commands.items()} for _ in range(rounds + 1)][1:]
    return {name: [row[name] for row in timed] for name in commands}


def time_interleaved(commands: Mapping[str, Command], rounds: int) -> dict[str, Cost]:
    """The median cost of each command."""
    return {
        name: Cost(
            statistics.median(cost.cpu for cost in costs), statistics.median(cost.wall for cost in costs)
        )
        for name, costs in sample_interleaved(commands, rounds).items()
    }


def mean_cpu_in_company(command: Command, core: int, has_ended: Event, other_has_ended: Event) -> float:
    """Repeats the command until the other has ended once. A repeat that outlasts the other is left out."""
    try:
        os.sched_setaffinity(0, {core})  # this thread only, and what it starts
        runs = [time_once(command).cpu]
    finally:
        has_ended.set()
    while not other_has_ended.is_set():
        seconds = time_once(command).cpu
        if not other_has_ended.is_set():
            runs.append(seconds)
    return statistics.mean(runs)


def cpu_ratio(command: Command, unit: Command, pairs: int) -> float:
    """The CPU time of `command` over that of `unit`: the geometric mean of the pairs' ratios.

    The two run at once on one core, so that both see the same speed however a shared host changes it.
    """
    core, ratios = min(os.sched_getaffinity(0)), []
    with ThreadPoolExecutor(2) as pool:
        for _ in range(pairs):
            command_ended, unit_ended = Event(), Event()
            above = pool.submit(mean_cpu_in_company, command, core, command_ended, unit_ended)
            below = pool.submit(mean_cpu_in_company, unit, core, unit_ended, command_ended)
            ratios.append(above.result() / below.result())
    return statistics.geometric_mean(ratios)


def hyperfine_times(
    *commands: str, runs: int, scratch: Path, folder: Path | None = None
) -> list[list[float]]:
    """hyperfine left to itself: all the runs of one command, then all of the next."""
    export = scratch / "hyperfine.json"
    options = ["--shell=none", "--warmup=1", f"--runs={runs}", f"--export-json={export}"]
    run(Command([find_program("hyperfine"), *options, *commands], folder=folder))
    return [result["times"] for result in json.loads(export.read_text())["results"]]


def show(what: str, figure: str, target: str, holds: bool) -> bool:
    print(f"{what:<52} {figure:<44} {target:<18} {'holds' if holds else 'MISSED'}", flush=True)
    return holds
