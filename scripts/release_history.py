"""The history as assets of a GitHub release.

`gh release upload --clobber` deletes before it uploads, so nothing here is ever overwritten: each night adds a
numbered copy, and old copies go only after the new one has been read back.
"""

import filecmp
import gzip
import json
import os
import re
import shutil
import sys
import tempfile
import zlib
from pathlib import Path

from devtools.tree import BUILD, NOT_FOUND, execute

BUILT = BUILD / "plybench"
PLYBENCH = os.environ.get("PLYBENCH") or (str(BUILT) if BUILT.exists() else "plybench")
COPIES_KEPT = 7
COPY_NAME = re.compile(r"history-(\d+)\.db\.gz")
NOTES = "The results of the nightly runs. The asset with the highest number is the current database."


class NightError(Exception):
    """The job could not be done. The message gives the cause and the way out."""


def say(text: str) -> None:
    print(f"nightly: {text}", file=sys.stderr, flush=True)


def missing_program(program: str) -> NightError:
    if program == PLYBENCH:
        return NightError(f"there is no {PLYBENCH}; run make, or name the program in PLYBENCH")
    return NightError("the GitHub CLI, gh, is not installed")


def run(program: str, *words: str | Path) -> str:
    done = execute([program, *words], folder=None, errors="apart")
    if done.status == NOT_FOUND:
        raise missing_program(program)
    if done.status != 0:
        raise NightError(f"{Path(program).name} {words[0]} {words[1]} failed: {done.errors.strip()}")
    return done.output


def gh(*words: str | Path) -> str:
    return run("gh", "release", *words)


def merge(source: Path, target: Path) -> None:
    run(PLYBENCH, "merge", source.absolute(), f"--db={target}", "--quiet")


def copy_name(number: int) -> str:
    return f"history-{number:06}.db.gz"


def list_copies(tag: str) -> dict[int, bool] | None:
    """Says for each number whether its upload ended. None if there is no such release."""
    try:
        assets = json.loads(gh("view", tag, "--json", "assets"))["assets"]
    except NightError as error:
        if "release not found" in str(error):
            return None
        raise
    named = ((COPY_NAME.fullmatch(asset["name"]), asset["state"]) for asset in assets)
    return {int(match[1]): state == "uploaded" for match, state in named if match}


def whole_copies(copies: dict[int, bool] | None) -> list[int]:
    return sorted(number for number, is_whole in (copies or {}).items() if is_whole)


def download(tag: str, number: int, folder: Path) -> Path:
    gh("download", tag, "--pattern", copy_name(number), "--dir", folder)
    return folder / copy_name(number)


def origin_file(history: Path) -> Path:
    """Holds the number of the copy that the history grew from; 0 on a first night."""
    return history.with_name(f"{history.name}.origin")


def merge_copy(history: Path, packed: Path) -> None:
    unpacked = packed.with_suffix("")
    try:
        with gzip.open(packed) as source, unpacked.open("wb") as target:
            shutil.copyfileobj(source, target)
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise NightError(f"{packed.name} is damaged ({error}); delete it to go back one night") from None
    merge(unpacked, history)


def make_folder(history: Path) -> None:
    """As in plybench, the default folder ignores itself."""
    results = Path("results")
    if results in history.parents and not results.exists():
        results.mkdir()
        (results / ".gitignore").write_text("*\n", encoding="utf-8")
    history.parent.mkdir(parents=True, exist_ok=True)


def restore(history: Path, tag: str, is_first_night: bool) -> None:
    make_folder(history)
    newest = max(whole_copies(list_copies(tag)), default=0)
    if newest:
        with tempfile.TemporaryDirectory(prefix="plybench-restore-") as folder:
            merge_copy(history, download(tag, newest, Path(folder)))
    elif not is_first_night:
        raise NightError(
            f"found no history in a release {tag}; if there has never been one, start the workflow by hand"
            " with first_night (here: --first-night)"
        )
    origin_file(history).write_text(f"{newest}\n", encoding="utf-8")
    say(f"restored {copy_name(newest)}" if newest else "this is the first night")


def upload(history: Path, tag: str, number: int, folder: Path) -> None:
    # Unlike a plain copy of the file, this one is checked, and whole even while another process writes.
    checked, packed = folder / "history.db", folder / copy_name(number)
    merge(history, checked)
    with checked.open("rb") as source, gzip.open(packed, "wb", compresslevel=6) as target:
        shutil.copyfileobj(source, target)
    try:
        gh("upload", tag, packed)
    except NightError as error:
        if "immutable" not in str(error):
            raise
        raise NightError(
            f"the release {tag} is immutable, so GitHub refuses new assets (HTTP 422); turn release immutability"
            " off in the repository's settings, and give restore and save a new tag with --release"
        ) from None
    if not filecmp.cmp(packed, download(tag, number, folder / "back"), shallow=False):
        gh("delete-asset", tag, packed.name, "--yes")
        raise NightError(f"{packed.name} came back changed, and was withdrawn; save again")


def save(history: Path, tag: str) -> None:
    copies, origin = list_copies(tag), origin_file(history)
    older = whole_copies(copies)
    if not origin.exists() or origin.read_text(encoding="utf-8").strip() != str(max(older, default=0)):
        raise NightError(
            f"{history} may lack what the release {tag} holds; run scripts/nightly restore first"
        )
    if copies is None:
        gh("create", tag, "--prerelease", "--title", "plybench history", "--notes", NOTES)
    number = max(copies or [0]) + 1
    with tempfile.TemporaryDirectory(prefix="plybench-save-") as folder:
        upload(history, tag, number, Path(folder))
    origin.write_text(f"{number}\n", encoding="utf-8")
    say(f"saved {copy_name(number)}")
    for stale in sorted(set(copies or ()) - set(older[1 - COPIES_KEPT :])):
        gh("delete-asset", tag, copy_name(stale), "--yes")
