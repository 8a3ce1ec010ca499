"""What a release promised still holds."""

import json
import shutil
from collections import Counter

import released
from stored import StoredTest, column, content, query
from support import ROOT

RELEASES = sorted((ROOT / "harness/tests/data/released").glob("*.json"))


class ScriptsTest(released.InterfaceTest):
    def test_every_command_flag_status_and_key_is_still_there(self):
        now = self.observe()
        self.assertTrue(RELEASES)
        for release in RELEASES:
            for thing, facts in json.loads(release.read_text()).items():
                with self.subTest(release=release.stem, thing=thing):
                    self.assertEqual(set(facts.split()) - set(now[thing].split()), set())


class FormatOneTest(StoredTest):
    def test_every_row_of_every_table_and_view_is_kept(self):
        database = self.fixture(1)
        queries = [
            f"SELECT {', '.join(column(database, 'SELECT name FROM pragma_table_info(?)', name))} FROM {name}"
            for name in column(database, "SELECT name FROM sqlite_schema WHERE type IN ('table', 'view')")
        ]
        before = {sql: Counter(query(database, sql)) for sql in queries}
        merged = self.folder / "merged.db"
        self.plybench("merge", database, "--db", merged)
        self.plybench("report", "--db", database, "--out", self.folder / "out")
        for upgraded in (database, merged):
            self.assertEqual({sql: Counter(query(upgraded, sql)) for sql in queries}, before)
        found = query(
            database,
            "SELECT DISTINCT program, feature, step_kind FROM latest JOIN steps USING (step, program, feature)",
        )
        self.assertIn(("chess", "rich-eval", "build"), found)

    def without_clues(self):
        """As if the port's engine had never been run."""
        database = self.fixture(1)
        query(database, "UPDATE validations SET tree = NULL")
        query(database, "UPDATE measurements SET step = 'workload:perft' WHERE step = 'perft'")
        return database

    def test_a_port_with_no_clue_to_its_program_is_not_split_by_a_new_run(self):
        database, newer = self.without_clues(), self.folder / "newer.db"
        merged = shutil.copy(database, self.folder / "merged.db")
        self.commit({"port.json": {"name": "tool", "sources": ["*.py"], "engine": "cat"}, "a.py": "pass\n"})
        for target in (database, newer):
            self.plybench("run", "--step", "loc", "--db", target)
        self.plybench("merge", newer, "--db", merged)
        for target in (database, merged):
            self.assertEqual(
                column(target, "SELECT DISTINCT program FROM steps WHERE port = 'tool'"), ["chess"]
            )

    def test_another_feature_is_not_held_to_the_targets_that_its_scenario_inherited(self):
        database = self.without_clues()
        query(database, "UPDATE scenarios SET document = json_set(document, '$.feature', 'cache')")
        self.plybench("report", "--db", database, "--out", self.folder / "out")
        report = (self.folder / "out/report.md").read_text()
        self.assertIn("cache adds 1 ", report)
        self.assertNotIn("800 planned", report)

    def test_a_copy_that_knows_less_of_a_result_merges_in_either_order(self):
        whole = self.fixture(1)
        part = shutil.copy(whole, self.folder / "part.db")
        query(part, "DELETE FROM run_validations")
        query(part, "DELETE FROM validations")
        for table, key in (
            ("run_measurements", "measurement_id"),
            ("metrics", "measurement_id"),
            ("results", "measurement_id"),
            ("measurements", "id"),
        ):
            query(
                part, f"DELETE FROM {table} WHERE {key} IN (SELECT id FROM measurements WHERE step = 'perft')"
            )
        self.plybench("merge", whole, part, "--db", self.folder / "one.db")
        self.plybench("merge", part, whole, "--db", self.folder / "other.db")
        self.assertEqual(content(self.folder / "one.db"), content(self.folder / "other.db"))
        self.assertEqual(
            column(self.folder / "other.db", "SELECT DISTINCT program FROM steps WHERE port = 'tool'"),
            ["chess"],
        )
