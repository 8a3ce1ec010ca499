"""plybench init writes a manifest that run and compare accept as it is."""

import json
import shlex

from support import REFERENCE, PlybenchTest

CARGO = {
    "Cargo.toml": '[package]\nname = "small"\nversion = "0.1.0"\nedition = "2021"\n',
    "src/lib.rs": "pub fn one() -> u32 {\n    1\n}\n",
    ".gitignore": "target\nCargo.lock\n",
}
NPM = {
    "package.json": {
        "name": "small",
        "scripts": {"build": "helper"},
        "devDependencies": {"helper": "file:helper"},
    },
    "helper/package.json": {"name": "helper", "version": "1.0.0", "bin": "main.js"},
    "helper/main.js": "#!/usr/bin/env node\nconsole.log('built');\n",
    ".gitignore": "node_modules\n",
}
PYTHON = {"pyproject.toml": '[project]\nname = "small"\n', "small/__init__.py": "ONE = 1\n"}
MAKE = {"Makefile": "main: main.c\n", "main.c": "int main(void) { return 0; }\n"}
CMAKE = {
    "CMakeLists.txt": "cmake_minimum_required(VERSION 3.16)\nproject(small C)\nadd_subdirectory(src)\n",
    "src/CMakeLists.txt": "add_executable(main main.c)\n",
    "src/main.c": MAKE["main.c"],
}
MESON = {"meson.build": "project('small', 'c')\nexecutable('main', 'main.c')\n", "main.c": MAKE["main.c"]}


class Init(PlybenchTest):
    def check_run(self, *steps):
        results = self.plybench_json("run", "--scenario=ci")["results"]
        statuses = {result["step"]: result["status"] for result in results}
        self.assertEqual({step: statuses.get(step) for step in steps}, dict.fromkeys(steps, "ok"), results)
        (lines,) = [result["metrics"]["code_lines"] for result in results if result["step"] == "loc"]
        self.assertGreater(lines["median"], 0)

    def manifest_for(self, files):
        self.write(files)
        manifest = self.plybench_json("init")["manifest"]
        self.assertEqual(json.loads((self.repo / "port.json").read_text()), manifest)
        self.write(dict.fromkeys([*files, "port.json"]))
        return manifest

    def test_cargo_project(self):
        self.require("cargo")
        self.commit(CARGO)
        self.assertIn("cargo template", self.plybench("init").stdout)
        self.check_run("build", "analyze:cargo-check")

    def test_npm_project_gets_its_dependencies_in_each_workspace(self):
        self.require("npm")
        self.commit(NPM)
        self.plybench("init")
        self.check_run("build")

    def test_python_project_outside_git(self):
        self.write(PYTHON)
        self.plybench("init")
        self.check_run("build")

    def test_makefile_project_before_and_after_the_manifest_is_committed(self):
        self.require("cc")
        self.commit({**MAKE, "docs/notes": ""})
        self.plybench("init", cwd=self.repo / "docs")
        self.assertNotIn("left out", self.plybench("run", "--step=loc").stderr)
        self.write({"main.c": MAKE["main.c"] + "/* changed */\n"})
        for revisions in (["HEAD"], ["HEAD~", "HEAD"]):
            self.check_run("build")
            changes = self.plybench_json("compare", *revisions, "--scenario=ci", "--budget=0")["changes"]
            (build,) = [c for c in changes if (c["step"], c["metric"]) == ("build", "cpu_s")]
            self.assertGreater(min(build["base"], build["head"]), 0)
            self.commit({})

    def test_cmake_project(self):
        self.require("cmake")
        self.commit(CMAKE)
        self.assertIn("cmake template", self.plybench("init").stdout)
        self.check_run("build")

    def test_go_project(self):
        self.require("go")
        self.commit({"go.mod": "module small\n\ngo 1.16\n", "small.go": "package small\n\nconst One = 1\n"})
        self.assertIn("go template", self.plybench("init").stdout)
        self.check_run("build", "analyze:vet")

    def test_meson_project(self):
        self.require("meson")
        self.commit(MESON)
        self.assertIn("meson template", self.plybench("init").stdout)
        self.check_run("build")

    def test_describes_the_folder_that_it_is_run_in_or_the_project_of_which_that_is_a_part(self):
        self.commit({"README": ""})
        for files, cwd, options, folder, template in [
            ({"package.json": {}, "impl/rust/Cargo.toml": ""}, "impl/rust", [], "impl/rust", "cargo"),
            ({"package.json": {}, "impl/py/main.py": ""}, "impl/py", [], "impl/py", "python"),
            ({"a/go.mod": "", "a/Makefile": "", "a/cmd/x.go": ""}, "a/cmd", [], "a", "go"),
            ({"meson.build": "project('a')", "src/meson.build": "library('a')"}, "src", [], ".", "meson"),
            (CMAKE, "src", [], ".", "cmake"),
            (PYTHON, "small", [], ".", "python"),
            ({**MAKE, "web/package.json": {}}, "web", ["--template=make"], ".", "make"),
            ({**MAKE, "new/notes": ""}, "new", ["--template=cargo"], "new", "cargo"),
            ({"b/go.mod": ""}, ".", ["--repo=b"], "b", "go"),
        ]:
            with self.subTest(files):
                self.write(files)
                written = self.plybench_json("init", *options, cwd=self.repo / cwd)
                self.assertEqual(
                    (self.repo / cwd / written["path"], written["template"]),
                    (self.repo / folder / "port.json", template),
                )
                self.write(dict.fromkeys([*files, f"{folder}/port.json"]))

    def test_analyzers_are_those_that_the_project_is_set_up_for(self):
        for files, expected in [
            ({"main.py": ""}, {}),
            (
                {"pyproject.toml": "[tool.mypy]\r\n[tool.ruff.lint]\r\n"},
                {"mypy": "mypy .", "ruff": "ruff check ."},
            ),
            ({"setup.cfg": "[mypy]\nstrict = True\n\nfiles = src\n"}, {"mypy": "mypy"}),
            ({"setup.cfg": "[mypy]\n\n[options]\npackages = find:\n"}, {"mypy": "mypy ."}),
            ({"package.json": {}, "tsconfig.json": {}, "Makefile": ""}, {"tsc": "tsc --noEmit"}),
            ({"package.json": {"scripts": {"lint": "eslint"}}}, {"lint": "npm run lint"}),
        ]:
            with self.subTest(files):
                analyzers = self.manifest_for(files).get("analyzers", {})
                self.assertEqual(
                    {n: a if isinstance(a, str) else a["run"] for n, a in analyzers.items()}, expected
                )

    def test_every_template_in_the_help_can_be_chosen(self):
        names = self.plybench("init", "--help").stdout.split("--template ")[1].split()[0].split("|")
        self.assertGreaterEqual(len(names), 4)
        for name in names:
            self.assertIn("build", self.plybench_json("init", name, "--template", name)["manifest"])
        self.assertIn('did you mean "cargo"', self.plybench("init", "--template=crago", status=2).stderr)

    def test_new_chess_port(self):
        self.commit({"README": ""})
        self.assertIn("plybench validate 'my go'", self.plybench("init", "my go").stdout)
        self.write({"langs/my go/engine": f"#!/bin/sh\nexec {shlex.quote(str(REFERENCE))}\n"})
        (self.repo / "langs/my go/engine").chmod(0o755)
        (engine,) = self.plybench_json("validate", "my go", "--stage=fen")["engines"]
        self.assertIn(("fen", "pass"), [(stage["name"], stage["status"]) for stage in engine["stages"]])

    def test_never_overwrites(self):
        self.write({**MAKE, "port.json": "mine"})
        self.assertIn("port.json already exists", self.plybench("init", status=2).stderr)
        self.assertEqual((self.repo / "port.json").read_text(), "mine")

    def test_refusals_leave_nothing(self):
        self.assertIn("--template", self.plybench("init", status=2).stderr)
        for name in ("", "..", "a/b", "two\nlines", "x" * 101):
            self.plybench("init", name, status=2)
        self.assertEqual(list(self.repo.iterdir()), [])
