"""Tables, missing values, many texts and wrong types. pandas has small stand-ins here."""

import dataclasses
import inspect
import io
import itertools
import pickle
from unittest import mock

import interlin
from harness import CORPORA, ProgramTest
from interlin import hmm

PAIRS = [tuple(line.split(" ||| ")) for line in (CORPORA / "en-es.txt").read_text().splitlines()]
SENTENCES = [
    [("The", "DET"), ("dog", "NOUN")],
    [("A", "DET"), ("café", "NOUN"), ("opens", "VERB"), (".", "PUNCT")],
    [("The", "DET"), ("old", "ADJ"), ("dog", "NOUN"), ("barks", "VERB"), (".", "PUNCT")],
]
ALIGNER, TAGGER = interlin.Aligner.train(PAIRS), interlin.Tagger.train(SENTENCES)


class NAType:
    def __bool__(self):
        raise TypeError("boolean value of NA is ambiguous")


MISSING = None, float("nan"), NAType()


class Frame:
    def __init__(self, columns, rows):
        self.columns, self.rows = columns, rows

    def __iter__(self):
        return iter(self.columns)

    def itertuples(self, index, name):
        return iter(self.rows)


def links(bitext, **options):
    return [each.links for each in ALIGNER.align(interlin.Bitext(bitext, **options))]


class Tables(ProgramTest):
    def test_a_table_is_read_by_its_rows(self):
        self.assertEqual(links(Frame([0, 1], PAIRS)), links(PAIRS))
        wide = Frame(["id", "es", "en"], [(7, target, source) for source, target in PAIRS])
        self.assertEqual(links(wide, source="en", target="es"), links(PAIRS))
        self.assertRaisesRegex(interlin.Error, "source=, target=", links, wide)
        self.assertRaisesRegex(interlin.Error, "must each", links, wide, source="en", target="fr")
        self.assertRaisesRegex(interlin.Error, "name of its own", links, Frame(["a", "a"], PAIRS))
        glossary = Frame(["en", "es"], [("garden", "huerto")])
        self.assertEqual(interlin.check(PAIRS, glossary)[0].found, "jardín")
        self.assertRaisesRegex(interlin.Error, "one of its columns", TAGGER.tag, wide)

    def test_nested_translations(self):
        rows = [{"id": 1, "translation": {"en": source, "es": target}} for source, target in PAIRS]
        self.assertEqual(links(rows), links(PAIRS))
        self.assertEqual(links(rows, source="en", target="es"), links(PAIRS))
        self.assertEqual(links([*rows, {"id": 2, "translation": None}])[-1], [])
        self.assertEqual(links([{"text": a, "translation": b} for a, b in PAIRS]), links(PAIRS))

    def test_a_missing_value_keeps_its_place(self):
        tokens = [side.split() for side in PAIRS[0]]
        for missing, pair in itertools.product(MISSING, (PAIRS[0], tokens)):
            found = links([(missing, missing), (pair[0], missing), pair])
            self.assertEqual(found, [[], [], *links([pair])])
        for missing in MISSING:
            beads = interlin.align_sentences([missing, "A dog."], ["Un perro."])
            self.assertEqual([i for bead in beads for i in bead.source_sentences], [0, 1])
            self.assertEqual(TAGGER.tag(missing), [])
            self.assertEqual(TAGGER.evaluate([[("A", "DET"), ("dog", missing)]]).overall, (1, 1))

    def test_an_alignment_is_a_row(self):
        found = ALIGNER.align(PAIRS)
        row = dict(found[1])
        self.assertEqual((row["source"], row["target"]), PAIRS[1])
        self.assertEqual((row["links"], row["words"]), (found[1].links, found[1].words))
        self.assertEqual(row["target_tokens"], found[1].target.tokens)
        self.assertIn(found[1], {found[1]})

    def test_a_format_is_refused_for_text_in_memory(self):
        text = interlin.Text("<p>A dog.</p>")
        for side in text, ["A dog."]:
            with self.assertRaisesRegex(interlin.UsageError, "input_format="):
                interlin.align_sentences(side, side, input_format="html")
        self.assertTrue(interlin.align_sentences(text, text, input_format="text"))

    def test_words_as_a_string(self):
        path = str(self.folder / self.write("words", "house\n"))
        for words in path, "house":
            self.assertEqual(ALIGNER.dictionary(PAIRS, words=words)[0].target, "casa")
        self.assertRaisesRegex(interlin.Error, "lost.txt", interlin.terms, PAIRS, words="lost.txt")


class LookingUp(ProgramTest):
    def test_a_concordancer_answers_as_the_function_does(self):
        corpus = interlin.Concordancer(iter(PAIRS), model=ALIGNER)
        for phrase, options in ("white house", {}), ("jardín", {"reverse": True, "examples": 1}):
            found = corpus.look_up(phrase, **options)
            self.assertTrue(found)
            self.assertEqual(found, interlin.concordance(PAIRS, phrase, model=ALIGNER, **options))
        self.assertEqual(corpus.look_up("zorblat"), [])
        self.assertRaises(interlin.UsageError, corpus.look_up, " ")

    def test_a_token_with_a_line_end_would_shift_the_links(self):
        with self.assertRaisesRegex(interlin.Error, "line end"):
            ALIGNER.align_pair(["the", "\n", "house"], ["la", "casa"])


class Tagging(ProgramTest):
    def test_several_texts(self):
        texts = ["The dog barks. A café opens.", "", "A dog. " * 2000]
        self.assertEqual(TAGGER.tag(iter([*texts, None])), [*map(TAGGER.tag, texts), []])

    def test_words_and_tags(self):
        columns = [tuple(map(list, zip(*sentence, strict=True))) for sentence in SENTENCES]
        rows = [tuple(map(list, sentence)) for sentence in SENTENCES]
        for corpus in columns, Frame(["words", "tags"], columns), [SENTENCES[0], *rows[1:]]:
            self.assertEqual(interlin.Tagger.train(corpus).__getstate__(), TAGGER.__getstate__())
        for corpus in [(["a", "b"], ["X"])], [columns[0], SENTENCES[1]], [SENTENCES[0], columns[2]]:
            self.assertRaisesRegex(interlin.Error, r"\(words, tags\)", TAGGER.evaluate, corpus)

    def test_pieces_give_the_result_of_the_whole(self):
        for gap, by_line in ("\n", True), ("\n \n", False), ("\r\n\r\n", False):
            text = f"The 😀 barks. A café opens.{gap}" * 40
            whole = TAGGER.tag(text, sentence_per_line=by_line)
            with mock.patch("interlin.tagger._PIECE_CHARACTERS", 100):
                self.assertEqual(TAGGER.tag(text, sentence_per_line=by_line), whole)
                for given in text, io.StringIO(text, newline=""):
                    self.assertEqual(list(TAGGER.iter_tag(given, sentence_per_line=by_line)), whole)

    @mock.patch("interlin.tagger._PIECE_CHARACTERS", 100)
    def test_a_long_paragraph_loses_no_word(self):
        for gap in " ", "\n", " " * 300:
            text = f"The 😀 barks! A café opens!{gap}" * 40
            words = [word for sentence in TAGGER.tag(text) for word in sentence]
            self.assertEqual([word.text for word in words], text.replace("!", " !").split())
            self.assertTrue(all(text[word.start : word.end] == word.text for word in words))

    def test_pieces_do_not_show_in_a_line_of_any_length(self):
        text = "The café barks at no. 5, e.g. today! A dog… opens. " * 4000
        with mock.patch("interlin.tagger._PIECE_CHARACTERS", len(text)):
            whole = TAGGER.tag(text)
        with mock.patch("interlin.tagger._PIECE_CHARACTERS", 7001):
            self.assertEqual(TAGGER.tag(text), whole)

    def test_a_word_is_a_record(self):
        word = TAGGER.tag("The dog")[0][1]
        text, tag, start, end, probability, *rest = word
        self.assertEqual((text, tag, start, end, rest), ("dog", "NOUN", 4, 7, ["", "", ""]))
        self.assertEqual(word, interlin.Word("dog", "NOUN", 4, 7, probability))
        self.assertEqual(pickle.loads(pickle.dumps(word)), word)
        self.assertEqual(tuple(dataclasses.asdict(word).values()), tuple(word))
        self.assertRegex(repr(word), r"^Word\(text='dog', tag='NOUN', start=4, end=7, ")

    def test_analysed_words_keep_their_tags(self):
        [words] = TAGGER.analyse([[("The", None), ("dog", "VERB")]])
        self.assertEqual([word[:2] for word in words], [("The", "DET"), ("dog", "VERB")])

    def test_endless_text(self):
        sentences = TAGGER.iter_tag(itertools.repeat("The dog barks."))
        self.assertEqual([word.text for word in next(sentences)], ["The", "dog", "barks", "."])


class WrongTypes(ProgramTest):
    def test_errors_show_the_value(self):
        for phrase, call in [
            ("text 2 is 3", lambda: TAGGER.tag(["a", 3])),
            ("token 1 is 3", lambda: TAGGER.tag_tokens([3])),
            ("sentence 1 is 3", lambda: interlin.align_sentences([3], ["a"])),
            ("pair 1 has a token", lambda: interlin.align([([3], ["a"])])),
            ("found 3", lambda: interlin.Tagger.train([[("a", 3)]])),
            ("surrogate", lambda: next(TAGGER.iter_tag("a\ud800"))),
            ("surrogate", lambda: interlin.Bitext([("a\ud800", "b")])),
            (r"^Aligner.gloss\(\) cannot use 3 as str", lambda: ALIGNER.gloss(3)),
            ("cannot use 3", lambda: interlin.Tagger.load_fetched(3)),
            ("cannot use 3", lambda: interlin.concordance(PAIRS, 3)),
            ("cannot use 3", lambda: interlin.align_sentences(interlin.Text(3), ["a"])),
            (r"cannot use \[3\]", lambda: interlin.align(PAIRS, seeds=[3])),
            ("-1", lambda: ALIGNER.transfer_spans("a", "b", [(-1, 1, "")])),
            ("many", lambda: hmm.CategoricalHMM(2, tol="many").fit([0, 1, 0])),
        ]:
            with self.subTest(phrase), self.assertRaisesRegex(interlin.Error, phrase) as raised:
                call()
            self.assertNotRegex(str(raised.exception), "incompatible|_core")

    def test_every_public_function_is_checked(self):
        for function in hmm.load, *(getattr(interlin, name) for name in interlin.__all__):
            if inspect.isfunction(function):
                self.assertTrue(hasattr(function, "__wrapped__"), function)
