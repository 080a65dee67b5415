"""align and train, on line-based input."""

import bz2
import gzip
import lzma
import select
import subprocess
import unicodedata

from aligner_harness import PAIRS, SAMPLE, TEXT, AlignerTest, bitext, lines_of, links_of
from harness import ROOT

CHINESE = [("I love Beijing.", "我爱北京。"), ("We study in Beijing.", "我们在北京学习。")] * 3
MAX_TOKENS = 8000
MAX_LINE_BYTES = 1 << 20


class LinksTest(AlignerTest):
    def test_links_cross_where_the_word_order_differs(self):
        self.assertEqual(PAIRS[1], ("The white house is old .", "La casa blanca es vieja ."))
        self.assertEqual(self.align(SAMPLE)[1], "0-0 1-2 2-1 3-3 4-4 5-5")

    def test_every_way_of_saving_the_corpus_gives_the_same_links(self):
        raw = TEXT.encode()
        files = {
            "crlf.txt": TEXT.replace("\n", "\r\n"),
            "unended.txt": TEXT[:-1],
            "nfd.txt": unicodedata.normalize("NFD", TEXT),
            "capitals.txt": TEXT.upper(),
            "unspaced.txt": bitext(PAIRS, "|||"),
            "columns.TSV": bitext(PAIRS, "\t"),
            "utf16.txt": TEXT.encode("utf-16"),
            "a.txt.gz": gzip.compress(raw),
            "a.txt.bz2": bz2.compress(raw),
            "a.txt.xz": lzma.compress(raw),
        }
        calls = [[self.write(name, content)] for name, content in files.items()]
        calls += [
            [self.write(f"a.{side}", "\n".join(pair[side] for pair in PAIRS)) for side in (0, 1)],
            [self.write("latin.txt", TEXT.encode("latin1")), "--encoding", "latin1"],
            [self.write("wide.tsv", "".join(f"7\t{b}\t{a}\n" for a, b in PAIRS))]
            + ["--source", "3", "--target", "2"],
            ["-"],
            [SAMPLE, "--threads", "3"],
        ]
        expected = self.align(SAMPLE, "--threads", "1")
        for arguments in calls:
            with self.subTest(arguments):
                self.assertEqual(self.align(*arguments, stdin=TEXT), expected)

    def test_empty_lines_and_sides_get_empty_lines_and_change_nothing_else(self):
        expected = self.align(SAMPLE)
        text = "\n" + bitext(PAIRS[:5]) + "alone |||\n||| solo\n \n" + bitext(PAIRS[5:])
        self.assertEqual(
            self.align("-", stdin=text), ["", *expected[:5], "", "", "", *expected[5:]]
        )

    def test_only_ascii_blanks_end_tokens_and_only_line_feeds_end_lines(self):
        odd = 'a\u00a0b\u2028c\x0b\x85 "house" house ||| casa\n'
        output, messages = self.call("align", "-", "--format", "jsonl", stdin=odd + TEXT)
        self.assertEqual(len(output.splitlines()), len(PAIRS) + 1)
        self.assertIn("Unicode space inside a token: 1", messages)
        self.assertEqual(
            len(self.json_lines("align", "-", stdin=odd + TEXT)[0]["source_tokens"]), 3
        )

    def test_viterbi_links_are_one_to_many_and_symmetrize_as_the_command_does(self):
        for direction, single_side in ("forward", 1), ("reverse", 0):
            self.call("align", SAMPLE, "--links", direction, "-o", direction)
            for links in map(links_of, lines_of(self.read(direction))):
                self.assertEqual(len({link[single_side] for link in links}), len(links))
        self.assertEqual(
            self.output("align", SAMPLE, "--links", "grow-diag"),
            self.output("symmetrize", "forward", "reverse", "--method", "grow-diag"),
        )

    def test_a_higher_threshold_gives_fewer_links(self):
        low, high = (self.output("align", SAMPLE, "--threshold", p).count("-") for p in (0.2, 0.99))
        self.assertGreater(low, high)

    def test_raw_text_is_written_with_its_tokens(self):
        raw = [("Don't e-mail <b>%s</b> (www.a.org).", "N'écris pas à l’homme\u202f!"), ("", "")]
        lines = self.align("-", "--tokenize", stdin=bitext(raw + CHINESE))
        self.assertEqual(
            lines[0].split(" ||| ")[:2],
            ["Don't e-mail ( www.a.org ) .", "N' écris pas à l’ homme !"],
        )
        self.assertEqual(lines[1], "")
        self.assertEqual(lines[3].split(" ||| ")[1], "我们 在 北京 学习 。")

    def test_json_offsets_count_characters(self):
        text = bitext([('😀 "Año" \\ nuevo', "新年 快乐")] + PAIRS)
        results = self.json_lines("align", "-", "--tokenize", stdin=text)
        for result in results:
            for side in "source", "target":
                cut = [result[side][start:end] for start, end in result[f"{side}_offsets"]]
                self.assertEqual(cut, result[f"{side}_tokens"])
            self.assertTrue(all(0 < link["probability"] <= 1 for link in result["links"]))
        self.assertEqual(results[0]["source_tokens"], ["😀", '"', "Año", '"', "\\", "nuevo"])


class SavedModelTest(AlignerTest):
    def test_gives_the_links_of_the_training_run_whatever_the_neighbours(self):
        expected = self.align(SAMPLE, "--save-model", "m")
        self.assertEqual(self.align("-", "-m", "m", stdin=bitext(PAIRS[::-1])), expected[::-1])

    def test_a_model_of_every_released_format_still_opens(self):
        models = sorted((ROOT / "tests" / "models").glob("aligner-*"))
        self.assertTrue(models)
        for model in models:
            pair = "The white house is old . ||| La casa blanca es vieja .\n"
            links = self.align("-", "--model", model, stdin=pair)
            self.assertEqual(links, ["0-0 1-2 2-1 3-3 4-4 5-5"])
            self.assertEqual(self.output("gloss", "--model", model, stdin="house\n"), "casa\n")

    def test_carries_its_tokenisation(self):
        self.call("train", SAMPLE, "--tokenize", "-o", "m")
        self.assertEqual(
            self.align("-", "-m", "m", stdin="The cat. ||| El gato.\n"),
            ["The cat . ||| El gato . ||| 0-0 1-1 2-2"],
        )

    def test_answers_a_pipe_line_by_line(self):
        model = self.train_sample()
        for command, threads in ("align", 1), ("align", 2), ("score", 2):
            expected = lines_of(self.output(command, SAMPLE, "-m", model))
            arguments = self.command(command, "-", "-q", "-m", model, "--threads", threads)
            pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "bufsize": 0}
            with subprocess.Popen(arguments, cwd=self.folder, **pipes) as child:
                for pair, answer in zip(PAIRS, expected, strict=True):
                    child.stdin.write(bitext([pair]).encode())
                    self.assertTrue(select.select([child.stdout], [], [], 30)[0])
                    self.assertEqual(child.stdout.readline().decode(), answer + "\n")
                child.stdin.close()
            self.assertEqual(child.returncode, 0)

    def test_a_damaged_or_foreign_one_is_refused(self):
        whole = (self.folder / self.train_sample()).read_bytes()
        for model in self.write("cut", whole[:-9]), self.write("foreign", TEXT):
            self.assert_refused(["align", SAMPLE, "-m", model, "-o", "out"], model)


class BadInputTest(AlignerTest):
    BAD_LINES = {
        b"no separator": "no separator",
        b"tab\tonly": "--input-format tsv",
        b"a ||| b ||| c": "two '|||'",
        b"a|||b|||c": "two '|||'",
        b"caf\xe9 ||| x": "--encoding",
        b"nul\0 ||| x": "NUL",
        b"a " * (MAX_TOKENS + 1) + b"||| x": f"limit is {MAX_TOKENS}",
        b"a" * (MAX_LINE_BYTES - 5) + b" ||| x": f"limit of {MAX_LINE_BYTES}",
    }

    def test_a_bad_line_is_named_with_its_remedy(self):
        for line, phrase in self.BAD_LINES.items():
            name = self.write("bad.txt", bitext(PAIRS[:2]).encode() + line + b"\n")
            self.assert_refused(["align", name, "-o", "out"], "bad.txt: line 3", phrase)

    def test_skipped_lines_are_listed_and_shift_nothing(self):
        dirty = b"\n".join(self.BAD_LINES) + b"\n" + TEXT.encode()
        output, messages = self.call("align", "-", "--skip-bad-lines", stdin=dirty)
        self.assertEqual(lines_of(output), [""] * len(self.BAD_LINES) + self.align(SAMPLE))
        for number in range(1, len(self.BAD_LINES) + 1):
            self.assertIn(f"skipped standard input: line {number}:", messages)

    def test_a_bad_line_in_one_of_two_files_keeps_them_in_step(self):
        sides = ["\n".join(pair[side] for pair in PAIRS).encode() for side in (0, 1)]
        files = self.write("a", b"\xff\n" + sides[0]), self.write("b", b"fine\n" + sides[1])
        self.assertEqual(self.align(*files, "--skip-bad-lines"), ["", *self.align(SAMPLE)])

    def test_input_just_inside_the_limits_is_aligned(self):
        pairs = [("house " * MAX_TOKENS, "casa"), ("a" * (MAX_LINE_BYTES - 6), "x")]
        self.assertEqual(len(self.align("-", stdin=bitext(PAIRS + pairs))), len(PAIRS) + 2)

    def test_a_long_pair_is_aligned_to_its_end(self):
        source, target = (" ".join(pair[side] for pair in PAIRS * 3) for side in (0, 1))
        links = links_of(self.align("-", stdin=TEXT + bitext([(source, target)]))[-1])
        self.assertIn((len(source.split()) - 2, len(target.split()) - 2), links)

    def test_a_bad_file_is_named_with_its_remedy(self):
        cases = [
            ([self.write("a", "x\ny\n"), self.write("b", "x\n")], "a: line 2", "b ends after"),
            ([self.write("cut.gz", gzip.compress(TEXT.encode())[:-20])], "cut.gz"),
            ([self.write("empty", "")], "empty: the corpus is empty"),
            ([self.write("halves", "a |||\n\n")], "halves: the corpus is empty"),
            ([self.write("three.tsv", "a\tb\tc\n")], "line 1", "3 tab-separated"),
            ([self.write("zh", bitext(CHINESE))], "target side", "--tokenize"),
            ([self.write("x", "<?xml version='1.0'?>\n")] * 2, "--input-format"),
            (["missing"], "missing"),
        ]
        for files, *phrases in cases:
            self.assert_refused(["align", *files, "-o", "out", "--save-model", "m"], *phrases)
        self.assertEqual(len(self.align("zh", "--keep-tokens")), len(CHINESE))

    def test_packed_data_is_not_taken_for_another_encoding(self):
        for compress in gzip.compress, bz2.compress, lzma.compress:
            self.assert_refused(["align", "-"], "compressed", stdin=compress(TEXT.encode()))
        self.assert_refused(["align", self.write("a.ods", b"PK\3\4\x14\0")], "office document")
        self.assert_refused(["align", self.write("a.xlsx", b"PK\3\4\x14\0")], "is damaged")

    def test_a_wrong_command_line_has_its_own_status(self):
        for options in [
            ["--tokenize", "--keep-tokens"],
            ["--model", "m", "--variant", "ibm1"],
            ["--links", "forward", "--threshold", "0.3"],
            ["--memory", "lots"],
            ["--memory", "1M"],
            ["--source", "en"],
        ]:
            self.assert_refused(["align", SAMPLE, *options], status=2)

    def test_no_output_replaces_an_input(self):
        name = self.write("corpus", TEXT)
        for option in "-o", "--save-model", "--checkpoint":
            self.assert_refused(["align", name, option, f"./{name}"], "overwrite")
        self.assertEqual(self.read(name), TEXT)
