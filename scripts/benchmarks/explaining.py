#!/usr/bin/env python3
"""How often `plybench versus` reads a small difference right, and `plybench explain` finds the slow hunk.

Exits 1 if a target is missed, and 2 if it cannot measure.
"""

import argparse
import json
import math
import random
import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from comparing import Project, bursts, describe
from timing import Command, find_program, hyperfine_times, plybench_json, run, show, time_once
from verdicts import loop, turns_for

FILES, FUNCTIONS_IN_A_FILE = 6, 4
HUNKS = FILES * FUNCTIONS_IN_A_FILE
MANIFEST = {"name": "stages", "build": "cc -O1 *.c -o stages", "workloads": {"all": "./stages"}}
STAGE = """\
unsigned stage_{number}(unsigned state)
{{
    for (long i = 0; i < {turns}; i++) state = state * {factor}u + (state >> 7);
    return state;
}}

"""


def versus(project: Project, tries: int) -> list[bool]:
    """hyperfine's try follows each of plybench's, with as many runs as fit into the time that that took."""
    turns, right, hyperfine_right, times = turns_for(0.1), 0, 0, []
    commands = (loop(turns), loop(1.05 * turns))
    with bursts():
        for number in range(1, tries + 1):
            start = time.perf_counter()
            found = plybench_json("versus", "--together", "--budget", "9", *commands, folder=project.folder)
            times.append(time.perf_counter() - start)
            change = next(change for change in found["changes"] if change["metric"] == "cpu_s")
            right += 1.03 <= change["ratio"] <= 1.07 and times[-1] <= 10
            runs = max(round(times[-1] / 0.205), 2)
            first, second = hyperfine_times(*commands, runs=runs, scratch=project.scratch)
            ratio = statistics.mean(second) / statistics.mean(first)
            hyperfine_right += 1.03 <= ratio <= 1.07
            outcome = f"{describe(change)}, {times[-1]:.1f} s; hyperfine {ratio:.3f} from {runs} runs each"
            print(f"  {number}/{tries} {outcome}", flush=True)
    least = math.ceil(0.95 * tries)
    figure = f"{right} of {tries}; median {statistics.median(times):.1f} s, longest {max(times):.1f} s"
    row = show("+5% on 100 ms, read as 3 to 7% within 10 s", figure, f"at least {least}", right >= least)
    print(f"  hyperfine read it so in {hyperfine_right} of {tries}, in the same time")
    return [row]


def stages(turns: float, factor: int, slow: int | None = None) -> dict[str, str]:
    """A C program of 24 equal functions. A new `factor` changes a line in each; `slow` adds a fifth in all."""
    files = {f"part{file}.c": "" for file in range(FILES)}
    for number in range(HUNKS):
        share = 1 / HUNKS + (0.2 if number == slow else 0)
        text = STAGE.format(number=number, turns=round(turns * share), factor=factor)
        files[f"part{number // FUNCTIONS_IN_A_FILE}.c"] += text
    declarations = "".join(f"unsigned stage_{number}(unsigned);\n" for number in range(HUNKS))
    calls = "".join(f"    state = stage_{number}(state);\n" for number in range(HUNKS))
    files["main.c"] = f"{declarations}int main(void)\n{{\n    unsigned state = 1;\n{calls}    return 0;\n}}\n"
    return files


def stage_turns(project: Project, seconds: float) -> float:
    probe, program = 1e8, project.scratch / "probe"
    project.write(stages(probe, 69069))
    run(Command(["cc", "-O1", *project.folder.glob("*.c"), "-o", program]))
    return probe * seconds / statistics.median(time_once(Command([program])).cpu for _ in range(5))


def contents(folder: Path) -> dict[Path, bytes]:
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def explain(project: Project, tries: int) -> list[bool]:
    find_program("valgrind")
    turns = stage_turns(project, 0.2)
    project.commit({"port.json": json.dumps(MANIFEST), **stages(turns, 69069)})
    hunks, functions, untouched, times = 0, 0, 0, []
    for number in range(1, tries + 1):
        slow = random.randrange(HUNKS)
        project.write(stages(turns, 1664525, slow))
        before, start = contents(project.folder), time.perf_counter()
        options = ("--step", "workload:all", "--db", project.database)
        found = plybench_json("explain", "HEAD", *options, folder=project.folder, statuses=(0, 1))
        times.append(time.perf_counter() - start)
        named = [(culprit["path"], culprit["line"]) for culprit in found["culprits"]]
        file, place = divmod(slow, FUNCTIONS_IN_A_FILE)
        planted = (f"part{file}.c", place * STAGE.count("\n") + 3)
        function = found["functions"][0]["name"] if found["functions"] else found["profile_remark"]
        hunks += named == [planted] and found["hunks"] == HUNKS and times[-1] <= 120
        functions += function == f"stage_{slow}"
        untouched += contents(project.folder) == before
        print(
            f"  {number}/{tries} stage_{slow} at {planted}: {named}, {function}, {times[-1]:.0f} s",
            flush=True,
        )
    least = math.ceil(0.9 * tries)
    figure = f"{hunks} of {tries}; median {statistics.median(times):.0f} s, longest {max(times):.0f} s"
    return [
        show("+20% on 200 ms: the one hunk of 24, within 120 s", figure, f"at least {least}", hunks >= least),
        show(
            "  its function comes first", f"{functions} of {tries}", f"at least {least}", functions >= least
        ),
        show("  the repository is as it was", f"{untouched} of {tries}", "all", untouched == tries),
    ]


PARTS: dict[str, tuple[Callable[[Project, int], list[bool]], int]] = {
    "versus": (versus, 20),
    "explain": (explain, 10),
}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", nargs="?", choices=list(PARTS), help="default: both")
    parser.add_argument("--tries", type=int, help="default: 20 of versus, and 10 of explain")
    options = parser.parse_args()
    if options.tries is not None and options.tries < 1:
        parser.error("--tries must be at least 1")
    rows: list[bool] = []
    for name in [options.part] if options.part else PARTS:
        print(f"-- {name}", flush=True)
        measure, tries = PARTS[name]
        with tempfile.TemporaryDirectory(prefix="plybench-explaining-") as scratch:
            rows += measure(Project(Path(scratch)), options.tries or tries)
    return 0 if all(rows) else 1


if __name__ == "__main__":
    sys.exit(main())
