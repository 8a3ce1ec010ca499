"""Made-up results in plybench's database format, for the report's benchmark and tests. Nothing here is measured."""

import hashlib
import json
import random
import sqlite3
from collections.abc import Mapping, Sequence
from datetime import datetime, timedelta
from functools import cache
from pathlib import Path

from timing import ROOT

START = datetime.fromisoformat("2020-01-01T02:00:00")
SCENARIO = {
    key: value
    for folder in ("harness/src/chess/data/scenarios", "scenarios")
    for key, value in json.loads((ROOT / folder / "quick.json").read_text(encoding="utf-8")).items()
}
KINDS = {
    "loc": "lines",
    "build": "build",
    "build:noop": "build_noop",
    "build:edit": "build_edit",
    "calibration": "calibration",
}
STAGES = ("fen", "moves", "perft", "eval", "search", "rich-eval", "properties")

Samples = Mapping[str, Sequence[float]]
Failure = tuple[str, str, str]  # status, cause, output


def digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:40]


@cache
def timed(seconds: float, megabytes: float = 50, pairs: int = 8, noise: float = 0.01) -> Samples:
    """Samples around the given figures; the same arguments give the same samples."""
    chance = random.Random(f"{seconds} {megabytes}")
    cpu = [round(seconds * chance.lognormvariate(0, noise), 6) for _ in range(pairs)]
    memory = [round(megabytes * 1e6 * chance.lognormvariate(0, noise / 10)) for _ in range(pairs)]
    return {
        "cpu_s": cpu,
        "wall_s": [round(value * 1.04, 9) for value in cpu],
        "max_rss_bytes": memory,
        "tree_bytes": memory[:1],
    }


@cache
def encode(samples: tuple[float, ...]) -> str:
    return json.dumps(samples, separators=(",", ":"))


def counted(files: int, lines: int, tests: int = 0) -> Samples:
    return {"files": [files], "code_lines": [lines], "test_lines": [tests], "signature_lines": [0]}


def kind_of(step: str) -> str:
    if step.startswith("analyze:"):
        return "analysis_edit" if step.endswith(":edit") else "analysis"
    return "workload" if step.startswith("workload:") else KINDS.get(step, "engine")


class History:
    """Each call of run() starts a run, which the other methods add to."""

    def __init__(self, path: Path) -> None:
        self.db = sqlite3.connect(path)
        for script in sorted(
            (ROOT / "harness/data/migrations").glob("*.sql"), key=lambda file: int(file.stem)
        ):
            self.db.executescript(script.read_text(encoding="utf-8"))
        self.insert("scenarios", id="scenario", document=json.dumps(SCENARIO))
        self.serial = 0
        self.clock = START
        self.run_id = self.machine = self.tree = ""

    def insert(self, table: str, **row: object) -> None:
        marks = ", ".join("?" * len(row))
        self.db.execute(
            f"INSERT OR IGNORE INTO {table} ({', '.join(row)}) VALUES ({marks})", list(row.values())
        )

    def close(self) -> None:
        self.db.commit()
        self.db.close()

    def new_id(self) -> str:
        self.serial += 1
        return f"{self.serial:025x}"

    def now(self) -> str:
        self.clock += timedelta(seconds=1)
        return self.clock.isoformat(timespec="milliseconds") + "Z"

    def commit(self, number: int, subject: str = "", day: int | None = None) -> str:
        """The commit of that number in a straight line, made on the day of that number unless another is given."""
        date = START + timedelta(days=number if day is None else day)
        self.clock = max(self.clock, date)
        commit = digest(f"commit {number}")
        self.insert(
            "commits",
            id=commit,
            parent=digest(f"commit {number - 1}"),
            committed_at=date.isoformat() + "Z",
            subject=subject or f"Change number {number}",
        )
        return commit

    def run(self, commit: str | None, ports: Sequence[str] = (), **columns: object) -> None:
        self.run_id, self.machine, self.tree = (
            self.new_id(),
            str(columns.get("machine", "bench")),
            commit or "",
        )
        row: dict[str, object] = {
            "id": self.run_id,
            "kind": "run",
            "started_at": self.now(),
            "finished_at": self.now(),
            "machine": self.machine,
            "cpu": "Made-up CPU",
            "cores": 2,
            "os": "Linux",
            "commit_id": commit,
            "scenario": "quick",
            "scenario_id": "scenario",
            "ports": json.dumps(ports),
            "plybench": "0",
        }
        self.insert("runs", **(row | columns))

    def measure(
        self, port: str, step: str, toolchain: str = "tool 1.0", **variants: Samples | Failure
    ) -> str:
        measurement, setup = self.new_id(), digest(f"{step} {toolchain}")
        definition = json.dumps({"run": f"make {step}"})
        self.insert("setups", id=setup, definition=definition, toolchain=toolchain, method="made up")
        self.insert(
            "measurements",
            id=measurement,
            key=digest(measurement),
            measured_at=self.now(),
            machine=self.machine,
            port=port,
            step=step,
            setup_id=setup,
            tail=0 if step == "loc" else 0.0001,
            program="chess",
            feature="rich-eval" if "before" in variants or step == "search:rich" else "",
            step_kind=kind_of(step),
        )
        for variant, result in variants.items():
            key = {"measurement_id": measurement, "variant": variant}
            if isinstance(result, tuple):
                self.insert(
                    "results", **key, tree=self.tree, status=result[0], cause=result[1], output=result[2]
                )
                continue
            self.insert("results", **key, tree=self.tree, status="ok")
            for metric, samples in result.items():
                self.insert("metrics", **key, metric=metric, samples=encode(tuple(samples)))
        self.insert("run_measurements", run_id=self.run_id, measurement_id=measurement, cached=0)
        return measurement

    def reuse(self, measurement: str) -> None:
        self.insert("run_measurements", run_id=self.run_id, measurement_id=measurement, cached=1)

    def validate(self, port: str, variant: str = "after", fault: Mapping[str, object] | None = None) -> None:
        validation, status = self.new_id(), "fail" if fault else "pass"
        failed = fault["stage"] if fault else None
        document = {
            "name": port,
            "status": status,
            "seed": 1,
            "summary": f"{failed} failed" if fault else "every stage passed",
            "stages": [
                {"name": name, "status": "fail" if name == failed else "pass", "checked": 200}
                for name in STAGES
            ],
            "faults": [fault] if fault else [],
        }
        row = {"port": port, "variant": variant, "status": status, "document": json.dumps(document)}
        self.insert("validations", id=validation, validated_at=self.now(), **row)
        self.insert("run_validations", run_id=self.run_id, validation_id=validation, cached=0)

    def outcome(self, kind: str, document: object) -> None:
        self.insert("outcomes", run_id=self.run_id, kind=kind, name="", document=json.dumps(document))
