"""Every port under programs/ answers as its reference does. `plybench validate --program` goes deeper."""

import json
import re
import sys
import unittest
from contextlib import ExitStack

from support import ROOT, SHARED

sys.path.append(str(ROOT / "scripts"))
from devtools.ports import command_of, port_copy, port_names  # noqa: E402
from devtools.tree import execute  # noqa: E402

SEEDS = 8


class Ports:
    @classmethod
    def setUpClass(cls):
        cls.folder = ROOT / "programs" / cls.name
        cls.program = json.loads((cls.folder / "program.json").read_text(encoding="utf-8"))
        stack = ExitStack()
        cls.addClassCleanup(stack.close)
        cls.copies = {
            port: stack.enter_context(port_copy(port)) for port in port_names(f"programs/{cls.name}")
        }
        cls.missing = {port: copy.missing_toolchain() for port, copy in cls.copies.items()}
        for port, copy in cls.copies.items():
            if not cls.missing[port]:
                built = copy.run(command_of(copy.manifest["build"]))
                assert built.status == 0, built.output

    def replies(self, port, script):
        if self.missing[port]:
            self.skipTest(self.missing[port])
        copy = self.copies[port]
        done = execute(command_of(copy.manifest["run"]), copy.folder, copy.variables, script)
        self.assertEqual(done.status, 0, done.output[-2000:])
        return done.output.splitlines()

    def test_each_port_agrees_with_the_reference(self):
        cases = [path for glob in self.program["cases"] for path in sorted(self.folder.glob(glob))]
        scripts = [path.read_text(encoding="utf-8") for path in cases]
        for seed in range(SEEDS):
            generated = execute(self.program["generate"].replace("{seed}", str(seed)), self.folder)
            self.assertEqual(generated.status, 0, generated.output)
            scripts.append(generated.output)
        script = re.sub(r"(?m)^quit$", "", "".join(scripts)) + "status\0\n\vstatus\nstatus\rstatus\nstatus"
        expected = self.replies(self.program["reference"], script)
        self.assertGreater(len(expected), 500)
        for port in self.copies.keys() - {self.program["reference"]}:
            with self.subTest(port):
                self.assertEqual(self.replies(port, script), expected)


class Minesweeper(Ports, unittest.TestCase):
    name = "minesweeper"


class Chessistics(Ports, unittest.TestCase):
    name = "chessistics"

    def test_the_sample_campaign_of_the_plan_loads_as_it_is(self):
        plan = SHARED / "programs" / "chessistics-plan.txt"
        if not plan.exists():
            self.skipTest("../shared/programs/chessistics-plan.txt is not there")
        sample = re.search(r"(?ms)^\{$.*?^\}$", plan.read_text(encoding="utf-8"))[0]
        script = "campaign sample.json\nplace pawn 1 1 0 2 0\nresume\nwait 6\nadvance\n"
        for port, copy in self.copies.items():
            with self.subTest(port):
                (copy.folder / "sample.json").write_text(sample, encoding="utf-8")
                replies = self.replies(port, script)
                self.assertEqual(replies[0], f"loaded {json.loads(sample)['name']}")
                self.assertEqual(replies[-1], "running turn=6 mission=2/2 completed=1")
