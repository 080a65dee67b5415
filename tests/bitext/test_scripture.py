"""USFM, and eBible's lines of verses."""

from document_harness import DocumentTest

ENGLISH = r"""\id MRK A draft
\h Mark
\mt1 The book
\c 1
\s1 A heading
\r (Luke 3:1)
\p
\v 1 The \w dog|lemma="dog"\w* sleeps.\f + \fr 1:1 \ft A \+it note\+it*.\f*
\v 2 \wj The cat\wj*, it
\s1 Another
\q1 eats.
\v 3 It rains.
\v 4 Only here.
\c 2 \p \v 1 \zaln-s |x-strong="G1"\*\w Day|x="1"\w*\zaln-e\* ends.
"""
SPANISH = r"""\id MRK
\c 2 \p \v 1 Acaba el día.
\c 1 \p \v 1 El perro duerme.
\v 2-3 Llueve y el gato come.
"""


class Scripture(DocumentTest):
    def test_as_a_document(self):
        read = ["The book", "A heading", "The dog sleeps.", "The cat, it", "Another"]
        read += ["eats.", "It rains.", "Only here.", "Day ends."]
        self.assertEqual(self.sentences("a.usfm", ENGLISH), read)

    def test_as_editors_save_it(self):
        text = '\\id MRK\n\\c1\n\\v1 \\k-s | x-tw="a"\n\\w Go|go\\w*\\k-e\\* \\wj now| and so|\\wj*'
        self.assertEqual(self.sentences("a.usfm", text), ["Go now| and so|"])

    def test_a_verse_keeps_its_first_word_whatever_follows_its_number(self):
        for number in "1\u00a0", "1\u3000", "1", "1a ", "1a-2b ", "1\u200f-2 ", "1–2\t":
            for verse in "deep water.", "“Deep water.”", "起初。":
                text = f"\\id MRK\n\\c 1\n\\v {number}{verse}\n"
                self.assertEqual(self.sentences("a.usfm", text), [verse], number)

    def test_verses_pair_by_their_references(self):
        for folder, name, text in ("en", "41.usfm", ENGLISH), ("es", "marcos.SFM", SPANISH):
            (self.folder / folder).mkdir()
            self.write(f"{folder}/{name}", text)
        for paths in ("en", "es"), ("en/41.usfm", "es/marcos.SFM"):
            pairs = self.json_lines("align", *paths)
            self.assertEqual(
                [(pair["id"], pair["source"], pair["target"]) for pair in pairs],
                [
                    ("MRK 1:1", "The dog sleeps.", "El perro duerme."),
                    ("MRK 1:2-3", "The cat, it eats. It rains.", "Llueve y el gato come."),
                    ("MRK 2:1", "Day ends.", "Acaba el día."),
                ],
            )
        self.assert_refused(["align", "en/41.usfm"], "two files", status=2)
        self.write("en/copy.usfm", ENGLISH)
        self.assert_refused(["align", "en", "es"], "both hold MRK 1")

    def test_a_range_joins_the_line_above_and_every_line_keeps_its_place(self):
        files = self.write("a", "a\nb\nc\n<range>\ne\n"), self.write("b", "v\n<range>\nx\ny\nz\n")
        pairs = [(pair["source"], pair["target"]) for pair in self.json_lines("align", *files)]
        self.assertEqual(pairs, [("a b", "v"), ("", ""), ("c", "x y"), ("", ""), ("e", "z")])
        self.assert_refused(["align", self.write("c", "<range>\n" * 5), "b"], "line 1", "<range>")
