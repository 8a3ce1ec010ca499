"""Ordinary projects whose builds use git are compared after `init`, with one workload added."""

import json
import shutil
import subprocess

from small_project import SmallProjectTest

CMAKE = {
    "CMakeLists.txt": """cmake_minimum_required(VERSION 3.13)
project(app C)
execute_process(COMMAND git describe --dirty WORKING_DIRECTORY ${CMAKE_SOURCE_DIR}
                OUTPUT_VARIABLE DESCRIBED OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
add_subdirectory(table)
add_executable(app main.c)
target_compile_definitions(app PRIVATE VERSION="${DESCRIBED}")
target_link_libraries(app table)
""",
    "main.c": "#include <stdio.h>\nint fill(void);\nint main(void) { puts(VERSION); return fill(); }\n",
    ".gitignore": "build\n",
}
TABLE = """static volatile char table[%d << 20];
int fill(void) { for (unsigned i = 0; i < sizeof table; i += 4096) table[i] = 1; return 0; }
"""
PYTHON = {
    "pyproject.toml": """[build-system]
requires = ["setuptools", "setuptools_scm"]
[project]
name = "app"
dynamic = ["version"]
[tool.setuptools_scm]
""",
    "app/__init__.py": "from setuptools_scm import get_version\n\n__version__ = get_version()\n",
    ".gitignore": "__pycache__\n",
}
MAIN = "import app\n\ntable = b'x' * (%d << 20)\nprint(app.__version__)\n"


class RealProjects(SmallProjectTest):
    def release(self, files):
        self.commit(files)
        self.git("tag", "--annotate", "--message=Release", "v1.2.0")

    def versions_in_a_comparison(self, template, workload):
        """Head holds far more memory, which the machine's load does not move."""
        self.assertIn(f"{template} template", self.plybench("init").stdout)
        written = json.loads((self.repo / "port.json").read_text())
        self.write({"port.json": {**written, "workloads": {"w": f"{workload} >>{self.folder}/versions"}}})
        memory = self.changes("HEAD~1", "HEAD", "--step=workload:w", status=None)[
            "workload:w", "max_rss_bytes"
        ]
        self.assertGreater(memory["head"] - memory["base"], 20e6)
        return set((self.folder / "versions").read_text().split())

    def test_cmake_with_a_submodule_and_a_version_from_git_describe(self):
        self.require("cmake")
        self.commit({"CMakeLists.txt": "add_library(table table.c)\n", "table.c": TABLE % 1})
        library = self.repo.rename(self.folder / "table")
        self.git("init", "--initial-branch=main", self.repo, cwd=self.folder)
        self.git("-c", "protocol.file.allow=always", "submodule", "add", library, "table")
        self.release(CMAKE)
        self.write({"table/table.c": TABLE % 40})
        self.git("commit", "--all", "--message=Grow", cwd=self.repo / "table")
        self.commit({})
        self.assertEqual(
            self.versions_in_a_comparison("cmake", "build/app"), {"v1.2.0", self.git("describe")}
        )

    def test_python_package_with_a_version_from_setuptools_scm(self):
        python = shutil.which("python3", path="/usr/bin")
        if not python or subprocess.run([python, "-c", "import setuptools_scm"], check=False).returncode:
            self.skipTest("python3-setuptools-scm is not installed")
        self.release({**PYTHON, "app/__main__.py": MAIN % 1})
        self.commit({"app/__main__.py": MAIN % 60})
        self.assertEqual(
            self.versions_in_a_comparison("python", f"{python} -m app"),
            {"1.2.0", f"1.2.1.dev1+g{self.git('rev-parse', '--short=7', 'HEAD')}"},
        )
