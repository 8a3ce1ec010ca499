#!/usr/bin/env python3
"""Runs the main job on every port. A missing tool fails, unless its registry was not reached."""

import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[1]
PLYBENCH = ROOT / os.environ.get("BUILD", "build") / "plybench"
TOOLCHAINS = Path(os.environ.get("PLYBENCH_TOOLCHAINS", ROOT / ".toolchains"))
# The analyzers that come from one registry alone, and the source under which scripts/setup asks it.
SOURCES = {"analyze:phpstan": "composer", "analyze:steep": "gem"}


def is_excused(result: dict[str, Any]) -> bool:
    source = SOURCES.get(result["step"]) if result["status"] == "unavailable" else None
    return source is not None and (TOOLCHAINS / f"{source}.unreached").exists()


def faults(found: dict[str, Any]) -> Iterator[str]:
    for result in found["results"]:
        name = "{port} {variant} {step}".format_map(result)
        if is_excused(result):
            print(f"skipped {name}: scripts/setup could not reach its registry")
        elif result["status"] != "ok":
            yield f"{name}: {result['status']}: {result['cause']}\n{result['output'] or ''}"
    measured = {(result["port"], result["variant"], result["step"]) for result in found["results"]}
    validated = {(entry["name"], entry["variant"]): entry for entry in found["validations"]}
    for file in sorted(ROOT.glob("langs/*/port.json")):
        manifest = json.loads(file.read_text(encoding="utf-8"))
        port, analyzers = manifest["name"], [f"analyze:{tool}" for tool in manifest["analyzers"]]
        for variant in ("before", "after"):
            steps = ["loc", "build", "perft", "search", *analyzers]
            yield from (
                f"{port} {variant} {s}: no result" for s in steps if (port, variant, s) not in measured
            )
            if validated.get((port, variant), {}).get("status") != "pass":
                yield f"{port} {variant}: not validated: {validated.get((port, variant))}"


def main() -> int:
    with tempfile.TemporaryDirectory(prefix="plybench-ci-") as folder:
        command = [str(PLYBENCH), "run", "--scenario=ci", f"--db={folder}/ci.db", f"--out={folder}", "--json"]
        done = subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, check=False)
        if done.returncode not in (0, 1):
            return 1
        found = json.loads(done.stdout)
        problems = list(faults(found))
        problems += [
            f"{n} was not written" for n in ("index.html", "report.md") if not Path(folder, n).exists()
        ]
    counts = (
        f"{len(found['results'])} results, {len(found['validations'])} validations, {len(problems)} faults"
    )
    print(*problems, counts, sep="\n")
    return 1 if problems or done.returncode else 0


if __name__ == "__main__":
    sys.exit(main())
