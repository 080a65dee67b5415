"""What is handed on gives away no path, no address and no pair that was held back."""

from aligner_harness import PAIRS, AlignerTest, bitext, tmx
from harness import CORPORA

SECRETS = [
    "www.hospice.example",
    "WWW.Bank.example/x",
    "ann@mail.example",
    "4821",
    "555-0142",
    "٤٨٢١",
]


class Models(AlignerTest):
    def assert_keeps_no_secret(self, name):
        model = (self.folder / name).read_bytes()
        self.assertIn(b"1999", model)
        for secret in "hospice", "bank.ex", "Bank.ex", "ann@", "4821", "0142", "٤٨٢١":
            self.assertFalse(secret.encode() in model, secret)

    def test_the_aligner(self):
        pairs = [
            (f"{verb} {secret} now", f"ver {secret} ya") for secret in SECRETS for verb in "AB"
        ]
        pairs += [(f"{source} 1999", f"{target} 1999") for source, target in PAIRS]
        self.write("a.txt", bitext(pairs))
        self.write("fixed.txt", "A 4821 now ||| ver 4821 ya ||| 0-0 1-1\n")
        for options in [], ["--tokenize"], ["--corrections=fixed.txt"]:
            links = self.align("a.txt", "--save-model=m", "--format=links", *options)
            self.assertTrue(all("1-1" in line.split() for line in links[:12]), links[:12])
            self.assert_keeps_no_secret("m")

    def test_the_tagger(self):
        def sentence(word):
            return (
                f"# text = See {word}\n1\tSee\tsee\tVERB{empty}\n2\t{word}\t{word}\tNUM{empty}\n\n"
            )

        empty, tagger = "\t_" * 6, {"program": "interlin-tag"}
        corpus = (CORPORA / "tagged" / "en-train.conllu").read_text()
        corpus += f"# text = Mailann@mail.example\n1-2\tMailann@mail.example\t_\t_{empty}\n"
        corpus += f"1\tMail\tmail\tVERB{empty}\n2\tann@mail.example\t_\tNUM{empty}\n\n"
        self.write("a.conllu", corpus + "".join(map(sentence, SECRETS * 2 + ["1999"] * 3)))
        self.call("train", "a.conllu", "-o", "m", **tagger)
        self.assert_keeps_no_secret("m")
        self.assertIn(
            "\t4821\t4821\tNUM", self.output("tag", "--model=m", stdin="See 4821", **tagger)
        )


class Outputs(AlignerTest):
    def test_paths_start_at_the_folder_that_was_given(self):
        folder = self.folder / "zorblat" / "job"
        (folder / "part").mkdir(parents=True)
        for name in "a.tmx", "part/b.tmx":
            (folder / name).write_text(tmx(*([("en", a), ("es", b)] for a, b in PAIRS)))
        self.call("score", folder, "--kept=kept.xlf")
        self.assertIn(' id="part/b.tmx:1"', self.read("kept.xlf"))
        for paths in [folder], [folder / "a.tmx"], [folder / "a.tmx", folder / "part/b.tmx"]:
            self.assertNotIn("zorblat", self.output("view", *paths))
            self.assertNotIn("zorblat", self.output("convert", *paths, "--format=csv"))

    def test_a_page_has_no_entry_from_a_pair_or_two_that_it_does_not_show(self):
        def page(times, *options):
            pairs = [(f"{a} Zorblat {a}", f"{b} Zorblat {b}") for a, b in PAIRS[:times]]
            twice = [("Zorblat Zorblat Zorblat is old", "Zorblat Zorblat Zorblat es vieja")]
            return self.output("view", self.write("a.txt", bitext(PAIRS + twice + pairs)), *options)

        for times in 0, 1:
            self.assertNotIn("zorblat", page(times, "--pairs=60").lower())
        self.assertIn("Zorblat", page(3, "--pairs=60"))
        self.assertIn("Zorblat", page(0, "--pairs=60", "--all-examples"))
