"""Finding a project's ports, revisions and scenario."""

import shlex
import subprocess

from support import PLYBENCH, REFERENCE, PlybenchTest


class Manifests(PlybenchTest):
    def lines(self, *arguments, **options):
        results = self.plybench_json("run", "--step=loc", *arguments, **options)["results"]
        return {result["port"]: result["metrics"]["code_lines"]["median"] for result in results}

    def test_are_found_anywhere_committed_or_not(self):
        self.commit({"impl/a/a.py": "a\n", "deep/er/b/b.py": "a\nb\n", ".gitignore": "junk/\n"})
        self.write(
            {
                "impl/a/port.json": {"name": "a"},
                "impl/a/tests/port.json": {"name": "fixture"},
                "deep/er/b/port.json": {"name": "b"},
                "deep/port.json": {"http": 8080},
                "junk/port.json": {"name": "ignored"},
            }
        )
        self.assertEqual(self.lines(), {"a": 1, "b": 2})
        self.commit({})
        self.assertEqual(self.lines(), {"a": 1, "b": 2})
        self.write({"port.json": {"name": "top"}})
        self.assertEqual(self.lines(), {"top": 3})

    def test_a_mistake_in_one_is_reported(self):
        self.commit({"impl/a/port.json": {"name": "a", "biuld": "make"}})
        self.assertIn("impl/a/port.json", self.plybench("run", status=2).stderr)

    def test_a_folder_outside_git_is_not_searched(self):
        self.write({"downloads/port.json": {"name": "a"}})
        self.assertIn("has no port.json", self.plybench("run", status=2).stderr)

    def test_path_is_honoured(self):
        self.commit({"bench/a/port.json": {"name": "a", "path": "src"}, "src/a.py": "a\n", "b.py": "a\nb\n"})
        self.commit({"bench/gone/port.json": {"name": "gone", "path": "gone"}})
        self.assertEqual(self.lines(), {"a": 1})
        self.assertEqual(self.lines(cwd=self.repo / "bench/a"), {"a": 1})
        self.assertIn("bench/gone/port.json: path: names no folder", self.plybench("ports").stderr)
        self.commit({"src/port.json": {"name": "own", "path": "src"}})
        self.assertEqual(self.lines(cwd=self.repo / "src"), {"own": 1})

    def test_a_mistaken_path_loses_no_port_in_the_usual_place(self):
        self.commit({"langs/b/port.json": {"name": "b", "path": "b"}, "langs/b/a.py": "a\n"})
        self.assertEqual(self.lines(), {"b": 1})
        self.assertIn("langs/b/port.json: path: names no folder", self.plybench("ports").stderr)


class Revisions(PlybenchTest):
    def setUp(self):
        super().setUp()
        self.ids = [self.commit({"port.json": {"name": "p"}, "a.py": "a\n" * n}) for n in range(1, 9)]

    def measured(self, *arguments):
        """Commit n has n lines."""
        results = self.plybench_json("run", "--step=loc", *arguments)["results"]
        return [result["metrics"]["code_lines"]["median"] for result in results]

    def test_rev_repeats_and_takes_a_commit_by_itself(self):
        self.assertEqual(self.measured("--rev", f"{self.ids[0]}^!"), [1])
        self.assertEqual(self.measured("--rev=HEAD~5^!", "--rev=HEAD~2..", "--rev=HEAD"), [3, 7, 8])

    def test_a_pattern_takes_tags_in_order(self):
        for name, number in (("v1.10", 6), ("v1.9", 4), ("v1.2", 2), ("v1.2.0", 2), ("other", 3)):
            self.git("tag", "--message=Release", name, self.ids[number - 1])
        self.git("tag", "v-key", "HEAD:a.py")
        self.assertEqual(self.measured("--rev=v*"), [2, 4, 6])
        self.assertIn("no tag matches", self.plybench("run", "--rev=w*", status=2).stderr)

    def test_every_thins_a_range_and_keeps_its_end(self):
        self.assertEqual(self.measured("--rev=HEAD~7..", "--every=3"), [4, 7, 8])
        self.assertIn("--every thins a range", self.plybench("run", "--every=3", status=2).stderr)
        self.plybench("run", "--rev=HEAD~7..", "--every=0", status=2)


class Options(PlybenchTest):
    def test_a_scenario_can_extend_ci(self):
        self.require("hyperfine")
        self.commit({"port.json": {"name": "p", "build": "true"}, "scenarios/mine.json": {"extends": "ci"}})
        (result,) = self.plybench_json("run", "--scenario=mine", "--step=build")["results"]
        self.assertEqual(len(result["metrics"]["cpu_s"]["samples"]), 1)

    def test_a_dash_makes_no_folder(self):
        self.commit({"port.json": {"name": "p"}})
        for command in (["run"], ["report"], ["compare", "HEAD"], ["night"]):
            self.assertIn("standard stream", self.plybench(*command, "--out", "-", status=2).stderr)
        self.assertFalse((self.repo / "-").exists())

    def test_a_replay_finds_its_manifest_scenario_and_odd_name(self):
        engine = f"{REFERENCE} | sed -u 's/^NODES: .*/NODES: 1/'"
        self.commit({"--m.json": {"name": "-O2", "engine": engine}, "my s.json": {}})
        options = ("--manifest=--m.json", "--scenario=my s.json", "--stage=perft")
        (found,) = self.plybench_json("validate", *options, status=1)["engines"]
        replay = found["faults"][0]["replay"]
        self.assertIn(f"--scenario {shlex.quote('my s.json')}", replay)
        env = {**self.env, "PATH": f"{PLYBENCH.parent}:{self.env['PATH']}"}
        done = subprocess.run(["sh", "-c", replay], cwd=self.repo, env=env, capture_output=True, check=False)
        self.assertIn(b"NODES: 1\n", done.stdout, done.stderr)
