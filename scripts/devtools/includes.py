"""The direction of includes in harness/src."""

import re
from pathlib import PurePosixPath

LAYERS = (
    *("base", "text", "git", "process", "stats", "result", "store", "config", "loc", "document"),
    *("measure", "check", "job", "report", "command", "chess", "cli"),
)


def _direction_fault(layer: str, header: str) -> str | None:
    folder = header.partition("/")[0]
    if ".." in PurePosixPath(header).parts:
        return "name a header from harness/src, with no .."
    if folder in LAYERS and LAYERS.index(folder) > LAYERS.index(layer):
        return f"{layer}/ may not include {folder}/; the order is {' '.join(LAYERS)}"
    return None


def include_faults(sources: dict[str, str]) -> list[str]:
    """Check files, given as their text by their path from harness/src."""
    includes = {
        name: [
            (number, found[1])
            for number, line in enumerate(text.splitlines(), 1)
            if (found := re.match(r'\s*#\s*include\s*["<]([^">]+)', line))
        ]
        for name, text in sources.items()
    }
    faults = []
    for name, headers in includes.items():
        layer = name.partition("/")[0]
        if layer not in LAYERS:
            faults.append(f"harness/src/{name}: {layer}/ has no place in scripts/devtools/includes.py")
            continue
        for number, header in headers:
            if fault := _direction_fault(layer, header):
                faults.append(f"harness/src/{name}:{number}: {header}: {fault}")
    return faults
