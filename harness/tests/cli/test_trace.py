"""`plybench trace`, and the units that `compare` and `run` show. test_units.c has the names and the noise."""

import json
import shlex

from small_project import PYTHON, SmallProjectTest
from support import PLYBENCH

# A compiler that takes the CPU seconds and megabytes that its source asks for, however loaded the machine is.
COMPILER = """\
import json, sys, time
source = next(word for word in sys.argv if word.endswith(".c"))
seconds, megabytes = map(float, open(source).read().split())
held = b"x" * int(megabytes * 1e6)
while time.process_time() < seconds:
    pass
"""
BUILD = f'for file in src/*.c; do {PYTHON} cc -c "$PWD/$file" -o "$(mktemp)" || exit; done'
PROJECT = {
    "cc": COMPILER,
    "port.json": {"name": "tool", "build": BUILD},
    "src/a.c": "0.05 0",
    "src/b.c": "0.05 0",
}
# It spends three quarters of its time on one file, and says so.
CHECKER = """\
import json, time
start = time.time()
while time.process_time() < 0.2:
    pass
quarter = (time.time() - start) * 1e6 / 4
events = [{"ph": "X", "name": "check", "ts": 0, "dur": 3 * quarter, "args": {"path": "src/a.c"}},
          {"ph": "X", "name": "emit", "ts": 3 * quarter, "dur": quarter}]
json.dump({"traceEvents": events}, open("events.json", "w"))
"""
# Each holds 60 MB until the other does too, and for a while longer.
HOLDER = """\
import os, sys, time
held = b"x" * 60_000_000
open(sys.argv[1], "w").close()
while not (os.path.exists("one.flag") and os.path.exists("two.flag")):
    time.sleep(0.01)
time.sleep(2.5)
"""


def names(units):
    return [unit["name"] for unit in units]


class TraceTest(SmallProjectTest):
    def trace(self, *arguments, **options):
        return json.loads(self.plybench("trace", "--json", *arguments, **options).stdout)


class Commands(TraceTest):
    def test_a_real_build_is_divided_by_file_and_adds_up(self):
        self.require("make")
        self.require("cc")
        slow = "".join(f"int f{i}(int x) {{ return x * {i} / (x + 1); }}\n" for i in range(600))
        makefile = "tool: main.o\n\t$(MAKE) -C lib main.o\n\t$(CC) main.o lib/main.o -o tool\n"
        self.write({"Makefile": makefile, "main.c": "int main(void) { return 0; }\n", "lib/main.c": slow})
        found = self.trace("--", "make", "-s")
        self.assertEqual(names(found["units"])[0], "lib/main.c")
        self.assertLessEqual({"main.c", "link tool", "make"}, set(names(found["units"])))
        processes = found["processes"]
        self.assertEqual((processes[0]["command"], processes[0]["parent"]), ("make -s", None))
        for process in processes[1:]:
            self.assertLess(process["parent"], process["id"])
            self.assertLessEqual(process["start_s"], process["end_s"])
            self.assertLessEqual(process["end_s"], found["wall_s"])
        for parts in (processes, found["units"], found["programs"]):
            self.assertAlmostEqual(sum(part["cpu_s"] for part in parts) / found["cpu_s"], 1, delta=0.02)

    def test_the_peak_is_of_all_that_were_alive(self):
        self.write({"hold.py": HOLDER})
        found = self.trace("--", f"/bin/true; {PYTHON} hold.py one.flag & {PYTHON} hold.py two.flag; wait")
        self.assertGreater(found["tree_bytes"], 120e6)
        alive = {found["processes"][number]["unit"] for number in found["alive_at_peak"]}
        self.assertEqual(alive, {"sh", "hold.py one.flag", "hold.py two.flag"})

    def test_a_daemon_that_is_left_behind_counts(self):
        work = "import time\nwhile time.process_time() < 0.2: pass\ntime.sleep(600)\n"
        self.write({"daemon.py": work})
        found = self.trace("--", f"{PYTHON} daemon.py &")
        self.assertEqual(names(found["units"])[0], "daemon.py")
        self.assertAlmostEqual(found["units"][0]["cpu_s"], 0.2, delta=0.05)

    def test_the_answer_fits_a_screen(self):
        shown = self.plybench(
            "trace", "--", "for i in $(seq 60); do basename $i; cksum /dev/null $0.x$i || true; done"
        )
        self.assertLessEqual(len(shown.stdout.splitlines()), 26)
        for words in ("more", "By program:", "Peak:", "Cores:"):
            self.assertIn(words, shown.stdout)
        self.assertNotIn("nan", shown.stdout)

    def test_a_failure_is_shown_with_its_trace(self):
        shown = self.plybench("trace", "--", "echo it broke; exit 3", status=1).stdout
        for words in ("by 1 process", "exit code 3", "it broke"):
            self.assertIn(words, shown)
        self.assertIn(
            "no-such-tool is not installed", self.plybench("trace", "no-such-tool", status=2).stderr
        )

    def test_where_watching_is_impossible_nothing_is_run(self):
        """A process has only one tracer."""
        inner = f"{shlex.quote(str(PLYBENCH))} trace -- touch ran 2>said; echo $? >status"
        self.plybench("trace", "--", inner)
        self.assertEqual((self.repo / "status").read_text(), "2\n")
        self.assertIn("ptrace: Operation not permitted", (self.repo / "said").read_text())
        self.assertFalse((self.repo / "ran").exists())

    def test_options_that_do_not_go_together(self):
        for arguments, words in (
            ((), "name what to trace"),
            (("--base", "HEAD", "--", "true"), "--base is for a step"),
            (("--step", "build", "--trace-file", "x"), "trace_file"),
        ):
            self.assertIn(words, self.plybench("trace", *arguments, status=2).stderr)

    def test_only_a_new_and_whole_trace_file_is_read(self):
        self.write({"check.py": CHECKER, "bad.json": "[{"})
        found = self.trace("--trace-file", "*.json", "--", f"{PYTHON} check.py")
        self.assertEqual(names(found["units"])[0], "src/a.c")
        self.assertIn("check.py: emit", names(found["units"]))
        done = self.plybench("trace", "--trace-file", "*.json", "--", "sleep 0.05; touch bad.json")
        self.assertNotIn("src/a.c", done.stdout)
        self.assertIn("the trace file bad.json is left out: it is not JSON", done.stderr)
        self.assertIn("wrote no trace events", done.stderr)


class Files(TraceTest):
    def test_the_events_of_each_track_nest(self):
        self.write({"check.py": CHECKER})
        command = f"(sleep 0.2 & sleep 0.1) & sleep 0.15 & {PYTHON} check.py; wait"
        found = self.trace("--out", "out", "--trace-file", "events.json", "--", command)
        events = json.loads((self.repo / "out/trace.json").read_text())["traceEvents"]
        slices = [event for event in events if event["ph"] == "X"]
        self.assertEqual(len(slices), len(found["processes"]) + 2)
        self.assertEqual({event["name"] for event in events if event["ph"] == "C"}, {"busy", "memory"})
        for first in slices:
            for second in slices:
                if first["tid"] == second["tid"] and first["ts"] < second["ts"] < first["ts"] + first["dur"]:
                    self.assertLessEqual(second["ts"] + second["dur"], first["ts"] + first["dur"])

    def test_secrets_are_masked_and_commands_stay_text(self):
        self.env["API_TOKEN"] = "hunter'2-of-env"
        self.write(
            {
                "tool.sh": '/bin/echo "$API_TOKEN" --password=hunter3x --token hunter4.x https://me:hunter5@example.org "$@"'
            }
        )
        words = ("sh", "tool.sh", "</script><img src=x>\x1b[2J", "Authorization: Bearer hunter6")
        printed = self.plybench("trace", "--json", "--out", "out", "--", *words)
        page, events = ((self.repo / "out" / name).read_text() for name in ("trace.html", "trace.json"))
        for text in (printed.stdout, printed.stderr, page, events):
            self.assertNotIn("hunter", text)
        self.assertIn("--password=********", events)
        self.assertNotIn("<img src=x", page)

    def test_secrets_are_masked_in_a_failure_s_output_and_however_they_are_given(self):
        self.env["API_TOKEN"] = "it's-hunter1"
        given = (
            "--password 'a hunter2' '--secret=a hunter3' -token hunter4 -u me:hunter5 -H 'X-Api-Key: hunter6'"
            " --user=me:hunter8 -ume:hunter9 '--header=X-Api-Key: hunter10' '-HX-Api-Key: hunter11'"
        )
        self.write({"tool.sh": f"/bin/echo {given} -lsecret kept.o; exit 3"})
        words = ("sh", "tool.sh", self.env["API_TOKEN"], "false && deploy --token hunter7")
        printed = self.plybench("trace", "--out", "out", "--", *words, status=1)
        page, events = ((self.repo / "out" / name).read_text() for name in ("trace.html", "trace.json"))
        for text in (printed.stdout, page, events):
            self.assertIn("-lsecret kept.o", text)
            self.assertNotIn("hunter", text + printed.stderr)

    def test_a_long_command_is_masked_before_it_is_cut(self):
        self.env["API_TOKEN"] = "hunter" * 60
        printed = self.plybench("trace", "--", "true", self.env["API_TOKEN"])
        self.assertIn("watching true ***", printed.stderr)
        self.assertNotIn("hunter", printed.stdout + printed.stderr)

    def test_another_tool_s_trace_json_is_kept(self):
        self.write({"out/trace.json": "[]"})
        refusal = self.plybench("trace", "--out", "out", "--", "touch", "ran", status=2).stderr
        self.assertIn("out/trace.json was not written by plybench", refusal)
        self.assertFalse((self.repo / "ran").exists())
        self.write({"out/trace.json": None})
        for _ in range(2):
            self.plybench("trace", "--out", "out", "--", "true")


class Steps(TraceTest):
    def setUp(self):
        super().setUp()
        self.base = self.commit(PROJECT)

    def test_a_revision_is_traced_in_a_workspace(self):
        self.commit({"src/b.c": "0.3 0"})
        self.write({"src/a.c": "0.5 0"})
        self.assertEqual(names(self.trace("--step", "build")["units"])[:2], ["src/a.c", "src/b.c"])
        self.assertEqual(names(self.trace("--step", "build", "--rev", "HEAD")["units"])[0], "src/b.c")

    def test_base_names_what_grew_came_and_went(self):
        self.write({"src/a.c": "0.45 0", "src/b.c": None, "src/c.c": "0.15 0"})
        found = self.trace("--step", "build", "--base", "HEAD", "--out", self.folder / "out")
        moves = [(unit["name"], unit["change"]) for unit in found["units"]]
        self.assertEqual(moves, [("src/a.c", "grew"), ("src/c.c", "came"), ("src/b.c", "went")])
        self.assertEqual((found["pairs"], found["together"]), (2, True))
        self.assertAlmostEqual(found["units"][0]["base_cpu_s"], 0.05, delta=0.02)
        self.assertAlmostEqual(found["units"][0]["share"], 0.8, delta=0.1)
        self.assertIn("src/c.c", (self.folder / "out/trace.html").read_text())

    def test_units_that_moved_only_in_memory_do_not_crowd_out_the_one_that_grew(self):
        sources = [f"src/m{number}.c" for number in range(11)]
        self.commit(dict.fromkeys(sources, "0.05 0"))
        self.write(dict.fromkeys(sources, "0.05 20") | {"src/m7.c": "0.05 40", "src/a.c": "0.4 0"})
        shown = self.plybench("trace", "--step", "build", "--base", "HEAD").stdout
        self.assertRegex(shown, r"(?s)src/a\.c .*src/m7\.c .*2 more moved by less")

    def test_base_names_nothing_in_unchanged_code(self):
        for step in ("build", "build:noop"):
            self.assertIn(
                "No unit stands out", self.plybench("trace", "--step", step, "--base", "HEAD").stdout
            )

    def test_sides_that_cannot_run_at_once_run_apart(self):
        lock = shlex.quote(str(self.folder / "lock"))
        self.commit(
            {
                "port.json": {
                    "name": "tool",
                    "build": f"mkdir {lock} || exit; {BUILD}; sleep 0.5; rmdir {lock}",
                }
            }
        )
        self.write({"src/a.c": "0.3 0"})
        found = self.trace("--step", "build", "--base", "HEAD")
        self.assertEqual((found["together"], names(found["units"])), (False, ["src/a.c"]))

    def test_a_side_that_fails_is_named(self):
        self.write({"src/a.c": "broken"})
        shown = self.plybench("trace", "--step", "build", "--base", "HEAD", status=1).stdout
        self.assertIn("build, on head: exit code 1", shown)
        self.assertIn("ValueError", shown)

    def test_one_step_that_both_sides_have_must_be_named(self):
        self.write(
            {
                "port.json": {
                    "name": "tool",
                    "build": BUILD,
                    "analyzers": {"a": {"run": "true"}, "b": {"run": "true"}},
                }
            }
        )
        for arguments, words in (
            (("--step", "analyze:*"), "--port tool --step analyze:a; --port tool --step analyze:b"),
            (("--step", "loc"), "nothing to trace"),
            (("--step", "biuld"), "build"),
            (("--step", "analyze:a", "--base", "HEAD"), "has no step analyze:a"),
        ):
            self.assertIn(words, self.plybench("trace", *arguments, status=2).stderr)

    def test_a_tool_s_trace_file_divides_it(self):
        tool = {"run": f"{PYTHON} check.py", "trace_file": "**/events.json"}
        self.write({"check.py": CHECKER, "port.json": {"name": "tool", "analyzers": {"check": tool}}})
        self.assertEqual(names(self.trace("--step", "analyze:check")["units"])[0], "src/a.c")


class WherePeopleLook(TraceTest):
    def compare(self, *arguments):
        muted = [{"metric": "wall_s", "mute": True}]
        scenario = self.scenario(min_pairs=3, max_pairs=3, compare={"max_pairs": 8}, thresholds=muted)
        return self.plybench_json("compare", "HEAD", "--step", "build", *scenario, *arguments, status=1)

    def test_compare_lists_the_units_behind_a_regression(self):
        self.commit(PROJECT)
        self.write({"src/b.c": "0.25 60"})
        (found,) = self.compare("--out", self.folder / "out")["units"]
        self.assertEqual((found["step"], found["pairs"], names(found["units"])), ("build", 1, ["src/b.c"]))
        self.assertTrue(found["units"][0]["memory_moved"])
        comment = (self.folder / "out/compare.md").read_text()
        self.assertRegex(comment, r"(?s)The units behind tool build.*src/b\.c")

    def test_compare_takes_pairs_for_a_unit_that_did_not_stand_out(self):
        self.commit({**PROJECT, "src/a.c": "0.2 0", "src/b.c": "0.2 0"})
        self.write({"src/b.c": "0.3 0"})
        (found,) = self.compare()["units"]
        self.assertEqual((found["pairs"], names(found["units"])), (2, ["src/b.c"]))

    def test_the_comment_keeps_a_unit_s_name_as_text_and_its_secret_masked(self):
        self.env["API_TOKEN"] = "hunter22"
        source = "src/<img src=x>|hunter22.c"
        self.commit({**PROJECT, source: "0.05 0"})
        self.write({source: "0.4 0"})
        (found,) = self.compare("--out", self.folder / "out")["units"]
        self.assertEqual(names(found["units"]), ["src/<img src=x>|********.c"])
        comment = (self.folder / "out/compare.md").read_text()
        self.assertIn("img src=x", comment)
        self.assertNotRegex(comment, r"(?<!\\)<img|hunter|(?<!\\)\|\\?\*")

    def test_explain_cuts_first_at_the_unit_that_grew(self):
        """Halving eight files would take three cuts."""
        sources = {f"src/{name}.c": "0 0" for name in "abcdefgh"}
        self.commit({**PROJECT, **sources})
        self.write(dict.fromkeys(sources, "0 0.0") | {"src/f.c": "0 60"})
        options = "--metric=max_rss_bytes", *self.scenario(compare={"max_pairs": 4})
        found = self.plybench_json("explain", "HEAD", "--step", "build", *options, status=1)
        self.assertEqual([culprit["path"] for culprit in found["culprits"]], ["src/f.c"])
        self.assertEqual((found["hunks"], found["measurements"]), (8, 4))

    def test_the_report_shows_where_a_feature_s_cost_goes(self):
        manifest = {"name": "tool", "build": BUILD, "features": {"extra": {"paths": ["src/extra.c"]}}}
        self.commit({**PROJECT, "src/extra.c": "0.2 0", "port.json": manifest})
        self.plybench("run", "--step", "build", *self.scenario(feature="extra", min_pairs=3, max_pairs=3))
        report = (self.repo / "reports/report.md").read_text()
        self.assertRegex(report, r"(?s)Where the cost of extra goes.*src/extra\.c \\?\(new")

    def test_the_report_charges_a_unit_no_more_than_its_own_time(self):
        """Each of the other files gains too little to be named."""
        dearer = 'if [ -e src/extra.c ]; then echo "0.14 0" | tee src/[ab].c >/dev/null; fi; '
        manifest = {
            "name": "tool",
            "build": dearer + BUILD,
            "features": {"extra": {"paths": ["src/extra.c"]}},
        }
        sources = {"src/a.c": "0.1 0", "src/b.c": "0.1 0", "src/extra.c": "0.15 0"}
        self.commit({**PROJECT, **sources, "port.json": manifest})
        self.plybench("run", "--step", "build", *self.scenario(feature="extra", min_pairs=3, max_pairs=3))
        report = (self.repo / "reports/report.md").read_text()
        self.assertRegex(report, r"src/extra\.c \\?\(new.*\+1[3-8]\d ms")
