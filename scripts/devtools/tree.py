"""The source tree, its pinned tools, and running a command in it."""

import os
import subprocess
import tempfile
import threading
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Literal

ROOT = Path(__file__).resolve().parents[2]
BUILD = ROOT / os.environ.get("BUILD", "build")
TOOLCHAINS = Path(os.environ.get("PLYBENCH_TOOLCHAINS", ROOT / ".toolchains")).absolute()
TOOL_ENVIRONMENT = {
    **{name: value for name, value in os.environ.items() if name not in ("MAKEFLAGS", "MFLAGS", "MAKELEVEL")},
    "PATH": os.pathsep.join([str(TOOLCHAINS / "bin"), os.environ["PATH"], "/usr/games"]),
    "PLYBENCH_TOOLCHAINS": str(TOOLCHAINS),
    "PYTHONDONTWRITEBYTECODE": "1",
    "NO_COLOR": "1",
}
HANG_SECONDS = 900
NOT_FOUND = 127
_GENERATED = {".git", ".toolchains", "build", "dist", "target", "results", "reports", "__pycache__"}


@dataclass(frozen=True)
class Finished:
    status: int
    output: str
    errors: str = ""  # if they were kept apart
    cpu_seconds: float = 0
    wall_seconds: float = 0


def _text_of(file: IO[bytes]) -> str:
    file.seek(0)
    return file.read().decode(errors="replace")


def execute(
    command: str | Sequence[str | Path],
    folder: Path | None = ROOT,
    variables: Mapping[str, str] | None = None,
    stdin: str = "",
    errors: Literal["merged", "apart", "shown"] = "merged",
    hang_seconds: int = HANG_SECONDS,
) -> Finished:
    """Run a command (a string goes to the shell) with the pinned tools first on PATH.

    Its CPU time is from wait4, which tells it from that of other commands that run meanwhile.
    """
    # Files, not pipes: a process left behind would hold a pipe open.
    with (
        tempfile.TemporaryFile() as source,
        tempfile.TemporaryFile() as log,
        tempfile.TemporaryFile() as apart,
    ):
        source.write(stdin.encode())
        source.seek(0)
        start = time.perf_counter()
        try:
            process = subprocess.Popen(
                ["sh", "-c", command] if isinstance(command, str) else command,
                cwd=folder,
                env={**TOOL_ENVIRONMENT, **(variables or {})},
                stdin=source,
                stdout=log,
                stderr={"merged": log, "apart": apart, "shown": None}[errors],
            )
        except FileNotFoundError as error:
            return Finished(NOT_FOUND, f"{error.filename}: not found\n")
        watchdog = threading.Timer(hang_seconds, process.kill)
        watchdog.daemon = True
        watchdog.start()
        _, status, usage = os.wait4(process.pid, 0)
        wall = time.perf_counter() - start
        watchdog.cancel()
        process.returncode = os.waitstatus_to_exitcode(status)
        output = _text_of(log) + (f"\nstopped after {hang_seconds} s\n" if wall >= hang_seconds else "")
        return Finished(process.returncode, output, _text_of(apart), usage.ru_utime + usage.ru_stime, wall)


def source_files(folder: Path = ROOT) -> list[str]:
    """List the files that git does not ignore, committed or not; in an archive, all but generated folders."""
    listed = execute(["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"], folder)
    if listed.status == 0 and listed.output:
        return sorted({name for name in listed.output.split("\0") if (folder / name).is_file()})
    names: list[str] = []
    for parent, folders, files in os.walk(folder):
        folders[:] = [name for name in folders if name not in _GENERATED]
        names += [str(Path(parent, name).relative_to(folder)) for name in files]
    return sorted(names)
