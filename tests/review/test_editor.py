"""The editor of sentence pairs, in Chromium and in Firefox."""

import csv
import io
from xml.etree import ElementTree

from browsers import CHROMIUM, FIREFOX, MARKUP, BrowserTest
from harness import CORPORA, needs

FOLDERS = [CORPORA / "documents" / language for language in ("en", "es")]
DOWNLOAD = 'byId("save-tmx").click(); byId("save-csv").click();'


def pairs_in(table):
    return [tuple(row[:2]) for row in csv.reader(io.StringIO(table))][1:]


class Visits:
    def page(self, *arguments):
        return self.output("sentences", *(arguments or FOLDERS), "--format=html")

    def test_without_edits_the_downloads_are_the_commands_files(self):
        odd = [
            MARKUP,
            '=1+1 & "so"; 𝒳 on.',
            "It is 3.",
            "Same here.",
            "It is 3.",
            "Bell \x07 rings.",
        ]
        others = [
            MARKUP + " y",
            '-2 & "así"; 𝒳 más.',
            "Son 3.",
            "Same here.",
            "Son 3.",
            "Suena \x07 ya.",
        ]
        files = [
            self.write(
                name, (folder / "letter.txt").read_text().replace(". ", ".\n") + "\n".join(more)
            )
            for name, folder, more in zip(
                ("a.en.txt", "a.es.txt"), FOLDERS, (odd, others), strict=True
            )
        ]
        for arguments, name, formats in (
            (FOLDERS, "memory", ("tmx", "csv")),
            ([*files, "--sentence-per-line"], "a.en", ("tmx",)),
        ):
            steps = DOWNLOAD + 'seen.page = [document.title, all("img").length, texts(".state")];'
            seen = self.visit(self.page(*arguments), steps)
            for extension in formats:
                self.call("sentences", *arguments, "-o", f"out.{extension}")
                self.assertEqual(
                    seen[f"{name}.{extension}"].encode(),
                    (self.folder / f"out.{extension}").read_bytes(),
                )
        title, images, states = seen["page"]
        self.assertEqual((title, images), ("a.en.txt – Interlin", 0))
        self.assertLessEqual({"left out: repeats", "left out: untranslated copies"}, set(states))

    def test_each_edit_and_its_undoing(self):
        steps = """
            const now = () => { byId("save-csv").click(); return seen["memory.csv"]; };
            const edit = () => { press("e"); document.activeElement.value = "One.\\nTwo <b>.";
              press("Enter"); };
            const tries = {
              none() {}, join: () => press("j"), drop: () => press("x"), edit,
              back() { press("j"); press("s"); },
              down() { press("ArrowRight"); press("d"); },
              up() { press("ArrowDown"); all("#actions button").find((b) =>
                /Move up/.test(b.textContent)).click(); },
            };
            for (const [name, act] of Object.entries(tries)) {
              point(all(".cell")[2], "pointerdown");
              act();
              seen[name] = now();
              while (!byId("undo").disabled) press("z", {ctrlKey: true});
              if (now() !== seen.none) throw new Error(name);
            }
            press("n");
            seen.doubtful = all(".row:has(.chosen) .cell")[0].textContent;
            press("c"); press("n");
            seen.notice = byId("notice").textContent;"""
        seen = self.visit(self.page(), steps)
        first, (a, b), (c, d), *rest = pairs_in(seen["none"])
        expected = {
            "join": [(f"{a} {c}", f"{b} {d}")],
            "drop": [(c, d)],
            "edit": [("One. Two <b>.", b), (c, d)],
            "back": [(a, b), (c, d)],
            "down": [(c, f"{b} {d}")],
            "up": [(f"{a} {c}", b)],
        }
        for name, pairs in expected.items():
            self.assertEqual(pairs_in(seen[name]), [first, *pairs, *rest], name)
        self.assertEqual(seen["doubtful"], "Our shop is closed on public holidays.")
        self.assertEqual(seen["notice"], "No doubtful pair is left.")

    def test_a_dropped_pair_stays_out_and_comes_back_as_it_was(self):
        steps = """
            press("ArrowDown"); press("c"); press("x"); press("ArrowUp");
            press("d"); press("j"); press("ArrowDown"); press("e");
            byId("save-csv").click();
            press("ч", {code: "KeyX"});
            seen.states = [texts("#rows .state")[1]];
            press("я", {code: "KeyZ", ctrlKey: true});
            seen.states.push(texts("#rows .state")[1]);"""
        seen = self.visit(self.page(), steps)
        first, _, *rest = pairs_in(self.output("sentences", *FOLDERS, "--format=csv"))
        self.assertEqual(pairs_in(seen["memory.csv"]), [first, *rest])
        self.assertEqual(seen["states"], ["confirmed", "dropped"])

    def test_typing_goes_on_after_a_visit_to_another_window(self):
        steps = """
            press("e");
            document.activeElement.value = "So far ";
            document.activeElement.dispatchEvent(new Event("blur"));
            seen.kept = texts("#rows .cell")[0];
            dispatchEvent(new Event("focus"));
            seen.typed = document.activeElement.value;"""
        seen = self.visit(self.page(), steps)
        self.assertEqual((seen["kept"], seen["typed"]), ("So far", "So far "))

    def test_no_run_of_keys_loses_or_reorders_a_sentence(self):
        steps = """
            const columns = () => [2, 3].map((n) =>
              texts(`#rows .row > :nth-child(${n}) p`).join("|"));
            seen.before = columns();
            const keys = ["j", "s", "s", "u", "d", "x", "c", "n", "ArrowDown", "ArrowDown",
              "ArrowUp", "ArrowLeft", "ArrowRight"];
            for (let step = 0, dice = 1; step < 600; ++step) {
              dice = (dice * 48271) % 2147483647;
              if (dice % 17 === 0) press("z", {ctrlKey: true});
              else press(keys[dice % keys.length]);
            }
            seen.after = columns();
            seen.overflow = document.documentElement.scrollWidth - innerWidth;
            byId("save-page").click();"""
        seen = self.visit(self.page(), steps + DOWNLOAD, width=400)
        self.assertEqual(seen["after"], seen["before"])
        self.assertLessEqual(seen["overflow"], 0)
        units = [
            tuple(seg.text for seg in unit.iter("seg"))
            for unit in ElementTree.fromstring(seen["memory.tmx"]).iter("tu")
        ]
        self.assertEqual(units, pairs_in(seen["memory.csv"]))
        self.assertNotEqual(seen["memory.tmx"], self.output("sentences", *FOLDERS, "--format=tmx"))
        for page in self.page(), seen["page-reviewed.html"]:
            again = self.visit(page, DOWNLOAD + "localStorage.clear();")
            self.assertEqual(again["memory.tmx"], seen["memory.tmx"])

    def test_another_tab_and_a_full_store_lose_nothing(self):
        steps = """
            press("x");
            const theirs = new Map(JSON.parse(localStorage.getItem(edits.key)));
            theirs.set("5", [{sides: [["Theirs."], ["Suyo."]], probability: "1.0000",
              state: "edited"}]);
            localStorage.setItem(edits.key, JSON.stringify([...theirs]));
            press("ArrowDown"); press("x");
            Storage.prototype.setItem = () => { throw new Error("full"); };
            press("ArrowDown"); press("x"); press("ArrowDown"); press("x");
            seen.isWarned = !byId("unsaved").hidden;
            byId("save-csv").click();
            byId("save-page").click();"""
        seen = self.visit(self.page(), steps)
        whole = pairs_in(self.output("sentences", *FOLDERS, "--format=csv"))
        self.assertEqual(pairs_in(seen["memory.csv"]), [whole[4], ("Theirs.", "Suyo."), *whole[6:]])
        self.assertTrue(seen["isWarned"])

    def test_a_word_points_at_its_translation_and_a_tmx_asks_for_its_languages(self):
        files = [
            self.write(name, (folder / "garden.md").read_text())
            for name, folder in zip(("a.md", "b.md"), FOLDERS, strict=True)
        ]
        steps = """
            const lit = () => {
              point(all("#rows .row")[0], "pointerover");
              all("#rows .row span").find((word) => word.textContent ===
                "garden").dispatchEvent(new Event("pointerenter"));
              return [...new Set(texts(".lit"))];
            };
            seen.lit = [lit(), (press("j"), lit())];
            byId("save-tmx").click();
            seen.refusal = [byId("notice").textContent, "a.tmx" in seen];
            all("#languages input").forEach((input, side) => type(input, ["en", "es_MX"][side]));
            byId("save-tmx").click();"""
        seen = self.visit(self.page(*files), steps)
        self.assertEqual(seen["lit"], [["garden", "jardín"]] * 2)
        self.assertRegex(str(seen["refusal"]), "two languages.*False")
        self.assertRegex(seen["a.tmx"], '(?s)srclang="en".*xml:lang="en".*xml:lang="es-MX"')


@needs(CHROMIUM, "Chromium is not installed")
class InChromium(Visits, BrowserTest):
    pass


@needs(FIREFOX, "Firefox is not installed")
class InFirefox(Visits, BrowserTest):
    in_firefox = True
