"""The HTML report in a real browser."""

from browser import Browser, find_chromium
from report_support import REGRESSION, ReportTest, counted, timed

SUBJECT = '<script>document.title = "ran"</script><img src="picture.png"> ' + "w" * 120
PORTS = ("typescript", '"><b>bold</b>')
BRIGHTNESS = "getComputedStyle(document.body).%s.match(/\\d+/).map(Number)[0]"
SCROLLING_BOXES = """[document.documentElement, ...document.querySelectorAll('.table, pre')]
    .filter(box => box.scrollWidth > box.clientWidth + 1).map(box => box.textContent.slice(0, 60))"""

EDGE = "document.querySelector('%s').getBoundingClientRect().%s"
COSTS = "[id$=cpu-time-to-build-and-analyze] ~ .table"


class BrowserTest(ReportTest):
    def fill(self):
        fault = self.fault()
        for number in range(14):
            self.history.run(self.history.commit(number, SUBJECT), PORTS)
            for port in PORTS:
                seconds = (1 if number < 7 else 1.5) + number / 1000
                self.history.measure(port, "loc", before=counted(9, 900), after=counted(17, 1400 + number))
                self.history.measure(port, "build", before=timed(seconds), after=timed(seconds * 1.2))
                self.history.measure(
                    port, "analyze:tsc", f"tsc {number // 5}", before=timed(2, 80, 3), after=timed(2.1, 81, 3)
                )
                self.history.measure(port, "perft", after=("failed", SUBJECT, SUBJECT))
                self.history.validate(port, fault=fault)
        self.start(13, PORTS, kind="compare")
        self.history.measure(PORTS[1], "build", base=timed(1), head=timed(1.5))
        change = {**REGRESSION, "port": PORTS[1], "ratio": 1.5, "low": 1.4, "high": 1.6, "pairs": 8}
        self.history.outcome("comparison", {"summary": "1 regression.", "changes": [change]})

    def open_report(self):
        program = find_chromium() or self.skipTest("chromium is not installed")
        self.report()
        browser = Browser(program, self.folder / "profile")
        self.addCleanup(browser.close)
        browser.open(self.out / "index.html")
        return browser

    def test_the_chart_is_on_the_first_screen_heads_stay_and_each_port_has_a_link(self):
        self.start(1)
        for number, port in enumerate(("dart", "lua", "php", "python", "ruby", "rust", "typescript")):
            self.history.measure(port, "loc", before=counted(9, 900), after=counted(17, 1400))
            self.history.validate(port)
            for step in ("build", "analyze:dart-analyze", "analyze:lint"):
                self.history.measure(port, step, before=timed(2), after=timed(2.1 + number / 10))
        browser = self.open_report()
        for width in (1280, 900, 390):
            with self.subTest(width=width):
                browser.emulate(width, "light")
                browser.evaluate("scrollTo(0, 0)")
                self.assertLess(browser.evaluate(EDGE % (".lead tr:nth-child(10) .bar", "bottom")), 900)
                self.assertLess(browser.evaluate(EDGE % ("nav a[href$=port-ruby]", "bottom")), 900)
                browser.evaluate("document.querySelector('nav a[href$=port-ruby]').click()")
                self.assertAlmostEqual(browser.evaluate(EDGE % ("#port-ruby", "top")), 16, delta=2)
        for width in (1280, 1024, 861):
            with self.subTest(width=width):
                browser.emulate(width, "light")
                browser.evaluate(f"document.querySelector('{COSTS} tr:nth-child(9)').scrollIntoView()")
                self.assertAlmostEqual(browser.evaluate(EDGE % (f"{COSTS} th", "top")), 0, delta=1)
                self.assertGreater(browser.evaluate(EDGE % (f"{COSTS} th", "height")), 10)

    def test_the_page_is_self_contained_fits_and_shows_text_as_text(self):
        self.fill()
        browser = self.open_report()
        page = self.out / "index.html"
        browser.evaluate("document.querySelectorAll('details').forEach(part => part.open = true)")

        for width in (*range(340, 1300, 60), 861, 1024):
            browser.emulate(width, "light")
            self.assertEqual(browser.evaluate(SCROLLING_BOXES), [], f"at {width} px")
        for width in (1280, 390):
            for theme in ("light", "dark"):
                with self.subTest(width=width, theme=theme):
                    browser.emulate(width, theme)
                    self.assertEqual(browser.evaluate("innerWidth"), width)
                    self.assertEqual(browser.evaluate(SCROLLING_BOXES), [])
                    paper, ink = (
                        browser.evaluate(BRIGHTNESS % name) for name in ("backgroundColor", "color")
                    )
                    self.assertGreater(paper - ink if theme == "light" else ink - paper, 150)
        browser.emulate(720, "dark", media="print")
        self.assertLess(browser.evaluate(BRIGHTNESS % "color"), 60)
        self.assertEqual(browser.evaluate(BRIGHTNESS % "backgroundColor"), 255)

        self.assertIn(SUBJECT, browser.evaluate("document.querySelector('h1 + p').innerText"))
        self.assertIn(PORTS[1], browser.evaluate("document.querySelector('tbody').innerText"))
        self.assertIn(PORTS[1], browser.evaluate("document.querySelector('.samples figcaption').innerText"))
        self.assertEqual(
            browser.evaluate("document.querySelectorAll('body script:not(#trend-data), img, b').length"), 0
        )
        requests = [event["request"]["url"] for event in browser.seen("Network.requestWillBeSent")]
        self.assertEqual([url for url in requests if not url.startswith("data:")], [page.as_uri()])
        # The page's own policy would block a request before it is made, and log that.
        self.assertEqual(browser.seen("Log.entryAdded"), [])
