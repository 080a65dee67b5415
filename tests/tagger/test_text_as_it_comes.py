"""Contractions among tokens, headings, notes, addresses and vowel points."""

import re

from tagger_harness import FORM, UPOS, TaggerTest, column

LEMMA = 2


def treebank(*sentences):
    """A word is `form/TAG` or `form/TAG/lemma/features`, and `token=word+word` has several."""
    lines = []
    for sentence in sentences:
        lines.append("# text = " + re.sub(r"[=/]\S+", "", sentence))
        number = 0
        for token in sentence.split():
            whole, words = re.fullmatch(r"(?:([^/=]+)=)?(.*)", token).groups()
            if whole:
                lines.append(f"{number + 1}-{number + 2}\t{whole}" + "\t_" * 8)
            for word in words.split("+"):
                form, tag, *rest = word.split("/")
                lemma, features = rest or (form, "_")
                number += 1
                lines.append(f"{number}\t{form}\t{lemma}\t{tag}\t_\t{features}" + "\t_" * 4)
        lines.append("")
    return "\n".join(lines * 30) + "\n"


class TextAsItComes(TaggerTest):
    def learn(self, *sentences):
        self.train(self.write("train.conllu", treebank(*sentences)))

    def test_a_token_of_several_words_gets_the_analysis_of_their_head(self):
        self.learn(
            "il/PRON va/VERB au=à/ADP+le/DET port/NOUN",
            "il/PRON voit/VERB l'eau=l'/DET+eau/NOUN",
        )
        tagged = self.tag("--input-format=tokens", stdin="il va au port\nil voit l'eau\n")
        self.assertEqual(" ".join(column(tagged, FORM)), "il va au port il voit l'eau")
        self.assertEqual(" ".join(column(tagged, UPOS)), "PRON VERB ADP NOUN PRON VERB NOUN")
        self.assertEqual(" ".join(column(tagged, LEMMA)), "il va à port il voit eau")
        lexicon = self.write("lexicon.tsv", "au\tDET\n")
        tagged = self.tag("--input-format=tokens", "--lexicon", lexicon, stdin="il va au port\n")
        self.assertEqual(column(tagged, UPOS)[2], "DET")

    def test_a_clitic_has_the_tag_that_it_always_has_there(self):
        verbs = "viu", "levou", "comprou"
        articles = [f"ele/PRON {verb}/VERB o/DET cão/NOUN" for verb in verbs * 9]
        self.learn(*articles, *(f"ele/PRON {verb}-o={verb}/VERB+o/PRON" for verb in verbs))
        tagged = self.tag("--sentence-per-line", stdin="ele levou-o cão\nele levou o cão")
        self.assertEqual(column(tagged, UPOS)[2::4], ["PRON", "DET"])

    def test_listed_words_steer_the_cutting_of_unspaced_text(self):
        self.learn("私/PRON は/ADP 東京/PROPN 都/NOUN へ/ADP 行く/VERB")
        lexicon = self.write("lexicon.tsv", "京都\tPROPN\n都庁前駅\tPROPN\n")
        text = "私は東京都へ行く\n\n私は都庁前駅へ行く"
        self.assertNotIn("都庁前駅", column(self.tag(stdin=text), FORM))
        words = column(self.tag("--lexicon", lexicon, stdin=text), FORM)
        self.assertEqual(" ".join(words), "私 は 東京 都 へ 行く 私 は 都庁前駅 へ 行く")

    def test_an_address_is_never_cut(self):
        self.learn("私/PRON a-b=a/X+b/X", "私/PRON は/ADP")
        words = column(self.tag(stdin="私はa-b@example.orgは"), FORM)
        self.assertEqual(words[-2:], ["a-b@example.org", "は"])
        words = column(self.tag(stdin="(https://example.org/a-b_(c))"), FORM)
        self.assertEqual(words, ["(", "https://example.org/a-b_(c)", ")"])

    def test_a_web_address_ends_before_a_quotation_mark(self):
        self.learn("www.a.org’/X", "www.b.org’/X")
        words = column(self.tag(stdin="www.example.org’"), FORM)
        self.assertEqual(words, ["www.example.org", "’"])

    def test_a_vowel_point_stays_with_its_letter(self):
        self.learn(*(f"ה{noun}=ה/DET+{noun}/NOUN בא/VERB" for noun in ("ילד", "כלב", "סוס")))
        self.assertEqual(column(self.tag(stdin="הַילד בא"), FORM), ["הַ", "ילד", "בא"])

    def test_a_lemma_invents_nothing(self):
        self.learn(
            "two/NUM cats/NOUN/cat/_ ran/VERB",
            "two/NUM dogs/NOUN/dog/_ ran/VERB",
            "20/NUM hens/NOUN/hen/_ ran/VERB",
            "a/DET sun/NOUN/sunset/Typo=Yes set/X/_/_",
        )
        tokens = "two https://example.org/Rats ran\na sun\n2024th hens ran\n"
        lemmas = column(self.tag("--input-format=tokens", stdin=tokens), LEMMA)
        self.assertEqual((lemmas[1], lemmas[4]), ("https://example.org/Rats", "sun"))
        self.assertRegex(lemmas[5], "^2024")

    def test_sentences_are_those_that_a_reader_sees(self):
        self.train()
        for lines in (
            ["It lies on a river.[1]", "It has two bridges.[2][3]", "One is shut.[4]"],
            ["Bring these.", "a) A passport.", "(12) Two pictures.", "3. The fee."],
            ["Opening hours\n", "We open at nine on all days but the first of May."],
            ["Please see\n<https://example.org/opening-hours> now."],
            ["We open at nine on all days but the first of\nMay and the last."],
        ):
            tagged = self.tag(stdin=" ".join(lines))
            expected = [" ".join(line.split()) for line in lines]
            self.assertEqual(re.findall("(?m)^# text = (.*)", tagged), expected)
        self.assertEqual(column(self.tag(stdin="A river.[1] Yes."), FORM)[:3], ["A", "river", "."])
