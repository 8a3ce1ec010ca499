"""Counts the cases in what each test runner prints."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field

from devtools.tree import Finished

_SANITIZER_REPORT = re.compile(r"(ERROR|WARNING|SUMMARY): \w+Sanitizer|:\d+:\d+: runtime error: ")


@dataclass
class Tally:
    passed: int = 0
    failed: int = 0
    skips: list[str] = field(default_factory=list)  # a reason for each

    def __str__(self) -> str:
        skipped = f", {len(self.skips)} skipped" if self.skips else ""
        return f"{self.passed} passed, {self.failed} failed{skipped}"

    def add(self, other: "Tally") -> None:
        self.passed += other.passed
        self.failed += other.failed
        self.skips += other.skips


def _total(pattern: str, text: str) -> int:
    return sum(int(number) for number in re.findall(pattern, text, re.MULTILINE))


def _from_run(run: int, failed: int, skipped: int) -> Tally:
    return Tally(max(0, run - failed - skipped), failed, ["skipped by the port's own tests"] * skipped)


def read_cmocka(output: str) -> Tally:
    """A case that began and neither passed nor was skipped failed, or crashed."""
    tally = Tally()
    for case in re.split(r"\[ RUN      \] ", output)[1:]:
        name, _, rest = case.partition("\n")
        said, skipped, _ = rest.partition(f"[  SKIPPED ] {name}\n")
        if f"[       OK ] {name}\n" in rest:
            tally.passed += 1
        elif skipped:
            tally.skips.append(said.strip() or f"{name} gives no reason")
        else:
            tally.failed += 1
    return tally


def read_own(output: str) -> Tally:
    """The last line of scripts/devtools/run_unittest.py, and of the Lua and Dart runners."""
    lines = re.findall(r"^(\d+) passed, (\d+) failed", output, re.MULTILINE)
    passed, failed = map(int, lines[-1]) if lines else (0, 0)
    return Tally(passed, failed, re.findall(r"^SKIP (.*)", output, re.MULTILINE))


def _read_cargo(output: str) -> Tally:
    passed, failed, ignored = (
        _total(rf"^test result: .*?\b(\d+) {word};", output) for word in ("passed", "failed", "ignored")
    )
    return _from_run(passed + failed + ignored, failed, ignored)


def _read_node(output: str) -> Tally:
    run, failed, skipped = (
        _total(rf"^\S (?:{words}) (\d+)$", output) for words in ("tests", "fail|cancelled", "skipped|todo")
    )
    return _from_run(run, failed, skipped)


def _read_unittest(output: str) -> Tally:
    ending = output.rstrip().rpartition("\n")[2]
    failed, skipped = _total(r"(?:failures|errors)=(\d+)", ending), _total(r"skipped=(\d+)", ending)
    return _from_run(_total(r"^Ran (\d+) tests? in ", output), failed, skipped)


def _read_minitest(output: str) -> Tally:
    line = "".join(re.findall(r"^\d+ runs, \d+ assertions, .*", output, re.MULTILINE))
    failed = _total(r"(\d+) (?:failures|errors)", line)
    return _from_run(_total(r"(\d+) runs", line), failed, _total(r"(\d+) skips", line))


def _read_phpunit(output: str) -> Tally:
    line = "".join(re.findall(r"^Tests: \d+, Assertions: .*", output, re.MULTILINE))
    run = _total(r"^OK \((\d+) tests?", output) + _total(r"Tests: (\d+)", line)
    failed = _total(r"(?:Failures|Errors|Risky): (\d+)", line)
    return _from_run(run, failed, _total(r"(?:Skipped|Incomplete): (\d+)", line))


def read_port(output: str) -> Tally:
    """Whichever runner's summary the output holds."""
    readers = (_read_cargo, _read_node, _read_unittest, _read_minitest, _read_phpunit, read_cmocka, read_own)
    return next((tally for read in readers if (tally := read(output)) != Tally()), Tally())


def judge(finished: Finished, read: Callable[[str], Tally]) -> tuple[Tally, str | None]:
    """Count a runner's cases. One that went wrong with no case failing counts as a failure, with this cause."""
    tally, cause = read(finished.output), None
    if _SANITIZER_REPORT.search(finished.output):
        cause = "a sanitizer reported an error"
    elif finished.status < 0:
        cause = f"ended by signal {-finished.status}"
    elif finished.status != 0 and tally.failed == 0:
        cause = f"exit status {finished.status}"
    elif tally == Tally():
        cause = "ran no test"
    if cause:
        tally.failed = max(tally.failed, 1)
    return tally, cause
