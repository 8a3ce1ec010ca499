#!/usr/bin/env python3
"""Sends kill -9 to `run` and `merge` at random moments, and checks the database after each.

Exits 1 if it is ever damaged, loses a stored result or holds part of one, if a merge is half done, if the same
command does not then resume and clear the stale workspaces, or if `run` stores nothing until its end.
"""

import argparse
import json
import os
import random
import shutil
import signal
import sqlite3
import subprocess
import sys
import tempfile
import time
from collections import Counter
from contextlib import closing
from pathlib import Path

from timing import PLYBENCH, give_up

WORKLOADS = 8
MERGED_MEASUREMENTS = 1500
# With fewer, chance alone could put none between the end of the first step and that of the last.
KILLS_TO_HIT_MIDWAY = 25

Content = dict[str, set[tuple[object, ...]]]


class Lab:
    def __init__(self, folder: Path, program: Path, seed: int) -> None:
        self.folder, self.program, self.random = folder, program, random.Random(seed)
        self.database = folder / "results.db"
        self.faults: list[str] = []
        self.tally: Counter[str] = Counter()
        for name in ("project", "tmp"):
            (folder / name).mkdir()
        workloads = {f"w{number}": "true" for number in range(WORKLOADS)}
        (folder / "project/port.json").write_text(json.dumps({"name": "tool", "workloads": workloads}))
        (folder / "scenario.json").write_text(
            json.dumps({"steps": ["workload:*"], "min_pairs": 2, "max_pairs": 2})
        )

    def check(self, holds: bool, fault: str) -> None:
        if not holds:
            self.faults.append(fault)

    def start(self, words: list[str]) -> "subprocess.Popen[str]":
        return subprocess.Popen(
            [self.program, *words, "--db", self.database],
            cwd=self.folder / "project",
            env={**os.environ, "TMPDIR": str(self.folder / "tmp")},
            stdout=subprocess.DEVNULL,
            stderr=subprocess.PIPE,
            text=True,
        )

    def complete(self, words: list[str]) -> float:
        started = time.monotonic()
        with self.start(words) as process:
            messages = process.communicate()[1]
        if process.returncode != 0:
            give_up(f"plybench {words[0]} exited {process.returncode}: {messages}")
        return time.monotonic() - started

    def stored_now(self) -> set[tuple[object, ...]]:
        """What another reader sees. It does not wait for a commit, which the kill should be able to hit."""
        with closing(sqlite3.connect(f"{self.database.as_uri()}?mode=ro", uri=True, timeout=0)) as db:
            try:
                return set(db.execute("SELECT * FROM measurements"))
            except sqlite3.OperationalError as error:
                if "locked" not in str(error):
                    raise
                return set()

    def kill(self, words: list[str], seconds: float, looks: bool = False) -> Content | None:
        """Returns None if it ended first; else, if it `looks`, the measurements stored just before."""
        with self.start(words) as process:
            time.sleep(self.random.uniform(0, seconds))
            seen = {"measurements": self.stored_now()} if looks else {}
            process.kill()
            messages = process.communicate()[1]
        if process.returncode != -signal.SIGKILL:
            self.check(process.returncode == 0, f"{words[0]} exited {process.returncode}: {messages}")
            return None
        self.tally[f"of {words[0]}"] += 1
        self.tally["inside a transaction"] += Path(f"{self.database}-journal").exists()
        return seen

    def read(self) -> Content:
        """Reads a copy, which leaves the recovery of the real file to plybench."""
        copy = self.folder / "copy.db"
        for suffix in ("", "-journal"):
            Path(f"{copy}{suffix}").unlink(missing_ok=True)
            if Path(f"{self.database}{suffix}").exists():
                shutil.copy(f"{self.database}{suffix}", f"{copy}{suffix}")
        with closing(sqlite3.connect(copy)) as db:
            self.check(db.execute("PRAGMA integrity_check").fetchall() == [("ok",)], "integrity_check failed")
            self.check(not db.execute("PRAGMA foreign_key_check").fetchall(), "a row dangles")
            # The first run was not killed, and every step takes as many samples as its steps did.
            most = "SELECT max(sample_count) FROM medians WHERE metric = 'cpu_s'"
            whole = f"SELECT measurement_id FROM medians WHERE metric = 'cpu_s' AND sample_count = ({most})"
            partial = db.execute(f"SELECT id FROM measurements WHERE id NOT IN ({whole})").fetchall()
            self.check(not partial, "a result is stored in part")
            tables = db.execute("SELECT name FROM sqlite_schema WHERE type = 'table'").fetchall()
            return {table: set(db.execute(f"SELECT * FROM {table}")) for (table,) in tables}


def holds_all(whole: Content, part: Content) -> bool:
    return all(rows <= whole[table] for table, rows in part.items())


def kill_runs(lab: Lab, kills: int) -> None:
    words = ["run", "--scenario", str(lab.folder / "scenario.json"), "--out", str(lab.folder / "reports")]
    seconds, tries, midway = lab.complete(words), 0, "with some steps stored and others not"
    while lab.tally["of run"] < kills:
        before, tries = lab.read(), tries + 1
        (lab.folder / "project/source").write_text(str(tries))
        seen = lab.kill(words, seconds, looks=True)
        if seen is None:
            seconds *= 0.9
            continue
        after = lab.read()
        lab.tally[midway] += 0 < len(after["measurements"] - before["measurements"]) < WORKLOADS
        lab.check(holds_all(after, before), "an older result is gone")
        lab.check(holds_all(after, seen), "a finished result is gone")
        lab.complete(words)
        resumed = lab.read()
        lab.check(holds_all(resumed, after), "resuming lost a result")
        lab.check(len(resumed["measurements"] - before["measurements"]) == WORKLOADS, "it did not resume")
        lab.check(not any((lab.folder / "tmp").iterdir()), "a stale workspace is left")
    lab.check(lab.tally[midway] > 0 or kills < KILLS_TO_HIT_MIDWAY, "steps are not stored as they end")


def make_input(lab: Lab) -> Path:
    """Copies of the real runs under new ids: enough of them that a merge spends its time on writing."""
    path = Path(shutil.copy(lab.database, lab.folder / "input.db"))
    with closing(sqlite3.connect(path)) as db, db:
        count = 1 + MERGED_MEASUREMENTS // db.execute("SELECT count(*) FROM measurements").fetchone()[0]
        for table, ids in (
            ("runs", 1),
            ("measurements", 1),
            ("results", 1),
            ("metrics", 1),
            ("run_measurements", 2),
        ):
            rows = db.execute(f"SELECT * FROM {table}").fetchall()
            copies = (
                [f"{value}-{copy}" if place < ids else value for place, value in enumerate(row)]
                for copy in range(count)
                for row in rows
            )
            db.executemany(f"INSERT INTO {table} VALUES ({', '.join('?' * len(rows[0]))})", copies)
    return path


def kill_merges(lab: Lab, kills: int) -> None:
    words, start = ["merge", str(make_input(lab))], lab.database.read_bytes()
    before = lab.read()
    seconds = lab.complete(words)
    merged = lab.read()
    lab.check(merged != before, "the merge had nothing to add")
    while lab.tally["of merge"] < kills:
        lab.database.write_bytes(start)
        if lab.kill(words, seconds) is None:
            seconds *= 0.9
            continue
        lab.check(lab.read() in (before, merged), "a merge is half done")
        lab.complete(words)
        lab.check(lab.read() == merged, "merging again did not finish the job")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=50, help="half for each command (%(default)s)")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--program", type=Path, default=PLYBENCH)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory(prefix="plybench-kills-") as folder:
        lab = Lab(Path(folder), options.program.resolve(), options.seed)
        kill_runs(lab, options.kills // 2)
        kill_merges(lab, options.kills - options.kills // 2)
    print(f"{lab.tally['of run'] + lab.tally['of merge']} kills, {len(lab.faults)} faults")
    for what, count in sorted(lab.tally.items(), reverse=True):
        print(f"{count:5} {what}")
    for fault, count in Counter(lab.faults).items():
        print(f"fault ({count}): {fault}")
    return 1 if lab.faults else 0


if __name__ == "__main__":
    sys.exit(main())
