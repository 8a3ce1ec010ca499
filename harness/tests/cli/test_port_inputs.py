"""What a port takes from outside its folder or its revision is measured, and is part of a result's key."""

import subprocess

from small_project import MANIFEST, PYTHON, SmallProjectTest, hold, manifest

SCRIPT = "langs/tool/w.sh"


class PortInputsTest(SmallProjectTest):
    def manifest(self, **keys):
        return manifest(build=f"sh w.sh >>{self.folder}/seen", **keys)

    def seen(self, *arguments, **options):
        """The lines that w.sh prints on the two sides of a comparison."""
        (self.folder / "seen").write_text("")
        self.changes(*arguments, "--step=build", status=None, **options)
        return set((self.folder / "seen").read_text().splitlines())

    def is_reused(self, **options):
        result = self.results("--step=build", **options)["build", "after"]
        self.assertEqual(result["status"], "ok")
        return result["cached"]


class Needs(PortInputsTest):
    def setUp(self):
        super().setUp()
        script = "echo $(cat ../../common/a ../../top) $(ls ../..) $(git status --porcelain)"
        files = {"common/a": "old\n", "top": "top\n", "other": "1", ".gitignore": "reports\n"}
        self.commit({MANIFEST: self.manifest(needs=["./common/", "top"]), SCRIPT: script, **files})

    def test_they_come_from_the_same_revision_to_the_same_place(self):
        self.commit({"common/a": "new\n"})
        old, new = (f"{word} top common langs top" for word in ("old", "new"))
        self.assertEqual(self.seen("HEAD~1", "HEAD"), {old, new})
        self.write({"common/a": "edited\n"})
        self.assertEqual(
            self.seen("HEAD", cwd=self.repo / "common"), {new, "edited top common langs top M common/a"}
        )

    def test_they_and_nothing_else_outside_the_port_are_in_the_key(self):
        self.assertFalse(self.is_reused())
        self.commit({"other": "2"})
        self.assertTrue(self.is_reused())
        self.write({"top": "2"})
        self.assertIn("uncommitted changes to tool", self.plybench("run", "--step=loc").stderr)
        self.commit({})
        self.assertFalse(self.is_reused())

    def test_they_do_not_bring_back_what_a_variant_lacks(self):
        features = {"rich-eval": {"paths": ["rich"]}}
        self.commit(
            {MANIFEST: self.manifest(needs=["."], features=features), SCRIPT: "ls -m", "langs/tool/rich": ""}
        )
        self.results("--step=build")
        self.assertEqual(
            set((self.folder / "seen").read_text().splitlines()), {"port.json, w.sh", "port.json, rich, w.sh"}
        )

    def test_a_wrong_path_is_an_error(self):
        for path, cause in {"comon": 'there is no "comon"', "../common": "must be a relative path"}.items():
            self.commit({MANIFEST: self.manifest(needs=[path])})
            self.assertIn(cause, self.plybench("run", status=2).stderr)

    def test_bisect_finds_a_commit_that_changes_only_them_and_explain_finds_the_hunk(self):
        workloads = {"w": f"{PYTHON} ../../common/w.py"}
        good = self.commit(
            {MANIFEST: manifest(needs=["common"], workloads=workloads), "common/w.py": hold(1)}
        )
        culprit = self.commit({"common/w.py": hold(40)})
        self.commit({"langs/tool/notes": ""})
        found = self.plybench(
            "bisect", good, "HEAD", "--metric=max_rss_bytes", *self.memory_scenario(), status=None
        )
        self.assertIn(culprit, found.stdout)
        self.write({"common/w.py": "import more\n" + hold(40), "common/more.py": "", "other": "2"})
        found = self.plybench_json("explain", good, *self.memory_scenario(), status=1)
        self.assertEqual(
            [(one["path"], one["needed"]) for one in found["culprits"]],
            [("../../common/w.py", False), ("../../common/more.py", True)],
        )
        self.assertEqual(found["hunks"], 3)


class Links(PortInputsTest):
    def link(self, target):
        self.write({MANIFEST: self.manifest(), SCRIPT: "cat link", "common/a": "old\n"})
        (self.repo / "langs/tool/link").symlink_to(target)
        self.commit({})
        self.commit({"common/a": "new\n"})

    def test_one_out_of_the_port_is_an_error_until_needs_covers_it(self):
        self.link("../../common/a")
        self.assertIn(
            'add "common/a" to "needs"', self.plybench("compare", "HEAD~1", "HEAD", status=2).stderr
        )
        self.plybench("compare", "HEAD~1", "HEAD", "--step=loc")
        self.write({MANIFEST: self.manifest(needs=["common"])})
        self.assertEqual(self.seen("HEAD~1", "HEAD"), {"old", "new"})

    def test_one_out_of_the_repository_is_an_error(self):
        self.write({self.folder / "beside": "1"})
        self.link("../../../beside")
        self.assertIn("leads out of the repository", self.plybench("run", status=2).stderr)

    def test_one_into_the_working_tree_is_an_error(self):
        self.link(self.repo / "common/a")
        self.assertIn("make it relative", self.plybench("run", status=2).stderr)

    def test_one_that_leads_nowhere_in_any_clone_is_left_alone(self):
        self.link("../../build/compile_commands.json")
        self.assertEqual(self.seen("HEAD~1", "HEAD"), set())
        self.plybench("compare", "HEAD~1", "HEAD")


class BenchmarkFiles(PortInputsTest):
    def test_every_revision_gets_todays(self):
        self.commit({MANIFEST: manifest(), "langs/tool/code": "old\n", "langs/tool/bench": "a file then"})
        self.commit({"langs/tool/code": "new\n", "langs/tool/bench": None})
        self.write({SCRIPT: "echo $(cat code bench/data)", "langs/tool/bench/data": "today"})
        self.write({MANIFEST: self.manifest(benchmark_files=["w.sh", "bench/data", "port.json"])})
        self.assertEqual(self.seen("HEAD~1", "HEAD"), {"old today", "new today"})

    def test_an_edited_one_is_measured_again(self):
        self.commit({MANIFEST: self.manifest(benchmark_files=["w.sh"]), SCRIPT: "echo 1"})
        self.assertEqual([self.is_reused(), self.is_reused()], [False, True])
        self.write({SCRIPT: "echo 2"})
        self.assertFalse(self.is_reused())
        self.write({SCRIPT: None})
        self.assertIn("benchmark_files: the working tree has no", self.plybench("run", status=2).stderr)

    def test_a_port_that_has_since_gone_stops_no_other(self):
        other = {"langs/other/port.json": {"name": "other"}}
        self.commit({MANIFEST: self.manifest(benchmark_files=["w.sh"]), SCRIPT: "echo 1", **other})
        self.commit({MANIFEST: None, SCRIPT: None})
        ports = self.plybench_json("compare", "HEAD~1", "HEAD")["ports"]
        self.assertEqual(sorted(port["status"] for port in ports), ["removed", "unchanged"])


class MissingSubmodule(PortInputsTest):
    def test_a_changed_pin_is_an_error_and_cloning_it_makes_results_stale(self):
        pins = [self.commit({"a": text}) for text in "12"]
        library = self.repo.rename(self.folder / "library")
        self.commit_pins(pins, library)
        message = self.plybench("compare", "HEAD~1", "HEAD", status=2).stderr
        self.assertIn("has not been cloned", message)
        self.assertFalse(self.is_reused())
        allowed = {**self.env, "GIT_ALLOW_PROTOCOL": "file"}
        cure = message.rpartition("with: ")[2]
        subprocess.run(cure, shell=True, cwd=self.repo, env=allowed, check=True, capture_output=True)
        self.assertFalse(self.is_reused())
        self.assertEqual(self.seen("HEAD~1", "HEAD"), {"1", "2"})

    def test_a_new_one_is_an_error_too_and_no_regression(self):
        pin = self.commit({"a": "1"})
        self.commit_pins([pin], self.repo.rename(self.folder / "library"))
        self.assertIn("has not been cloned", self.plybench("compare", "HEAD~1", "HEAD", status=2).stderr)

    def commit_pins(self, pins, library):
        self.repo.mkdir()
        modules = f'[submodule "lib"]\npath = lib\nurl = {library}\n'
        self.commit({"port.json": self.manifest(), "w.sh": "echo $(cat lib/a)", ".gitmodules": modules})
        (self.repo / "lib").mkdir()
        for pin in pins:
            self.git("update-index", "--add", "--cacheinfo", f"160000,{pin},lib")
            self.git("commit", "--message=Pin")
