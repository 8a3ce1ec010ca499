#!/usr/bin/env python3
"""Times `plybench loc` against tokei on real source, and `loc --history` against a count of one commit.

Usage: scripts/benchmarks/loc.py [FOLDER...]   (default: .toolchains and /usr/include)
Exits 1 if a target is missed, and 2 if it cannot measure.
"""

import random
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

from timing import (
    PLYBENCH,
    TOOLCHAINS,
    Command,
    Cost,
    Words,
    cpu_ratio,
    find_program,
    give_up,
    plybench_json,
    show,
    time_interleaved,
)

SUFFIXES = {".c", ".h", ".dart", ".js", ".lua", ".php", ".py", ".rb", ".rs", ".ts"}
SUFFIXES |= {
    ".cpp",
    ".hpp",
    ".cs",
    ".ex",
    ".go",
    ".hs",
    ".java",
    ".jl",
    ".kt",
    ".nim",
    ".sh",
    ".swift",
    ".zig",
}
LEAST_SPEEDUP = 3
ROUNDS = 9
PAIRS = 5
LEAST_LINES = 1_000_000
PROJECT_LINES = 100_000
COMMITS = 500
HISTORY_LIMIT_S = 2.0


def line_count(counts: dict[str, int]) -> int:
    return counts["code"] + counts["comment"] + counts["blank"]


def print_cost(title: str, cost: Cost, remark: str = "") -> None:
    print(f"  {title:<36} {cost.cpu:6.3f} s CPU  {cost.wall:6.3f} s wall  {remark}".rstrip())


def gather(folders: Sequence[Path], corpus: Path) -> list[Path]:
    """Copies the source files, so that both counters see the same ones whatever they ignore or know."""
    found = (path for folder in folders for path in sorted(folder.resolve().rglob("*")))
    sources = [path for path in found if path.suffix in SUFFIXES and path.is_file() and not path.is_symlink()]
    copies = [corpus / str(number // 50) / f"{number}{path.suffix}" for number, path in enumerate(sources)]
    for source, copy in zip(sources, copies, strict=True):
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, copy)
    return copies


def against_tokei(tokei: str, corpus: Path) -> bool:
    total = plybench_json("loc", corpus)["total"]
    if line_count(total) < LEAST_LINES:
        give_up(f"only {line_count(total):,} lines of source; name folders that hold {LEAST_LINES:,}")
    commands = {"plybench loc": Command([PLYBENCH, "loc", corpus]), "tokei": Command([tokei, corpus])}
    costs = time_interleaved(commands, ROUNDS)
    print(f"{line_count(total):,} lines in {total['files']:,} files, median of {ROUNDS} interleaved runs")
    for name, cost in costs.items():
        print_cost(name, cost)
    by_cpu = cpu_ratio(commands["tokei"], commands["plybench loc"], PAIRS)
    by_wall = costs["tokei"].wall / costs["plybench loc"].wall
    figure = f"{by_cpu:.1f}x as fast by CPU, {by_wall:.1f}x by wall"
    return show(
        "loc against tokei", figure, f"{LEAST_SPEEDUP}x in both", min(by_cpu, by_wall) >= LEAST_SPEEDUP
    )


def pick_project(files: Sequence[Path]) -> dict[str, bytes]:
    project: dict[str, bytes] = {}
    lines = 0
    for path in random.Random(1).sample(files, len(files)):
        text = path.read_bytes()
        if lines < PROJECT_LINES and 50 <= text.count(b"\n") <= 1000:
            project[f"part{len(project) // 20}/{path.name}"] = text
            lines += text.count(b"\n")
    return project


def make_history(repo: Path, project: dict[str, bytes], edits_per_commit: int) -> None:
    files, chance = dict(project), random.Random(1)
    stream: list[bytes] = []
    for number in range(COMMITS):
        stream.append(
            b"commit refs/heads/main\ncommitter bench <bench@example.invalid> %d +0000\ndata 0\n" % number
        )
        for name in chance.sample(list(files), edits_per_commit) if number else files:
            files[name] += b"edit%d;\n" % number
            stream.append(
                b"M 100644 inline %s\ndata %d\n%s\n" % (name.encode(), len(files[name]), files[name])
            )
    subprocess.run(["git", "init", "--quiet", "--bare", "--initial-branch=main", repo], check=True)
    subprocess.run(["git", "-C", repo, "fast-import", "--quiet"], input=b"".join(stream), check=True)
    subprocess.run(["git", "-C", repo, "repack", "-adfq"], check=True)


def over_history(project: dict[str, bytes], scratch: Path) -> bool:
    repos = {edits: scratch / f"history-{edits}" for edits in (0, 1, 4)}
    for edits, repo in repos.items():
        make_history(repo, project, edits)
    last: Words = ["loc", "--rev", "HEAD", "--repo", repos[4]]
    histories: dict[str, Words] = {
        f"history, files edited a commit: {edits}": ["loc", "--history", "--repo", repo]
        for edits, repo in repos.items()
    }
    commands = {name: Command([PLYBENCH, *words]) for name, words in {"last": last, **histories}.items()}
    costs = time_interleaved(commands, ROUNDS)
    single, total = costs.pop("last"), plybench_json(*last)["total"]
    print(f"{COMMITS} commits of {line_count(total):,} lines in {total['files']:,} files")
    print_cost("the last commit alone", single)
    for name, cost in costs.items():
        blobs = plybench_json(*histories[name])["blobs_read"]
        ratio = cpu_ratio(commands[name], commands["last"], PAIRS)
        print_cost(name, cost, f"{blobs / total['files']:.1f}x the blobs, {ratio:.1f}x the CPU")
    slowest = max(max(cost) for cost in costs.values())
    target = f"under {HISTORY_LIMIT_S:g} s"
    return show("loc --history, the slowest", f"{slowest:.2f} s", target, slowest < HISTORY_LIMIT_S)


def main() -> int:
    tokei = find_program("tokei")
    folders = [Path(name) for name in sys.argv[1:]] or [TOOLCHAINS, Path("/usr/include")]
    with tempfile.TemporaryDirectory(prefix="plybench-bench-") as name:
        corpus = Path(name) / "corpus"
        files = gather(folders, corpus)
        if not files:
            give_up("those folders hold no source file")
        verdicts = [against_tokei(tokei, corpus), over_history(pick_project(files), Path(name))]
    return 0 if all(verdicts) else 1


if __name__ == "__main__":
    sys.exit(main())
