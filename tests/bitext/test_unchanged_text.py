"""A user's text is not changed or dropped on its way through the aligner."""

from aligner_harness import PAIRS, AlignerTest, bitext, tmx

HEADER = 'msgid ""\nmsgstr "Language: es\\n"\n\n'
KEEP_ALL = "--threshold=0", "-o", "scores"


def catalogue(pairs, header=HEADER):
    return header + "".join(f'msgid "{source}"\nmsgstr "{target}"\n\n' for source, target in pairs)


def xliff(units, namespace):
    return (
        f'<xliff version="1.2" {namespace}><file source-language="en" target-language="es">'
        f"<body>{units}</body></file></xliff>"
    )


class TextTest(AlignerTest):
    def tokens(self, name, *options):
        return [line.split(" ||| ")[1:3] for line in self.align(name, *options)]


class Marks(TextTest):
    def test_names_and_shortcuts_stay_in_the_text(self):
        pairs = [("Set the user_id", "Pon el id_usuario"), ("_Add salt&pepper", "_Añadir sal")]
        self.write("a.po", catalogue(pairs))
        self.call("score", "a.po", *KEEP_ALL, "--kept=kept.tsv")
        self.assertEqual(self.read("kept.tsv"), bitext(pairs, "\t"))
        self.assertIn(
            "_Add salt&pepper",
            self.output("concordance", "a.po", "salt").replace("[", "").replace("]", ""),
        )

    def test_the_region_of_the_units_outlives_a_barer_header(self):
        british, american = ({tag: "A dog", "pt-BR": "Um cão"} for tag in ("en-GB", "en-US"))
        for units, tag in ([british], "en-GB"), ([british, american], "en"):
            converted = self.output("convert", self.write("a.tmx", tmx(*units)), "--format=xliff")
            self.assertIn(f'source-language="{tag}"', converted)

    def test_a_shortcut_cuts_no_word(self):
        for mark in "_&~":
            self.write("a.po", catalogue([(f"Pr{mark}int", f"Im{mark}primir")]))
            self.assertEqual(self.tokens("a.po"), [["Print", "Imprimir"]])
            record = self.json_lines("align", "a.po")[0]
            self.assertEqual(
                (record["source"], record["source_offsets"]), (f"Pr{mark}int", [[0, 6]])
            )

    def test_placeholders_leave_no_token(self):
        for placeholder in (
            *("%ju", "%td", "%'d", "%Lf", "%-08.3zx", "%2$*1$lld", "%hhu", "%#010a", "%<PRIu64>"),
            *("%(count)05d", "{0!r:>8}", "{name.size[0]:,.2f}", "{}", "{n, number, integer}"),
        ):
            self.write(
                "a.po", catalogue([(f"Has {placeholder} parts", f"Con {placeholder} partes")])
            )
            self.assertEqual(self.tokens("a.po"), [["Has parts", "Con partes"]], placeholder)


class States(TextTest):
    def test_a_draft_takes_no_approved_sentence_with_it(self):
        def sentences(*texts):
            return "".join(f'<mrk mtype="seg" mid="{n}">{t}</mrk>' for n, t in enumerate(texts, 1))

        unit = (
            '<trans-unit id="u"><source>It is old. It is blue.</source>'
            f"<seg-source>{sentences('It is old.', 'It is blue.')}</seg-source>"
            f"<target>{sentences('Es viejo.', 'Es azul.')}</target><sdl:seg-defs>"
            '<sdl:seg id="1" conf="ApprovedTranslation"/><sdl:seg id="2" conf="Draft"/>'
            "</sdl:seg-defs></trans-unit>"
        )
        whole = xliff(unit, 'xmlns:sdl="http://sdl.com/FileTypes/SdlXliff/1.0"')
        self.assertEqual(
            self.tokens(self.write("a.sdlxliff", whole)), [["It is old .", "Es viejo ."]]
        )
        self.call("score", "a.sdlxliff", *KEEP_ALL, "--kept=kept.sdlxliff")
        self.assertEqual(self.read("kept.sdlxliff"), whole)

    def test_what_memoq_has_not_confirmed_is_no_pair(self):
        units = "".join(
            f'<trans-unit id="{status}" mq:status="{status}" mq:percent="71">'
            f"<source>{status}</source><target>texto</target></trans-unit>"
            for status in ("PreTranslated", "NotStarted", "ManuallyConfirmed")
        )
        self.write("a.mqxliff", xliff(units, 'xmlns:mq="MQXliff"'))
        self.assertEqual(self.tokens("a.mqxliff"), [["ManuallyConfirmed", "texto"]])

    def test_entries_that_are_not_judged_pass_through_or_are_listed(self):
        whole = catalogue([PAIRS[0], ("Not yet", ""), ("cart.empty", "Está vacía")])
        whole += '#, fuzzy\nmsgid "A dog"\nmsgstr "Un gato"\n\n#~ msgid "Old"\n#~ msgstr "Viejo"\n'
        self.call("score", self.write("a.po", whole), *KEEP_ALL, "--kept=kept.po")
        self.assertEqual(self.read("kept.po"), whole)
        self.call("score", "a.po", *KEEP_ALL, "--kept=kept.tsv", "--rejected=rest.tsv")
        reasons = [line.split("\t")[2] for line in self.read("rest.tsv").splitlines()]
        self.assertEqual(
            reasons, ["untranslated", "with an identifier as source", "fuzzy", "obsolete"]
        )

    def test_a_draft_is_still_one_after_a_spreadsheet(self):
        self.write("a.po", catalogue(PAIRS[:1]) + '#, fuzzy\nmsgid "A dog"\nmsgstr "Un gato"\n')
        self.call("convert", "a.po", "-o", "b.xlsx")
        self.assertIn('#, fuzzy\nmsgid "A dog"', self.output("convert", "b.xlsx", "--format=po"))
        output, messages = self.call("convert", "b.xlsx", "--quiet")
        self.assertEqual(output, bitext(PAIRS[:1]))
        self.assertIn("fuzzy: 1", messages)


class Encodings(TextTest):
    def test_a_declaration_beats_the_option(self):
        memory = tmx(
            [("en", "key"), ("de", "Schlüssel")], prolog='<?xml version="1.0" encoding="UTF-8"?>'
        )
        header = 'msgid ""\nmsgstr ""\n"Content-Type: text/plain; "\n"charset=ISO-8859-1\\n"\n\n'
        self.write("a.tmx", memory)
        self.write("a.po", catalogue([("key", "Schlüssel")], header).encode("latin-1"))
        self.write("a.csv", "key,Schlüssel\n".encode("utf-16"))
        self.write("b.csv", "key,Schlüssel\n".encode("cp850"))
        for name in "a.tmx", "a.po", "a.csv", "b.csv":
            self.assertEqual(self.tokens(name, "--encoding=cp850"), [["key", "Schlüssel"]], name)


class Tables(TextTest):
    def test_a_kept_table_is_the_same_bytes(self):
        whole = '\ufeffsep=;\r\nShop;\r\nEnglish;French;note\r\n\'- Open;"Ouvrir; vite";=A1\r\n\r\n'
        self.call("score", self.write("a.csv", whole), *KEEP_ALL, "--kept=kept.csv")
        self.assertEqual(self.read("kept.csv"), whole)

    def test_a_space_is_text_unless_it_follows_every_separator(self):
        for header, target in ("en, es", "el perro"), ("en,es", " el perro"):
            self.write("a.csv", f'{header}\nthe dog, el perro\nwell,"bueno, pues"\n')
            self.assertEqual(self.json_lines("convert", "a.csv")[0]["target"], target)

    def test_what_is_not_read_is_named(self):
        self.write("a.csv", "Our shop,,\nAnglais,Espagnol,Comment\nthe dog,el perro,fine\n")
        output, messages = self.call("convert", "a.csv")
        self.assertEqual(output, "the dog ||| el perro\n")
        for phrase in "line 1 is taken for a title", "header: Anglais, Espagnol", "3 (Comment)":
            self.assertIn(phrase, messages)

    def test_a_row_that_may_be_a_header_or_a_pair_is_refused(self):
        self.write("a.csv", "source,fuente\nriver,río\n")
        self.assert_refused(["align", "a.csv"], "line 1", "--header 1", "--header 0")
        self.assertEqual(
            self.tokens("a.csv", "--header=0"), [["source", "fuente"], ["river", "río"]]
        )
        self.assertEqual(self.tokens("a.csv", "--header=1"), [["river", "río"]])

    def test_quotation_marks_around_a_glossary_are_not_its_text(self):
        arguments = "check", self.write("a.txt", bitext(PAIRS)), "--glossary"
        plain = self.output(*arguments, self.write("a.tsv", "garden\thuerto\n"))
        self.assertIn("huerto", plain)
        self.assertEqual(
            self.output(*arguments, self.write("b.tsv", '"garden"\t"huerto"\n')), plain
        )
