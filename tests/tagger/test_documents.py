"""Tagging what people have: documents, folders, real prose, and other tools' columns."""

import re
import shutil
import unicodedata

from tagger_harness import FORM, UPOS, TaggerTest, column, row


def values(conllu, name):
    return re.findall(f"(?m)^# {name} = (.*)$", conllu)


class Documents(TaggerTest):
    def setUp(self):
        super().setUp()
        self.train()

    def test_no_markup_is_tagged(self):
        for name, content in {
            "a.md": "# Notes\n\n- Buy **new** [seeds](https://example.org).\n",
            "a.html": "<h1>Notes</h1><script>x</script><p>Buy <b>new</b> seeds.",
            "a.xml": "<TEI><text><head>Notes</head><p>Buy <hi>new</hi> seeds.</p></text></TEI>",
            "a.srt": "1\n0:0:1,0 --> 0:0:2,0\nNotes\n\n"
            "2\n0:0:9,0 --> 0:0:9,5\n<i>Buy new\nseeds.</i>",
        }.items():
            tagged = self.tag(self.write(name, content))
            self.assertEqual(values(tagged, "text"), ["Notes", "Buy new seeds."])
        self.assert_refused(["tag", "--model=m.model", self.write("a.pdf", "%PDF-")], "damaged")

    def test_a_folder_gets_documents_and_distinct_ids(self):
        (self.folder / "in" / "sub").mkdir(parents=True)
        self.write("in/a.md", "It rains. We stay.")
        self.write("in/picture.png", b"\x89PNG")
        self.write("in/bad.docx", "x")
        self.write("in/bad.conllu", row(1, "Go") + "\n1\tno\n")
        self.write("in/bad.txt", b"Fine.\n\nNot \xff fine.")
        for name in ("b", "c"):
            self.write(f"in/sub/{name}.conllu", "# sent_id = 1\n" + row(1, "Go"))
        self.write("in/z.txt", "The end.")
        tagged = self.tag("in")
        names = ["a.md", "sub/b.conllu", "sub/c.conllu", "z.txt"]
        self.assertEqual(values(tagged, "newdoc id"), names)
        self.assertEqual(
            values(tagged, "sent_id"), ["1", "2", "sub_b.conllu-1", "sub_c.conllu-1", "5"]
        )
        for name in "in/picture.png", "in/bad.docx", "in/bad.conllu", "in/bad.txt":
            self.assertRegex(self.call("tag", "--model=m.model", "in")[1], f"{name}: .*passed over")

    def test_in_a_folder_only_files_of_no_other_format_become_plain_text(self):
        (self.folder / "in").mkdir()
        self.write("in/LICENSE", "It is free.")
        self.write("in/a.html", "<p>It <b>rains</b>.</p>")
        tagged = self.tag("in", "--input-format=text")
        self.assertEqual(values(tagged, "text"), ["It is free.", "It rains."])
        shutil.copytree(self.folder / "in", self.folder / "copy")
        command = ["sentences", "in", "copy", "--input-format=text", "--keep-all"]
        self.assertIn("It rains.", self.output(*command, program="interlin-align"))

    def test_abbreviations_and_dialogue(self):
        sentences = [
            "We met Prof. A. B. Holt and Lt. Col. Reed.",
            "See Fig. 3 in Vol. II.",
            "— Will you come?",
            "— Never! said Paul.",
            "— Good.",
        ]
        self.assertEqual(values(self.tag(stdin=" ".join(sentences)), "text"), sentences)

    def test_a_long_text_is_cut_alike_by_any_number_of_threads(self):
        text = self.write("long.txt", "The ferry leaves at seven. We missed it. " * 5000)
        tagged = self.tag(text, "--threads=3")
        self.assertEqual(values(tagged, "sent_id"), [str(n + 1) for n in range(10_000)])
        self.assertEqual(tagged, self.tag(text, "--threads=1"))

    def test_conllu_is_composed_and_an_emoji_is_a_symbol(self):
        self.train(self.write("few.pos", "I/PRON pay/VERB 5/NUM $/SYM ./PUNCT"))
        tagged = self.tag(stdin=unicodedata.normalize("NFD", "I pay Zoë 😂😂 ❤️"))
        self.assertEqual(column(tagged, FORM)[2], "Zoë")
        self.assertEqual(set(column(tagged, UPOS)[3:]), {"SYM"})

    def test_conllu_plus_has_its_own_columns(self):
        plus = "# global.columns = ID UPOS FORM MY:NOTE\n1\t{}\tThe\ta\n2\t{}\tferry\tb\n\n"
        self.assertEqual(
            self.tag(self.write("a.conllup", plus.format("_", "_"))), plus.format("DET", "NOUN")
        )
        self.train(self.write("b.conllup", plus.format("A", "B")))
        self.assertEqual(self.tag("--format=word-tag", stdin="The ferry"), "The/A ferry/B\n")

    def test_further_columns_are_kept(self):
        lines = "<s>\nThe\t{}\tthe\t0.00\nferry\t{}\tferry\t0.42\n</s>\n"
        self.assertEqual(
            self.tag(self.write("a.vrt", lines.format("X", "X"))), lines.format("DET", "NOUN")
        )

    def test_a_header_names_the_columns(self):
        lines = "id\tword\tlemma\ttag\n1\tThe\tthe\t{}\n2\tdogs\tdog\t{}\n\n"
        self.assertEqual(
            self.tag(self.write("a.vert", lines.format("X", "X"))), lines.format("DET", "NOUN")
        )

    def test_tables_that_would_be_misread_are_refused(self):
        numbered = self.write("a.tsv", "1\tThe\tDET\n2\tferry\tNOUN\n")
        self.assert_refused(["train", numbered, "-o", "a.model"], "cut -f 2-")
        self.assert_refused(["tag", "--model=m.model", numbered], "cut -f 2-")
        news = self.write("a.txt", "-DOCSTART- -X- -X- O\n\nThe DT B-NP O\n")
        self.assert_refused(["train", news, "-o", "a.model"], "CoNLL-2003")
        self.assert_refused(["tag", "--model=m.model", news, "-o", "a.docx"], ".conllu", status=2)
