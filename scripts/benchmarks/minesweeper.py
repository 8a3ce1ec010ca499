#!/usr/bin/env python3
"""How often and how fast the C port of minesweeper wins classic expert games, with its solver and without.

Exits 1 if the solver wins under 37%, plays under 500 games a CPU second, or loses on a cell that it called safe.
"""

import sys

from timing import Command, complete, give_up, show

from devtools.ports import command_of, port_copy  # isort: skip

GAMES = 10_000
LEAST_SHARE = 0.37
LEAST_RATE = 500


def play(variant: str) -> tuple[dict[str, float], float]:
    """The totals of the games, and how many were played in a CPU second."""
    with port_copy("minesweeper-c", variant) as copy:
        built = copy.run(command_of(copy.manifest["build"]))
        if built.status != 0:
            give_up(built.output)
        done = complete(Command([copy.manifest["run"]], f"batch 30 16 99 1 {GAMES}\n", "won=", copy.folder))
    totals = {name: float(value) for name, value in (word.split("=") for word in done.output.split())}
    rate = GAMES / done.cpu_seconds
    print(f"{variant}: {done.output.strip()}; {rate:.0f} games a CPU second")
    return totals, rate


def main() -> int:
    play("before")
    totals, rate = play("after")
    share = totals["won"] / GAMES
    targets = [
        show("games won", f"{share:.1%} of {GAMES:,}", f"at least {LEAST_SHARE:.0%}", share >= LEAST_SHARE),
        show("speed", f"{rate:.0f} games a CPU second", f"at least {LEAST_RATE}", rate >= LEAST_RATE),
        show("games lost on a cell called safe", f"{totals['blunders']:.0f}", "none", not totals["blunders"]),
    ]
    return 0 if all(targets) else 1


if __name__ == "__main__":
    sys.exit(main())
