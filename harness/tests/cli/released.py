#!/usr/bin/env python3
"""What a script can rely on: commands, flags, exit statuses, JSON keys, and the keys of manifests and scenarios.

To record a release, run this with the release's checkout, built, as the argument, and keep its output in
harness/tests/data/released/. A recorded file is never changed.
"""

import json
import re
import shlex
import subprocess
import sys
from pathlib import Path

from small_project import PYTHON, SmallProjectTest, hold
from support import PLYBENCH, REFERENCE, ROOT

GAMES = '[WhiteElo "1500"]\n[BlackElo "1500"]\n[TimeControl "60+0"]\n\n1. e4 e5 2. Nf3 Nc6 1-0\n'
SCENARIO = {
    "steps": ["loc", "build", "analyze:*", "workload:*", "perft"],
    "min_pairs": 2,
    "max_pairs": 2,
    "check_analyzers": True,
    "least_effect": 0.2,
    "thresholds": [{"metric": "cpu_s", "mute": True}, {"metric": "wall_s", "mute": True}],
    "compare": {"max_pairs": 24},
    "validation": {"positions": 10, "perft_depth": 1, "search_depth": 1},
    "workloads": {"perft": [{"fen": "4k3/8/8/8/8/8/8/4K2R w K - 0 1", "depth": 1}]},
}
CALLS = (
    "ports --scenario small.json",
    "run --scenario small.json --label one",
    "run --scenario small.json --step workload:broken",
    "run --port no-such-port",
    "compare HEAD~1 HEAD --scenario small.json --step workload:fill --step loc",
    "compare HEAD HEAD --scenario small.json",
    "bisect HEAD~1 HEAD --scenario small.json --step workload:fill --metric max_rss_bytes",
    "validate --scenario small.json",
    "validate --scenario small.json --before",
    "loc --lines src",
    "loc --history",
    "match --games 2 --depth 1 --sprt 0,10",
    "quality --games games.pgn --judge none --depth 1",
    "quality --games games.pgn --export sample.jsonl",
    "report",
    "merge results/plybench.db --db other.db --night one --expect lost",
    "prune --keep 1 --dry-run",
    *(f"export {view}" for view in ("latest", "medians", "samples", "steps", "failures", "checks", "log")),
)
# 48a3a2a validated an engine though --step left it out. These words ask for that, so that its keys are still seen.
ASKED_FOR = {CALLS[4]: ["--step", "validate"]}
# It is there only where the processor's counters can be read.
OPTIONAL = "instructions"


def key_paths(value, path=""):
    if isinstance(value, list):
        for item in value:
            yield from key_paths(item, f"{path}[]")
    for key, item in value.items() if isinstance(value, dict) else ():
        if key != OPTIONAL:
            yield f"{path}.{key}"
            yield from key_paths(item, f"{path}.{key}")


def schema_paths(schema, whole, path=""):
    if "$ref" in schema:
        schema = whole["$defs"][schema["$ref"].rpartition("/")[2]]
    for key, child in schema.get("properties", {}).items():
        yield f"{path}.{key}"
        yield from schema_paths(child, whole, f"{path}.{key}")
    for keyword in ("items", "additionalProperties"):
        if isinstance(schema.get(keyword), dict):
            yield from schema_paths(schema[keyword], whole, f"{path}[]")


class InterfaceTest(SmallProjectTest):
    def call(self, program, *words):
        return subprocess.run(
            [program, *words], cwd=self.repo, env=self.env, capture_output=True, text=True, check=False
        )

    def make_project(self):
        port = {
            "name": "tool",
            "sources": ["**/*.py"],
            "build": "true",
            "analyzers": {"todo": "! grep -r TODO src"},
            "planted_error": {"file": "src/main.py", "append": "# TODO\n"},
            "workloads": {"broken": "echo it broke; exit 3", "fill": f"{PYTHON} src/main.py"},
            "engine": shlex.quote(str(REFERENCE)),
            "features": {"rich-eval": {"paths": ["src/eval/"]}},
        }
        files = {"src/main.py": hold(10), "src/eval/rich.py": "print(2)\n", "src/notes.unknown": "a\n"}
        self.commit({"port.json": port, "small.json": SCENARIO, "games.pgn": GAMES, **files})
        self.commit({"src/main.py": hold(60)})

    def observe(self, program=PLYBENCH, root=ROOT):
        """For each thing, its facts as words."""
        facts = {}
        for command in re.findall(r"^  ([a-z]+)  ", self.call(program, "--help").stdout, re.MULTILINE):
            text = self.call(program, command, "--help").stdout
            facts[f"{command} --help"] = re.findall(r"^ +(?:-\w, )?(--[a-z-]+)", text, re.MULTILINE)
        for name in ("port", "scenario"):
            schema = json.loads((root / "schemas" / f"{name}.schema.json").read_text())
            facts[f"{name}.schema.json"] = schema_paths(schema, schema)
        self.make_project()
        for line in CALLS:
            done = self.call(program, *line.split(), *ASKED_FOR.get(line, []), "--json")
            facts[line] = [f"exit={done.returncode}", *key_paths(json.loads(done.stdout or "{}"))]
        return {thing: " ".join(sorted(set(words))) for thing, words in facts.items()}


if __name__ == "__main__":
    release, recorder = Path(sys.argv[1]).resolve(), InterfaceTest()
    recorder.setUp()
    print(json.dumps(recorder.observe(release / "build/plybench", release), indent=2))
    recorder.doCleanups()
