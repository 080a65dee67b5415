"""Files as translators' tools write them, alone and by the folder."""

import os

from aligner_harness import AlignerTest, tmx

RUSSIAN = (
    "nplurals=3; plural=n%10==1 && n%100!=11 ? 0 : "
    "n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2;"
)


def catalogue(body, language="de", charset="UTF-8", **fields):
    fields = {"Language": language, "Content_Type": f"text/plain; charset={charset}", **fields}
    header = "".join(f'"{name.replace("_", "-")}: {value}\\n"\n' for name, value in fields.items())
    return f'msgid ""\nmsgstr ""\n{header}\n{body}\n'


def entry(source, target):
    return f'msgid "{source}"\nmsgstr "{target}"\n'


def xliff(*units):
    body = "".join(f'<trans-unit id="{n}">{unit}</trans-unit>' for n, unit in enumerate(units))
    languages = 'source-language="en-US" target-language="nl"'
    return f'<xliff version="1.2" xmlns:s="s"><file {languages}><body>{body}</body></file></xliff>'


class FilesTest(AlignerTest):
    def read_pairs(self, *arguments):
        return [
            tuple(line.split(" ||| ")[-3:-1]) for line in self.align(*arguments, "--format=tokens")
        ]

    def pairs_in(self, name, content, *options):
        return self.read_pairs(self.write(name, content), *options)


class Xliff(FilesTest):
    def test_deleted_changes_are_not_text(self):
        for deleted in 'mtype="x-sdl-deleted"', 'mtype="x-mq-tc" s:tctype="del"':
            changes = f'<mrk {deleted}><g id="1">mok</g></mrk><mrk mtype="x-sdl-added">kop</mrk>'
            unit = f"<source>a cup</source><target>een {changes}</target>"
            self.assertEqual(self.pairs_in("a.xlf", xliff(unit)), [("a cup", "een kop")])

    def test_unconfirmed_translations_are_left_out(self):
        def unit(word, attributes="", status="Translated"):
            states = f'<s:seg-defs><s:seg id="1" conf="{status}"/></s:seg-defs>'
            return f"<source>{word}</source><target {attributes}>woord</target>{states}"

        units = [
            unit("one"),
            unit("two", status="Draft"),
            unit("three", status="RejectedSignOff"),
            unit("four", 'state-qualifier="mt-suggestion"'),
            unit("five", 'state-qualifier="fuzzy-match" state="final"'),
            unit("six", 'state-qualifier="rejected-spelling" state="translated"'),
            unit("seven", 'xml:lang="EN"'),
        ]
        found = [source for source, _ in self.pairs_in("a.sdlxliff", xliff(*units))]
        self.assertEqual(found, ["one", "five", "seven"])

    def test_keys_branches_and_placeholders(self):
        given = {
            "cart.is_empty": None,
            "{n, plural, one {# hat} other {# hats}}": None,
            "{who,select, she {her hat} other {their hat}}": None,
            "Hi %first_name%, bye": "Hi , bye",
            "%1$#@hats@ left": "left",
            "move %1 to %L2": "move to",
            "size %dx%d of {sum, number, integer} now": "size x of now",
        }
        units = (f"<source>{source}</source><target>een hoed</target>" for source in given)
        found = [source for source, _ in self.pairs_in("a.xlf", xliff(*units))]
        self.assertEqual(found, [tokens for tokens in given.values() if tokens])


class Catalogues(FilesTest):
    def test_plural_forms_follow_the_header(self):
        for rule, forms, expected in [
            (RUSSIAN, "abc", [("hat", "a"), ("hats", "c")]),
            ("nplurals=3; plural=n==0 ? 0 : n==1 ? 1 : 2;", "abc", [("hat", "b"), ("hats", "c")]),
            ("nplurals=1; plural=0;", "a", [("hats", "a")]),
            ("nplurals=INTEGER; plural=EXPRESSION;", "ab", [("hat", "a"), ("hats", "b")]),
            ("nplurals=3; plural=((n;", "abc", []),
        ]:
            lines = "".join(f'msgstr[{n}] "{form}"\n' for n, form in enumerate(forms))
            body = f'msgid "hat"\nmsgid_plural "hats"\n{lines}' + entry("end", "Ende")
            found = self.pairs_in("a.po", catalogue(body, Plural_Forms=rule))
            self.assertEqual(found[:-1], expected, rule)

    def test_joined_catalogues(self):
        first, second = (catalogue(entry("bin", word)) for word in ("Korb", "Eimer"))
        self.assertEqual(
            self.pairs_in("a.po", first + second + first), [("bin", "Korb"), ("bin", "Eimer")]
        )
        older = catalogue(entry("a", "b"), charset="latin1")
        self.assert_refused(["align", self.write("a.po", older + first)], "latin1 and UTF-8")
        french = catalogue(entry("bin", "seau"), language="fr_FR")
        self.assert_refused(["align", self.write("a.po", first + french)], "de, en, fr-FR")
        self.assertEqual(self.read_pairs("a.po", "--target=fr"), [("bin", "seau")])

    def test_a_compiled_catalogue_reads_as_its_source(self):
        body = (
            'msgctxt "menu"\n'
            + entry("door", "Tür")
            + '\nmsgid "hat"\nmsgid_plural "hats"\nmsgstr[0] "Hut"\nmsgstr[1] "Hüte"\n'
            + "\n#, c-format\n"
            + entry("%<PRIu64> bytes", "%<PRIu64> Oktette")
        )
        text = catalogue(body, charset="ISO-8859-1", Plural_Forms="nplurals=2; plural=n != 1;")
        expected = self.pairs_in("a.po", text.encode("latin1"))
        self.assertEqual(len(expected), 4)
        for order in "little", "big":
            self.shell(f"msgfmt --endianness={order} a.po -o a.mo")
            self.assertCountEqual(self.read_pairs("a.mo"), expected)
        self.write("a.mo", (self.folder / "a.mo").read_bytes()[:-9])
        self.assert_refused(["align", "a.mo"], "a.mo: is cut short")


class Languages(FilesTest):
    def test_scripts_never_mix(self):
        for first, second in ("zh-CN", "zh-TW"), ("sr-Latn", "sr-Cyrl"):
            memory = tmx([("en", "a"), (first, "x")], [("en", "b"), (second, "y")])
            self.assert_refused(["align", self.write("a.tmx", memory)], first, second)
            self.assertEqual(self.read_pairs("a.tmx", "--target", second), [("b", "y")])

    def test_a_region_that_is_asked_for_excludes_the_others(self):
        tags = {"a": "pt-PT", "b": "pt-BR", "c": "pt"}
        self.write("a.tmx", tmx(*([("en-US", word), (tag, "x")] for word, tag in tags.items())))
        for wanted, words in ("pt-BR", "bc"), ("pt", "abc"):
            found = self.read_pairs("a.tmx", "--source=en", "--target", wanted)
            self.assertEqual("".join(source for source, _ in found), words)

    def test_old_codes_and_a_unit_s_own_source(self):
        units = [("iw", "x"), ("en", "a")], [("he-IL", "y"), ("eng", "b")]
        memory = tmx(*units, header='srclang="*all*"', each='srclang="en"')
        self.assertEqual(self.pairs_in("a.tmx", memory), [("a", "x"), ("b", "y")])

    def test_turkish_capitals(self):
        self.write("a.tsv", "Irmak\triver\nırmak\triver\nİnek\tcow\ninek\tcow\ninek\tcow\n")
        found = self.entries("a.tsv", "--source-language=tr")
        self.assertCountEqual(
            [(e["source"], e["count"]) for e in found], [("ırmak", "2"), ("inek", "3")]
        )


class Others(FilesTest):
    def test_spreadsheets(self):
        marked = "source;target;Fuzzy\nhat;Hut;\ncap;Hund;TRUE\n"
        self.assertEqual(self.pairs_in("a.csv", marked), [("hat", "Hut")])
        self.assertEqual(self.pairs_in("a.csv", "Original,Source\nhat,Hut\n"), [("hat", "Hut")])

    def test_a_long_zstd_window_is_named(self):
        frame = bytes.fromhex("28b52ffd00a8") + b"\x39\x00\x00a ||| b"
        self.assert_refused(["align", self.write("a.zst", frame)], "--long")


class Folders(FilesTest):
    def setUp(self):
        super().setUp()
        os.makedirs(self.folder / "job" / "old")
        self.write("job/b.po", catalogue(entry("two", "zwei")))
        self.write("job/a.tmx", tmx([("en-GB", "one"), ("de-AT", "eins")]))
        self.write("job/old/c.csv", "German,English\ndrei,three\n")
        self.write("job/._a.tmx", "\0")
        self.write("job/notes.txt", "no bitext")

    def test_formats_mix_in_name_order_and_each_file_counts_once(self):
        expected = [
            "a.tmx:1 ||| one ||| eins",
            "b.po:1 ||| two ||| zwei",
            "old/c.csv:2 ||| three ||| drei",
        ]
        for paths in ["job"], ["job/old", "job/b.po", "job/a.tmx", "job"]:
            self.assertEqual([line.rpartition(" ||| ")[0] for line in self.align(*paths)], expected)

    def test_another_language_needs_a_choice(self):
        self.write("job/d.tmx", tmx([("en", "four"), ("fr", "quatre")]))
        self.assert_refused(["align", "job"], "job/d.tmx", "--target")
        self.assertEqual(len(self.read_pairs("job", "--source=en", "--target=de")), 3)

    def test_what_cannot_be_read_is_named(self):
        self.assert_refused(["align", "job", "job/notes.txt"], "job/notes.txt", status=2)
        self.assert_refused(["dictionary", "job", "-o", "job/old/c.csv"], "would overwrite")
        self.write("job/c.xlf", "<xliff>")
        self.assert_refused(["align", "job"], "job/c.xlf")
