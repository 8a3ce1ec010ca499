import os
import random
import shutil

from support import ROOT, PlybenchTest

DATA = ROOT / "harness/tests/data/loc"
PORT = {
    "langs/py/port.json": {
        "name": "py",
        "sources": ["**/*.py"],
        "tests": ["tests/*.py"],
        "features": {"rich-eval": {"paths": ["src/b.py"], "without": "without/"}},
    },
    "langs/py/src/a.py": "a\n",
    "langs/py/src/b.py": "a\nb\n",
    "langs/py/tests/a.py": "a\n",
    "langs/py/without/src/a.py": "a\n",
    "other.py": "a\n",
}


def rows(name):
    return [line.split("\t") for line in (DATA / name).read_text().splitlines()[1:]]


class LocTest(PlybenchTest):
    def paths(self, *arguments, **options):
        return [file["path"] for file in self.plybench_json("loc", *arguments, **options)["files"]]

    def refusal(self, *arguments, **options):
        return self.plybench("loc", *arguments, status=2, **options).stderr


class OnDisk(LocTest):
    def test_totals_and_labels_of_the_fixtures(self):
        counts = self.plybench_json("loc", "--lines", "--repo", DATA)
        files = counts["files"]
        self.assertEqual([[f["path"], f["labels"]] for f in files], rows("lines.tsv"))
        self.assertEqual(
            [[str(f[key]) for key in ("path", "code", "comment", "blank")] for f in files],
            rows("expected.tsv"),
        )
        self.assertEqual(
            [counts["total"][key] for key in ("files", "code", "comment", "blank")], [8, 107, 55, 22]
        )

    def test_text_shows_labels_and_no_escape_sequence(self):
        self.write({"é \x1b[2J.py": "# a\x1b]0;title\x07\n\nb\rc\n"})
        shown = self.plybench("loc", "--lines").stdout
        self.assertRegex(shown, r"1 comment +# a.*\n +2 blank *\n +3 code +b c\n")
        self.assertRegex(shown, r"total +1 +1 +1 +1\n")
        self.assertNotIn("\x1b", shown)

    def test_each_file_not_counted_has_its_reason(self):
        self.write(
            {"a.c": "a\n", "a.cob": "a\n", "LICENSE": "a\n", "movie.ts": b"G@\x11\x10\0", "huge.js": ""}
        )
        os.truncate(self.repo / "huge.js", (64 << 20) + 1)
        os.symlink(".", self.repo / "loop")
        os.mkfifo(self.repo / "pipe.c")
        expected = {
            "LICENSE": "unknown language",
            "a.cob": "unknown language",
            "huge.js": "larger than 64 MiB",
            "loop": "symbolic link",
            "movie.ts": "binary",
        }
        self.commit({})
        for arguments in ([], ["--rev", "HEAD"]):
            counts = self.plybench_json("loc", *arguments)
            self.assertEqual({file["path"]: file["reason"] for file in counts["not_counted"]}, expected)
            self.assertEqual(
                counts["total"], {"files": 1, "code": 1, "comment": 0, "blank": 0, "not_counted": 5}
            )
        self.assertIn("huge.js: larger than 64 MiB", self.plybench("loc").stdout)
        self.assertIn("neither a file nor a folder", self.refusal("pipe.c"))

    def test_the_walk_agrees_with_git(self):
        names = ["a.c", "keep.c", "gen_1.c", "gen_keep.c", "#x.c", "top.c", "sp ace.c", "local.c", "user.c"]
        folders = ["", "src/", "src/build/", "build/", "docs/a/b/", "out/", "out/in/", "top.c.d/"]
        self.write({folder + name: "a\n" for folder in folders for name in names})
        self.write(
            {
                ".gitignore": "# a.c\nbuild/\n/top.c\ngen_*\n\\#*\ndocs/**/a.c\nout/*\n!out/keep.c\nsp ace.c  \na.c/\n",
                "src/.gitignore": "!gen_keep.c\r\n/keep.c\r\n",
            }
        )
        self.git("init", "--quiet")
        self.write({".git/info/exclude": "local.c\n", ".git/mine": "user.c\n"})
        self.git("config", "core.excludesFile", self.repo / ".git/mine")
        self.git("add", "--force", "build/a.c", "src/gen_1.c")
        for folder in (self.repo, self.repo / "src", self.repo / "docs/a"):
            listed = self.git("ls-files", "--cached", "--others", "--exclude-standard", "*.c", cwd=folder)
            self.assertEqual(self.paths(cwd=folder), sorted(listed.splitlines()))

    def test_ignore_files_apply_outside_a_repository_but_not_to_what_is_named(self):
        self.write({".gitignore": "out/\nb.c\n", "src/a.c": "", "src/b.c": "", "out/a.c": ""})
        self.assertEqual(self.paths(), ["src/a.c"])
        self.assertEqual(self.paths("src"), ["src/a.c"])
        self.assertEqual(self.paths("out/", "./src/b.c"), ["out/a.c", "src/b.c"])

    def test_overlapping_paths_count_a_file_once(self):
        self.write({f"src/{i}.c": "a\n" * i for i in range(300)})
        total = self.plybench_json("loc", ".", "src", self.repo / "src/7.c")["total"]
        self.assertEqual((total["files"], total["code"]), (300, sum(range(300))))

    def test_nothing_to_count_is_refused(self):
        self.assertIn("no file to count", self.refusal())
        self.assertIn("nowhere: No such file", self.refusal("nowhere"))
        self.assertIn("git", self.refusal("--history"))


class InCommits(LocTest):
    def test_a_revision_is_read_from_git_alone(self):
        first = self.commit({"src/a.c": "a\n", "gone/b.c": "a\nb\n", "tool": "#!/usr/bin/ruby\n"})
        self.commit({"gone/b.c": None})
        shutil.rmtree(self.repo / "gone")
        self.write({"src/a.c": "a\n" * 9})
        self.assertEqual(self.plybench_json("loc", "--rev", first)["total"]["code"], 4)
        self.assertEqual(self.paths("--rev", first, cwd=self.repo / "src"), ["src/a.c"])
        self.assertEqual(self.paths("--rev", first, "../gone/", cwd=self.repo / "src"), ["gone/b.c"])
        self.assertIn("gone: no file to count", self.refusal("--rev", "HEAD", "gone", "src"))
        self.assertIn("lies outside", self.refusal("--rev", "HEAD", ".."))
        self.assertIn("add --history", self.refusal("--rev", f"{first}..HEAD"))
        self.git("clone", "--quiet", "--bare", ".", self.folder / "bare")
        self.assertEqual(self.paths("--repo", self.folder / "bare", "--rev", first, "gone"), ["gone/b.c"])

    def test_a_port_is_its_sources(self):
        self.commit(PORT)
        sources = ["langs/py/src/a.py", "langs/py/src/b.py"]
        self.assertEqual(self.paths("--port", "py"), sources)
        self.assertEqual(self.paths("--port", "py", "--rev", "HEAD"), sources)
        self.assertEqual(self.plybench_json("loc", "--port", "py", "--history")["commits"][0]["code"], 3)
        self.assertIn('did you mean "py"', self.refusal("--port", "pyy"))
        self.write({"../outer.json": {"name": "tests", "path": "langs/py/tests"}})
        self.assertEqual(self.paths("--manifest", self.folder / "outer.json"), ["langs/py/tests/a.py"])

    def test_history_equals_a_count_of_each_commit(self):
        chance = random.Random(5)
        names = ["a.c", "a.py", "a.c/b.rb", "a.c.d/c.c", "d/e/f.lua", "d/e.txt", "d/tool"]
        texts = ["# a\n// b\n", "a\n\n-- b\n", "#!/usr/bin/python\n# a\n"]
        ids = []
        for _ in range(14):
            for entry in self.repo.glob("[ad]*"):
                if entry.is_dir():
                    shutil.rmtree(entry)
                else:
                    entry.unlink()
            files = {name: chance.choice(texts) for name in chance.sample(names, 5)}
            if "a.c" in files:
                files.pop("a.c/b.rb", None)
            ids.append(self.commit(files))
        commits = self.plybench_json("loc", "--history")["commits"]
        self.assertEqual([commit["id"] for commit in commits], ids)
        for commit in commits:
            total = self.plybench_json("loc", "--rev", commit["id"])["total"]
            self.assertEqual({key: commit[key] for key in total}, total)

    def test_history_reads_each_blob_once(self):
        first = self.commit({"a.c": "a\n", "copy.c": "a\n", "b.c": "b\nb\n"})
        self.commit({"a.c": "c\n" * 5}, "Grow \x1b[2J")
        self.commit({"a.c": "a\n", "b.c": None, "moved/b.c": "b\nb\n"})
        counts = self.plybench_json("loc", "--history")
        self.assertEqual(
            ([commit["code"] for commit in counts["commits"]], counts["blobs_read"]), ([4, 8, 4], 3)
        )
        later = self.plybench_json("loc", "--history", "--rev", f"{first}..", "b.c")
        self.assertEqual([commit["code"] for commit in later["commits"]], [2, 0])
        shown = self.plybench("loc", "--history").stdout
        self.assertRegex(shown, r" 8 +0 +0 +\+4 +Grow")
        self.assertNotIn("\x1b", shown)

    def test_history_keeps_to_first_parents(self):
        self.commit({"a.c": "a\n"})
        self.git("switch", "--quiet", "--create", "side")
        self.commit({"b.c": "b\n" * 10})
        self.git("switch", "--quiet", "main")
        self.commit({"a.c": "a\na\n"})
        self.git("merge", "--quiet", "--no-edit", "side")
        self.assertEqual([c["code"] for c in self.plybench_json("loc", "--history")["commits"]], [1, 2, 12])

    def test_a_shallow_clone_counts_its_head(self):
        self.commit({"a.c": "a\n"})
        self.commit({"a.c": "a\nb\n"})
        clone = self.folder / "shallow"
        self.git("clone", "--quiet", "--depth=1", self.repo.as_uri(), clone)
        self.assertEqual(self.plybench_json("loc", "--rev", "HEAD", cwd=clone)["total"]["code"], 2)

    def test_history_notes_a_missing_object_and_goes_on(self):
        ids = [self.commit({"src/a.c": "a\n" * n, "b.c": "b\n"}) for n in range(1, 6)]
        for name in (f"{ids[2]}:src/a.c", f"{ids[3]}:src", ids[0]):
            digits = self.git("rev-parse", name)
            (self.repo / ".git/objects" / digits[:2] / digits[2:]).unlink()
        commits = self.plybench_json("loc", "--history")["commits"]
        self.assertEqual(
            [(ids.index(c["id"]), c["code"], c["missing"]) for c in commits],
            [(1, 3, 0), (2, 1, 1), (4, 6, 0)],
        )
        done = self.plybench("loc", "--history")
        self.assertIn("1 file missing", done.stdout)
        for note in (f"starts at {ids[1][:10]}", f"skipping {ids[3][:10]}", "1 version of a file"):
            self.assertIn(note, done.stderr)
        self.assertIn("a.c", self.refusal("--rev", ids[2]))


class OtherLanguages(LocTest):
    RULES = ".plybench/languages/fortran.rules"

    def setUp(self):
        super().setUp()
        self.commit({"port.json": {"name": "f"}, "src/a.f90": "! a\nb\n# c\n"})

    def counted(self):
        (result,) = self.plybench_json("run", "--step=loc")["results"]
        return result

    def test_a_port_with_nothing_countable_is_not_counted(self):
        result = self.counted()
        self.assertNotIn("code_lines", result["metrics"])
        self.assertEqual(result["cause"], "not counted: src/a.f90 (unknown language)")
        self.assertRegex(self.plybench("loc", "--port=f").stdout, r"total +0 +not counted")
        self.assertRegex(self.plybench("run", "--step=loc").stdout, r"\nf +0 +not counted")

    def test_a_project_adds_rules_and_an_edit_to_them_counts_again(self):
        for mark, code in (("!", 2), ("[!#]", 1)):
            self.write({self.RULES: f"name Fortran\r\nfiles *.f90\r\n[code]\r\ncomment : {mark}.* \r\n"})
            self.assertEqual(self.counted()["metrics"]["code_lines"]["median"], code)
            for arguments in ([], ["--rev=HEAD"]):
                (file,) = self.plybench_json("loc", *arguments, cwd=self.repo / "src")["files"]
                self.assertEqual((file["language"], file["code"]), ("Fortran", code))
        self.commit({})
        self.assertIsNone(self.counted()["cause"])

    def test_its_rules_can_take_a_built_in_ending(self):
        self.write({self.RULES: "extends cpp\nfiles *.h\n", "a.h": "a\n"})
        self.assertEqual(self.plybench_json("loc", "a.h")["files"][0]["language"], "C++")

    def test_a_mistake_in_its_rules_is_explained_before_any_file_needs_them(self):
        for text, cause in (
            ("name X\nfiles *.x\n[a]\ncoed : x\n", ":4: expected"),
            ("name X\nfiles *.x\n[a]\ncode : (\n", ": the rules for X: [a]: pattern"),
            ("name X\n[a]\n", ": a language needs a line"),
        ):
            self.write({self.RULES: text})
            self.assertIn(self.RULES + cause, self.refusal())
