"""What `compare` and the night make of an open question, a rename, a loss and a limit. No verdict here is on time."""

import json
from xml.etree import ElementTree

from small_project import PYTHON, SmallProjectTest
from stored import column

CLOCKS_MUTED = [{"metric": name, "mute": True} for name in ("cpu_s", "wall_s", "max_rss_bytes", "tree_bytes")]
SUITE = {"run": "cat out", "results": {"format": "go"}}


def counted(command="cat m", **keys):
    return {"run": command, "metrics": {"m": {"pattern": "m=([0-9]+)", "better": "lower"}}, **keys}


def port(name="p", **workloads):
    return {"name": name, "workloads": workloads}


def benchmarks(*names):
    return "".join(f"Benchmark{name}-2 \t 1\t 70 ns/op\n" for name in names)


class QuestionTest(SmallProjectTest):
    def rules(self, *rules, **keys):
        keys = {"min_pairs": 1, "max_pairs": 1, "compare": {"max_pairs": 8}, **keys}
        return self.scenario(thresholds=[*CLOCKS_MUTED, *rules], **keys)

    def compare(self, *options, status):
        options += () if "--scenario" in options else self.rules()
        return self.plybench_json("compare", "HEAD~1", "HEAD", *options, status=status)

    def regressions(self, *options):
        changes = self.compare(*options, status=1)["changes"]
        return {
            (change["port"], change["step"], change["metric"]): change
            for change in changes
            if change["gates"] and change["verdict"] == "regressed"
        }

    def night(self, *options, status):
        """Against the commit before. Returns the messages of the cases that failed."""
        self.plybench("night", "accept", "HEAD~1")
        self.plybench("night", *options, status=status)
        cases = ElementTree.parse(self.repo / "reports/junit.xml").iterfind(".//testcase[failure]")
        return {case.get("name"): case[0].get("message") for case in cases}


class OpenQuestionTest(QuestionTest):
    def setUp(self):
        """Head's figure is by turns twice and twenty times base's, which takes some pairs to show."""
        super().setUp()
        script = "echo >>{0}; echo m=$((100 + $(wc -l <{0}) % 2 * {1}))\n"
        self.commit(
            {
                "port.json": port(w=counted("sh w.sh", exclusive=True)),
                "w.sh": script.format(self.folder / "base", 1),
            }
        )
        self.commit({"w.sh": script.format(self.folder / "head", 1800).replace("100", "200")})

    def test_far_worse_and_open_is_no_pass_and_a_budget_settles_it(self):
        scenario = self.rules(compare={"max_pairs": 64})
        found = self.compare("--budget=0", *scenario, status=2)
        self.assertEqual((found["status"], found["could_not_tell"]), ("inconclusive", ["p workload:w m"]))
        self.assertIn("could not tell whether p workload:w (m reads +", found["summary"])
        self.assertIn(f"--budget {found['needed_budget_s']} should settle", found["summary"])
        self.compare("--budget=0", "--fail-on=inconclusive", *scenario, status=1)
        self.assertEqual(self.compare(*scenario, status=1)["could_not_tell"], [])

    def test_open_within_twice_the_threshold_or_muted_passes(self):
        for rule in ({"least_effect": 20}, {"mute": True}):
            self.compare("--budget=0", *self.rules({"metric": "m", **rule}), status=0)

    def test_it_is_not_nothing_to_explain_beside_a_step_that_broke(self):
        self.commit({"port.json": port(w=counted("sh w.sh", exclusive=True), other="false")})
        shown = self.plybench("explain", "HEAD~2", "--budget=0", *self.rules(), status=1).stdout
        self.assertIn("workload:w", shown)
        self.assertNotIn("nothing to explain", shown)

    def test_it_fails_a_night(self):
        failures = self.night(*self.rules(compare={"budget_s": 0, "max_pairs": 64}), status=1)
        self.assertEqual(list(failures), ["workload:w m"])
        self.assertRegex(failures["workload:w m"], r"could not tell.*compare\.budget_s of \d+")

    def test_explain_spends_more_of_its_budget_on_it(self):
        """Head's first four calls are erratic, and use up the fifth of the budget that comparing gets at first."""
        self.commit({"w.sh": "echo m=100\n"})
        calls = self.folder / "calls"
        erratic = "[ $n -gt 4 ] || { sleep 1.2; m=$((200 + n % 2 * 1800)); }"
        self.commit({"w.sh": f"echo >>{calls}; n=$(wc -l <{calls}) m=900; {erratic}; echo m=$m\n"})
        options = "--budget=24", "--json", *self.rules(compare={"max_pairs": 64})
        done = self.plybench("explain", "HEAD~1", "HEAD", *options, status=1)
        self.assertEqual(json.loads(done.stdout)["regression"]["ratio"], 9)
        self.assertIn("comparing base and head for longer", done.stderr)


class RenameTest(QuestionTest):
    def test_a_step_is_matched_by_its_command_under_either_filter(self):
        self.commit({"port.json": port(w=counted()), "m": "m=1"})
        self.commit({"port.json": port(v=counted(timeout_s=9)), "m": "m=20"})
        for options in ((), ("--step=workload:v",)):
            self.assertEqual(list(self.regressions(*options)), [("p", "workload:v", "m")])
        found = self.compare(status=1)
        self.assertEqual(found["ports"][0]["renamed_steps"], {"workload:w": "workload:v"})
        self.assertEqual(found["lost"], [])

    def test_a_scenario_that_chose_a_step_by_its_former_name_still_has_it(self):
        self.commit({"port.json": port(w=counted(), other="true"), "m": "m=1"})
        self.commit({"port.json": port(v=counted(), other="true"), "m": "m=20"})
        for pattern in ("workload:w", "workload:w*"):
            self.assertEqual(list(self.regressions(*self.rules(steps=[pattern]))), [("p", "workload:v", "m")])

    def test_a_rule_that_has_a_former_name_still_holds_and_draws_a_warning(self):
        self.commit({"port.json": port(w=counted(), other=counted("echo m=500")), "m": "m=100"})
        self.commit({"port.json": port("q", v=counted(), other=counted("echo m=500")), "m": "m=104"})
        for target in (
            {"step": "workload:w"},
            {"port": "p", "step": "workload:w"},
            {"port": "p", "step": "workload:v"},
        ):
            rules = self.rules({**target, "metric": "m", "at_most": 101})
            self.assertEqual(list(self.regressions(*rules)), [("q", "workload:v", "m")])
        shown = self.plybench(
            "compare", "HEAD~1", *self.rules({"port": "p", "metric": "m", "least_effect": 0.01}), status=1
        )
        self.assertIn("thresholds[4] of the scenario has the former name of q", shown.stderr)
        self.compare(
            *self.rules({"port": "r", "step": "workload:w", "metric": "m", "at_most": 101}), status=0
        )

    def test_a_command_that_a_lasting_step_has_too_proves_no_rename(self):
        kept = counted("cat", input="m=5")
        self.commit({"port.json": port(kept=kept, small=counted("cat", input="m=1"))})
        self.commit({"port.json": port(kept=kept, large=counted("cat", input="m=50"))})
        self.assertEqual([loss["step"] for loss in self.compare(status=0)["lost"]], ["workload:small"])

    def test_steps_with_one_command_are_told_apart_by_their_input(self):
        small, large = counted("cat", input="m=1"), counted("cat", input="m=50")
        self.commit({"port.json": port(a=small, b=large)})
        self.commit({"port.json": port(c=large, d=small)})
        renamed = self.compare("--strict", status=0)["ports"][0]["renamed_steps"]
        self.assertEqual(renamed, {"workload:a": "workload:d", "workload:b": "workload:c"})
        self.commit({"port.json": port(e=counted("cat", input="m=900"))})
        self.assertEqual(
            [loss["step"] for loss in self.compare(status=0)["lost"]], ["workload:c", "workload:d"]
        )

    def test_a_port_is_matched_by_its_folder_and_answers_to_both_names(self):
        self.commit({"port.json": port(w=counted()), "m": "m=1"})
        self.commit({"port.json": port("q", v=counted()), "m": "m=20"})
        for options in ((), ("--port=p",), ("--port=q",)):
            self.assertEqual(list(self.regressions(*options)), [("q", "workload:v", "m")])
        self.assertEqual(list(self.night(*self.rules(), status=1)), ["workload:v m"])

    def test_a_port_that_also_moved_is_matched_by_its_commands(self):
        self.commit({"langs/p/port.json": port(w=counted()), "langs/p/m": "m=1"})
        self.git("mv", "langs/p", "langs/q")
        self.commit({"langs/q/port.json": port("q", w=counted()), "langs/q/m": "m=20"})
        (entry,) = self.compare(status=1)["ports"]
        self.assertEqual((entry["name"], entry["status"], entry["renamed_from"]), ("q", "compared", "p"))


class OneSidedTest(QuestionTest):
    def test_a_new_port_must_build(self):
        self.commit({"langs/p/port.json": port(w="true")})
        self.commit({"langs/q/port.json": {"name": "q", "build": "echo no header; false"}})
        self.assertIn("no header", self.regressions()["q", "build", "status"]["output"])
        self.write({"langs/q/port.json": {"name": "q", "build": "true"}})
        self.plybench("compare", "HEAD~1", "--strict", status=0)

    def test_a_new_step_must_work_and_keep_to_its_limits(self):
        self.commit({"port.json": port()})
        self.commit({"port.json": port(broken="false", large=counted("echo m=7"), fine=counted("echo m=5"))})
        found = self.regressions(*self.rules({"metric": "m", "at_most": 5}))
        self.assertEqual([step for _, step, _ in found], ["workload:broken", "workload:large"])

    def test_what_head_lost_or_skips_is_in_the_first_line_and_fails_strict_and_the_night(self):
        self.commit({"port.json": port(suite=SUITE, gone="true"), "out": benchmarks("A", "B")})
        self.commit({"port.json": port(suite=SUITE), "out": benchmarks("A") + "--- SKIP: BenchmarkB\n"})
        found = self.compare(status=0)
        self.assertRegex(found["summary"], r"head lost or skips p workload:gone, p workload:suite \(\w*B\)\.")
        self.compare("--strict", status=1)
        self.assertEqual(list(self.night(*self.rules(), status=1)), ["workload:gone", "workload:suite"])

    def test_a_new_benchmark_is_no_loss_and_a_removed_port_is(self):
        self.commit({"port.json": port(suite=SUITE), "out": benchmarks("A"), "langs/q/port.json": port("q")})
        self.commit({"out": benchmarks("A", "B")})
        self.assertEqual(self.compare("--strict", status=0)["lost"], [])
        self.commit({"langs/q/port.json": None})
        found = self.compare("--strict", "--port=q", status=1)
        self.assertEqual(found["lost"], [{"port": "q", "step": None, "metrics": []}])


class RuleTest(QuestionTest):
    def change(self, base, head):
        self.commit({"port.json": port(w=counted()), "m": f"m={base}"})
        self.commit({"m": f"m={head}\n"})

    def test_a_change_must_pass_the_least_difference(self):
        for base, head, least, verdict in (
            (10, 20, 11, "unchanged"),
            (10, 20, 9, "regressed"),
            (20, 10, 11, "unchanged"),
            (0, 3, 5, "unchanged"),
            (0, 30, 5, "regressed"),
            (1000, 1020, 5, "unchanged"),
        ):
            with self.subTest(base=base, head=head, least=least):
                self.change(base, head)
                rules = self.rules({"metric": "m", "least_difference": least})
                changes = self.compare(*rules, status=int(verdict == "regressed"))["changes"]
                self.assertEqual(
                    [change["verdict"] for change in changes if change["metric"] == "m"], [verdict]
                )

    def test_memory_must_move_by_a_megabyte_unless_a_rule_says_less(self):
        fill = "dd if=/dev/zero of=/dev/null count=1 bs={}k"
        self.commit({"port.json": port(w=fill.format(1000))})
        self.commit({"port.json": port(w=fill.format(1700))})
        memory = {"metric": "max_rss_bytes", "mute": False}
        keys = {"min_pairs": 6, "max_pairs": 6, "compare": {"max_pairs": 64}}
        self.compare(*self.rules(memory, **keys), status=0)
        self.compare(*self.rules(memory | {"least_difference": 0}, **keys), status=1)

    def test_a_limit_is_on_heads_own_figure(self):
        self.change(100, 101)
        self.compare(*self.rules({"metric": "m", "at_most": 101, "at_least": 101}), status=0)
        self.compare(*self.rules({"metric": "m", "at_most": 100, "mute": True}), status=0)
        for key, limit in (("at_most", 100), ("at_least", 102)):
            rules = self.rules({"metric": "m", key: limit})
            self.assertEqual(self.regressions(*rules)["p", "workload:w", "m"][key], limit)
        cause = "m is 101 on head, and the limit is at least 102"
        self.assertIn(cause, self.plybench("compare", "HEAD~1", *rules, status=1).stdout)
        self.assertIn(cause, self.night(*rules, status=1)["workload:w m"])

    def test_a_night_gives_no_ratio_for_a_rise_from_zero(self):
        self.change(0, 3)
        self.assertEqual(self.night(*self.rules(), status=1), {"workload:w m": "regressed"})

    def test_a_figure_in_a_rule_needs_its_metric(self):
        self.change(1, 1)
        for rule, message in (
            ({"at_most": 1}, 'at_most is in one metric\'s unit, so the rule needs a "metric"'),
            ({"least_difference": 1}, "least_difference is in one metric's unit"),
            ({"metric": "m", "at_most": 1, "at_least": 2}, "at_least, 2, is more than at_most, 1"),
        ):
            self.assertIn(message, self.plybench("compare", "HEAD~1", *self.rules(rule), status=2).stderr)

    def test_a_change_to_what_is_ignored_runs_nothing(self):
        calls = self.folder / "calls"
        keys = {"name": "p", "prepare": f"echo >>{calls}", "build": "test -e docs/a/b.txt"}
        self.commit(
            {"port.json": keys | {"ignore": ["*.md", "./docs/"]}, "README.md": "", "docs/a/b.txt": ""}
        )
        self.commit({"README.md": "more", "docs/a/b.txt": "more", "NEWS.md": ""})
        self.assertEqual(self.compare(status=0)["ports"], [{"name": "p", "status": "unchanged"}])
        self.assertFalse(calls.exists())
        self.plybench("run", "--rev=HEAD~1", "--step=build", *self.rules())
        again = json.loads(self.plybench("run", "--step=build", "--json", *self.rules()).stdout)
        self.assertEqual([result["cached"] for result in again["results"]], [True])
        self.commit({"src/notes.md": ""})
        self.assertEqual(self.compare(status=0)["ports"][0]["status"], "compared")


class HiddenWorkTest(QuestionTest):
    """Work and memory that a plain timing does not see. Memory stands in for time, which load would move."""

    def test_a_dear_first_call_is_a_step_of_its_own(self):
        script = "[ -e done ] || {{ sleep 0.7; dd if=/dev/zero of=/dev/null count=1 bs={}M; }}; touch done\n"
        manifest = {**port(w="sh w.sh"), "build": "touch built"}
        self.commit({"port.json": manifest, "w.sh": "test -e built || exit 1\n" + script.format(5)})
        self.commit({"w.sh": "test -e built || exit 1\n" + script.format(50)})
        rules = self.rules({"step": "workload:w:first", "metric": "max_rss_bytes", "mute": False})
        self.assertEqual(
            list(self.regressions("--step=workload:w", *rules)), [("p", "workload:w:first", "max_rss_bytes")]
        )
        muted = self.rules({"metric": "max_rss_bytes", "mute": False}, {"step": "workload:w", "mute": True})
        self.compare("--step=workload:w:first", *muted, status=0)
        (result,) = self.plybench_json("run", "--step=workload:*:first", *rules)["results"]
        self.assertEqual(result["step"], "workload:w:first")
        self.assertGreater(result["metrics"]["max_rss_bytes"]["median"], 50e6)

    def test_first_calls_take_a_part_of_their_workloads_chance_of_error_and_outlast_a_flaky_build(self):
        """Once the file is there, one build fails."""
        builds = self.folder / "builds"
        build = f"[ ! -e {builds} ] || {{ echo >>{builds}; [ $(wc -l <{builds}) != 1 ]; }}"
        self.commit({"port.json": port(w="[ -e done ] || sleep 0.7; touch done") | {"build": build}})
        self.commit({"notes": ""})
        database = self.folder / "compared.db"
        found = self.compare("--step=workload:w", "--db", database, status=0)
        later, first = column(database, "SELECT max(tail) FROM measurements GROUP BY step ORDER BY step")
        self.assertLessEqual(later + first, 0.01 / 5 + 1e-12)  # Each step has one question, and five looks.
        self.assertIn("only those count in this step", found["remarks"][0]["text"])
        builds.touch()
        self.assertEqual(self.compare("--step=workload:w:first", "--strict", status=0)["untimed"], [])

    def test_jobs_that_now_run_at_once_fail_by_their_total_memory(self):
        job = f"{PYTHON} -c \"import time; held = b'x' * 30 * 10**6; time.sleep(0.2)\""
        self.commit({"port.json": port(w="sh w.sh"), "w.sh": f"{job}\n" * 3})
        self.commit({"w.sh": f"{job} &\n" * 3 + "wait\n"})
        rules = self.rules({"metric": "*_bytes", "mute": False}, compare={"max_pairs": 24})
        self.assertEqual(list(self.regressions(*rules)), [("p", "workload:w", "tree_bytes")])

    def test_children_that_the_kernel_reaps_are_counted(self):
        """The child works until its own clock reads 0.1 s, and holds 40 MB."""
        script = (
            "import os, signal, time\n"
            "signal.signal(signal.SIGCHLD, signal.SIG_IGN)\n"
            "if os.fork() == 0:\n"
            "    held = b'x' * 40 * 10**6\n"
            "    while time.process_time() < 0.1: pass\n"
            "    os._exit(0)\n"
            "try: os.wait()\n"
            "except ChildProcessError: pass\n"
        )
        manifest = {**port(w=f"{PYTHON} w.py"), "features": {"f": {"paths": ["extra"]}}}
        self.commit({"port.json": manifest, "w.py": script, "extra": ""})
        for result in self.results("--step=workload:w", *self.rules(feature="f")).values():
            for prefix in ("", "paired_"):
                self.assertGreater(result["metrics"][f"{prefix}cpu_s"]["median"], 0.1)
                self.assertGreater(result["metrics"][f"{prefix}max_rss_bytes"]["median"], 40e6)
