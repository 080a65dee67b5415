"""TMX, XLIFF, PO and CSV, as tools and people save them."""

import csv
import gzip
import io

from aligner_harness import AlignerTest, tmx
from harness import CORPORA

MEMORIES = sorted((CORPORA / "memory").iterdir())
MAX_TEXT_BYTES = 1 << 20


def table(rows, delimiter=","):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows(rows)
    return text.getvalue()


class RecordsTest(AlignerTest):
    def pairs(self, name, content, *options):
        """The id and the tokens of each record."""
        lines = self.align(self.write(name, content), *options)
        return [tuple(line.split(" ||| ")[:3]) for line in lines]

    def refuses(self, name, content, *phrases, options=()):
        arguments = ["align", self.write(name, content), "-o", "out", *options]
        self.assert_refused(arguments, name, *phrases)


class SamplesTest(RecordsTest):
    def test_the_same_pairs_give_the_same_entries_in_every_format(self):
        with open(CORPORA / "memory" / "en-fr.csv", encoding="utf-8") as file:
            lines = "".join(f"{row[1]} ||| {row[2]}\n" for row in list(csv.reader(file))[1:])

        def entries(name):
            """An example keeps the codes of its own file."""
            return [
                row | {"source_example": "", "target_example": ""} for row in self.entries(name)
            ]

        expected = entries(self.write("plain.txt", lines))
        self.assertIn(("e-mail", "courriel"), [(row["source"], row["target"]) for row in expected])
        for path in MEMORIES:
            packed = self.write(f"{path.name.upper()}.gz", gzip.compress(path.read_bytes()))
            wide = self.write(path.name, path.read_text(encoding="utf-8").encode("utf-16"))
            for name in path, packed, wide:
                self.assertEqual(entries(name), expected, name)

    def test_results_name_their_records_and_omissions_are_counted(self):
        for path in MEMORIES:
            output, messages = self.call("score", path)
            self.assertRegex(
                output, r"^[12] \|\|\| Open the file \|\|\| Ouvrir le fichier \|\|\| [01]\."
            )
            self.assertIn("1 untranslated", messages)
            self.assert_refused(["align", path, "--format", "links"], "records", status=2)
            self.assert_refused(["align", "-"], "--input-format", stdin=path.read_bytes())


class TmxTest(RecordsTest):
    def test_inline_codes_are_not_words(self):
        text = "<bpt>&lt;b></bpt>S<ept>&lt;/b></ept>ave<ph>br<sub>no</sub></ph><hi>a</hi> {0}"
        self.assertEqual(
            self.pairs("a.tmx", tmx({"en": text, "fr": "<![CDATA[x & y]]>"})),
            [("1", "Save a", "x & y")],
        )

    def test_languages_match_whatever_their_case_region_or_order(self):
        memory = tmx({"FR_ca": "un", "en-US": "one"}, {"ENG": "two", "fr": "deux"})
        self.assertEqual(self.pairs("a.tmx", memory), [("1", "one", "un"), ("2", "two", "deux")])
        self.assertEqual(self.pairs("a.tmx", memory, "--source", "fr")[1], ("2", "deux", "two"))
        regional = tmx({"en-GB": "colour", "en-US": "color"}, header='srclang="en-US"')
        self.assertEqual(self.pairs("a.tmx", regional), [("1", "color", "colour")])

    def test_a_choice_of_languages_is_the_users(self):
        memory = tmx(
            {"en": "one", "fr": "un"}, {"en": "bus", "pt-BR": "ônibus", "pt-PT": "autocarro"}
        )
        for options in [], ["--target", "pt"], ["--target", "de"]:
            self.refuses("a.tmx", memory, "--target", "en, fr, pt-BR, pt-PT", options=options)
        self.refuses("a.tmx", tmx({"en": "a", "fr": "b"}), "not hold", options=["--target", "de"])
        self.assertEqual(
            self.pairs("a.tmx", memory, "--target", "pt_PT"), [("2", "bus", "autocarro")]
        )

    def test_the_declared_encoding_holds(self):
        memory = tmx(
            {"en": "euro", "fr": "€"}, prolog="<?xml version='1.0' encoding='windows-1252'?>"
        )
        self.assertEqual(self.pairs("a.tmx", memory.encode("cp1252")), [("1", "euro", "€")])

    def test_nothing_outside_the_file_is_loaded(self):
        self.write("outside.dtd", '<!ENTITY word "secret">')
        plain, using = {"en": "a", "fr": "b"}, {"en": "&word;", "fr": "b"}
        doctype = '<!DOCTYPE tmx SYSTEM "outside.dtd">'
        self.assertEqual(self.pairs("a.tmx", tmx(plain, prolog=doctype)), [("1", "a", "b")])
        self.refuses("a.tmx", tmx(using, prolog=doctype), "&word;")
        entity = '<!DOCTYPE tmx [<!ENTITY word SYSTEM "outside.dtd">]>'
        self.refuses("a.tmx", tmx(using, prolog=entity), "never loaded")

    def test_an_entity_bomb_is_refused(self):
        levels = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(12))
        prolog = f'<!DOCTYPE tmx [<!ENTITY e0 "ha">{levels}]>'
        self.refuses("a.tmx", tmx(header='srclang="&e12;"', prolog=prolog), "entities expand")
        self.refuses("a.tmx", tmx({"en": "&e12;"}, prolog=prolog), "line 2")

    def test_damage_is_named(self):
        memory = tmx({"en": "a", "fr": "b"}, {"en": "R&D", "fr": "c"})
        self.refuses("a.tmx", memory, "line 3", "&amp;")
        self.refuses("a.tmx", memory[: memory.index("R&D")], "cut short")
        self.refuses("a.xlf", memory, "<tmx>", "--input-format")

    def test_limits(self):
        def nested(depth):
            return "<hi>" * (depth - 5) + "a" + "</hi>" * (depth - 5)

        for inside, outside in [
            (nested(256), nested(257)),
            ("a" * MAX_TEXT_BYTES, "a" * (MAX_TEXT_BYTES + 1)),
            (f"a<!--{' ' * (4 << 20)}-->", f"a<!--{' ' * (5 << 20)}-->"),
        ]:
            self.assertEqual(len(self.pairs("a.tmx", tmx({"en": inside, "fr": "b"}))), 1)
            self.refuses("a.tmx", tmx({"en": outside, "fr": "b"}), "line 2", "limit")

    def test_the_limit_on_languages(self):
        unit = {"en": "a", "fr": "b"} | {f"q{n:04}": "c" for n in range(998)}
        self.assertEqual(len(self.pairs("a.tmx", tmx(unit, unit), "--target", "fr")), 2)
        self.refuses("a.tmx", tmx(unit | {"de": "d"}), "limit of 1000")


class XliffTest(RecordsTest):
    def test_version_1(self):
        units = """
          <trans-unit id="a"><source>one<x/>two</source><seg-source>no</seg-source>
            <target><mrk>un</mrk></target><alt-trans><target>no</target></alt-trans></trans-unit>
          <trans-unit id="b"><source>x</source>
            <target state="needs-review-translation">y</target></trans-unit>
          <trans-unit id="c"><source>x</source><target state="new">x</target></trans-unit>
          <trans-unit id="d" translate="no"><source>x</source><target>x</target></trans-unit>"""
        text = f'<xliff><file source-language="en"><body>{units}</body></file></xliff>'
        self.assertEqual(self.pairs("a.xlf", text), [("a", "one two", "un")])
        self.assertIn(
            "1 fuzzy, 1 not for translation, 1 untranslated", self.call("align", "a.xlf")[1]
        )

    def test_units_as_translation_tools_leave_them(self):
        def unit(name, source, *sentences):
            target = "".join(f'<mrk mtype="seg">{text}</mrk>' for text in sentences)
            pair = f"<source>{source}</source><target>{target}</target>"
            return f'<trans-unit id="{name}">{pair}</trans-unit>'

        text = f"""<xliff><file source-language="en">
          {unit("whole", "One. Two", "Eins.", "Zwei", "<x/>")}
          {unit("half", "One. Two", "Eins.", "")}
          <group translate="no"><group>{unit("locked", "Brand", "Brand")}</group></group>
          {unit("label", "&amp;Open", "Ö&amp;ffnen")}</file></xliff>"""
        self.assertEqual(
            self.pairs("a.xlf", text),
            [("whole", "One . Two", "Eins . Zwei"), ("label", "Open", "Öffnen")],
        )
        self.assertIn("1 not for translation, 1 partly translated", self.call("align", "a.xlf")[1])

    def test_version_2(self):
        text = """<x:xliff xmlns:x="urn:x" srcLang="en" trgLang="de"><x:file><x:unit id="u">
          <x:match><x:source>no</x:source><x:target>no</x:target></x:match>
          <x:segment><x:source><x:pc>one</x:pc></x:source><x:target>eins</x:target></x:segment>
          <x:ignorable><x:source>no</x:source><x:target>no</x:target></x:ignorable>
          <x:segment><x:source>two<x:ph/></x:source><x:target>zwei</x:target></x:segment>
          </x:unit></x:file></x:xliff>"""
        self.assertEqual(
            self.pairs("a.xliff", text), [("u", "one", "eins"), ("u/2", "two", "zwei")]
        )


class PoTest(RecordsTest):
    CATALOGUE = r"""msgid ""
msgstr ""
"Content-Type: text/plain; charset=ISO-8859-1\n"

msgctxt "menu"
msgid "E&xit"
msgstr "Arr&êter"

msgid "%d file"
msgid_plural "%1$d files"
msgstr[0] "%(count)s fichier"
msgstr[1] ""
"{count}\nfichiers"

msgid "Set file_name"
msgstr "Régler file_name"
"""

    def test_contexts_plurals_mnemonics_and_the_declared_charset(self):
        expected = [
            ("1:menu", "Exit", "Arrêter"),
            ("2", "file", "fichier"),
            ("2/plural", "files", "fichiers"),
            ("3", "Set file_name", "Régler file_name"),
        ]
        self.assertEqual(self.pairs("a.po", self.CATALOGUE.encode("latin1")), expected)
        self.assertEqual(self.pairs("a.po", self.CATALOGUE.encode("utf-8-sig")), expected)
        self.assertEqual(self.pairs("a.po", self.CATALOGUE.encode("latin1") * 2), expected)

    def test_a_form_for_zero_is_not_the_singular(self):
        names = ["zero", "one", "two", "few", "many", "other"]
        forms = "".join(f'msgstr[{n}] "{name}"\n' for n, name in enumerate(names))
        rule = "nplurals=6; plural=n<3 ? n : n%100<=10 ? 3 : 4;"
        header = f'msgid ""\nmsgstr "Plural-Forms: {rule}"\n'
        self.assertEqual(
            self.pairs("a.po", f'{header}msgid "file"\nmsgid_plural "files"\n{forms}'),
            [("1", "file", "one"), ("1/plural", "files", "few")],
        )

    def test_a_message_may_look_like_the_header(self):
        entry = 'msgid ""\n"Content-Type: lost"\nmsgstr ""\n"Content-Type: perdu"\n'
        self.assertEqual(
            self.pairs("a.po", entry), [("1", "Content-Type : lost", "Content-Type : perdu")]
        )

    def test_damage_is_named(self):
        self.refuses("a.po", 'msgid "a"\nmsgstr "b"\n\nmsgid "c"\nmsgstr "d', "line 5")
        self.refuses("a.po", 'msgid "a"\nmsgstq "b"\n', "line 2", "msgstr belongs")
        self.refuses("a.po", 'msgid "a"\nmsgid_plural "b"\nmsgstr[1] "c"\n', "line 3", "[0]")
        self.refuses("a.po", 'msgid "a\\q"\nmsgstr "b"\n', "line 1", "escape")
        self.refuses("a.po", 'msgid "a"\nmsgstr ""\n', "empty", "1 untranslated")


class CsvTest(RecordsTest):
    ROWS = [("Yes, please; thanks", 'Oui, "merci"'), ("two\nlines", "deux lignes"), ("no", "non")]
    TOKENS = [
        ("Yes , please ; thanks", 'Oui , " merci "'),
        ("two lines", "deux lignes"),
        ("no", "non"),
    ]

    def test_layouts(self):
        rows = self.ROWS
        for delimiter in ",;\t":
            for first_row, layout in [
                (1, rows),
                (3, [("Exported", "today"), ("English", "French"), *rows]),
                (3, [("Source language", "English"), ("Source", "Target"), *rows]),
                (2, [("en-GB", "fr_FR"), *rows]),
                (2, [("Column 1", "Column 2"), *rows]),
                (2, [("sentence1", "sentence2"), *rows]),
                (2, [("Phrase", "Meaning"), *rows]),
                (2, [("French (target)", "English (source)")] + [(b, a) for a, b in rows]),
                (4, [("My glossary", ""), (), ("English", "Français"), *rows, ("", "")]),
                (
                    3,
                    [("Exported", "2024-01-01"), ("id", "Source text", "Target", "notes")]
                    + [(f"k{n}", *row, "fine") for n, row in enumerate(rows)],
                ),
                (2, [("", "translation", "source", "count")] + [("", b, a, 3) for a, b in rows]),
            ]:
                with self.subTest(delimiter=delimiter, layout=layout[0]):
                    expected = [(str(n), *pair) for n, pair in enumerate(self.TOKENS, first_row)]
                    self.assertEqual(self.pairs("a.csv", table(layout, delimiter)), expected)

    def test_a_pair_that_looks_like_a_heading_is_kept(self):
        rows = [("source", "source"), ("English", "anglais"), ("no", "non")]
        pairs = self.pairs("a.csv", table([("en", "fr"), *rows]))
        self.assertEqual([pair[1:] for pair in pairs], rows)

    def test_a_line_break_in_a_cell_never_splits_a_result(self):
        self.assertEqual(self.pairs("a.csv", table(self.ROWS), "--keep-tokens")[1][1], "two lines")

    def test_a_choice_of_columns_is_the_users(self):
        sheet = table([("English", "Kalamang", "German"), ("dog", "bal", "Hund")])
        self.refuses("a.csv", sheet, "1 (English), 2 (Kalamang), 3 (German)", "--source")
        chosen = self.pairs("a.csv", sheet, "--source", "kalamang", "--target", "de")
        self.assertEqual(chosen, [("2", "bal", "Hund")])
        self.assertEqual(self.pairs("a.csv", sheet, "--source", "2", "--target", "3"), chosen)

    def test_damage_is_named(self):
        start = table(self.ROWS)
        self.refuses("a.csv", start + "one, two,un\n", "line 5", "3 cells")
        self.refuses("a.csv", start + '"open,ouvert\nnext,suivant\n', "line 5", "never closed")
        self.refuses("a.csv", start + '"Hi" he said,Salut\n', "line 5", "quotation mark")
        self.refuses("a.csv", "English,French\n", "empty")
        self.refuses("a.csv", "one\ntwo\n", "fewer than two columns")
        self.refuses("a.csv", "id,French\n1,un\n2,deux\n", "fewer than two columns")

    def test_the_limit_on_a_row(self):
        def sheet(size):
            return f'a,b\n"{"x" * (size // 2)}\n{"x" * (size // 2 - 6)}",y\n'

        self.assertEqual(len(self.pairs("a.csv", sheet(4 << 20))), 2)
        self.refuses("a.csv", sheet((4 << 20) + 2), "line 2", "limit")
