"""What the tests of the report share: a database of made-up results, and the report on it."""

import shlex
import sys

from support import BUILD, REFERENCE, ROOT, PlybenchTest

sys.path.append(str(ROOT / "scripts" / "benchmarks"))

from synthetic_history import History, counted, paired, timed  # noqa: E402

__all__ = ["REGRESSION", "ReportTest", "counted", "paired", "timed"]

REGRESSION = {"port": "c", "step": "build", "metric": "cpu_s", "verdict": "regressed", "gates": True}


class ReportTest(PlybenchTest):
    def setUp(self):
        super().setUp()
        self.database, self.out = self.folder / "history.db", self.folder / "out"
        self.history = History(self.database, BUILD / "sanitized/tests/tools/write_history")

    def start(self, number, ports=(), **columns):
        self.history.run(self.history.commit(number), ports, **columns)

    def fault(self):
        """As plybench finds it, in an engine that leaves out White's short castling."""
        engine = f"{shlex.quote(str(REFERENCE))} | sed -u 's/ e1g1//'"
        found = self.plybench_json("validate", "--engine", engine, "--stage", "moves", status=1)
        return found["engines"][0]["faults"][0]

    def report(self):
        """Returns the Markdown, and keeps the page in self.html."""
        self.history.save()
        self.plybench("report", "--db", self.database, "--out", self.out)
        self.html = (self.out / "index.html").read_text(encoding="utf-8")
        return (self.out / "report.md").read_text(encoding="utf-8")

    def row(self, text, start):
        """The first table row that starts with these cells."""
        rows = [line for line in text.splitlines() if line.startswith(f"| {start}")]
        self.assertTrue(rows, f"no row starts with {start!r} in\n{text}")
        return rows[0]
