"""The HTML report in a real browser."""

from browser import Browser, find_chromium
from report_support import ReportTest, counted, timed

SUBJECT = '<script>document.title = "ran"</script><img src="picture.png"> ' + "w" * 120
PORTS = ("typescript", '"><b>bold</b>')
BRIGHTNESS = "getComputedStyle(document.body).%s.match(/\\d+/).map(Number)[0]"
SCROLLING_BOXES = """[document.documentElement, ...document.querySelectorAll('.table, pre')]
    .filter(box => box.scrollWidth > box.clientWidth + 1).map(box => box.textContent.slice(0, 60))"""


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

    def test_the_page_is_self_contained_fits_and_shows_text_as_text(self):
        program = find_chromium() or self.skipTest("chromium is not installed")
        self.fill()
        self.report()
        browser = Browser(program, self.folder / "profile")
        self.addCleanup(browser.close)
        page = self.out / "index.html"
        browser.open(page)
        browser.evaluate("document.querySelectorAll('details').forEach(part => part.open = true)")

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
        self.assertEqual(browser.evaluate("document.querySelectorAll('script, img, b').length"), 0)
        requests = [event["request"]["url"] for event in browser.seen("Network.requestWillBeSent")]
        self.assertEqual([url for url in requests if not url.startswith("data:")], [page.as_uri()])
        # The page's own policy would block a request before it is made, and log that.
        self.assertEqual(browser.seen("Log.entryAdded"), [])
