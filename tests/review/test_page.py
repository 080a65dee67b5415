"""The page of `view`, in Chromium and in Firefox."""

import json
import re

from aligner_harness import PAIRS, SAMPLE, TEXT, AlignerTest, bitext, lines_of
from browsers import CHROMIUM, FIREFOX, MARKUP, BrowserTest
from harness import needs


class Visits:
    def test_pictures(self):
        mixed = "hello big world ||| שלום New York גדול מאוד"
        corpus = self.write("corpus", f"{MARKUP} ||| x\n{mixed}\n{TEXT}")
        gold = self.write("gold", "\n\n0-0 1-1 2-2 3?3 4-3\n")
        steps = """
            Object.assign(seen, {title: document.title, images: all("img").length});
            seen.markup = texts("#pair .word");
            press("ArrowRight");
            seen.hebrew = all("#pair .sentence:last-child .word").map((word) =>
              word.getBoundingClientRect().left);
            press("ArrowRight");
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
        corrected = self.align(
            SAMPLE, "--corrections", self.write("c.jsonl", seen["corrections.jsonl"])
        )
        self.assertEqual(corrected[0], "0-1 1-1 2-2 3-3 4-4")
        glossary = self.write("g.csv", seen["glossary.csv"])
        rows = self.json_lines("check", SAMPLE, "--glossary", glossary)
        self.assertEqual(
            {(r["expected"], r["found"]) for r in rows}, {('huerto, "grande"', "jardín")}
        )

    def test_corrections_of_raw_text_serve_however_it_is_cut(self):
        corpus = self.write(
            "a.tsv", "The house, white ||| old.\tLa casa, blanca vieja.\n" + bitext(PAIRS, "\t")
        )
        steps = """
            seen.words = texts("#pair .sentence:last-child .word");
            correct(data.pairs[0], [[1, 1], [2, 2], [3, 3]]);
            byId("save-links").click();"""
        seen = self.visit(self.output("view", corpus), steps)
        self.assertEqual(seen["words"], ["La", "casa", ",", "blanca", "vieja", "."])
        given = "--corrections", self.write("c.jsonl", seen["corrections.jsonl"]), "--format=links"
        self.assertEqual(self.align(corpus, *given, "--tokenize")[0], "1-1 2-2 3-3")
        self.assertEqual(self.align(corpus, *given)[0], "1-1 2-2")

    def test_verdicts_overrule_the_model(self):
        odd = '=A "house", 3 ||| La casa 8'
        corpus = self.write("a.txt", f"{odd}\n{TEXT}")
        steps = """
            press("a"); press("ArrowRight"); press("a"); press("r");
            press("ArrowRight"); press("r"); press("r");
            byId("save-verdicts").click();"""
        verdicts = self.write(
            "v.csv", self.visit(self.output("view", corpus), steps)["verdicts.csv"]
        )
        before = self.output("score", corpus).split()
        self.assertEqual([float(score) < 0.5 for score in before[:2]], [True, False])
        after = self.output("score", corpus, "--verdicts", verdicts, "--kept=kept.txt").split()
        self.assertEqual(after, ["1.000000", "0.000000", *before[2:]])
        self.assertEqual(lines_of(self.read("kept.txt")), [odd, *lines_of(TEXT)[1:]])
        self.assert_refused(
            ["score", self.write("b.txt", "a ||| b\n"), "--verdicts", verdicts], "none of"
        )

    def test_edits_stay_with_their_bitext_and_travel_in_a_saved_page(self):
        page = self.output("view", self.write("a.txt", TEXT))
        steps = """
            byId("tick-all").click();
            byId("undo").click();
            seen.undone = all("#terms-rows :checked").length;
            type(all("#terms-rows input")[2], "x");
            all("#terms-rows button:not([hidden])")[0].click();
            seen.restored = all("#terms-rows input")[2].value;
            type(all("#terms-rows input")[2], "</scr" + "ipt>");
            byId("save-page").click();"""
        seen = self.visit(page, steps, "#terms")
        self.assertEqual((seen["undone"], seen["restored"]), (0, "casa"))
        ticked = (
            'seen.ticked = all("#terms-rows tr:has(:checked) input").map((node) => node.value);'
        )
        other = self.output("view", self.write("a.txt", TEXT.replace("casa", "vivienda")))
        self.assertEqual(
            self.visit(other, ticked + "localStorage.clear();", "#terms")["ticked"], []
        )
        saved = self.visit(seen["page-reviewed.html"], ticked, "#terms")
        self.assertEqual(saved["ticked"][1:], ["house", "</script>"])

    def test_search_addresses_and_touch(self):
        pairs = [
            ("Open the <b>art</b> of %s", "Abre el <b>arte</b> de %s"),
            ("The part", "La parte"),
        ]
        steps = """
            const find = (text) => { type(byId("pair-search"), text);
              return texts("#pair-list mark"); };
            seen.hits = ["ART", "the <b>art</b> of %s", "par", "rt"].map(find);
            await moved(() => { location.hash = "#pairs?pair=9999"; });
            seen.missing = byId("pair").textContent;
            await moved(() => { location.hash = "#pairs?pair=3"; });
            const tap = () => { const cell = all("#pair tbody td")[1]; point(cell,
              "pointerdown", "touch"); cell.click(); };
            seen.links = [0, 1, 2].map((taps) => { if (taps) tap();
              return all("#pair line.link, #pair line.attached").length; });
            seen.titles = all("#pair .word").map((word) => word.title).join("");
            all("#pair-list a")[3].focus();
            await moved(() => document.activeElement.click());
            seen.focus = document.activeElement.getAttribute("aria-current");"""
        seen = self.visit(
            self.output("view", self.write("a.txt", bitext(pairs + PAIRS))), steps, width=500
        )
        self.assertEqual(seen["hits"], [["art"], ["the <b>art</b> of %s"], ["par"], []])
        self.assertEqual(seen["missing"], "This page does not hold pair 9999.")
        self.assertEqual([count - seen["links"][0] for count in seen["links"]], [0, 0, 1])
        self.assertEqual(seen["titles"].count("added by you"), 2)
        self.assertEqual(seen["focus"], "true")

    def test_right_to_left_text_is_as_it_was_written(self):
        pairs = [("Git Cola at 10:30", "Git Cola בשעה 10:30"), ("Git", "Git")] + [
            ("house", "בית")
        ] * 3
        steps = """
            const sentence = all("#pair .sentence")[1];
            Object.assign(seen, {text: sentence.textContent,
              header: byId("selection").textContent});
            seen.lefts = [...sentence.querySelectorAll(".word")].map((word) =>
              word.getBoundingClientRect().left);"""
        corpus = self.write("a.txt", bitext(pairs))
        seen = self.visit(
            self.output("view", corpus, "--source-language=en", "--target-language=he"), steps
        )
        self.assertEqual(seen["text"], pairs[0][1])
        self.assertEqual(sorted(range(6), key=seen["lefts"].__getitem__), [3, 4, 5, 2, 0, 1])
        self.assertIn("English to Hebrew", seen["header"])


@needs(CHROMIUM, "Chromium is not installed")
class InChromium(Visits, BrowserTest):
    pass


@needs(FIREFOX, "Firefox is not installed")
class InFirefox(Visits, BrowserTest):
    in_firefox = True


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
        self.assertEqual(
            self.data(corpus)["pairs"][0]["pieces"][0], ["", "the", " <b>", "house", "</b>"]
        )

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
