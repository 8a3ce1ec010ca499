"""scripts/setup against stand-ins for the installers, and make's message when the libraries are missing."""

import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
SYSTEM_TOOLS = "bash env dirname mkdir rm ln touch find grep awk tr tail sort tee stat timeout chmod readlink"
CONDA = """
prefix=$4; shift 7; mkdir -p "$prefix/conda-meta" "$prefix/bin"
for spec; do touch "$prefix/conda-meta/${spec/=/-}-0.json" "$prefix/bin/${spec%=*}"; done
"""
GEM = """
mkdir -p "$GEM_HOME/specifications" "$GEM_HOME/bin"
for spec; do [[ $spec != *:* ]] || touch "$GEM_HOME/specifications/${spec/:/-}.gemspec"; done
printf '#!/bin/sh\\necho "$GEM_HOME:$GEM_PATH:$1"' >"$GEM_HOME/bin/steep"; chmod +x "$GEM_HOME/bin/steep"
"""


class Setup(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory(prefix="plybench-test-")
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)
        self.tools, self.calls = self.folder / "the tools", self.folder / "calls"
        self.calls.touch()
        for name in SYSTEM_TOOLS.split():
            (self.folder / name).symlink_to(shutil.which(name))
        self.stand_in("pkg-config", "exit 0", is_logged=False)

    def stand_in(self, name, body, is_logged=True):
        log = f"echo {name} >>'{self.calls}'" if is_logged else ""
        (self.folder / name).write_text(f"#!{self.folder}/bash\n{log}\n{body}\n")
        (self.folder / name).chmod(0o755)

    def setup(self, *arguments, status=0):
        env = {"PATH": str(self.folder), "PLYBENCH_TOOLCHAINS": str(self.tools)}
        env["OS_RELEASE"] = str(self.folder / "os-release")
        command = [ROOT / "scripts/setup", *arguments]
        done = subprocess.run(command, env=env, capture_output=True, text=True, check=False)
        self.assertEqual(done.returncode, status, done.stderr)
        return done.stderr

    def test_installs_once_and_links_the_programs(self):
        self.stand_in("mamba", CONDA)
        self.assertIn("installing with conda: hyperfine=", self.setup())
        self.assertEqual((self.tools / "bin/hyperfine").resolve().parent.parent.name, "conda")
        self.assertNotIn("installing", self.setup())
        self.assertEqual(self.calls.read_text(), "mamba\n")

    def test_without_a_conda_client_it_uses_the_system_and_names_what_is_missing(self):
        self.stand_in("cargo", "exit 0")
        said = self.setup()
        self.assertIn("rust is not pinned: using", said)
        self.assertIn("not installed: dart-sdk", said)
        self.assertNotIn("not pinned", self.setup())

    def test_an_unreachable_registry_is_noted_and_not_asked_again_until_retry(self):
        self.stand_in("composer", "echo 'curl error 7 while downloading'; exit 100")
        for arguments, calls in (([], 1), ([], 1), (["--retry"], 2)):
            self.assertIn("not installed: phpstan/phpstan", self.setup(*arguments))
            self.assertEqual(self.calls.read_text().count("composer"), calls)
        self.assertTrue((self.tools / "composer.unreached").exists())

    def test_another_failure_of_composer_is_no_excuse(self):
        self.stand_in("composer", "echo 'Your requirements could not be resolved'; exit 2")
        self.setup()
        self.assertFalse((self.tools / "composer.unreached").exists())

    def test_a_gem_is_installed_once_and_its_program_sees_only_the_pinned_gems(self):
        self.stand_in("gem", GEM)
        self.assertIn("installing with gem: rbs=", self.setup())
        self.assertNotIn("installing", self.setup())
        gems = (self.tools / "gem").resolve()
        said = subprocess.check_output([self.tools / "bin/steep", "two words"], text=True)
        self.assertEqual(said, f"{gems}:{gems}:two words\n")

    def test_only_an_unreachable_registry_excuses_a_gem(self):
        for message, is_excused in (("Unable to download data from", True), ("Failed to build gem", False)):
            self.stand_in("gem", f"echo 'ERROR: {message}'; exit 2")
            self.assertIn("not installed: steep", self.setup("--retry"))
            self.assertEqual((self.tools / "gem.unreached").exists(), is_excused)

    def test_apt_is_asked_for_chromium_only_with_no_browser_and_never_on_ubuntu(self):
        self.stand_in("sudo", '[[ $1 != -n ]] || shift; "$@"', is_logged=False)
        self.stand_in("dpkg-query", "[[ ${!#} == chromium ]] || echo installed", is_logged=False)
        self.stand_in("apt-get", "exit 0")
        (self.folder / "os-release").write_text("ID=ubuntu\n")
        self.assertIn("only a snap", self.setup("test"))
        self.assertEqual(self.calls.read_text(), "")
        (self.folder / "os-release").write_text("ID=debian\n")
        self.assertIn("installing with apt: chromium", self.setup("test"))
        self.stand_in("google-chrome", "exit 0")
        self.assertNotIn("chrom", self.setup("test").lower())

    def test_chrome_comes_before_chromium_and_a_snap_is_no_browser(self):
        def found(**variables):
            command, env = [ROOT / "scripts/find-chromium"], {"PATH": str(self.folder), **variables}
            done = subprocess.run(command, env=env, capture_output=True, text=True, check=False)
            return Path(done.stdout.strip()).name if done.returncode == 0 else None

        self.stand_in("chromium-browser", 'exec /snap/bin/chromium "$@"')
        self.stand_in("snap", "exit 0")
        (self.folder / "chromium").symlink_to("snap")
        self.assertIsNone(found())
        (self.folder / "chromium").unlink()
        self.stand_in("chromium", "exit 0")
        self.assertEqual(found(), "chromium")
        self.stand_in("google-chrome", "exit 0")
        self.assertEqual((found(), found(CHROMIUM="chromium")), ("google-chrome", "chromium"))

    def test_missing_libraries_and_unknown_groups_fail(self):
        self.stand_in("pkg-config", "exit 1")
        self.assertIn("libgit2-dev", self.setup(status=1))
        self.assertIn("usage", self.setup("tset", status=2))

    def test_make_without_the_libraries_names_the_script(self):
        command = ["make", "-C", ROOT, f"BUILD={self.folder}/build", "PACKAGES=no-such-library"]
        done = subprocess.run(command, capture_output=True, text=True, check=False)
        self.assertNotEqual(done.returncode, 0)
        self.assertIn("scripts/setup", done.stderr)
