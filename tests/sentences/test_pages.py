"""Printed pages, in a PDF or between form feeds, give the text that was set on them."""

import os
import random
import textwrap
from unittest import mock

from document_harness import DocumentTest
from harness import native_only
from made_documents import pdf

WORDS = "the old pump needs clean water before every start and a well-known filter"
WIDTH = 50


def paragraphs(seed):
    chance = random.Random(seed)

    def sentence():
        return " ".join(chance.choices(WORDS.split(), k=chance.randint(4, 25))).capitalize() + "."

    return [[sentence() for _ in range(chance.randint(1, 4))] for _ in range(25)]


def pages_of(text, hyphenate):
    lines = []
    for paragraph in text:
        wrapped = textwrap.wrap(" ".join(paragraph), WIDTH)
        for index in range(1, len(wrapped)):
            if hyphenate and wrapped[index].startswith("before") and wrapped[index - 1][-1] != "-":
                wrapped[index - 1] += " be-"
                wrapped[index] = wrapped[index][2:]
        lines += [*wrapped, ""]
    return [lines[start : start + 20] for start in range(0, len(lines), 20)]


class Pages(DocumentTest):
    def test_a_pdf_gives_back_its_sentences(self):
        for seed in range(4):
            text = paragraphs(seed)
            pages = [
                [(72, 40, 10, "Pump manual"), (200, 760, 10, str(number))]
                + [(72, 100 + 12 * row, 10, line) for row, line in enumerate(lines) if line]
                for number, lines in enumerate(pages_of(text, hyphenate=True), 1)
            ]
            pages[0] += [(72, 70, 10, "Safety . . . . . . . . ."), (300, 70, 10, "2")]
            pages[1] += [(72, 700, 7, "1In small print.")]
            pages[1] += [(72, 500, 10, "Left"), (250, 500, 10, "Right")]
            pages[1] += [(72, 540, 10, "Table 2.1: Sides")]
            pages[-1] += [(72, 500, 10, "1. Open it."), (72, 512, 10, "2. Shut it.")]
            expected = [sentence for paragraph in text for sentence in paragraph]
            read = self.sentences("a.pdf", pdf([*pages, []]))
            expected += ["Open it.", "Shut it.", "Left", "Right", "Table 2.1: Sides"]
            expected += ["¹ In small print."]
            self.assertEqual(read, expected)
        self.assertIn("pages without text: 1 source", self.summary("a.pdf"))

    def printed(self, pages):
        """Each page is a list of lines, in which leading spaces indent."""
        placed = [
            [
                (72 + 6 * (len(line) - len(line.lstrip())), 40 + 12 * row, 10, line.strip())
                for row, line in enumerate(lines)
                if line
            ]
            for lines in pages
        ]
        return self.sentences("a.pdf", pdf(placed))

    def test_heads_that_name_their_section_are_dropped(self):
        text = paragraphs(1) + paragraphs(2)
        titles = [letter * 5 for letter in "ABCDEFGHJKMNOPQRSTUWYZ"]
        for head in "THE PUMP BOOK {title}", "{title} {number}":
            pages = [
                [head.format(title=titles[number], number=number + 7), "", "", *lines]
                for number, lines in enumerate(pages_of(text, hyphenate=False))
            ]
            self.assertEqual(self.printed(pages), sum(text, []), head)

    def test_the_label_of_a_chapter_is_no_running_head(self):
        pages, expected = [], []
        for chapter in 1, 2, 3:
            text = paragraphs(chapter)
            expected += [f"Chapter {chapter}", *sum(text, [])]
            for number, lines in enumerate(pages_of(text, hyphenate=False)):
                top = (72, 40, 10, "Pump manual") if number else (72, 150, 14, f"Chapter {chapter}")
                first = 100 if number else 200
                body = [(72, first + 12 * row, 10, line) for row, line in enumerate(lines) if line]
                pages.append([top, *body])
        self.assertEqual(self.sentences("a.pdf", pdf(pages)), expected)

    def test_entries_of_the_contents_are_dropped_if_they_wrap_or_have_no_dots(self):
        entries = [f"{title:.<40} {page}" for page, title in enumerate(["Oil", "  at all?"] * 2, 1)]
        entries[1:1] = ["Why does the pump not run"]
        contents = [*entries, f"{'Parts':<40} 9", "", "", "Read it first."]
        self.assertEqual(self.printed([contents]), ["Read it first."])

    def test_a_dash_is_dropped_from_a_list_and_kept_in_speech(self):
        first, rest = "— Open the valve before you start", "the old pump."
        whole = f"{first} {rest}"
        self.assertEqual(self.printed([[first, f"  {rest}"] * 2]), [whole[2:]] * 2)
        self.assertEqual(self.printed([[f"  {first}", rest] * 2]), [whole] * 2)

    def test_the_document_tells_what_a_hyphen_is(self):
        known = "See /usr/local, debian-user, hand- or foot-pumps."
        for start, end, word in [
            ("/usr/lo-", "cal/src", "/usr/local/src"),
            ("/usr/an-", "other/x", "/usr/an-other/x"),
            ("Pow-", "erMac", "PowerMac"),
            ("ELF-", "Format", "ELF-Format"),
            ("debian-", "announce", "debian-announce"),
            ("water-", "or oil-pumps", "water- or oil-pumps"),
        ]:
            line = f"We take what there is, and then the {start}"
            read = self.printed([[known, "", "", line, f"{end} too."]])
            self.assertEqual(read[-1], f"{line.removesuffix(start)}{word} too.")

    def test_plain_text_loses_only_a_typesetters_hyphen(self):
        text = "It is a commu\u2010\nnication that is well-\nknown."
        self.assertEqual(
            self.sentences("a.txt", text), ["It is a communication that is well-known."]
        )

    def test_text_with_form_feeds_gives_back_its_sentences(self):
        text = paragraphs(5)
        pages = (
            "Pump manual\n\n" + "\n".join(lines) + f"\n\nPage {number}\n\f"
            for number, lines in enumerate(pages_of(text, hyphenate=False), 1)
        )
        expected = [sentence for paragraph in text for sentence in paragraph]
        self.assertEqual(self.sentences("a.txt", "".join(pages)), expected)
        self.assertIn("lines of page furniture", self.summary("a.txt"))

    def test_a_pdf_that_cannot_be_read_says_why(self):
        command = ["sentences", "a.pdf", "a.pdf"]
        self.write("a.pdf", pdf([[]]))
        self.assert_refused(command, "has no text", "OCR")
        self.write("a.pdf", pdf([[(72, 72, 10, '!"#$ %&* +,"# $a')]]))
        self.assert_refused(command, "garbled")

    # qemu does not report that a program could not be started.
    @native_only
    def test_a_missing_program_is_named(self):
        with mock.patch.dict(os.environ, PATH=str(self.folder)):
            self.assert_refused(
                ["sentences", self.write("a.pdf", pdf([[]])), "a.pdf"], "poppler-utils"
            )
