#!/usr/bin/env python3
"""The figures of the model of human play, in docs/strength.md.

Usage: scripts/benchmarks/human.py [--games FOLDER] [--weights FILE] [--judged N] [--nodes N] [PART]...

FOLDER holds train-*.pgn.zst and test.pgn.zst, and is ../shared/data/games/rated unless you name another.
The parts are moves, blunders, match, speed and bullet, which run by default, and train.
With --weights, those are scored in place of the built-in ones. Exits 1 if a target is missed.
"""

import argparse
import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from timing import PLYBENCH, REFERENCE, ROOT, Command, give_up, plybench_json, run, show, time_once

EVERY_POSITION = 500_000
LOWEST_BAND = 1200
SECONDS_TO_JUDGE = 6 * 3600
BULLET_GAMES, BULLET_SECONDS = 100, 60.0


class Bench:
    def __init__(self, options: argparse.Namespace, folder: Path) -> None:
        self.games: Path = options.games.resolve()
        self.judged: int = options.judged
        self.nodes: int = options.nodes
        self.weights = ["--weights", str(options.weights.resolve())] if options.weights else []
        self.folder = folder

    def human(self, action: str) -> list[str]:
        return [str(PLYBENCH), "human", action, *self.weights]

    def sample(self, positions: int, *more: str) -> list[str]:
        test = self.games / "test.pgn.zst"
        if not test.exists():
            give_up(f"there is no {test}; name its folder with --games")
        return ["quality", f"--games={test}", "--skip-plies=10", f"--positions={positions}", *more]

    def export(self, sample: list[str]) -> str:
        plybench_json(*sample, "--export=sample.jsonl", folder=self.folder)
        return (self.folder / "sample.jsonl").read_text()

    def score(self, sample: list[str], *more: str) -> Any:
        """The first model among the players is the one to be scored."""
        if self.weights:
            answers = run(Command(self.human("answer"), stdin=self.export(sample)))
            (self.folder / "answers.jsonl").write_text(answers)
            more += ("--model=answers.jsonl",)
        words = [str(PLYBENCH), *sample, "--depth=1", *more, "--json"]
        command = Command(words, folder=self.folder, shows_progress=True, hang_seconds=SECONDS_TO_JUDGE)
        return json.loads(run(command))


def model_in(group: Any) -> Any:
    return next(player for player in group["players"] if player["kind"] == "model")


def with_interval(player: Any, key: str, form: str) -> str:
    centre, low, high = (player[key + end] for end in ("", "_low", "_high"))
    return f"{centre:{form}} ({low:{form}} to {high:{form}})" if low is not None else f"{centre:{form}}"


def moves(bench: Bench) -> bool:
    quality = bench.score(bench.sample(EVERY_POSITION), "--judge=none")
    model = model_in(quality)
    blitz = model_in(next(group for group in quality["breakdowns"]["speed"] if group["name"] == "blitz"))
    print(f"{quality['positions']:,} positions of {quality['games']:,} games")
    print("arithmetic mean:", with_interval(model, "human_move_probability", ".1%"))
    for group in quality["breakdowns"]["speed"]:
        print(f"top-1 in {group['name']}:", with_interval(model_in(group), "top1", ".1%"))
    for group in quality["breakdowns"]["clock"]:
        own, theirs = model_in(group)["typical_think_s"], group["players"][-1].get("typical_think_s")
        if own is not None:
            print(f"think time with {group['name']} left: {own:.2f} s, humans {theirs:.2f} s")
    targets = [
        ("top-1", model, "top1", ".1%", 0.475),
        ("geometric mean", model, "geometric_mean_probability", ".1%", 0.19),
        ("think time correlation in blitz", blitz, "think_time_correlation", ".3f", 0.55),
    ]
    met = [
        show(name, with_interval(player, key, form), f"at least {least:{form}}", player[key] >= least)
        for name, player, key, form, least in targets
    ]
    return all(met)


def blunders(bench: Bench) -> bool:
    quality = bench.score(
        bench.sample(bench.judged, "--sample=bands"), f"--nodes={bench.nodes}", "--judge-option=Hash=1"
    )
    print(f"{quality['judged']['positions']:,} of {quality['positions']:,} positions were judged")
    print("in all, over the humans':", with_interval(model_in(quality), "expected_blunder_ratio", ".2f"))
    met = []
    for band in quality["breakdowns"]["rating"]:
        lowest, model = re.match(r"\d+", band["name"]), model_in(band)
        if not lowest or int(lowest[0]) < LOWEST_BAND or band["judged"]["too_thin"]:
            continue
        ratio, humans = model["expected_blunder_ratio"], band["players"][-1]["blunder_rate"]
        name = (
            f"blunders at {band['name']}: {model['expected_blunder_rate']:.1%} over the humans' {humans:.1%}"
        )
        figure = with_interval(model, "expected_blunder_ratio", ".2f") if humans else "no ratio"
        met.append(show(name, figure, "0.8 to 1.2", humans > 0 and 0.8 <= ratio <= 1.2))
    return all(met) if met else give_up("no band has enough games; raise --judged")


def match(bench: Bench) -> bool:
    engine = f"--engine={shlex.join(bench.human('uci'))}"
    ratings = ["1:UCI_Elo=2000", "1:OpponentElo=1200", "2:UCI_Elo=1200", "2:OpponentElo=2000"]
    options = [f"--option={rating}" for rating in ratings]
    result = plybench_json("match", engine, engine, *options, "--games=200", folder=bench.folder)
    figure = (
        f"{result['score']:.1%}, {result['elo']:+.0f} Elo ({result['low']:+.0f} to {result['high']:+.0f})"
    )
    return show("2000 against 1200", figure, "an interval above 0", result["low"] > 0)


def speed(bench: Bench) -> bool:
    positions = 5000
    cost = time_once(Command(bench.human("answer"), stdin=bench.export(bench.sample(positions))))
    each_ms = 1000 * cost.cpu / positions
    return show("a move, with its JSON", f"{each_ms:.2f} ms of CPU time", "under 1 ms", each_ms < 1)


def ask(process: "subprocess.Popen[str]", commands: str, reply: str = "") -> str:
    assert process.stdin and process.stdout
    process.stdin.write(commands + "\n")
    process.stdin.flush()
    answer = next((line.strip() for line in process.stdout if line.startswith(reply)), None)
    return answer or give_up(f"{process.args!r} ended after {commands!r}")


def start(words: list[str]) -> "subprocess.Popen[str]":
    return subprocess.Popen(words, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)


def play_bullet(bench: Bench, number: int) -> tuple[str, int, float]:
    """The ending, the plies, and the least time that a clock showed. The reference is the arbiter."""
    time.sleep(number / 5)
    engine = bench.human("uci")
    with start(engine) as white, start(engine) as black, start([str(REFERENCE)]) as arbiter:
        for player in (white, black):
            rating = 1000 + 200 * (number % 10)
            ask(player, f"uci\nsetoption name UCI_Elo value {rating}\nucinewgame\nisready", "readyok")
        clocks, played, seen = [BULLET_SECONDS] * 2, list[str](), Counter[str]()
        while True:
            side = len(played) % 2
            go = f"go wtime {clocks[0] * 1000:.0f} btime {clocks[1] * 1000:.0f}"
            began = time.monotonic()
            reply = ask((white, black)[side], f"position startpos moves {' '.join(played)}\n{go}", "bestmove")
            clocks[side] -= time.monotonic() - began
            played.append(reply.split()[1])
            if clocks[side] <= 0:
                return "time", len(played), 0
            if ask(arbiter, f"move {played[-1]}") != f"OK: {played[-1]}":
                return "illegal move", len(played), min(clocks)
            _, *position, quiet_plies, _ = ask(arbiter, "export").split()
            seen[str(position)] += 1
            status = ask(arbiter, "status")
            if status != "OK: ONGOING" or seen[str(position)] == 3 or int(quiet_plies) >= 100:
                return "mate" if status.startswith("CHECKMATE") else "draw", len(played), min(clocks)


def bullet(bench: Bench) -> bool:
    """All games are played at once, since the engines mostly wait."""
    with ThreadPoolExecutor(BULLET_GAMES) as pool:
        endings, plies, clocks = zip(
            *pool.map(lambda n: play_bullet(bench, n), range(BULLET_GAMES)), strict=True
        )
    counts = Counter(endings)
    print(f"{dict(counts)}; the longest had {max(plies)} plies, and no clock fell below {min(clocks):.1f} s")
    faults = counts["time"] + counts["illegal move"]
    return show(
        f"{BULLET_GAMES} games at 1+0", f"{faults} illegal moves or losses on time", "none", faults == 0
    )


def train(bench: Bench) -> bool:
    files = sorted(str(path) for path in bench.games.glob("train-*.pgn.zst"))
    if not files:
        give_up(f"there is no train-*.pgn.zst in {bench.games}; name their folder with --games")
    out = bench.folder / "new.weights"
    words = [str(PLYBENCH), "human", "train", "--games", *files, f"--out={out}", "--threads=2", "--json"]
    began = time.monotonic()
    with subprocess.Popen(words, stdout=subprocess.PIPE) as process:
        assert process.stdout
        summary = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    if status != 0:
        give_up("training failed")
    minutes, megabytes = (time.monotonic() - began) / 60, usage.ru_maxrss * 1024 / 1e6
    print(json.loads(summary))
    figure = f"{minutes:.1f} min, and {(usage.ru_utime + usage.ru_stime) / 60:.1f} min of CPU time"
    met = [
        show("training", figure, "at most 30 min", minutes <= 30),
        show("its peak memory", f"{megabytes:.0f} MB", "under 2,000 MB", megabytes < 2000),
        show("its weights", f"{out.stat().st_size / 1e6:.2f} MB", "at most 2 MB", out.stat().st_size <= 2e6),
    ]
    return all(met)


PARTS: dict[str, Callable[[Bench], bool]] = {
    part.__name__: part for part in (moves, blunders, match, speed, bullet, train)
}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--games", type=Path, default=ROOT.parent / "shared/data/games/rated")
    parser.add_argument("--weights", type=Path)
    parser.add_argument("--judged", type=int, default=EVERY_POSITION, help="positions to sample for blunders")
    parser.add_argument("--nodes", type=int, default=10_000, help="of each search by the judge")
    parser.add_argument("parts", nargs="*", metavar="PART")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(PARTS):
        parser.error(f"no part {min(unknown)}; there are {', '.join(PARTS)}")
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(options, Path(scratch))
        met = [PARTS[name](bench) for name in options.parts or list(PARTS)[:-1]]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
