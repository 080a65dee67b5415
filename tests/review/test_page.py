"""The page, driven in headless Chromium."""

import html
import json
import re
import shutil
import subprocess

from aligner_harness import SAMPLE, TEXT, AlignerTest
from harness import needs

CHROMIUM = shutil.which("chromium")
MARKUP = (
    "</script><script>document.title='ran'</script> <img/src=x/onerror=document.title='ran'> <!--"
)

# A script uses the page as a reader would, and leaves what it saw in the document.
VISIT = """<script>(async () => {
const all = (selector) => [...document.querySelectorAll(selector)];
const texts = (selector) => all(selector).map((node) => node.textContent);
const press = (node, key) => node.dispatchEvent(new KeyboardEvent("keydown", {key, bubbles: true}));
const type = (node, text, event = "input") => {
  node.value = text;
  node.dispatchEvent(new Event(event));
};
const moved = (act) => new Promise((done) => { addEventListener("hashchange", done); act(); });
const kinds = (selector) => all(selector).map((node) => node.getAttribute("class"));
const seen = {};
download = (name, text) => { seen[name] = text; };
STEPS
document.body.replaceChildren(html("pre", {}, JSON.stringify(seen)));
})()</script>"""


@needs(CHROMIUM, "Chromium is not installed")
class InABrowser(AlignerTest):
    def visit(self, page, steps, address="", width=1200):
        """All the visits of a test share one browser profile."""
        self.write("page.html", page + VISIT.replace("STEPS", steps))
        browser = [CHROMIUM, "--headless", "--no-sandbox", f"--user-data-dir={self.folder}/profile"]
        browser += [f"--window-size={width},800", "--virtual-time-budget=9000", "--dump-dom"]
        uri = (self.folder / "page.html").as_uri() + address
        dump = subprocess.run([*browser, uri], capture_output=True, timeout=120, check=True)
        return json.loads(html.unescape(re.search("<pre>(.*)</pre>", dump.stdout.decode())[1]))

    def test_pictures(self):
        mixed = "hello big world ||| שלום New York גדול מאוד"
        corpus = self.write("corpus", f"{MARKUP} ||| x\n{mixed}\n{TEXT}")
        gold = self.write("gold", "\n\n0-0 1-1 2-2 3?3 4-3\n")
        steps = """
            Object.assign(seen, {title: document.title, images: all("img").length});
            seen.markup = texts("#pair .word");
            press(document.body, "ArrowRight");
            seen.hebrew = all("#pair .sentence:last-child .word").map((word) => word.offsetLeft);
            press(document.body, "ArrowRight");
            seen.lines = kinds("#pair .linked line");
            seen.frames = kinds("#pair td[class]");
            seen.accuracy = byId("accuracy").textContent;
            type(byId("sort"), "errors", "change");
            seen.errors = texts("#pair-list span").map((text) => Number(text.split(": ")[1]));
            seen.heatMaps = all("#lexicon table").length;
            seen.bars = all("#jumps .bar").length;"""
        seen = self.visit(self.output("view", corpus, "--gold", gold), steps)

        self.assertEqual((seen["title"], seen["images"]), ("corpus – Interlin", 0))
        self.assertEqual(seen["markup"], [*MARKUP.split(), "x"])
        self.assertEqual(sorted(range(5), key=seen["hebrew"].__getitem__), [4, 3, 1, 2, 0])
        self.assertEqual(seen["lines"], [*["link"] * 4, "wrong", "missed"])
        self.assertCountEqual(seen["frames"], seen["lines"])
        figures = self.output("evaluate", gold, "-", stdin=self.output("align", corpus))
        self.assertIn(figures.splitlines()[-1], seen["accuracy"])
        self.assertEqual(seen["errors"][:3], sorted(seen["errors"][:3], reverse=True))
        self.assertEqual((seen["heatMaps"], seen["bars"]), (2, 30))

    def test_an_example_opens_its_pair_and_back_returns(self):
        steps = """
            seen.overflow = document.documentElement.scrollWidth - innerWidth;
            all("#dictionary-rows button")[0].click();
            seen.marked = [...new Set(texts("#dictionary .marked"))];
            await moved(() => all("#dictionary a")[0].click());
            seen.words = texts("#pair .word");
            await moved(() => history.back());
            seen.panels = all("[role=tabpanel]:not([hidden])").map((panel) => panel.id);
            seen.search = byId("dictionary-search").value;"""
        seen = self.visit(self.output("view", SAMPLE), steps, "#dictionary?q=JARDIN", width=360)
        self.assertLessEqual(seen["overflow"], 0)
        self.assertEqual(seen["marked"], ["garden", "jardín"])
        self.assertIn("jardín", seen["words"])
        self.assertEqual((seen["panels"], seen["search"]), (["dictionary"], "JARDIN"))

    def test_edits_survive_a_reload_and_the_commands_read_them(self):
        page = self.output("view", SAMPLE)
        steps = """
            all("#pair .word")[0].click();
            all("#pair .sentence:last-child .word")[1].click();
            all("#pair tbody td")[0].click();
            all("[role=tab]")[1].click();
            type(byId("terms-search"), "garden");
            type(all("#terms-rows input")[2], 'huerto, "grande"');"""
        self.visit(page, steps)
        seen = self.visit(page, 'byId("save-links").click(); byId("save-terms").click();')
        first = TEXT.splitlines()[0]
        self.assertEqual(seen["corrections.txt"], f"{first} ||| 0-1 1-1 2-2 3-3 4-4\n")
        corrected = self.align(SAMPLE, "--corrections", self.write("c", seen["corrections.txt"]))
        self.assertEqual(corrected[0], "0-1 1-1 2-2 3-3 4-4")
        glossary = self.write("g.csv", seen["glossary.csv"])
        rows = self.json_lines("check", SAMPLE, "--glossary", glossary)
        self.assertEqual(
            {(r["expected"], r["found"]) for r in rows}, {('huerto, "grande"', "jardín")}
        )


class ViewTest(AlignerTest):
    def data(self, *arguments):
        page = self.output("view", *arguments)
        return json.loads(re.search('type="application/json">(.*)</script>', page)[1])

    def test_the_worst_pairs_are_those_that_score_lowest(self):
        corpus = self.write("corpus", f"{TEXT}the white house ||| 12 gatos , 3 perros\n{TEXT}")
        scores = [float(line.split()[0]) for line in self.output("score", corpus).splitlines()]
        (pair,) = self.data(corpus, "--worst", "--pairs", 1)["pairs"]
        self.assertEqual(pair["position"], scores.index(min(scores)))
        self.assertAlmostEqual(pair["score"], min(scores), delta=0.001)

    def test_inline_tags_stay_in_their_place(self):
        corpus = self.write("pairs.csv", "en,es\nthe <b>house</b>,la casa\n")
        self.assertEqual(self.data(corpus)["pairs"][0]["gaps"], [[[1, "<b>"], [2, "</b>"]], []])

    def test_the_page_holds_its_selection_and_needs_no_other_file(self):
        data = self.data(SAMPLE, "--first", 3, "--pairs", 2, "--entries", 1, "--all-examples")
        examples = {data["entries"][0][-1], data["terms"][0][-1]}
        self.assertEqual({pair["position"] for pair in data["pairs"]}, {2, 3, *examples})
        self.assertNotRegex(self.output("view", SAMPLE), r"\b(src|href)=|url\(|@import")

    def test_gold_that_does_not_fit_is_refused(self):
        for gold, phrase in ("0-0 5-5\n", "sentence 1"), ("0-0\n" * 61, "61 sentences"):
            self.assert_refused(
                ["view", SAMPLE, "--gold", self.write("gold", gold), "-o", "page"], phrase
            )
