"""plybench report: what it says of the past."""

from report_support import REGRESSION, ReportTest, counted, timed


class TrendTest(ReportTest):
    def short(self, number):
        return self.history.commit(number)[:10]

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
        self.assertIn(
            f"| {self.short(11)}..{self.short(12)} (Change number 12) |",
            self.row(text, "c | build | CPU time +"),
        )
        self.assertIn("**Lasting steps.**", text)
        self.assertIn('class="step"', self.html)

    def test_a_new_toolchain_is_marked_and_is_no_step(self):
        self.series([1] * 12 + [2] * 12, toolchain=lambda number: f"cc {1 + number // 12}")
        text = self.report()
        self.assertIn("None: no series", text)
        self.assertIn(
            f"{self.short(11)}..{self.short(12)} (Change number 12) | toolchain: cc 1 → cc 2 |", text
        )
        self.assertIn('class="setup"', self.html)

    def test_machines_are_kept_apart(self):
        self.series([1] * 12 + [2] * 12, machine=lambda number: f"box{number // 12}")
        text = self.report()
        for part in ("None: no series", "### On box0", "### On box1"):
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
        self.assertLess(len(self.html), 40_000)
