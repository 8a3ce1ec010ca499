"""How much of a change the commit that `bisect` names brought, what cannot be told, and the names of revisions."""

import shlex

from small_project import MANIFEST, SmallProjectTest, manifest

OUT = "langs/tool/out"
MUTED = [{"metric": name, "mute": True} for name in ("cpu_s", "wall_s", "max_rss_bytes", "tree_bytes")]


class SharesTest(SmallProjectTest):
    def history(self, *figures, run="cat out", **metric):
        """A commit for each figure. One that is None does not run."""
        port = manifest(workloads={"w": {"run": run, "metrics": {"m": {"pattern": r"m=(\d+)", **metric}}}})
        return [
            self.commit({MANIFEST: port, OUT: f"m={figure}", "langs/tool/notes": str(at)}, f"Commit {at}")
            for at, figure in enumerate(figures)
        ]

    def options(self):
        return self.scenario(compare={"max_pairs": 8}, thresholds=MUTED)

    def bisect(self, good, *options, status=1):
        return self.plybench_json("bisect", good, "HEAD", *self.options(), *options, status=status)

    def test_a_commit_that_brought_most_of_it_ends_the_search(self):
        commits = self.history(1000, 1010, 1190, 1200)
        found = self.bisect(commits[0])
        self.assertEqual((found["first_bad"], found["contributions"]), (commits[2], []))
        self.assertAlmostEqual(found["share"], 0.9)

    def test_a_gradual_growth_lists_who_brought_most_and_the_command_explains_that(self):
        commits = self.history(1000, 1020, 1049, 1051, 1052, 1092, 1093, 1100)
        shown = self.plybench("bisect", commits[0], "HEAD", *self.options(), status=1).stdout
        self.assertIn(f"{commits[3]} Commit 3 (bad)", shown)
        self.assertIn("It brought 2.0% of the change: +2 of +100.", shown)
        rows = [line.split() for line in shown.splitlines() if line.lstrip()[:1].isdigit()]
        expected = [
            ["40%", "+40", commits[5][:10]],
            ["29%", "+29", commits[2][:10]],
            ["20%", "+20", commits[1][:10]],
        ]
        self.assertEqual([row[:3] for row in rows], expected)
        self.assertIn("That leaves +11 to the other 4 commits", shown)
        _, *words = shlex.split(shown.splitlines()[-1])
        (culprit,) = self.plybench_json(*words, status=1)["culprits"]
        self.assertIn("+m=1092", culprit["diff"])

    def test_shares_hold_from_zero_for_a_fall_and_past_a_commit_that_does_not_run(self):
        for figures, better in (((0, 1, 1, None, 10), "lower"), ((100, 94, 94, None, 40), "higher")):
            with self.subTest(better):
                commits = self.history(*figures, better=better)
                found = self.bisect(commits[0])
                self.assertEqual(found["first_bad"], commits[1])
                self.assertAlmostEqual(found["share"], 0.1)
                (most,) = found["contributions"]
                self.assertEqual((most["base"], most["id"], most["commits"]), (commits[2], commits[4], 2))

    def test_a_limit_that_good_breaks_too_blames_nobody(self):
        commits = self.history(100, 100, 200, 200)
        rules = self.scenario(compare={"max_pairs": 8}, thresholds=[*MUTED, {"metric": "m", "at_most": 50}])
        found = self.plybench_json("bisect", commits[0], "HEAD", *rules, status=1)
        self.assertEqual(found["first_bad"], commits[2])
        done = self.plybench("explain", commits[0], commits[1], *rules)
        self.assertIn("There is nothing to explain", done.stdout)
        self.assertIn("breaks its limit on m in base too", done.stderr)

    def test_a_new_step_s_limit_and_its_failure_are_two_faults(self):
        (good,) = self.history(100)
        workload = {"run": "cat new", "metrics": {"n": {"pattern": r"n=(\d+)"}}}
        self.commit({MANIFEST: manifest(workloads={"v": workload}), "langs/tool/new": "n=1"})
        over = self.commit({"langs/tool/new": "n=9"})
        still_over = self.commit({"langs/tool/notes": "more"})
        fails = self.commit({"langs/tool/new": None})
        rules = self.scenario(thresholds=[*MUTED, {"metric": "n", "at_most": 5}])
        for bad, first in ((fails, fails), (still_over, over)):
            self.assertEqual(self.plybench_json("bisect", good, bad, *rules, status=1)["first_bad"], first)
        self.plybench("bisect", good, still_over, "--metric=cpu_s", *rules, status=0)

    def test_two_metrics_with_one_limit_are_two_faults(self):
        (good,) = self.history(100)
        workload = {"run": "cat new", "metrics": {name: {"pattern": rf"{name}=(\d+)"} for name in "ab"}}
        self.commit({MANIFEST: manifest(workloads={"v": workload}), "langs/tool/new": "a=9 b=1"})
        self.commit({"langs/tool/notes": "more"})
        over = self.commit({"langs/tool/new": "a=1 b=9"})
        self.commit({"langs/tool/notes": "still more"})
        rules = self.scenario(thresholds=[*MUTED, *({"metric": name, "at_most": 5} for name in "ab")])
        self.assertEqual(self.plybench_json("bisect", good, "HEAD", *rules, status=1)["first_bad"], over)

    def test_a_limit_on_a_metric_that_good_lacks_is_followed_through_its_changes(self):
        def port(name, **metric):
            metrics = {"n": {"pattern": r"n=(\d+)", **metric}}
            return manifest(workloads={name: {"run": f"cat out # {name}", "metrics": metrics}})

        rules = self.scenario(compare={"max_pairs": 2}, thresholds=[*MUTED, {"metric": "n", "at_most": 5}])
        for step in ("w", "new"):
            with self.subTest(step):
                good = self.commit({MANIFEST: manifest(workloads={"w": "cat out # w"}), OUT: "n=1"})
                self.commit({MANIFEST: port(step)})
                over = self.commit({OUT: "n=9"})
                self.commit({MANIFEST: port(step, better="lower")})
                self.commit({"langs/tool/notes": step})
                found = self.plybench_json("bisect", good, "HEAD", *rules, status=1)
                self.assertEqual(found["first_bad"], over)

    def test_a_limit_is_followed_past_a_change_of_unit(self):
        commits = self.history(1, 1, 9, 9)
        self.history(9, 9, unit="items")
        limit = {"metric": "m", "at_most": 5, "least_effect": 100}
        rules = self.scenario(compare={"max_pairs": 2}, thresholds=[*MUTED, limit])
        found = self.plybench_json("bisect", commits[0], "HEAD", *rules, status=1)
        self.assertEqual(found["first_bad"], commits[2])
        done = self.plybench("bisect", commits[2], "HEAD", *rules, status=0)
        self.assertIn("breaks its limit on m in base too", done.stderr)

    def test_a_step_or_port_that_good_lacks_is_good_until_it_breaks(self):
        for path, name in ((MANIFEST, "tool"), ("langs/late/port.json", "late")):
            with self.subTest(name):
                good, _ = self.history(1, 1)
                folder = path.removesuffix("port.json")
                port = {"name": name, "workloads": {"w": "cat /dev/null", "new": "test ! -e broken"}}
                self.commit({"langs/tool/notes": "before"})
                self.commit({path: port})
                bad = self.commit({f"{folder}broken": ""})
                self.commit({f"{folder}notes": "after"})
                found = self.bisect(good)
                self.assertEqual((found["first_bad"], len(found["candidates"])), (bad, 1))

    def test_a_merge_stands_for_its_branch(self):
        good, _ = self.history(100, 110)
        self.git("switch", "--quiet", "--create", "side")
        self.commit({OUT: "m=150"})
        self.commit({OUT: "m=200"})
        self.git("switch", "--quiet", "main")
        self.git("merge", "--quiet", "--no-ff", "side")
        (most,) = self.bisect(good)["contributions"]
        self.assertEqual((most["id"], most["commits"]), (self.git("rev-parse", "HEAD"), 1))

    def test_a_port_and_step_that_were_renamed_on_the_way_are_followed(self):
        commits = self.history(100, 100, 200, 200)
        workloads = {"v": {"run": "cat out", "metrics": {"m": {"pattern": r"m=(\d+)"}}}}
        self.commit({MANIFEST: {"name": "other", "workloads": workloads}})
        found = self.bisect(commits[0])
        self.assertEqual((found["first_bad"], found["exact"], found["share"]), (commits[2], True, 1))
        found = self.plybench_json("explain", commits[0], "HEAD", *self.options(), status=1)
        self.assertEqual([culprit["path"] for culprit in found["culprits"]], ["out"])

    def test_a_commit_that_changed_only_what_is_ignored_brought_nothing(self):
        metrics = {"m": {"pattern": r"m=(\d+)"}}
        port = manifest(ignore=["notes"], workloads={"w": {"run": "cat out", "metrics": metrics}})
        good = self.commit({MANIFEST: port, OUT: "m=1"})
        self.commit({"langs/tool/notes": "more"})
        self.commit({OUT: "m=2"})
        self.assertEqual(self.bisect(good)["share"], 1)

    def test_a_broken_step_has_no_share(self):
        self.assertIsNone(self.bisect(self.history(1, 1, None)[0])["share"])

    def test_what_looks_far_worse_and_stays_open_is_never_nothing_to_find(self):
        turn = self.folder / "turn"
        run = f"echo >>{turn}; . ./out; echo m=$((m * (1 + $(wc -l <{turn}) % 5)))"
        self.history(10, 60, run=run)
        options = *self.scenario(compare={"max_pairs": 2}, thresholds=MUTED), "--junit", self.folder / "j.xml"
        for command, count in (("bisect", 2), ("explain", 2), ("compare", 4)):
            done = self.plybench(command, "HEAD~1", "HEAD", *options[:count], status=2)
            self.assertIn("could not tell whether tool workload:w", done.stderr)
            self.assertNotIn("There is nothing to", done.stdout)
        self.assertRegex((self.folder / "j.xml").read_text(), 'name="workload:w m" [^>]*><error ')

    def test_explain_names_an_open_question_beside_a_broken_step(self):
        turn = self.folder / "turn"
        run = f"echo >>{turn}; . ./out; echo m=$((m * (1 + $(wc -l <{turn}) % 5)))"
        workloads = {"w": {"run": run, "metrics": {"m": {"pattern": r"m=(\d+)"}}}, "v": "grep -q 10 out"}
        self.commit({MANIFEST: manifest(workloads=workloads), OUT: "m=10"})
        self.commit({OUT: "m=60"})
        options = self.scenario(compare={"max_pairs": 2}, thresholds=MUTED)
        shown = self.plybench("explain", "HEAD~1", "HEAD", *options, status=1).stdout
        self.assertRegex(shown, "workload:w .*could not tell")
        self.assertNotIn("There is nothing to", shown)

    def test_tags_and_branches_are_shown_as_they_were_named(self):
        first, second, _ = (commit[:10] for commit in self.history(10, 20, 20))
        self.git("tag", "--annotate", "--message=One", "v1", first)
        self.git("branch", "topic/a", second)
        for command in ("compare", "bisect", "explain"):
            shown = self.plybench(command, "v1", "topic/a", *self.options(), status=1).stdout
            self.assertIn(f"v1 ({first})", shown)
            self.assertIn(f"topic/a ({second})", shown)
        found = self.plybench_json("compare", "topic/a^!", *self.options(), status=1)
        self.assertEqual([found[end]["name"] for end in ("base", "head")], ["topic/a^", "topic/a"])
        self.assertEqual([found[end]["label"] for end in ("base", "head")], [first, second])
        self.assertIn("is the first commit", self.plybench("compare", "v1^!", status=2).stderr)
        self.git("switch", "--quiet", "--detach", first)
        self.commit({})
        found = self.plybench_json("compare", "main...HEAD", *self.options())
        self.assertEqual((found["base"]["name"], found["head"].get("name")), ("merge base with main", None))
        self.assertIn(f"topic/a ({second})", self.plybench("loc", "--history", "--rev=topic/a").stdout)
