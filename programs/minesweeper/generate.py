"""Prints a script of minesweeper commands for a seed: python3 generate.py SEED."""

import random
import sys
from collections.abc import Iterator

DENSITIES = [0, 0.12, 0.16, 0.2, 0.25, 0.4, 1]
ODD_WORDS = [
    "-1",
    "+1",
    "1.0",
    "007",
    "0",
    "41",
    "26",
    "1000",
    "1001",
    "1000000000",
    "1_0",
    "x",
    "ON",
    "٣",
    "",
]
USAGES = ["new 5 5 5 5", "click 1 1", "flag 1 1", "batch 2 2 1 1 2", "set threshold 2", "set allow_guess on"]
BAD_LINES = ["position", "position */F", "position ../.", "position o?", "position o./", "STEP", "step 1"]
QUIET_LINES = ["", " \t", "# a comment", "\tstatus \r", "help"]


def bad_line(rng: random.Random) -> str:
    if rng.random() < 0.3:
        return rng.choice(BAD_LINES + QUIET_LINES)
    words = rng.choice(USAGES).split()
    words[rng.randrange(1, len(words))] = rng.choice(ODD_WORDS)
    return " ".join(words)


def setting(rng: random.Random) -> str:
    name = rng.choice(["threshold", "threshold", "allow_guess", "enable_cleanup"])
    values = ["1", "2", "3", "5", "9", "1000"] if name == "threshold" else ["on", "on", "off"]
    return f"set {name} {rng.choice(values)}"


def side(rng: random.Random, most: int) -> int:
    """Mostly a long one, since a small game is over after a few commands."""
    return max(rng.randint(1, most) for _ in range(3))


def deal(rng: random.Random, width: int, height: int) -> str:
    mines = min(round(width * height * rng.choices(DENSITIES, [1, 6, 10, 8, 4, 1, 1])[0]), width * height - 1)
    return f"{width} {height} {mines} {rng.choice([rng.randrange(100), rng.randrange(10**9)])}"


def position(rng: random.Random, width: int, height: int) -> str:
    weights = [rng.uniform(1, 6), rng.uniform(0.5, 4), rng.uniform(0.5, 3), rng.uniform(0, 0.5)]
    return "/".join("".join(rng.choices(".o*F", weights, k=width)) for _ in range(height))


def game(rng: random.Random) -> Iterator[str]:
    if rng.random() < 0.4:
        width, height = side(rng, 8), side(rng, 6)
        yield f"position {position(rng, width, height)}"
    else:
        width, height = (30, 16) if rng.random() < 0.05 else (side(rng, 14), side(rng, 12))
        yield f"new {deal(rng, width, height)}"
    x, y = rng.randrange(width), rng.randrange(height)
    by_hand = rng.choice([0, 0, 1, 8])
    for _ in range(rng.randint(3, 12)):
        # Staying near the last cell makes clicks meet flags.
        x, y = (x + rng.randint(-1, 1)) % width, (y + rng.randint(-1, 1)) % height
        lines = [f"click {x} {y}", f"flag {x} {y}", "step", "odds", "board", setting(rng), bad_line(rng)]
        yield rng.choices(lines, [by_hand, by_hand, 8, 2, 1, 1, 1])[0]
    yield from rng.choice([["play", "board"], ["play"], ["board", "status"]])


def script(rng: random.Random) -> Iterator[str]:
    for _ in range(4):
        yield from game(rng)
    yield f"batch {deal(rng, rng.randint(2, 10), rng.randint(2, 10))} {rng.randint(1, 6)}"
    if rng.random() < 0.2:
        yield from ["quit", "status"]


if __name__ == "__main__":
    if len(sys.argv) != 2 or not sys.argv[1].isdecimal():
        sys.exit(__doc__)
    sys.stdout.buffer.write("".join(f"{line}\n" for line in script(random.Random(int(sys.argv[1])))).encode())
