"""Several features and programs in one database and one report."""

import shlex

from small_project import MANIFEST, SmallProjectTest, manifest
from stored import query
from support import REFERENCE

FEATURES = {"cache": {"paths": ["cache/"]}, "plugins": {"paths": ["plugins/"]}}
SOURCES = {"main.py": "a = 1\n", "cache/a.py": "a = 1\n" * 3, "plugins/a.py": "a = 1\n" * 7}


class FeaturesTest(SmallProjectTest):
    def setUp(self):
        super().setUp()
        files = {f"langs/tool/{name}": text for name, text in SOURCES.items()}
        self.commit({MANIFEST: manifest(sources=["**/*.py"], build="true", features=FEATURES), **files})

    def measure(self, feature, *options):
        self.plybench("run", "--step", "loc", "--step", "build", *self.scenario(feature=feature), *options)
        return (self.repo / "reports/report.md").read_text()

    def latest_lines(self):
        sql = "SELECT program, feature, before, after FROM latest WHERE metric = 'code_lines' ORDER BY 1, 2"
        return query(self.repo / "results/plybench.db", sql)

    def test_a_second_feature_does_not_hide_the_first(self):
        self.measure("cache", "--machine", "one")
        report = self.measure("plugins", "--machine", "another")
        self.assertEqual(self.latest_lines(), [("", "cache", 8, 11), ("", "plugins", 4, 11)])
        self.assertRegex(report, r"cache adds 3 ")
        self.assertRegex(report, r"plugins adds 7 ")

    def test_a_second_feature_does_not_hide_a_failed_validation(self):
        engine = f"test -e cache/a.py && exec {shlex.quote(str(REFERENCE))}"
        self.commit({MANIFEST: manifest(engine=engine, features=FEATURES)})
        small = {"positions": 10, "perft_depth": 1, "search_depth": 1, "budget_s": 0.2}
        for feature, status in (("cache", 1), ("plugins", 0)):
            self.plybench(
                "run", "--step", "validate", *self.scenario(feature=feature, validation=small), status=status
            )
        self.assertIn(
            "Validation failed for tool (before cache)", (self.repo / "reports/report.md").read_text()
        )

    def test_a_feature_that_no_scenario_chooses_gets_a_warning_with_the_way_out(self):
        warning = self.plybench("run", "--step", "loc").stderr
        self.assertIn('no feature of tool is measured; to choose one, put {"feature": "cache"}', warning)
        self.write({"scenarios/quick.json": {"feature": "cache"}})
        self.assertNotIn("no feature", self.plybench("run", "--step", "loc").stderr)
        self.assertIn(("", "cache", 8, 11), self.latest_lines())

    def test_an_included_part_must_exist_and_adds_to_the_steps(self):
        self.assertIn(
            "chess/nope", self.plybench("run", *self.scenario(include="chess/nope"), status=2).stderr
        )
        self.assertIn(("build", "after"), self.results(*self.scenario(include="chess/nightly")))

    def test_a_variant_is_checked_out_into_an_empty_folder_only(self):
        words = ("ports", "--check-out", self.folder / "out", "--before", *self.scenario(feature="cache"))
        self.plybench(*words)
        self.assertEqual(
            {path.name for path in (self.folder / "out").iterdir()}, {"main.py", "plugins", "port.json"}
        )
        self.assertIn("not empty", self.plybench(*words, status=2).stderr)

    def test_only_chess_is_held_to_the_targets_of_chess(self):
        self.assertNotIn("planned", self.measure("cache").split("\n## ")[0])
        port = {
            "name": "player",
            "build": "true",
            "sources": ["**/*.py"],
            "engine": shlex.quote(str(REFERENCE)),
        }
        port["features"] = {"rich-eval": {"paths": ["eval/"]}}
        self.commit(
            {
                "langs/player/port.json": port,
                "langs/player/eval/a.py": "a = 1\n",
                "langs/player/b.py": "b = 1\n",
            }
        )
        report = self.measure("rich-eval", "--port", "player")
        self.assertEqual(self.latest_lines(), [("", "cache", 8, 11), ("chess", "rich-eval", 1, 2)])
        self.assertRegex(report, r"cache adds 3 ")
        self.assertRegex(report, r"rich-eval adds 1 .*800 planned")
