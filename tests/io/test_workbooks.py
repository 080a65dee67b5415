"""XLSX, against openpyxl and LibreOffice."""

import datetime
import json
import shutil
import subprocess

import openpyxl
from aligner_harness import PAIRS, SAMPLE, AlignerTest, bitext
from harness import CORPORA, needs

AWKWARD = [
    ("=1+1", "- Sí"),
    ("007", "1/2"),
    (" two\nlines ", "'quoted"),
    ("_x0041_ <&>", "😀\u200f"),
]


class WorkbookTest(AlignerTest):
    def workbook(self, name, **sheets):
        book = openpyxl.Workbook()
        book.remove(book.active)
        for title, rows in sheets.items():
            sheet = book.create_sheet(title)
            for row in rows:
                sheet.append(row)
        book.save(self.folder / name)
        return name

    def cells(self, name):
        return list(openpyxl.load_workbook(self.folder / name).active.values)


class Reading(WorkbookTest):
    def test_a_sheet_is_chosen_by_name(self):
        rows = [["Our shop"], [], ["id", "English", "Spanish"]]
        rows += [[number, *pair] for number, pair in enumerate(PAIRS)]
        self.workbook("a.xlsx", Notes=[["Read", "me"]], Spanish=rows, Empty=[])
        self.assert_refused(["convert", "a.xlsx"], "--sheet", "Notes, Spanish")
        output, messages = self.call("convert", "a.xlsx", "--sheet=spanish")
        self.assertEqual(output, bitext(PAIRS))
        self.assertIn("'Notes' is not read", messages)

    def test_a_glossary_and_a_lexicon(self):
        self.workbook("a.xlsx", A=[["house", "piso"]], B=[["garden", "huerto"]])
        listed = self.output("check", SAMPLE, "--glossary=a.xlsx", "--glossary-sheet=B")
        self.assertIn('the glossary has "huerto"', listed)
        self.workbook("b.xlsx", A=[["Word", "Tag"], ["dog", "ANIMAL"]])
        corpus, tagger = CORPORA / "tagged" / "en-train.conllu", {"program": "interlin-tag"}
        self.call("train", corpus, "--lexicon=b.xlsx", "-o", "m", **tagger)
        self.assertIn("ANIMAL", self.output("tag", "--model=m", stdin="the dog", **tagger))

    def test_numbers_and_dates_come_back_with_their_states(self):
        start = datetime.datetime(2024, 1, 1)
        rows = [("day", "level", "note")]
        rows += [
            (start + datetime.timedelta(n), n // 5 % 2 * 9 + n % 3 / 7, "007") for n in range(40)
        ]
        rows = [rows[0], *((day, round(level, 6), note + "a") for day, level, note in rows[1:])]
        self.workbook("a.xlsx", Readings=rows)
        hmm = {"program": "interlin-hmm"}
        self.call("train", "a.xlsx", "--emission=gaussian", "--states=2", "-o", "m.json", **hmm)
        self.assertEqual(json.loads(self.read("m.json"))["columns"], ["level"])
        self.call("decode", "a.xlsx", "--model=m.json", "-o", "b.xlsx", **hmm)
        self.assertEqual([row[:3] for row in self.cells("b.xlsx")], rows)
        states = [row[3] for row in self.cells("b.xlsx")[1:]]
        self.assertEqual(states, (["S1"] * 5 + ["S2"] * 5) * 4)


class Writing(WorkbookTest):
    def test_reports_hold_what_their_json_holds(self):
        self.write("glossary.tsv", "garden\thuerto\n")
        for command in ["dictionary"], ["terms"]:
            self.call(*command, SAMPLE, "-o", "a.xlsx")
            headings, *rows = self.cells("a.xlsx")
            expected = self.json_lines(*command, SAMPLE)
            self.assertEqual(
                [dict(zip(headings[:6], row, strict=False)) for row in rows],
                [{key: entry[key] for key in headings[:6]} for entry in expected],
            )
        for command in (
            ["concordance", SAMPLE, "garden"],
            ["check", SAMPLE, "--glossary=glossary.tsv"],
        ):
            self.call(*command, "-o", "a.xlsx")
            self.assertEqual(len(self.cells("a.xlsx")) - 1, len(self.json_lines(*command)))

    def test_the_same_pairs_give_the_same_bytes(self):
        for name in "a.xlsx", "b.xlsx":
            self.call("convert", SAMPLE, "-o", name)
        self.assertEqual(*((self.folder / name).read_bytes() for name in ("a.xlsx", "b.xlsx")))
        self.assertEqual(self.cells("a.xlsx")[1:], PAIRS)


@needs(shutil.which("soffice"), "it needs LibreOffice")
class LibreOffice(WorkbookTest):
    def test_text_survives_being_opened_and_saved(self):
        rows = [{"source": source, "target": target} for source, target in AWKWARD + PAIRS]
        self.call(
            "convert", self.write("a.jsonl", "\n".join(map(json.dumps, rows))), "-o", "a.xlsx"
        )
        profile = f"-env:UserInstallation={(self.folder / 'profile').as_uri()}"
        command = ["soffice", profile, "--headless", "--convert-to", "xlsx", "--outdir", "saved"]
        subprocess.run([*command, "a.xlsx"], cwd=self.folder, check=True, capture_output=True)
        self.assertEqual(self.json_lines("convert", "saved/a.xlsx"), rows)
