"""The man page and the completions that the build writes, read by groff, bash and zsh."""

import json
import os
import pty
import re
import select
import shlex
import subprocess

import test_command_line
from support import BUILD, ROOT

MANUAL = BUILD / "manual"
BASH_DRIVER = """
source "$0"
COMP_WORDS=(plybench "$@") COMP_CWORD=$#
_plybench
printf '%s\\n' "${COMPREPLY[@]}"
"""
ZSH_SETTINGS = """
fpath=($ZDOTDIR $fpath)
autoload -Uz compinit && compinit -u -D
finish() { zle complete-word; print -r -- "<<$BUFFER>>"; BUFFER= }
zle -N finish && bindkey '^I' finish
PS1='ready> '
"""


def keys_of(schema, definitions, path=""):
    """Yield the path and the description of each key that a schema allows."""
    schema = definitions.get(schema.get("$ref", "").rpartition("/")[2], schema)
    for name, member in schema.get("properties", {}).items():
        shared = definitions.get(member.get("$ref", "").rpartition("/")[2], {})
        yield f"{path}.{name}".lstrip("."), member.get("description", shared.get("description"))
        yield from keys_of(member, definitions, f"{path}.{name}")
    for keyword, suffix in (("additionalProperties", ".NAME"), ("items", "[]")):
        if isinstance(schema.get(keyword), dict):
            yield from keys_of(schema[keyword], definitions, path + suffix)


class Manual(test_command_line.CommandLineTest):
    def setUp(self):
        super().setUp()
        self.commit({"langs/lua/port.json": {"name": "lua"}, "my file.json": ""})
        self.git("branch", "topic")

    def bash_offers(self, *words):
        command = ["bash", "-c", BASH_DRIVER, MANUAL / "bash", *words]
        return subprocess.check_output(command, cwd=self.repo, env=self.env, text=True).splitlines()

    def man_page(self):
        command = [self.require("groff"), "-man", "-ww", "-Tascii", "-P-cbou", "-rLL=900n", MANUAL / "man"]
        done = subprocess.run(command, capture_output=True, text=True, check=True)
        self.assertEqual(done.stderr, "")
        return done.stdout

    def test_man_page_has_every_command_and_option_and_no_warning(self):
        sections = dict(
            re.findall(r"(?ms)^   plybench (\w+) \[OPTION\](.*?Example:\n.*?\n)", self.man_page())
        )
        self.assertEqual(list(sections), self.commands())
        for command, text in sections.items():
            _, _, keys = self.plybench(command, "--help").stdout.split("Example:\n")[0].partition("JSON:\n")
            self.assertIn(" ".join(keys.split()), " ".join(text.split()))
            self.assertIn(self.plybench(command, "--help").stdout.split("Example:\n")[1].split("\n")[0], text)
            for option in self.options(command).keys() - {"--quiet", "--help"}:
                self.assertIn(option, text)

    def test_man_page_describes_every_key_of_the_schemas(self):
        sections = dict(re.findall(r"(?ms)^([A-Z][A-Z ]+)\n(.*?)(?=^\S)", self.man_page()))
        for heading, name in (("MANIFESTS", "port"), ("PROGRAMS", "program"), ("SCENARIOS", "scenario")):
            schema = json.loads((ROOT / f"schemas/{name}.schema.json").read_text())
            entries = dict(re.findall(r"(?m)^ {7}(\S+) (\(.*\n.*)", sections[heading]))
            keys = dict(keys_of(schema, schema.get("$defs", {})))
            self.assertLessEqual(entries.keys(), keys.keys())
            for key, description in keys.items():
                with self.subTest(heading=heading, key=key):
                    self.assertTrue(description, "the schema does not describe it")
                    while key not in entries:  # it is described under a key with the same definition
                        outer = max((outer for outer in entries if key.startswith(outer)), key=len)
                        key = re.search(r"those of (\S+)\.$", entries[outer])[1] + key[len(outer) :]
                    self.assertIn(description, " ".join(entries[key].split()))
        self.assertIn("name (string, required)", sections["MANIFESTS"])
        self.assertIn("build.exit_code (integer, 0 to 255)", sections["MANIFESTS"])
        self.assertIn("extends (quick or nightly or ci)", sections["SCENARIOS"])

    def test_bash_offers_every_command_and_option(self):
        self.assertEqual(self.bash_offers(""), ["--help", "--version", *self.commands()])
        for command in self.commands():
            self.assertEqual(self.bash_offers(command, "--"), list(self.options(command)))

    def test_bash_offers_values(self):
        self.assertEqual(self.bash_offers("run", "--port", ""), ["lua"])
        self.assertEqual(self.bash_offers("run", "--scenario", "=", "ni"), ["nightly"])
        self.assertEqual(self.bash_offers("run", "--manifest", "my"), ["my file.json"])
        self.assertEqual(self.bash_offers("validate", "--protocol", "="), ["line", "uci"])
        self.assertEqual(self.bash_offers("compare", "--json", "to"), ["topic"])

    def read_until(self, terminal, pattern):
        shown = ""
        while not (found := re.search(pattern, shown)):
            self.assertTrue(select.select([terminal], [], [], 120)[0], shown)
            shown += os.read(terminal, 4096).decode(errors="replace")
        return found

    def test_zsh_completes_commands_options_and_values(self):
        (self.folder / "_plybench").symlink_to(MANUAL / "zsh")
        (self.folder / ".zshrc").write_text(ZSH_SETTINGS)
        command = [self.require("zsh"), "--no-globalrcs", "-i"]
        cases = {
            "compar": "compare",
            "run --port l": "run --port lua",
            "run --scenario=ni": "run --scenario=nightly",
            "run --manifest my": "run --manifest 'my file.json'",
            "validate --protocol u": "validate --protocol uci",
            "compare to": "compare topic",
            **{f"{name} --qui": f"{name} --quiet" for name in self.commands()},
        }
        ours, theirs = pty.openpty()
        self.addCleanup(os.close, ours)
        streams = dict.fromkeys(("stdin", "stdout", "stderr"), theirs)
        env = {**self.env, "ZDOTDIR": str(self.folder), "TERM": "xterm"}
        with subprocess.Popen(command, cwd=self.repo, env=env, start_new_session=True, **streams) as shell:
            os.close(theirs)
            try:
                self.read_until(ours, "ready> ")
                for typed, expected in cases.items():
                    os.write(ours, f"plybench {typed}\t".encode())
                    completed = self.read_until(ours, "<<plybench (.*)>>")[1]
                    self.assertEqual(shlex.split(completed), shlex.split(expected))
            finally:
                shell.kill()
