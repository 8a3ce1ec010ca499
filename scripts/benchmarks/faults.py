#!/usr/bin/env python3
"""Plants faults in the ports under programs/, and validates the sound ports on fresh seeds.

faults.py [planted | seeds] [--seeds N] [--port NAME]...
"""

import argparse
import secrets
import shutil
import sys
import tempfile
from pathlib import Path
from typing import Any, NamedTuple

from timing import ROOT, give_up, plybench_json, show

MOST_LINES = 15
FRESH_SEEDS = 20


class Planted(NamedTuple):
    what: str
    file: str  # under programs/
    old: str
    new: str

    @property
    def port(self) -> str:
        return "-".join(Path(self.file).parts[:2])


PLANTED = (
    Planted(
        "a tie between guesses goes to the last cell",
        "minesweeper/python/src/decision.py",
        "(view.unknown_around[cell], cell)",
        "(view.unknown_around[cell], -cell)",
    ),
    Planted(
        "the solver is not bypassed at the threshold",
        "minesweeper/python/src/decision.py",
        "decision.actions < settings.bypass_threshold",
        "decision.actions <= settings.bypass_threshold",
    ),
    Planted(
        "odds leave out the layouts off the frontier",
        "minesweeper/python/src/solver/__init__.py",
        "comb(outside, view.mines_left - laid)",
        "min(1, comb(outside, view.mines_left - laid))",
    ),
    Planted(
        "zones stay marked TO_PROCESS",
        "minesweeper/python/src/solver/__init__.py",
        "        view.to_process.clear()\n",
        "",
    ),
    Planted(
        "a safe cell gets one click",
        "minesweeper/rust/src/planner.rs",
        "[Action::Click(at); 2]",
        "[Action::Click(at); 1]",
    ),
    Planted(
        "a position may be all mines",
        "minesweeper/rust/src/board.rs",
        "mines < cells.len()",
        "mines <= cells.len()",
    ),
    Planted(
        "cargo goes back to its giver",
        "chessistics/typescript/src/turn.ts",
        " && piece.id !== cargo.giver",
        "",
    ),
    Planted(
        "a demand must be exceeded",
        "chessistics/typescript/src/turn.ts",
        "held >= amount",
        "held > amount",
    ),
    Planted(
        "a bishop outranks a knight",
        "chessistics/typescript/src/pieces.ts",
        "bishop: 3",
        "bishop: 4",
    ),
    Planted(
        "a tied collision has a winner",
        "chessistics/ruby/src/turn.rb",
        "sharing.first unless sharing.at(1)&.model&.rank == sharing.fetch(0).model.rank",
        "sharing.first",
    ),
    Planted(
        "undo does not restore the stock",
        "chessistics/ruby/src/game.rb",
        "@stock = stock.dup",
        "@stock = stock",
    ),
    Planted(
        "a patch may make the board lower",
        "chessistics/ruby/src/campaign/mission.rb",
        " || height < old.height",
        "",
    ),
)


def validate(project: Path, *words: str) -> list[dict[str, Any]]:
    engines: list[dict[str, Any]] = plybench_json("validate", *words, folder=project, statuses=(0, 1))[
        "engines"
    ]
    for engine in engines:
        if not engine["built"]:
            give_up(f"{engine['name']}: {engine['summary']}\n{engine['output']}")
    return engines


def find(project: Path, planted: Planted) -> bool:
    path = project / "programs" / planted.file
    sound = path.read_text()
    if sound.count(planted.old) != 1:
        give_up(f"{planted.file} must hold this once: {planted.old}")
    path.write_text(sound.replace(planted.old, planted.new))
    (engine,) = validate(project, planted.port)
    path.write_text(sound)
    lengths = [len(fault["script"]) for fault in engine["faults"]]
    figure = (
        f"lines: {', '.join(map(str, lengths))}; {engine['stages'][0]['reason']}" if lengths else "not found"
    )
    holds = bool(lengths) and max(lengths) <= MOST_LINES
    return show(planted.what, figure, f"<= {MOST_LINES} lines", holds)


def pass_on_fresh_seeds(project: Path, ports: list[str], count: int) -> bool:
    scripts: dict[str, list[int]] = {}
    failures: dict[str, list[int]] = {}
    for seed in (secrets.randbelow(10**9) for _ in range(count)):
        for engine in validate(project, *ports, "--seed", str(seed)):
            scripts.setdefault(engine["name"], []).append(engine["scripts"])
            if engine["status"] != "pass":
                failures.setdefault(engine["name"], []).append(seed)
    held = [
        show(
            f"{name}, unchanged",
            f"fails on seeds {failures[name]}"
            if name in failures
            else f"{count} seeds, {sum(counts):,} scripts",
            "no fault",
            name not in failures,
        )
        for name, counts in scripts.items()
    ]
    return all(held)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", nargs="?", choices=("planted", "seeds"))
    parser.add_argument("--seeds", type=int, default=FRESH_SEEDS)
    parser.add_argument("--port", action="append", default=[])
    options = parser.parse_args()
    held = []
    with tempfile.TemporaryDirectory() as scratch:
        project = Path(scratch)
        products = shutil.ignore_patterns("target", "build", "dist", "__pycache__", ".mypy_cache")
        shutil.copytree(ROOT / "programs", project / "programs", ignore=products)
        if options.part != "seeds":
            held += [
                find(project, fault) for fault in PLANTED if fault.port in (options.port or [fault.port])
            ]
        if options.part != "planted":
            held.append(pass_on_fresh_seeds(project, options.port, options.seeds))
    return 0 if held and all(held) else 1


if __name__ == "__main__":
    sys.exit(main())
