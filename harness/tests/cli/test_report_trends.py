"""plybench report: what it says of the past."""

import re
import shlex

from report_support import REGRESSION, ReportTest, counted, paired, timed
from small_project import MANIFEST, SmallProjectTest, manifest
from stored import column
from support import REFERENCE
from test_in_use import SMALL, WORKLOADS


class TrendTest(ReportTest):
    def short(self, number):
        return self.history.commit(number)[:10]

    def bisect(self, good, bad):
        return f"plybench bisect {self.short(good)} {self.short(bad)} --port c --step build --metric cpu_s"

    def series(self, seconds, order=None, **options):
        for number in order or range(len(seconds)):
            self.start(number, machine=options.get("machine", lambda _: "bench")(number))
            toolchain = options.get("toolchain", lambda _: "cc 1")(number)
            self.history.measure(
                "c", "build", toolchain, after=timed(seconds[number] * (1 + number % 3 / 100))
            )

    def test_a_lasting_step_is_listed_with_its_commits_whenever_they_were_measured(self):
        self.series([1] * 12 + [1.3] * 12, order=range(23, -1, -1))
        text = self.report()
        self.assertIn(f"Commit {self.short(23)}", text)
        self.assertEqual(
            self.row(text, "c | build | CPU time +").split(" | ")[3:],
            [
                "2020-01-13",
                f"{self.short(11)}..{self.short(12)} (up to “Change number 12”)",
                f"{self.bisect(11, 12)} |",
            ],
        )
        self.assertRegex(text, r"Worse lately\.\*\* c build \(CPU time \+(29|30|31)%, on 2020-01-13\)")
        self.assertIn('class="step warning"', self.html)

    def test_a_speed_up_is_good_news(self):
        self.series([2] * 12 + [1] * 12)
        text = self.report()
        self.assertIn(f"{self.bisect(11, 12)} --improvement |", text)
        self.assertIn('<strong class="good">Better lately.', self.html)
        self.assertIn('class="step good"', self.html)
        self.assertIn('<strong class="good">CPU time -', self.html)

    def test_every_step_has_its_command(self):
        self.series([1 + number // 8 % 2 for number in range(400)])
        text = self.report()
        for number in range(8, 400, 8):
            self.assertIn(self.bisect(number - 1, number), text)
            self.assertIn(f"<code>{self.bisect(number - 1, number)}", self.html)

    def test_a_late_jump_is_not_yet_confirmed(self):
        self.series([1] * 12 + [2] * 2)
        text = self.report()
        self.assertIn("**Not yet confirmed.** c build (CPU time +", text)
        self.assertIn("not yet confirmed: 2 measurements of 5", self.row(text, "c | build | CPU time +"))
        self.assertIn(self.bisect(11, 12), text)

    def test_a_doubling_just_before_a_new_toolchain_is_found(self):
        self.series([1] * 10 + [2] * 14, toolchain=lambda number: f"cc {1 + number // 12}")
        row = self.row(self.report(), "c | build | CPU time +")
        self.assertIn("a lasting step", row)
        self.assertIn(self.bisect(9, 10), row)

    def test_a_jump_that_a_new_toolchain_bears_out_may_still_be_confirmed(self):
        self.series([1] * 12 + [2] * 3, toolchain=lambda number: f"cc {1 + number // 14}")
        self.assertIn(
            "not yet confirmed: 3 measurements of 5", self.row(self.report(), "c | build | CPU time +")
        )

    def test_a_metric_that_leaves_zero_has_stepped(self):
        self.history.units["leaks"] = {"unit": "", "better": "lower"}
        for number in range(24):
            self.start(number)
            self.history.measure("c", "workload:w", after={**timed(1), "leaks": [5 * (number >= 12)]})
        row = self.row(self.report(), "c | workload:w | leaks rose")
        self.assertIn("a lasting step from 0 to 5", row)
        self.assertIn(f"plybench bisect {self.short(11)} {self.short(12)}", row)

    def test_a_suite_that_runs_longer_is_judged_by_its_benchmarks(self):
        self.history.units["sort"] = {"unit": "s", "better": "lower"}
        self.history.suites.add("workload:suite")
        for number in range(24):
            self.start(number)
            for step in ("workload:suite", "workload:plain"):
                self.history.measure("c", step, after={**timed(1 + (number >= 12)), "sort": [1]})
        self.assertEqual(re.findall(r"plybench bisect .* --step (\S+)", self.report()), ["workload:plain"])

    def test_one_series_beside_a_noisy_calibration_keeps_its_command(self):
        for number in range(24):
            self.start(number)
            self.history.measure("", "calibration", after=timed(1.045 if number >= 12 else 1))
            self.history.measure("c", "build", after=timed(1.06 if number >= 12 else 1))
        text = self.report()
        self.assertIn(self.bisect(11, 12), text)
        self.assertNotIn("the machine, not a commit", text)

    def test_a_slow_drift_is_one_drift(self):
        self.series([1 + number / 200 for number in range(200)])
        text = self.report()
        self.assertEqual(text.count("| c | build | CPU time +"), 1)
        self.assertRegex(
            text, r"a drift from 1\.0\d s to (1\.9|2\.0)\d s.*plybench compare \w+ \w+ --port c --step build "
        )
        self.assertNotIn("plybench bisect", text)

    def test_what_moves_with_the_calibration_is_the_machines_doing(self):
        """On the same night d becomes slower by far more, and the memory of c grows."""
        for number in range(24):
            self.start(number)
            is_late = number >= 12
            speed = 1.3 if is_late else 1
            self.history.measure("", "calibration", after=timed(speed / 2))
            for port, seconds in (("a", speed), ("b", 2 * speed), ("c", 3 * speed), ("d", 1 + 3 * is_late)):
                self.history.measure(
                    port, "build", after=timed(seconds, 90 if port == "c" and is_late else 50)
                )
        text = self.report()
        self.assertIn("**The machine changed.** reference calibration (CPU time +", text)
        self.assertIn(
            "the machine, not a commit; 3 series", self.row(text, "reference | calibration | CPU time +")
        )
        self.assertIn("calibration moved too", self.row(text, "d | build | CPU time +"))
        self.assertEqual(
            re.findall(r"plybench bisect .* --port (\w) --step build --metric (\w+)", text),
            [("c", "max_rss_bytes"), ("d", "cpu_s")],
        )

    def test_each_chart_is_named_for_its_metric_and_a_short_history_is_unfolded(self):
        self.history.units["speed"] = {"unit": "1/s", "better": "higher"}
        for number, (lines, speed) in enumerate(((300, 9), (100, 7), (200, 8))):
            self.start(number)
            self.history.measure("c", "loc", after=counted(1, lines))
            self.history.measure("c", "workload:w", after={**timed(1), "speed": [speed]})
        text = self.report()
        self.assertIn("| Oldest first | Latest | Least | Most |", text)
        self.assertRegex(text, r"\| loc \| code lines \| █▁[▄▅] \| 200 \| 100 \| 300 \|")
        self.assertRegex(text, r"\| workload:w \| speed \| ... \| 8/s \| 7/s \| 9/s \|")
        self.assertRegex(self.html, r"<details open><summary>c .*\n(<figure .*\n){4}</div>")
        self.assertIn('code lines</span> <span class="value">latest: 200<', self.html)

    def test_the_nights_comparisons_are_charted_across_machines_and_the_last_try_counts(self):
        history = self.history
        for number, ratios in enumerate(([1], [3, 1.02], [1.2])):
            label = f"night-{number}"
            self.start(number, label=label, machine=f"box{number % 2}")
            history.measure("c", "build", after=timed(1))
            for ratio in ratios:
                changes = [paired("c", "build", metric, ratio) for metric in ("cpu_s", "wall_s")]
                history.compare(history.commit(0), history.commit(number), "c", label, changes)
        history.compare(
            history.commit(0), history.commit(2), "c", "by hand", [paired("c", "build", "cpu_s", 5)]
        )
        text = self.report()
        self.assertRegex(
            text, r"\| build \| CPU time against the baseline \| ... \| \+20% \| \+0.0% \| \+20% \|"
        )
        self.assertEqual(text.count("against the baseline |"), 1)

    def test_against_the_baseline_a_failed_night_is_an_alarm_and_a_muted_one_is_not(self):
        def night(number, change):
            self.start(number, label=f"night-{number}")
            self.history.measure("c", "build", after=timed(1))
            self.history.compare(
                self.history.commit(0), self.history.commit(number), "c", f"night-{number}", [change]
            )

        night(0, paired("c", "build", "cpu_s", 1))
        night(1, {**paired("c", "build", "cpu_s", 2), "muted": True, "gates": False})
        self.report()
        self.assertEqual(self.html.count('class="alarm"'), 1, "only in the key")
        night(2, {**REGRESSION, "metric": "status", "base_status": "ok", "head_status": "failed"})
        self.assertIn("| no result |", self.row(self.report(), "build | CPU time against the baseline"))
        self.assertEqual(self.html.count('class="alarm"'), 2)

    def test_a_link_to_a_chart_holds_when_a_second_machine_comes(self):
        self.series([1] * 4, machine=lambda number: f"box{number // 2}")
        self.report()
        self.assertEqual(
            re.findall(r'id="(trend-c-build-cpu[^"]*)"', self.html),
            ["trend-c-build-cpu-s", "trend-c-build-cpu-s-box1"],
        )

    def test_the_largest_move_is_named_only_above_the_threshold_and_with_no_comparison(self):
        self.series([1, 1.01])
        self.assertNotIn("moved most", self.report())
        self.series([1, 1, 1.5], order=[2])
        self.assertIn("CPU time moved most in c build", self.report())
        self.start(2, ["c"], kind="compare")
        self.history.outcome("comparison", {"summary": "c build is slower.", "changes": [REGRESSION]})
        self.assertNotIn("moved most", self.report())

    def test_a_new_toolchain_is_marked_and_is_no_step(self):
        self.series(
            [1] * 12 + [2] * 12, toolchain=lambda number: f"make 4.3\ncc {1 + number // 12}.0 Copyright (C)"
        )
        text = self.report()
        self.assertIn("None: no series", text)
        self.assertIn(f"2020-01-13 ({self.short(11)}..{self.short(12)}) | toolchain: cc 1.0 → cc 2.0 |", text)
        self.assertIn('class="setup"', self.html)

    def test_machines_are_kept_apart(self):
        self.series([1] * 12 + [2] * 12, machine=lambda number: f"box{number // 12}")
        text = self.report()
        for part in ("None: no series", "CPU time (on box0)", "CPU time (on box1)"):
            self.assertIn(part, text)

    def test_a_spike_that_later_commits_reuse_is_still_a_spike(self):
        self.series([1] * 12)
        self.start(12)
        spike = self.history.measure("c", "build", after=timed(2))
        for number in range(13, 25):
            self.start(number)
            self.history.reuse(spike)
        text = self.report()
        self.assertIn("None: no series", text)
        self.assertIn("Nothing that is measured has changed", text)

    def test_a_child_follows_its_parent_whatever_its_date(self):
        for number, day in ((3, 5), (2, 5), (1, 9)):
            self.history.run(self.history.commit(number, day=day))
            self.history.measure("c", "loc", after=counted(1, number * 100))
        text = self.report()
        self.assertIn("| c | 1 | 300 |", text)
        self.assertIn(f"changed in c (+100). (Last time: {self.short(2)}.)", text)

    def test_a_partial_run_keeps_the_rest_marked_as_older(self):
        self.start(1)
        for step in ("build", "perft", "search"):
            self.history.measure("c", step, before=timed(1), after=timed(1))
        self.start(2)
        self.history.measure("c", "build", before=timed(4), after=timed(4))
        self.history.measure("c", "search", before=timed(1), after=("failed", "crashed", ""))
        text = self.report()
        self.assertIn(f"| c | perft (older: {self.short(1)}) |", text)
        self.assertIn("| c | build | 4.0", text.replace("3.9", "4.0"))
        self.assertIn("No longer working: c search.", text)

    def test_a_comparison_is_shown_and_stays_out_of_the_trends(self):
        self.series([1])
        self.start(0, ["c"], kind="compare")
        self.history.measure("c", "build", base=timed(70), head=timed(90))
        self.history.outcome(
            "comparison", {"status": "regressed", "summary": "c build is slower.", "changes": [REGRESSION]}
        )
        text = self.report()
        self.assertIn("**Regression.** Worse than the base: c build.", text)
        self.assertIn("One commit has been measured so far", text)
        self.series([1, 1], order=[1])
        self.assertNotIn("**Regression.**", self.report())

    def test_a_long_history_is_cut_to_its_newest_part_and_says_so(self):
        self.series([1] * 1010)
        self.assertIn("Only the newest 1000 of 1010 commits or nights", self.report())
        self.assertLess(len(self.html), 200_000)


class CalibrationTest(SmallProjectTest):
    def test_it_is_taken_anew_beside_new_timings_and_only_then(self):
        options = ("--step", "search", *self.scenario(workloads=WORKLOADS, validation=SMALL, properties=[]))
        port = manifest(engine=shlex.quote(str(REFERENCE)))
        for notes in ("first", "first", "second"):
            self.commit({MANIFEST: port, "langs/tool/notes": notes})
            self.plybench("run", *options)
        reused = "SELECT cached FROM steps WHERE step = 'calibration' ORDER BY started_at"
        self.assertEqual(column(self.repo / "results/plybench.db", reused), [0, 1, 0])
