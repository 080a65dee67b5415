"""A treebank of an invented language, whose nouns have two declensions and three cases."""

import random

# The second declension does not tell the accusative from the dative; a preposition does.
ENDINGS = [{"Nom": "a", "Acc": "am", "Dat": "ae"}, {"Nom": "or", "Acc": "ori", "Dat": "ori"}]


def treebank(sentences, seed, blank=False, xpos=False):
    """Each seed gives other nouns. With `blank`, only the forms are filled in.

    A noun's `xpos` shows its declension and its case, which no feature does alone.
    """
    chance = random.Random(seed)
    stems = [
        "".join(chance.choices("bdgklmnpt", k=2)) + "u" + chance.choice("bdgkt") for _ in range(60)
    ]

    def noun(case):
        stem, endings = chance.choice(stems), chance.choice(ENDINGS)
        return stem + endings[case], stem + endings["Nom"], "NOUN", f"Case={case}"

    text = ""
    for number in range(sentences):
        case = chance.choice(["Acc", "Dat"])
        preposition = {"Acc": "per", "Dat": "con"}[case]
        words = [noun("Nom"), ("fuit", "esse", "VERB", "Tense=Past")]
        words += [(preposition, preposition, "ADP", "_"), noun(case), (".", ".", "PUNCT", "_")]
        words[0] = (words[0][0].capitalize(), *words[0][1:])
        text += f"# sent_id = {number}\n# text = {' '.join(word[0] for word in words[:-1])}.\n"
        for index, (form, *columns) in enumerate(words, 1):
            lemma, tag, features = ["_"] * 3 if blank else columns
            misc = "SpaceAfter=No" if index == 4 else "_"
            own = f"N{lemma[-1]}{features[-3:]}" if tag == "NOUN" else tag.lower()
            own = own if xpos else "_"
            text += f"{index}\t{form}\t{lemma}\t{tag}\t{own}\t{features}\t_\t_\t_\t{misc}\n"
        text += "\n"
    return text
