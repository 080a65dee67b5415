"""`sentences` reads the documents that people have."""

import io
import subprocess
import zipfile

from aligner_harness import AlignerTest
from harness import CORPORA

GUIDE = """\
---
lang: en-GB
---

# The *red* kite

Kites eat **mice** &amp; frogs.[^1] See [the list](https://example.org/list).

- One wing
- Two wings

| Bird | Span |
|---|---|
| Kite | 180 cm |

[^1]: Mostly dead ones.
"""
SENTENCES = ["The red kite", "Kites eat mice & frogs.", "See the list.", "One wing", "Two wings"]
SENTENCES += ["Bird", "Span", "Kite", "180 cm", "Mostly dead ones."]


def package(parts):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in parts.items():
            archive.writestr(name, text)
    return content.getvalue()


def docx(body):
    document = f'<w:document xmlns:w="w" xmlns:mc="mc"><w:body>{body}</w:body></w:document>'
    return package({"[Content_Types].xml": "<Types/>", "word/document.xml": document})


def run(text, properties=""):
    return f"<w:r><w:rPr>{properties}</w:rPr><w:t>{text}</w:t></w:r>"


class Documents(AlignerTest):
    def sentences(self, name, content=None, *options):
        if content is not None:
            self.write(name, content)
        beads = self.json_lines("sentences", name, self.write("nothing.txt", ""), *options)
        return [bead["source"] for bead in beads]

    def convert(self, source, output, *options):
        command = ["pandoc", "--quiet", "--standalone", source, "-o", output, *options]
        subprocess.run(command, cwd=self.folder, check=True)
        return output

    def test_every_format_that_pandoc_writes_gives_the_same_sentences(self):
        self.assertEqual(self.sentences("guide.md", GUIDE), SENTENCES)
        for name in ("guide.docx", "guide.odt", "guide.tei"):
            with self.subTest(name):
                self.assertEqual(self.sentences(self.convert("guide.md", name)), SENTENCES)
        self.assertEqual(self.sentences(self.convert("guide.md", "a.html")), ["guide", *SENTENCES])

    def test_a_power_keeps_its_value(self):
        self.write("page.html", "<p>The 1<sup>st</sup> has 10<sup>-3</sup> m<sup>2</sup> of CO2")
        copies = (self.convert("page.html", f"page.{name}") for name in ("docx", "odt", "tei"))
        for name in "page.html", *copies:
            self.assertEqual(self.sentences(name)[-1], "The 1st has 10⁻³ m² of CO2", name)

    def test_the_languages_come_from_the_documents(self):
        for name, language in (("a.docx", "en"), ("b.odt", "es")):
            self.convert(CORPORA / "documents" / language / "garden.md", name, f"-Mlang={language}")
        memory = self.output("sentences", "a.docx", "b.odt", "--format=tmx")
        self.assertIn('<tuv xml:lang="en"><seg>The soil</seg>', memory)
        self.assertIn('<tuv xml:lang="es"><seg>La tierra</seg>', memory)

    def test_word_keeps_what_is_inserted_and_drops_what_is_deleted_or_hidden(self):
        box = f"<w:txbxContent><w:p>{run('In a box')}</w:p></w:txbxContent>"
        body = f"""<w:p>{run("Shut the ")}<w:del><w:r><w:delText>gate</w:delText></w:r></w:del>
            <w:ins>{run("do")}</w:ins>{run("or")}{run(" secretly", "<w:vanish/>")}
            <w:r><w:instrText>PAGEREF</w:instrText></w:r><w:moveFrom>{run("moved")}</w:moveFrom>
            <w:r><mc:Choice>{box}</mc:Choice><mc:Fallback>{box}</mc:Fallback></w:r>
            <w:r><w:tab/><w:t>now</w:t></w:r></w:p>
            <w:p><w:pPr><w:rPr><w:del/></w:rPr></w:pPr>{run("Two halves ")}</w:p>
            <w:p>{run("are joined")}</w:p>"""
        self.assertEqual(
            self.sentences("a.docx", docx(body)),
            ["Shut the door now", "Two halves are joined", "In a box"],
        )

    def test_odt_drops_tracked_changes_and_comments(self):
        content = """<o:document-content xmlns:o="o" xmlns:t="t"><o:body><o:text>
            <t:tracked-changes><t:deletion><t:p>Gone</t:p></t:deletion></t:tracked-changes>
            <t:p>One<t:s/>line<o:annotation><t:p>Why?</t:p></o:annotation> only</t:p>
            </o:text></o:body></o:document-content>"""
        odt = package({"content.xml": content})
        self.assertEqual(self.sentences("a.odt", odt), ["One line only"])

    def test_html_as_the_web_has_it(self):
        page = """<html><head><meta name=viewport content=x><meta charset="windows-1252">
            <style>p { color: red }</style><script>if (a<b) x = "</p>No."</script></head>
            <body><nav hidden>Caf\xe9</nav><p>Un<b>br</b>eakable&nbsp;<del>old</del>text<br>goes on
            <br><br>After a gap<p>Never closed<ul><li>One<li>Two</ul><!-- No. -->
            <pre><code>x = 1</code></pre><i>a</i> <i>b</i>"""
        self.assertEqual(
            self.sentences("a.HTM", page.encode("cp1252")),
            ["Café", "Unbreakable\xa0text goes on", "After a gap", "Never closed"]
            + ["One", "Two", "a b"],
        )

    def test_latin_1_in_html_is_what_browsers_show(self):
        page = b'<meta charset="iso-8859-1"><p>It&#146;s a \x93dog\x94 \xa3 \x81'
        self.assertEqual(self.sentences("a.html", page), ["It’s a “dog” £ \x81"])

    def test_tei_gives_its_reading_text(self):
        text = """<TEI><teiHeader><title>No</title></teiHeader><text><body><head>Late</head><p>The
            <choice><sic>harvst</sic><corr>harvest</corr></choice><note>Of rye.</note> was de
            <lb break="no"/>layed<del> again</del>.</p></body></text></TEI>"""
        expected = ["Late", "The harvest was delayed.", "Of rye."]
        self.assertEqual(self.sentences("a.xml", text), expected)

    def test_subtitles_are_joined_into_sentences(self):
        srt = (
            "1\r\n00:00:01,000 --> 00:00:02,000\r\n<i>I told</i>\r\n\r\n"
            "2\r\n00:00:02,100 --> 00:00:04,000\r\n{\\an8}Anna about\r\n1984.\r\n\r\n"
            "3\r\n00:00:09,000 --> 00:00:10,000\r\n- Why?\r\n- R&D.\r\n"
        )
        expected = ["I told Anna about 1984.", "- Why?", "- R&D."]
        self.assertEqual(self.sentences("a.srt", srt.encode("utf-16")), expected)
        vtt = (
            "WEBVTT\n\nNOTE No.\n\nfirst\n00:01.000 --> 00:02.000 align:start\n<v Al>I told Anna\n"
            "about 1984.\n\nSTYLE\n::cue {}\n\n00:09.000 --> 00:10.000\n- Why?\n- R&amp;D.\n"
        )
        self.assertEqual(self.sentences("a.vtt", vtt), expected)
        heart = "WEBVTT\n\n00:01.000 --> 00:02.000\nI <3 <00:01.500>you > all\n"
        self.assertEqual(self.sentences("b.vtt", heart), ["I <3 you > all"])

    def test_what_cannot_be_read_is_refused_with_its_remedy(self):
        bomb = bytearray(docx(""))
        entry = bomb.rindex(b"PK\1\2")
        bomb[entry + 24 : entry + 28] = (2**30).to_bytes(4, "little")
        for name, content, phrase in [
            ("a.pdf", "%PDF-1.4", "pdftotext"),
            ("pdf.txt", "%PDF-1.4", "pdftotext"),
            ("a.doc", "x", "DOCX"),
            ("a.docx", docx("<w:p/>")[:-30], "damaged"),
            ("bomb.docx", bytes(bomb), "limit of 512 MiB"),
            ("deep.html", "<div>" * 100_000, "deeper than"),
            ("a.xml", "<tmx/>", "<TEI>"),
            ("page.txt", "<html><p>x", "--input-format"),
            ("latin.txt", b"caf\xe9", "--encoding"),
            ("a.srt", "1\n00:00:01,000 --> soon\nHi\n", "line 2"),
        ]:
            with self.subTest(name):
                self.write(name, content)
                self.assert_refused(["sentences", name, name, "-o", "out.tsv"], name, phrase)

    def test_a_file_past_the_limit_is_refused_unread(self):
        with open(self.folder / "huge.txt", "wb") as huge:
            huge.write(b"%PDF-")
            huge.truncate((512 << 20) + 1)
        self.assert_refused(["sentences", "huge.txt", "huge.txt"], "limit of 512 MiB")
