"""Made-up results, for the report's benchmark and tests. plybench's own code stores them; nothing is measured."""

import hashlib
import json
import random
from collections.abc import Mapping, Sequence
from datetime import datetime
from functools import cache
from pathlib import Path

from timing import PLYBENCH, Command, run

START = int(datetime.fromisoformat("2020-01-01T02:00:00+00:00").timestamp())
DAY = 24 * 3600
WRITER = PLYBENCH.with_name("write_history")
RECORDS_IN_A_BATCH = 20_000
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


def counted(files: int, lines: int, tests: int = 0) -> Samples:
    return {"files": [files], "code_lines": [lines], "test_lines": [tests], "signature_lines": [0]}


def paired(port: str, step: str, metric: str, ratio: float, margin: float = 0.01) -> dict[str, object]:
    """An entry of a comparison's `changes`, judged against a threshold of 5%."""
    low, high = ratio / (1 + margin), ratio * (1 + margin)
    verdict = "unchanged" if low > 1 / 1.05 and high < 1.05 else "inconclusive"
    verdict = "regressed" if low > 1.05 else "improved" if high < 1 / 1.05 else verdict
    figures = {"base": 1.234567891, "head": 1.234567891 * ratio, "ratio": ratio, "low": low, "high": high}
    return {
        "port": port,
        "step": step,
        "metric": metric,
        "verdict": verdict,
        "pairs": 16,
        "gates": metric in ("cpu_s", "max_rss_bytes"),
        "least_effect": 0.05,
        **{key: round(figure, 9) for key, figure in figures.items()},
    }


def kind_of(step: str) -> str:
    if step.startswith("analyze:"):
        return "analysis_edit" if step.endswith(":edit") else "analysis"
    return "workload" if step.startswith("workload:") else KINDS.get(step, "engine")


def result_of(
    variant: str, result: Samples | Failure, units: Mapping[str, Mapping[str, str]]
) -> dict[str, object]:
    if isinstance(result, tuple):
        return {"variant": variant, "status": result[0], "cause": result[1], "output": result[2]}
    metrics = [
        {"metric": name, "samples": samples, **units.get(name, {})} for name, samples in result.items()
    ]
    return {"variant": variant, "status": "ok", "metrics": metrics}


class History:
    """Each call of run() starts a run, which the other methods add to. save() writes what is new."""

    def __init__(self, path: Path, writer: Path = WRITER) -> None:
        self.path, self.writer = path, writer
        self.records: list[str] = []
        self.commits: dict[str, dict[str, object]] = {}
        self.clock = START
        self.program, self.feature = "chess", "rich-eval"
        self.suites: set[str] = set()  # the steps that are benchmark suites
        self.units: dict[
            str, Mapping[str, str]
        ] = {}  # `unit` and `better` of each of a project's own metrics

    def add(self, record: str, **keys: object) -> None:
        self.clock += 1
        self.records.append(json.dumps({"record": record, "time": self.clock, **keys}) + "\n")

    def save(self) -> None:
        run(Command([self.writer, self.path], stdin="".join(self.records)))
        self.records.clear()

    def commit(self, number: int, subject: str = "", day: int | None = None) -> str:
        """The commit of that number in a straight line, made on the day of that number unless another is given."""
        time = START + DAY * (number if day is None else day)
        self.clock = max(self.clock, time)
        commit, parent = digest(f"commit {number}"), digest(f"commit {number - 1}")
        made = {"id": commit, "parent": parent, "time": time, "subject": subject or f"Change number {number}"}
        self.commits.setdefault(commit, made)
        return commit

    def run(
        self,
        commit: str | None,
        ports: Sequence[str] = (),
        kind: str = "run",
        label: str | None = None,
        machine: str = "bench",
        finished: bool = True,
    ) -> None:
        if len(self.records) >= RECORDS_IN_A_BATCH:
            self.save()
        made = self.commits[commit] if commit else None
        self.add("run", commit=made, ports=ports, kind=kind, label=label, machine=machine, finished=finished)

    def measure(
        self, port: str, step: str, toolchain: str = "tool 1.0", **variants: Samples | Failure
    ) -> str:
        """Returns its key."""
        key = digest(f"measurement {self.clock}")
        self.add(
            "measurement",
            key=key,
            program=self.program,
            feature=self.feature if "before" in variants or step == "search:rich" else "",
            port=port,
            step=step,
            kind=kind_of(step),
            definition={"run": f"make {step}"}
            | ({"results": {"format": "go"}} if step in self.suites else {}),
            toolchain=toolchain,
            results=[result_of(variant, result, self.units) for variant, result in variants.items()],
        )
        return key

    def reuse(self, key: str) -> None:
        self.add("reuse", key=key)

    def validate(self, port: str, variant: str = "after", fault: Mapping[str, object] | None = None) -> None:
        failed = fault["stage"] if fault else None
        document = {
            "name": port,
            "status": "fail" if fault else "pass",
            "seed": 1,
            "summary": f"{failed} failed" if fault else "every stage passed",
            "stages": [
                {"name": name, "status": "fail" if name == failed else "pass", "checked": 200}
                for name in STAGES
            ],
            "faults": [fault] if fault else [],
        }
        self.add("validation", variant=variant, document=document)

    def compare(self, base: str, head: str, port: str, label: str, changes: Sequence[object]) -> None:
        """A night's comparison of one port with the baseline, as a run of its own."""
        self.run(head, [port], kind="compare", label=label)
        ends = {"base": {"id": base}, "head": {"id": head}}
        self.outcome("comparison", {"summary": f"{port} was compared.", "changes": changes, **ends})

    def outcome(self, kind: str, document: object, name: str = "") -> None:
        self.add("outcome", kind=kind, name=name, document=document)
