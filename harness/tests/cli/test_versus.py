"""`plybench versus`. The sides differ in memory, which the machine's load does not move."""

import json

from small_project import MANIFEST, SmallProjectTest, files_under, manifest


def holding(megabytes):
    return f"dd if=/dev/zero of=/dev/null count=1 iflag=fullblock bs={megabytes}M"


class VersusTest(SmallProjectTest):
    def versus(self, *arguments, pairs=2, **options):
        few = self.scenario(compare={"max_pairs": pairs})
        return self.plybench("versus", *arguments, *few, **options)

    def memory(self, *arguments):
        found = json.loads(self.versus(*arguments, "--json", pairs=6).stdout)
        return [change for change in found["changes"] if change["metric"] == "max_rss_bytes"]

    def test_judges_each_later_command_against_the_first_with_no_repository(self):
        more, less = self.memory(holding(20), holding(40), holding(8), "--together")
        self.assertEqual(
            [(more["side"], more["verdict"]), (less["side"], less["verdict"])],
            [("B", "regressed"), ("C", "improved")],
        )
        self.assertAlmostEqual(more["ratio"], 1.9, delta=0.15)
        self.assertTrue(more["together"])
        self.assertEqual(list(files_under(self.folder)), [self.folder / "scenario.json"])

    def test_says_it_in_a_sentence_with_a_plot(self):
        shown = " ".join(self.versus(holding(20), holding(30), pairs=6).stdout.split())
        self.assertRegex(shown, r"B uses 4\d\.\d% more memory than A \(\d+\.\d to \d+\.\d\)\.")
        self.assertRegex(shown, r" A [·▁-█]{40} B [·▁-█]{40} ")
        self.assertNotIn("manifest", shown)

    def test_commands_take_turns_in_the_users_folder_after_their_reset(self):
        self.write({"precious": "kept"})
        self.env["GREETING"] = "hello"
        sides = [f'mkdir busy && echo {side}$GREETING"$HOME" >>log && rmdir busy' for side in "ab"]
        done = self.versus(*sides, "--reset", "echo A >>log", "--reset", "echo B >>log")
        calls = (self.repo / "log").read_text().replace(f"hello{self.env['HOME']}", "").replace("\n", "")
        self.assertIn(calls, ("AaBb" + "AaBbBbAa", "AaBb" + "BbAaAaBb"))
        self.assertIn("--together should settle this", done.stdout)
        self.assertEqual(sorted(path.name for path in self.repo.iterdir()), ["log", "precious"])
        self.assertEqual(list(self.tmp.iterdir()), [])

    def test_commands_that_cannot_run_at_once_fall_back_to_turns(self):
        command = "mkdir busy && sleep 0.1 && rmdir busy"
        found = json.loads(self.versus(command, command, "--together", "--json").stdout)
        (apart,) = (remark for remark in found["remarks"] if remark["kind"] == "apart")
        self.assertNotIn("manifest", apart["text"])
        self.assertFalse(any(change.get("together") for change in found["changes"]))

    def test_a_command_that_fails_gets_no_time(self):
        shown = self.versus("true", "echo broken; exit 3", status=1).stdout
        self.assertIn("B got no time: exit code 3", shown)
        self.assertIn("    broken", shown)
        self.assertIn("is not installed", self.versus("no-such-program", "true", status=2).stdout)

    def test_a_variable_reaches_the_build_and_wins_over_the_manifest(self):
        port = manifest(
            env={"SIZE": "1", "BLOCK": "${SIZE}M"},
            build="echo $BLOCK >size",
            workloads={"hold": "dd if=/dev/zero of=/dev/null count=1 iflag=fullblock bs=$(cat size)"},
        )
        self.commit({MANIFEST: port})
        before = files_under(self.repo)
        (change,) = self.memory("--env", "SIZE=20", "--env", "SIZE=40", "--step", "workload:hold")
        self.assertEqual((change["port"], change["verdict"], change["together"]), ("tool", "regressed", True))
        self.assertAlmostEqual(change["ratio"], 1.9, delta=0.15)
        self.assertEqual(files_under(self.repo), before)

    def test_two_manifests_may_name_the_port_differently(self):
        self.commit({"notes": ""})
        self.write(
            {
                "old.json": {"name": "old", "workloads": {"hold": holding(40), "lone": "true"}},
                "new.json": {"name": "new", "workloads": {"hold": holding(20)}},
            }
        )
        done = self.versus("--manifest", "old.json", "--manifest", "new.json", "--rev", "HEAD", pairs=6)
        self.assertRegex(" ".join(done.stdout.split()), r"B uses 4\d\.\d% less memory than A")
        self.assertIn("workload:lone is in A and not in B", done.stderr)

    def test_refuses_sides_that_make_no_sense(self):
        self.commit({MANIFEST: manifest()})
        for arguments, complaint in (
            (["true"], "needs two sides"),
            (["--env", "A=1"], "needs two sides"),
            (["true"] * 27, "at most 26"),
            (["true", " "], "command 2 is empty"),
            (["true", "true", "--env", "A=1"], "does not go with commands"),
            (["true", "true", "true", "--reset", "true", "--reset", "true"], "once for each of the 3"),
            (["--env", "A=1", "--env", "-O2"], "write it as NAME=value"),
            (["--env", "A=1", "--env", "A=2"], "no timed step in common"),
            (["--env", "A=1", "--env", "A=2", "--manifest", "a", "--manifest", "b"], "not by both"),
        ):
            with self.subTest(arguments):
                self.assertIn(complaint, self.versus(*arguments, status=2).stderr)
