"""`plybench compare` and `plybench bisect`. Verdicts here are on memory and breakage, never on time."""

import json
import shutil

from small_project import MANIFEST, PYTHON, SmallProjectTest, files_under, hold, manifest
from support import REFERENCE, ROOT

PROGRAM = "langs/tool/main.py"
HOLDER = {
    MANIFEST: manifest(build=f"{PYTHON} -m py_compile main.py", workloads={"hold": f"{PYTHON} main.py"})
}
MEMORY = ("workload:hold", "max_rss_bytes")
ONLY_HOLD = ("--step", "workload:hold")


class CompareTest(SmallProjectTest):
    def test_memory_gates_and_the_repository_is_left_byte_for_byte(self):
        self.commit({**HOLDER, PROGRAM: hold(20)})
        self.commit({PROGRAM: hold(50)}, "<script>alert(1)</script>")
        self.write({PROGRAM: hold(50) + "# a comment\n", "langs/tool/untracked.py": "x = 1\n"})
        before = files_under(self.repo)
        options = (*ONLY_HOLD, *self.memory_scenario())

        change = self.changes("HEAD~1..", *options, "--out", self.folder / "out", status=1)[MEMORY]
        self.assertEqual(change["verdict"], "regressed")
        self.assertAlmostEqual(change["head"] - change["base"], 30e6, delta=3e6)
        self.assertTrue(1.2 < change["low"] < change["ratio"] < change["high"])
        self.assertIn("regressed", (self.folder / "out/compare.md").read_text())
        self.assertIn("&lt;script&gt;", (self.folder / "out/compare.html").read_text())

        self.assertEqual(self.changes("HEAD", "HEAD~1", *options)[MEMORY]["verdict"], "improved")
        self.assertEqual(self.changes("@", *options)[MEMORY]["verdict"], "unchanged")
        self.assertEqual(files_under(self.repo), before)
        self.assertEqual(list(self.tmp.iterdir()), [])

    def test_a_rule_can_raise_a_threshold_or_mute_a_series(self):
        self.commit({**HOLDER, PROGRAM: hold(20)})
        self.write({PROGRAM: hold(50)})
        for rule, verdict in (({"least_effect": 5}, "unchanged"), ({"mute": True}, "regressed")):
            rules = [{"metric": "cpu_s", "mute": True}, {"port": "tool", "step": "workload:*", **rule}]
            scenario = self.scenario(min_pairs=8, max_pairs=8, compare={"max_pairs": 8}, thresholds=rules)
            self.assertEqual(self.changes("HEAD", *ONLY_HOLD, *scenario)[MEMORY]["verdict"], verdict)

    def test_an_open_verdict_fails_only_on_request(self):
        self.commit({**HOLDER, PROGRAM: hold(1)})
        self.write({PROGRAM: hold(1) + "more = 1\n"})
        options = ("HEAD", "--budget=0", *self.scenario(min_pairs=1))
        changes = self.changes(*options)
        self.assertEqual(changes[MEMORY]["verdict"], "inconclusive")
        lines = changes["loc", "code_lines"]
        self.assertEqual((lines["base"], lines["head"], lines["gates"]), (1, 2, False))
        self.plybench("compare", *options, "--fail-on", "inconclusive", status=1)

    def test_the_working_tree_has_untracked_files_and_no_ignored_or_deleted_ones(self):
        log = self.folder / "seen"
        build = f"echo $(find . -type f | sort) ${{#PWD}} >> {log}"
        self.commit({MANIFEST: manifest(build=build), "langs/tool/old": "", ".gitignore": "junk\n"})
        self.write({"langs/tool/old": None})
        self.write({"langs/tool/old/new": "", "langs/tool/staged": "", "langs/tool/junk": ""})
        self.git("add", "langs/tool/staged")
        self.changes("HEAD", "--step", "build", status=None)
        listings, lengths = zip(*(line.rsplit(" ", 1) for line in log.read_text().splitlines()), strict=True)
        self.assertEqual(set(listings), {"./old ./port.json", "./old/new ./port.json ./staged"})
        self.assertEqual(len(set(lengths)), 1)

    def test_unchanged_added_and_removed_ports_are_listed_with_nothing_run(self):
        mark = self.folder / "ran"
        ports = {name: {"name": name, "version": f"touch {mark}", "build": f"touch {mark}"} for name in "ab"}
        self.commit({"langs/a/port.json": ports["a"], "langs/b/port.json": ports["b"]})
        self.commit({"langs/b/port.json": None, "langs/c/port.json": {"name": "c"}})
        found = self.plybench_json("compare", "HEAD~1", "HEAD")
        statuses = {port["name"]: port["status"] for port in found["ports"]}
        self.assertEqual(statuses, {"a": "unchanged", "b": "removed", "c": "added"})
        self.assertEqual(
            {(change["port"], change["verdict"]) for change in found["changes"]}, {("a", "unchanged")}
        )
        self.assertFalse(mark.exists())

    def test_three_dots_start_from_the_merge_base(self):
        fork = self.commit({MANIFEST: manifest()})
        self.git("branch", "topic")
        self.commit({"elsewhere": "text"})
        self.assertEqual(self.plybench_json("compare", "main...topic")["base"]["id"], fork)
        self.assertNotEqual(self.plybench_json("compare", "main..topic")["base"]["id"], fork)

    def test_only_a_new_failure_is_a_regression(self):
        self.commit({**HOLDER, PROGRAM: "x = 1\n"})
        self.commit({PROGRAM: "x = (\n"})
        self.commit({PROGRAM: "y = (\n"})
        broken = self.changes("HEAD~2", "HEAD~1", status=1)["build", "status"]
        self.assertEqual((broken["verdict"], broken["ratio"]), ("regressed", None))
        self.assertIn("SyntaxError", broken["output"])
        still_broken = self.changes("HEAD~1", "HEAD", status=2)["build", "status"]
        self.assertEqual(still_broken["verdict"], "inconclusive")

    def test_an_engine_that_stops_passing_is_a_regression(self):
        self.commit({MANIFEST: manifest(engine=str(REFERENCE))})
        self.commit({MANIFEST: manifest(engine=f"{REFERENCE} | sed -u 's/^NODES: 197281$/NODES: 1/'")})
        changes = self.changes("HEAD~1", "HEAD", "--step", "perft", status=1)
        self.assertEqual(
            {key: change["verdict"] for key, change in changes.items()}, {("validate", "status"): "regressed"}
        )

    def test_validation_uses_the_builds_that_were_timed(self):
        builds = self.folder / "builds"
        self.commit({MANIFEST: manifest(build=f"echo >>{builds}", engine=str(REFERENCE))})
        self.commit({MANIFEST: manifest(build=f"echo >>{builds}", engine="false")})
        muted = [
            {"metric": name, "mute": True} for name in ("cpu_s", "wall_s", "max_rss_bytes", "tree_bytes")
        ]
        options = "HEAD~1", "HEAD", *self.scenario(thresholds=muted), "--step=build"
        self.changes(*options)
        alone = builds.read_text()
        builds.unlink()
        changes = self.changes(*options, "--step=perft", status=1)
        self.assertEqual(changes["validate", "status"]["verdict"], "regressed")
        self.assertEqual(builds.read_text(), alone)

    def test_a_wrong_engine_on_base_gets_no_time_either(self):
        self.commit({MANIFEST: manifest(engine=f"{REFERENCE} | sed -u 's/^EVALUATION: /&1/'")})
        self.commit({MANIFEST: manifest(engine=str(REFERENCE))})
        changes = self.changes("HEAD~1", "HEAD", "--step", "search", status=2)
        self.assertEqual(
            {key: change["verdict"] for key, change in changes.items()}, {("validate", "status"): "improved"}
        )

    def test_muting_a_noisy_step_does_not_hide_that_it_broke(self):
        self.commit({MANIFEST: manifest(build="true")})
        self.write({MANIFEST: manifest(build="false")})
        muted = self.scenario(thresholds=[{"step": "build", "mute": True}])
        self.assertEqual(self.changes("HEAD", *muted, status=1)["build", "status"]["verdict"], "regressed")

    def test_a_comparison_that_times_nothing_says_so(self):
        self.commit({MANIFEST: manifest()})
        self.write({MANIFEST: manifest(build="true")})
        self.assertIn("Nothing was timed", self.plybench_json("compare", "HEAD")["summary"])

    def test_each_outside_manifest_needs_its_folder_on_one_side(self):
        self.commit({"old/a.py": "x = 1\n"})
        self.commit({"new/a.py": "x = 1\n"})
        for name in ("old", "new", "typo"):
            (self.folder / name).write_text(json.dumps({"name": name, "path": name}))
        old, new, typo = (f"--manifest={self.folder / name}" for name in ("old", "new", "typo"))
        ports = self.plybench_json("compare", "HEAD~1", old, new)["ports"]
        self.assertEqual(
            {port["name"]: port["status"] for port in ports}, {"old": "unchanged", "new": "added"}
        )
        for command in (["compare", "HEAD~1"], ["run"], ["doctor"]):
            self.assertIn("typo: path: names no folder", self.plybench(*command, typo, status=2).stderr)

    def test_an_outside_manifest_serves_a_bare_repository_and_a_linked_worktree(self):
        self.commit({"app/main.py": hold(20)})
        self.commit({"app/main.py": hold(50)})
        outside = self.folder / "app.json"
        outside.write_text(json.dumps(manifest(path="app", workloads={"hold": f"{PYTHON} main.py"})))
        self.git("clone", "--bare", self.repo, self.folder / "bare.git")
        self.git("worktree", "add", "--detach", self.folder / "linked", "HEAD")
        options = ("--manifest", outside, *self.memory_scenario())
        for place, revisions in (("bare.git", "HEAD~1..HEAD"), ("linked", "HEAD~1")):
            changes = self.changes(revisions, "--repo", place, *options, cwd=self.folder, status=1)
            self.assertEqual(changes[MEMORY]["verdict"], "regressed")
        refusal = self.plybench("compare", "HEAD", "--repo", self.folder / "bare.git", *options, status=2)
        self.assertIn("bare repository", refusal.stderr)


class BisectTest(SmallProjectTest):
    def history(self, changes):
        """Thirty commits, of which every third leaves the port alone."""
        commits = []
        for number in range(30):
            place = "notes" if number % 3 == 2 else "langs/tool/notes"
            commits.append(self.commit({place: str(number), **changes.get(number, {})}, f"Commit {number}"))
        return commits

    def test_finds_a_doubling_of_memory_past_commits_that_do_not_build(self):
        commits = self.history(
            {
                0: {**HOLDER, PROGRAM: hold(30)},
                12: {PROGRAM: "x = (\n"},
                18: {PROGRAM: hold(30)},
                22: {PROGRAM: hold(70)},
            }
        )
        found = self.plybench_json(
            "bisect", commits[0], commits[-1], *ONLY_HOLD, *self.memory_scenario(), status=1
        )
        self.assertEqual((found["first_bad"], found["exact"]), (commits[22], True))
        self.assertIn("skipped", [visit["finding"] for visit in found["visits"]])
        self.assertEqual([visit for visit in found["visits"] if commits.index(visit["id"]) % 3 == 2], [])

    def test_finds_an_improvement_on_request(self):
        sizes = (20, 20, 10, 10)
        commits = [
            self.commit({**HOLDER, PROGRAM: hold(size), "langs/tool/notes": str(at)})
            for at, size in enumerate(sizes)
        ]
        words = (
            "bisect",
            commits[0],
            commits[-1],
            *ONLY_HOLD,
            *self.memory_scenario(),
            "--metric=max_rss_bytes",
        )
        found = self.plybench_json(*words, "--improvement")
        self.assertEqual((found["first_improved"], found["exact"]), (commits[2], True))
        self.assertEqual([visit["finding"] for visit in found["visits"]], ["improved", "unimproved"])
        self.assertEqual(found["improvement"]["verdict"], "improved")

    def test_gives_a_range_where_the_commits_before_cannot_be_tried(self):
        commits = self.history(
            {0: {**HOLDER, PROGRAM: hold(30)}, 9: {PROGRAM: "x = (\n"}, 12: {PROGRAM: hold(70)}}
        )
        found = self.plybench_json(
            "bisect", commits[6], commits[14], *ONLY_HOLD, *self.memory_scenario(), status=1
        )
        self.assertFalse(found["exact"])
        self.assertEqual(
            [commit["id"] for commit in found["candidates"]], [commits[9], commits[10], commits[12]]
        )

    def first_bad(self, commits, *options):
        muted = self.scenario(min_pairs=1, compare={"max_pairs": 1}, thresholds=[{"mute": True}])
        found = self.plybench_json("bisect", commits[0], commits[-1], *options, *muted, status=1)
        self.assertTrue(found["exact"])
        return found["first_bad"]

    def test_tells_a_step_that_fails_from_one_that_is_not_reached(self):
        checks = {
            "analyzers": {"lint": "test ! -e syntax -a ! -e wrong"},
            "workloads": {"work": "test ! -e wrong"},
        }
        port = manifest(prepare="test ! -e lost", build="test ! -e syntax", **checks)
        syntax, wrong, lost = (f"langs/tool/{name}" for name in ("syntax", "wrong", "lost"))
        changes = [{MANIFEST: port}, {}, {syntax: ""}, {syntax: None}, {wrong: ""}, {}, {lost: ""}, {}]
        commits = [self.commit({"langs/tool/notes": str(at), **files}) for at, files in enumerate(changes)]
        for step in ("workload:work", "analyze:lint"):
            self.assertEqual(self.first_bad(commits[:6], "--step", step), commits[4])
        self.assertEqual(self.first_bad(commits[3:], "--step", "workload:work"), commits[6])
        self.assertEqual(self.first_bad(commits[:3], "--step", "analyze:lint"), commits[2])

    def test_finds_the_commit_from_which_an_engine_cannot_be_prepared(self):
        port = manifest(prepare="test ! -e lost", engine=str(REFERENCE))
        commits = [
            self.commit(files) for files in ({MANIFEST: port}, {"langs/tool/lost": ""}, {"langs/tool/a": ""})
        ]
        self.assertEqual(self.first_bad(commits, "--step", "validate"), commits[1])

    def test_follows_a_port_whose_folder_moved(self):
        commits = [self.commit({MANIFEST: manifest(build="test ! -e wrong")})]
        commits += [self.commit({f"langs/tool/{name}": ""}) for name in ("a", "wrong", "b")]
        self.git("mv", "langs/tool", "langs/moved")
        commits += [self.commit({}), self.commit({"langs/moved/c": ""})]
        self.assertEqual(self.first_bad(commits), commits[2])

    def test_follows_a_merged_branch(self):
        good = self.commit({**HOLDER, PROGRAM: "x = 1\n"})
        self.git("checkout", "-b", "topic")
        self.commit({"langs/tool/a": ""})
        culprit = self.commit({PROGRAM: "x = (\n"})
        self.commit({"langs/tool/b": ""})
        self.git("checkout", "main")
        self.commit({"langs/tool/c": ""})
        self.git("merge", "--no-edit", "topic")
        muted = self.scenario(thresholds=[{"mute": True}])
        self.assertEqual(self.plybench_json("bisect", good, "HEAD", *muted, status=1)["first_bad"], culprit)
        self.assertIsNone(self.plybench_json("bisect", good, "HEAD~1", *muted)["first_bad"])
        self.assertIn("must be an ancestor", self.plybench("bisect", "HEAD", good, status=2).stderr)

    def test_finds_a_perft_bug_planted_in_a_real_port(self):
        self.require("lua5.4")
        shutil.copytree(ROOT / "langs/lua", self.repo / "langs/tool")
        perft = (ROOT / "langs/lua/src/perft.lua").read_text()
        self.assertIn("return #list", perft)
        commits = self.history(
            {19: {"langs/tool/src/perft.lua": perft.replace("#list\n", "math.min(#list, 40)\n")}}
        )
        found = self.plybench_json("bisect", commits[0], commits[-1], "--step", "validate", status=1)
        self.assertEqual((found["first_bad"], found["exact"]), (commits[19], True))
