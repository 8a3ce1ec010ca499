"""Prints a script of Chessistics commands for a seed: python3 generate.py SEED."""

import copy
import json
import random
import sys
from collections.abc import Iterator
from typing import Any

Json = dict[str, Any]
Point = tuple[int, int]
Model = tuple[str, int]

KINDS = ["pawn", "knight", "bishop", "rook", "queen"]
STRAIGHT = [(0, -1), (-1, 0), (1, 0), (0, 1)]
DIAGONAL = [(-1, -1), (1, -1), (-1, 1), (1, 1)]
LEAPS = [(col * far, row * (3 - far)) for col, row in DIAGONAL for far in (1, 2)]
STEPS = {
    "pawn": STRAIGHT,
    "knight": LEAPS,
    "bishop": DIAGONAL,
    "rook": STRAIGHT,
    "queen": STRAIGHT + DIAGONAL,
}
ODD_VALUES: list[object] = [
    None,
    True,
    -1,
    0,
    1,
    2.0,
    1.5,
    4,
    5,
    17,
    100,
    1000,
    "",
    "é" * 21,
    "a\n",
    "rook",
    [],
    {},
]
ODD_WORDS = ["-1", "+1", "1.0", "01", "0", "4", "16", "1000000000", "1_0", "king", "PAWN", "٣", ""]
USAGES = ["place pawn 1 1 1 1 2", "move 1 1 1 1 2", "remove 1", "wait 2"]
OTHER_LINES = [
    "",
    "# a comment",
    "\tstatus \r",
    "help",
    "level",
    "level {",
    "level no file",
    "step 1",
    "toString",
]


class Player:
    """Makes up terrain, and remembers enough of it that most of its moves are legal."""

    def __init__(self, rng: random.Random) -> None:
        self.rng = rng
        self.width = self.height = self.placed = 0
        self.blocked: set[Point] = set()
        self.ends: list[Point] = []
        self.models: list[Model] = []

    def building(self, kind: str, at: Point, cargo: str) -> Json:
        self.blocked.add(at)
        fields = {"name": self.rng.choice(["A", "Dépôt 2"]), "cargo": cargo, "amount": self.rng.randint(1, 4)}
        return {"col": at[0], "row": at[1], "type": kind, kind: fields}

    def grow(self, width: int, height: int, scattered_demands: float) -> list[Json]:
        """Return the new cells. One pawn can serve the last row's demand."""
        last = height - 1
        cells = [self.building("production", (0, last), "wood"), self.building("demand", (3, last), "wood")]
        for at in ((col, row) for row in range(height) for col in range(width)):
            if (at[0] < self.width and at[1] < self.height) or (at[0] < 4 and at[1] == last):
                continue
            weights = [20, 1, 1.5, 2, scattered_demands]
            kind = self.rng.choices(["", "empty", "wall", "production", "demand"], weights)[0]
            if kind in ("production", "demand"):
                cells.append(self.building(kind, at, self.rng.choice(["wood", "ore"])))
            elif kind:
                cells.append({"col": at[0], "row": at[1], "type": kind})
                self.blocked |= {at} if kind == "wall" else set()
        self.width, self.height = width, height
        self.rng.shuffle(cells)
        return cells

    def stock(self, count: int) -> list[Json]:
        added = [
            ("pawn", 1),
            *((self.rng.choice(KINDS), self.rng.choice([1, 1, 2, 3])) for _ in range(count)),
        ]
        self.models += added
        return [{"kind": kind, "level": level, "count": self.rng.randint(1, 6)} for kind, level in added]

    def route(self, kind: str, level: int) -> str:
        rng = self.rng
        for _ in range(rng.choice([1, 9, 9, 9])):
            start = rng.randrange(self.width), rng.randrange(self.height)
            col, row = rng.choice(STEPS[kind if rng.random() < 0.95 else "queen"])
            far = 1 if kind in ("pawn", "knight") else rng.randint(1, level + (rng.random() < 0.1))
            if self.ends and rng.random() < 0.15:
                aim = rng.choice(self.ends)
                start = aim[0] - col * far, aim[1] - row * far
            end = start[0] + col * far, start[1] + row * far
            cells = {start, end} - self.blocked
            if len(cells) == 2 and all(0 <= x < self.width and 0 <= y < self.height for x, y in cells):
                break
        self.ends.append(end)
        return f"{start[0]} {start[1]} {end[0]} {end[1]}"

    def place(self) -> str:
        self.placed += 1
        kind, level = self.rng.choice(self.models) if self.rng.random() < 0.95 else ("queen", 2)
        return f"place {kind} {level} {self.route(kind, level)}"

    def play(self, length: int) -> Iterator[str]:
        rng = self.rng
        for _ in range(length):
            piece = rng.randint(1, self.placed // 2 + 1)
            yield from rng.choices(
                [
                    [self.place()] if rng.random() < 0.5 else ["step"],
                    ["resume", f"wait {rng.randint(1, 9)}"],
                    [f"move {piece} {self.route(*rng.choice(self.models))}"],
                    [f"remove {piece}"],
                    ["undo", "show"],
                    [rng.choice(["pause", "wait 3", "show", "board", "advance"])],
                    [bad_line(rng)],
                ],
                [10, 2, 3, 1, 1, 2, 1],
            )[0]


def bad_line(rng: random.Random) -> str:
    words = rng.choice(USAGES).split()
    words[rng.randrange(1, len(words))] = rng.choice(ODD_WORDS)
    return rng.choice([" ".join(words), rng.choice(OTHER_LINES)])


def damaged(rng: random.Random, document: Json) -> Json:
    """Return a copy with one value dropped or replaced."""
    root = copy.deepcopy(document)
    slots: list[tuple[Any, Any]] = [(root, key) for key in root]
    for parent, key in slots:
        child = parent[key]
        if isinstance(child, dict | list):
            slots += [(child, inner) for inner in (child if isinstance(child, dict) else range(len(child)))]
    parent, key = rng.choice(slots)
    if rng.random() < 0.3:
        del parent[key]
    else:
        parent[key] = rng.choice(ODD_VALUES)
    return root


def regressed(rng: random.Random, campaign: Json) -> Json:
    """Return a copy whose last mission touches the old board, or hands out pieces that may be locked."""
    root = copy.deepcopy(campaign)
    first, last = root["missions"][0], root["missions"][-1]
    patch, old = last["terrainPatch"], rng.choice(first["terrainPatch"]["cells"])
    match rng.randrange(4):
        case 0:
            side = rng.choice(["newWidth", "newHeight"])
            patch[side] = first["terrainPatch"][side] - 1
        case 1:
            patch["cells"].append(
                {"col": old["col"], "row": old["row"], "type": rng.choice(["wall", "empty"])}
            )
        case 2:
            last["stock"].append({"kind": rng.choice(KINDS), "level": rng.randint(1, 3), "count": 1})
        case _:
            last["unlockedLevels"].append({"kind": rng.choice(KINDS), "level": rng.randint(1, 3)})
    return root


def load(command: str, document: Json) -> str:
    return f"{command} {json.dumps(document, ensure_ascii=False)}"


def level_game(rng: random.Random) -> Iterator[str]:
    player = Player(rng)
    width, height = rng.randint(4, 6), rng.randint(2, 5)
    cells = player.grow(width, height, scattered_demands=2)
    level = {"name": "L", "width": width, "height": height, "cells": cells, "stock": player.stock(4)}
    yield from (load("level", damaged(rng, level)), load("level", level))
    yield from (player.place() for _ in range(rng.randint(3, 10)))
    yield from player.play(rng.randint(8, 20))
    yield from ("show", "board")


def campaign_game(rng: random.Random) -> Iterator[str]:
    player = Player(rng)
    missions: list[Json] = []
    moves: list[str] = []
    for number in range(rng.randint(2, 3)):
        width, height = max(4, player.width) + rng.randint(0, 1), player.height + rng.randint(1, 3)
        patch = {"newWidth": width, "newHeight": height, "cells": player.grow(width, height, 0.1)}
        stock = player.stock(2)
        missions.append(
            {
                "name": f"M{number}",
                "terrainPatch": patch,
                "unlockedPieces": [entry["kind"] for entry in stock],
                "unlockedLevels": [{"kind": entry["kind"], "level": entry["level"]} for entry in stock],
                "stock": stock,
            }
            | ({"description": "Once upon a time."} if rng.random() < 0.3 else {})
        )
        moves += [f"place pawn 1 1 {height - 1} 2 {height - 1}", "resume", f"wait {rng.randint(7, 12)}"]
        moves += [*player.play(rng.randint(0, 5)), "advance"]
    campaign = {"name": "C", "initialWidth": 4, "initialHeight": 1, "missions": missions}
    yield from (
        load("campaign", each) for each in (damaged(rng, campaign), regressed(rng, campaign), campaign)
    )
    yield from (*moves, "show", "board")


def script(rng: random.Random) -> Iterator[str]:
    for game in rng.sample([level_game, campaign_game], 2):
        yield from game(rng)
    if rng.random() < 0.2:
        yield from ("quit", "status")


if __name__ == "__main__":
    if len(sys.argv) != 2 or not sys.argv[1].isdecimal():
        sys.exit(__doc__)
    sys.stdout.buffer.write("".join(f"{line}\n" for line in script(random.Random(int(sys.argv[1])))).encode())
