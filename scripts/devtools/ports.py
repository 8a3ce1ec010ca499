"""Temporary copies of the ports, so that building and checking them leaves the checkout clean."""

import json
import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from devtools.tree import ROOT, TOOLCHAINS, Finished, execute, source_files

PLYBENCH = ROOT / os.environ.get("BUILD", "build") / "plybench"


def _read_json(path: Path) -> dict[str, Any]:
    document: dict[str, Any] = json.loads(path.read_text(encoding="utf-8"))
    return document


@cache
def port_folders() -> dict[str, Path]:
    """Each port's folder, from the top of the tree, by its name. A folder is named after its language."""
    manifests = sorted([*ROOT.glob("langs/*/port.json"), *ROOT.glob("programs/*/*/port.json")])
    return {_read_json(path)["name"]: path.parent.relative_to(ROOT) for path in manifests}


def port_names(under: str = ".") -> list[str]:
    return [port for port, folder in port_folders().items() if folder.is_relative_to(under)]


def read_manifest(port: str) -> dict[str, Any]:
    return _read_json(ROOT / port_folders()[port] / "port.json")


def variants(port: str) -> list[str]:
    return ["after", "before"] if read_manifest(port).get("features") else ["after"]


def command_of(step: str | dict[str, str]) -> str:
    return step if isinstance(step, str) else step["run"]


@dataclass(frozen=True)
class PortCopy:
    folder: Path
    manifest: dict[str, Any]
    variables: dict[str, str]

    def run(self, command: str) -> Finished:
        return execute(command, self.folder, self.variables)

    def missing_toolchain(self) -> str | None:
        """Say why the port cannot run here, if its version command fails."""
        if self.run(self.manifest.get("version", "true")).status == 0:
            return None
        hint = self.manifest.get("install", "see its README")
        return f"the {self.manifest['name']} toolchain is not installed ({hint})"


def _copy_whole(source: Path, folder: Path) -> None:
    for name in source_files(source):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(source / name, folder / name)


def _check_out(port: str, variant: str, folder: Path) -> None:
    words = [str(PLYBENCH), "ports", "--port", port, "--check-out", str(folder)]
    finished = execute([*words, "--before"] if variant == "before" else words)
    if finished.status != 0:
        raise RuntimeError(finished.output)


@contextmanager
def port_copy(port: str, variant: str | None = None) -> Iterator[PortCopy]:
    """Copy one variant of a port as it is on disk; with no variant, the whole folder, overlay included."""
    manifest = read_manifest(port)
    with tempfile.TemporaryDirectory(prefix=f"plybench-{port}-") as scratch:
        folder, caches = scratch / port_folders()[port], Path(scratch, "cache")
        caches.mkdir()
        # Settings files name the pinned tools by a relative path.
        Path(scratch, ".toolchains").symlink_to(TOOLCHAINS)
        if variant:
            _check_out(port, variant, folder)
        else:
            _copy_whole(ROOT / port_folders()[port], folder)
        for needed in manifest.get("needs", []):
            _copy_whole(ROOT / needed, Path(scratch, needed))
        variables = {"TMPDIR": str(caches), "XDG_CACHE_HOME": str(caches), **manifest.get("env", {})}
        yield PortCopy(folder, manifest, variables)
