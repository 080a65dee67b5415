"""The page, driven in headless Chromium."""

import html
import json
import re
import shutil
import subprocess
import unittest

from aligner_harness import SAMPLE, TEXT, AlignerTest

CHROMIUM = shutil.which("chromium")
MARKUP = (
    "</script><script>document.title='ran'</script> <img/src=x/onerror=document.title='ran'> <!--"
)

# Uses the page as a reader would, and leaves what it saw in the document.
VISIT = """<script>
const all = (selector) => [...document.querySelectorAll(selector)];
const texts = (selector) => all(selector).map((node) => node.textContent);
const press = (node, key) => node.dispatchEvent(new KeyboardEvent("keydown", {key, bubbles: true}));
const seen = {title: document.title, images: all("img").length, markup: texts("#pair .word")};
press(document.body, "ArrowRight");
seen.hebrew = all("#pair .sentence:last-child .word").map((word) => word.offsetLeft);
press(document.body, "ArrowRight");
seen.lines = all("#pair .linked line").map((line) => line.getAttribute("class").trim());
seen.accuracy = byId("accuracy").textContent;
press(all("[role=tab]")[0], "ArrowRight");
seen.panels = all("[role=tabpanel]:not([hidden])").map((panel) => panel.id);
byId("search").value = "JARDIN";
byId("search").dispatchEvent(new Event("input"));
all("#entries button")[0].click();
seen.marked = [...new Set(texts("#entries .marked"))];
seen.heatMaps = all("#lexicon table").length;
seen.bars = all("#jumps .bar").length;
document.body.replaceChildren(html("pre", {}, JSON.stringify(seen)));
</script>"""


class ViewTest(AlignerTest):
    @unittest.skipUnless(CHROMIUM, "Chromium is not installed")
    def test_a_visit(self):
        corpus = self.write("corpus", f"{MARKUP} ||| x\nhello big world ||| שלום עולם גדול\n{TEXT}")
        gold = self.write("gold", "\n\n0-0 1-1 2-2 3?3 4-3\n")
        page = self.write("page.html", self.output("view", corpus, "--gold", gold) + VISIT)
        browser = [CHROMIUM, "--headless", "--no-sandbox", f"--user-data-dir={self.folder}/profile"]
        dump = subprocess.run(
            [*browser, "--dump-dom", (self.folder / page).as_uri()],
            capture_output=True,
            timeout=120,
            check=True,
        )
        seen = json.loads(html.unescape(re.search("<pre>(.*)</pre>", dump.stdout.decode())[1]))

        self.assertEqual((seen["title"], seen["images"]), ("corpus – Interlin", 0))
        self.assertEqual(seen["markup"], [*MARKUP.split(), "x"])
        self.assertGreater(seen["hebrew"][0], seen["hebrew"][2])
        self.assertEqual(seen["lines"], ["", "", "", "", "wrong", "missed"])
        figures = self.output("evaluate", gold, "-", stdin=self.output("align", corpus))
        self.assertIn(figures.splitlines()[-1], seen["accuracy"])
        self.assertEqual(seen["panels"], ["dictionary"])
        self.assertEqual(seen["marked"], ["garden", "jardín"])
        self.assertEqual((seen["heatMaps"], seen["bars"]), (2, 30))

    def test_the_page_holds_its_selection_and_needs_no_other_file(self):
        page = self.output(
            "view", SAMPLE, "--first", 3, "--pairs", 2, "--entries", 1, "--all-examples"
        )
        data = json.loads(re.search('type="application/json">(.*)</script>', page)[1])
        self.assertEqual(
            {pair["position"] for pair in data["pairs"]}, {2, 3, data["entries"][0][-1]}
        )
        self.assertNotRegex(page, r"\b(src|href)=|url\(|@import")

    def test_gold_that_does_not_fit_is_refused(self):
        for gold, phrase in ("0-0 5-5\n", "sentence 1"), ("0-0\n" * 61, "61 sentences"):
            self.assert_refused(
                ["view", SAMPLE, "--gold", self.write("gold", gold), "-o", "page"], phrase
            )
