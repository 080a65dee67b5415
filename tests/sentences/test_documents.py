"""`sentences` reads the documents that people have."""

from document_harness import DocumentTest
from harness import CORPORA
from made_documents import docx, package, run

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
FIELD_MARKS = "begin", "separate", "end"


class Documents(DocumentTest):
    def test_every_format_that_pandoc_writes_gives_the_same_sentences(self):
        self.assertEqual(self.sentences("guide.md", GUIDE), SENTENCES)
        for name in ("guide.docx", "guide.odt", "guide.tei"):
            with self.subTest(name):
                self.assertEqual(self.sentences(self.convert("guide.md", name)), SENTENCES)
        self.assertEqual(self.sentences(self.convert("guide.md", "a.html")), ["guide", *SENTENCES])
        self.assertEqual(self.sentences(self.convert("guide.md", "guide.epub")), SENTENCES)

    def test_a_power_keeps_its_value(self):
        self.write(
            "page.html", "<p>The 1<sup>st</sup> has 10<sup>-3</sup> m<sup>2</sup> of CO<sub>2</sub>"
        )
        copies = (self.convert("page.html", f"page.{name}") for name in ("docx", "odt", "tei"))
        for name in "page.html", *copies:
            self.assertEqual(self.sentences(name)[-1], "The 1st has 10⁻³ m² of CO₂", name)

    def test_a_formula_keeps_its_value(self):
        formulas = {
            r"1\frac{1}{2}": "1 1/2",
            r"\frac{a+1}{2b}": "(a+1)/(2b)",
            r"10^{-3}": "10⁻³",
            r"x_1^{n+1}": "x₁^(n+1)",
            r"\sqrt{x+1}+\sqrt[3]{8}": "√(x+1)+³√8",
            r"\left(a+b\right)^2": "(a+b)²",
        }
        self.write("a.md", "".join(f"Take ${formula}$ now\n\n" for formula in formulas))
        for name in self.convert("a.md", "a.docx"), self.convert("a.md", "a.html", "--mathml"):
            read = self.sentences(name)[-len(formulas) :]
            self.assertEqual(read, [f"Take {line} now" for line in formulas.values()], name)

    def test_a_language_counts_if_the_text_has_it_and_not_just_the_editor(self):
        for name, language in (("a.docx", "en"), ("b.odt", "es")):
            text = (CORPORA / "documents" / language / "letter.txt").read_text()
            self.convert(self.write("plain.md", text), f"default-{name}", f"-Mlang={language}")
        self.convert(self.write("es.md", f"[{' '.join(text.split())}]{{lang=es}}"), "b.odt")
        english = run((CORPORA / "documents/en/letter.txt").read_text(), '<w:lang w:val="en"/>')
        self.write("a.docx", docx(f"<w:p>{english}</w:p>"))
        memory = self.output("sentences", "a.docx", "b.odt", "--format=tmx")
        self.assertRegex(memory, r'(?s)<tuv xml:lang="en">.*<tuv xml:lang="es">')
        defaults = ["sentences", "default-a.docx", "default-b.odt", "--format=tmx"]
        self.assert_refused(defaults, "--source-language", status=2)

    def test_words_styles_symbols_and_fields(self):
        def style(name, properties, parent=""):
            inside = f'<w:basedOn w:val="{parent}"/><w:rPr>{properties}</w:rPr>'
            return f'<w:style w:styleId="{name}">{inside}</w:style>'

        def field(instruction, result):
            marks = [f'<w:r><w:fldChar w:fldCharType="{k}"/></w:r>' for k in FIELD_MARKS]
            return marks[0] + instruction + marks[1] + result + marks[2]

        styles = style("Up", '<w:vertAlign w:val="superscript"/>') + style("Power", "", "Up")
        styles += style("Memo", "<w:vanish/>") + style("Circle", "", "Circle")
        body = f"""<w:p><w:pPr><w:framePr w:dropCap="drop"/></w:pPr>{run("G")}</w:p>
            <w:p>{run("ive 10")}{run("2", '<w:rStyle w:val="Power"/>')}
            {run(" m", '<w:rFonts w:ascii="Symbol"/>')}{run("g at ", '<w:rStyle w:val="Circle"/>')}
            <w:r><w:sym w:font="Symbol" w:char="F0B1"/></w:r>
            {field(field("", run("9")), run("5"))}<w:r><w:drawing><a:blip/></w:drawing></w:r>
            {run("7")}<w:r><w:sym w:font="Symbol" w:char="F0F2"/></w:r></w:p><w:altChunk/>
            <w:p><w:pPr><w:pStyle w:val="Memo"/></w:pPr>{run("Secret")}
            <w:r><w:rPr><w:vanish w:val="0"/></w:rPr><w:t>Shown</w:t><x:symEx x:char="1F600"/></w:r>
            </w:p>"""
        notes = f"<w:footnote><w:p>{run('A note')}</w:p></w:footnote>"
        read = self.sentences("a.docx", docx(body, styles=styles, footnotes=notes))
        self.assertEqual(read, ["Give 10² μg at ±5 7∫", "Shown😀", "A note"])
        self.assertIn("embedded parts and pages without text: 2 source", self.summary("a.docx"))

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
            <t:p>One<t:s/>line<o:annotation><t:p>Why?</t:p></o:annotation><d:rect><s:title>No
            </s:title><t:p>A label</t:p></d:rect> only<t:span t:style-name="H">No</t:span></t:p>
            </o:text></o:body></o:document-content>"""
        styles = """<o:document-styles><o:styles><s:style s:name="H" s:family="text">
            <s:text-properties t:display="none"/></s:style></o:styles></o:document-styles>"""
        odt = package({"content.xml": content, "styles.xml": styles})
        self.assertEqual(self.sentences("a.odt", odt), ["One line only", "A label"])

    def test_html_as_the_web_has_it(self):
        page = """<html><head><meta name=viewport content=x><meta charset="windows-1252">
            <style>p { color: red }</style><script>if (a<b) x = "</p>No."</script></head>
            <body><nav>Caf\xe9</nav><p hidden>No<p style="color: red; DISPLAY : none">No
            <p>Un<b>br</b>eakable&nbsp;<del>old</del>text<br>goes on
            <br><br>After a gap<p>Never closed<ul><li>One<li>Two</ul><!-- No. -->
            <pre><code>x = 1</code></pre><i>a</i> <i>b</i>"""
        self.assertEqual(
            self.sentences("a.HTM", page.encode("cp1252")),
            ["Café", "Unbreakable\xa0text goes on", "After a gap", "Never closed"]
            + ["One", "Two", "a b"],
        )

    def test_rules_apply_where_their_selectors_say(self):
        body = """<div class="a" id="top"><p>One<span class="b"> b</span><i> i<span> deep</span></i>
            </p><p data-for="staff only">Two</p><h2>Three</h2><p class="b">Four</p></div>
            <p class="b" v-cloak>Five</p>"""
        every = ["One b i deep", "Two", "Three", "Four", "Five"]
        for css, seen in {
            ".a .b {display:none}": ["One i deep", "Two", "Three", "Five"],
            "P>span{display:none}": ["One i deep", *every[1:]],
            "h2 + p, p:first-child {display:none}": ["Two", "Three", "Five"],
            "#top > p ~ p {display:none}": [every[0], "Three", "Five"],
            "[data-for~='staff'] {display:none} p {display:block}": [every[0], *every[2:]],
            "p {display:none} div p {display:block}": every[:4],
            "div p {display:block} p {display:none !important}": ["Three"],
            "i span {display:block}": ["One b i", "deep", *every[1:]],
            ".b::before, p:hover, [v-cloak], .c .b, {display:none}": every,
            "p \\{display:none} p[a{display:none}": every,
            ".a > .b {display:none} .a > .active {display:block}": every,
            "div h2 {display:none} div:hover h2 {display:block}": every,
        }.items():
            with self.subTest(css):
                self.assertEqual(self.sentences("a.html", f"{body}<style>{css}</style>"), seen)

    def test_a_style_sheet_hides_and_raises(self):
        css = """/* .x {display: none} */ .remark, #old { display : none !important }
            span.c2{color:red;vertical-align:super} .tab {display:none} .tab.open {display:block}
            @media print { .screen {display:none} } li .brand {display:block} p.q{display:none}"""
        body = """<p>Take<i class="big remark"> no</i> 10<span class="c2">3</span> drops</p>
            <p id="old">Old</p><p class="tab">Shut</p><p class="tab open">Open</p>
            <p class="screen x">Seen</p><li class="q">By<b class="brand">Acme</b></li>"""
        seen = ["Take 10³ drops", "Shut", "Open", "Seen", "By", "Acme"]
        self.assertEqual(self.sentences("a.html", f"<style>{css}</style>{body}"), seen)
        book = {
            "META-INF/container.xml": '<c><rootfile full-path="b/book.opf"/></c>',
            "b/book.opf": '<p><item id="1" href="t/1.html" media-type="text/html"/>'
            '<item id="2" href="t/2.html" media-type="text/html"/>'
            '<itemref idref="1"/><itemref idref="2"/></p>',
            "b/t/1.html": f'<link rel="stylesheet" href="../my%20s.css">{body}',
            "b/t/2.html": '<link rel="stylesheet" href="gone.css"><p class="remark">Last</p>',
            "b/my s.css": css,
        }
        self.assertEqual(self.sentences("a.epub", package(book)), [*seen, "Last"])

    def test_html_may_span_the_blocks_of_markdown(self):
        page = (
            "One ~~no~~\n\n<div hidden>\n\nNo\n\n</div>\n\nTwo m<sup>2</sup>\n\n> a![x](y)b  \n> c"
        )
        self.assertEqual(self.sentences("a.md", page), ["One", "Two m²", "a b c"])

    def test_a_label_means_the_encoding_that_browsers_take_it_for(self):
        for label, codec, text in [
            ("iso-8859-1", "cp1252", "It’s a “dog” £"),
            ("euc-kr", "cp949", "똠얌"),
            ("gb2312", "gb18030", "朱镕基"),
        ]:
            page = f'<!-- <meta charset="koi8-r"> --><meta\ncharset="{label}"><p>{text}'
            self.assertEqual(self.sentences("a.html", page.encode(codec)), [text])

    def test_xhtml_and_html_5(self):
        page = """<?xml version="1.0"?><html><head><title/><script src="a"/></head><body>
            <p><![CDATA[a < b]]><br/>&rcaron;&#146;<![if x]>2<![endif]><img src="a"/>3</p>"""
        self.assertEqual(self.sentences("a.xhtml", page), ["a < b ř’2 3"])
        page = "<table>a<svg><g/><desc><![CDATA[b]]></desc></svg>c<math><none/><mi>x</mi></math>"
        self.assertEqual(self.sentences("a.html", page), ["a c x"])
        page = "<p>a\vb&#7772222222eeee&#x1000000041;"
        self.assertEqual(self.sentences("a.html", page), ["a b\ufffdeeee\ufffd"])

    def test_markdown_of_site_generators(self):
        body = (
            'Put a <script> or <T> in <b>here</b>\n\n!!! note "Mind"\n    Hot\n\n    - Very\n\n'
            '        Indeed\n\n:::tip[Try]\nThis\n:::\n\n<div markdown="1">\n[See](a)\n</div>\n\n'
            "# Head {#a}\n\n    code\n\n**注意：**干燥\n\n---\n\nEnd\n"
        )
        read = ["Put a <script> or <T> in here", "Mind", "Hot", "Very", "Indeed", "Try", "This"]
        read += ["See", "Head", "注意：干燥", "End"]
        for header in [
            "---\n# Settings\ntitle: >-\n  It's\n  me\nlayout: post\n...\n",
            "---\ntitle: 'It''s me' # Yes\n---\n",
            '+++\ndraft = false\ntitle = "It\'s me"\n+++\n',
        ]:
            self.assertEqual(self.sentences("a.md", header + body), ["It's me", *read])

    def test_only_the_mark_of_an_alert_is_dropped(self):
        quotes = "> [!NOTE]\n> Mind it\n\n> [!] See the table [1]\n"
        self.assertEqual(self.sentences("a.md", quotes), ["Mind it", "[!] See the table [1]"])

    def test_tei_gives_its_reading_text(self):
        text = """<TEI><teiHeader><title>No</title></teiHeader><text><body><head>Late</head><p>The
            <choice><sic>harvst</sic><corr>harvest</corr></choice><note>Of rye.</note> was de
            <lb break="no"/>layed<del> again</del>.</p></body></text></TEI>"""
        expected = ["Late", "The harvest was delayed.", "Of rye."]
        self.assertEqual(self.sentences("a.xml", text), expected)
        text = """<TEI><text><p><name><forename>Jo</forename><surname>Ek</surname></name> <figure>
            <head>A map</head><binaryObject>AAAA</binaryObject></figure>r<choice> <orig>i</orig>
            <reg>o</reg> </choice>de <app><rdg>far</rdg><rdg>near</rdg></app></p></text></TEI>"""
        self.assertEqual(self.sentences("a.xml", text), ["Jo Ek rode far", "A map"])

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

    def test_subtitles_as_programs_write_them(self):
        def vtt(*cues):
            timed = (f"00:0{n}.000 --> 00:0{n + 1}.000\n{cue}\n\n" for n, cue in enumerate(cues))
            return "WEBVTT\n\n" + "".join(timed)

        rolling = vtt(" \none", "one\n ", "one\ntwo", "two", "two\nthree")
        self.assertEqual(self.sentences("a.vtt", rolling), ["one", "two", "three"])
        self.assertEqual(self.sentences("a.vtt", vtt("No!", "No!", "Yes.")), ["No!", "No!", "Yes."])
        early = "1\n-00:00:01,000 --> 00:00:02,000\nR&amp;D\\Nsays\\hx<y, y>z\n"
        self.assertEqual(self.sentences("a.srt", early), ["R&D says x<y, y>z"])
        self.write("en.vtt", vtt("Come\nin.", "Sit down."))
        self.write("zh.vtt", vtt("进来。\nCome in.", "Sit down.\n坐下。"))
        pairs = self.output("sentences", "en.vtt", "zh.vtt")
        self.assertEqual(pairs, "Come in. ||| 进来。\nSit down. ||| 坐下。\n")

    def test_the_mark_of_a_note_does_not_hide_the_end_of_its_sentence(self):
        read = ["It flows.[4][note 2]", "It is 2.5 m³.¹,²", "See a.[0]b there.†", "Done."]
        self.assertEqual(self.sentences("a.txt", " ".join(read)), read)

    def test_abbreviations_without_capitals_are_learned_but_final_verbs_are_not(self):
        hindi = [f"डॉ. शर्मा आज {number} बजे आए।" for number in range(20)]
        self.assertEqual(self.sentences("a.txt", " ".join(hindi)), hindi)
        korean = [f"여기에 책이 {number}권 있다." for number in range(40)]
        self.assertEqual(self.sentences("a.txt", " ".join(korean)), korean)

    def test_what_cannot_be_read_is_refused_with_its_remedy(self):
        bomb = bytearray(docx(""))
        entry = bomb.rindex(b"PK\1\2")
        bomb[entry + 24 : entry + 28] = (2**30).to_bytes(4, "little")
        for name, content, phrase in [
            ("a.pdf", "%PDF-1.4", "damaged"),
            ("pdf.txt", "%PDF-1.4", "--input-format pdf"),
            ("a.rst", "x", "pandoc"),
            ("a.epub", package({"mimetype": ""}), "container.xml"),
            ("a.usfm", "\\id MRK\n\\v one", "line 2"),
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
