"""Fits the weights of aligner/glossary/terms/weights.hpp, and checks each set when it is left out.

    cmake --build build --target term_features interlin-tag
    python3 tests/bench/fit_terms.py

Forms are fitted to the gold translations. Terms are fitted to three questions, whose weights add
up: is the first translation right, is the term a label in its catalogue, and does a tagger call it
a noun phrase in its plain form?
"""

import json
import re
import subprocess
import tempfile

import numpy as np
from measure import BIN, DATA, have_data

SETS = {f"terms/en-{language}": language for language in ("de", "ru", "ja")}
SETS["memories/handbook-en-de"] = "de"
# The gold cannot tell these. Two need taggers, and what the others are worth is a choice.
FIXED = {
    "lemmas": 1.4,
    "nominal": 1.5,
    "frequency": 4.5,
    "rarity": -8.0,
    "is_phrase": 0.3,
    "is_everyday": -3.0,
}


def features_of(name, *arguments):
    command = [BIN.parent / "tests" / "term_features", DATA / name / "bitext.tsv.gz", *arguments]
    return {
        each["term"]: each
        for each in map(json.loads, subprocess.check_output(command).splitlines())
    }


def mark_right_forms(name, terms):
    """Returns the terms that have a gold."""
    found = []
    for line in (DATA / name / "terms.tsv").read_text().splitlines():
        key, _, *accepted = line.split("\t")
        if key in terms:
            answers = {re.sub("[ -]", "", text) for text in accepted}
            forms = (re.sub("[ -]", "", text.lower()) for text, _ in terms[key]["forms"])
            found.append(terms[key] | {"right": np.array([form in answers for form in forms])})
    return found


def fit(choices, size):
    """Each choice is the features of its candidates, and which of them are right."""
    choices = [(rows, right) for rows, right in choices if right.any() and not right.all()]
    rows = np.vstack([rows for rows, _ in choices])
    right = np.concatenate([right for _, right in choices])
    owner = np.repeat(np.arange(len(choices)), [len(right) for _, right in choices])
    weights = np.zeros(size)
    for _ in range(40):
        odds = np.exp(rows @ weights)
        chances = odds / np.bincount(owner, odds)[owner]
        wanted = odds * right / np.bincount(owner, odds * right)[owner]
        means = np.stack([np.bincount(owner, chances * column) for column in rows.T], axis=1)
        curvature = rows.T @ (rows * chances[:, None]) - means.T @ means + 2 * np.eye(size)
        weights += np.linalg.solve(curvature, rows.T @ (wanted - chances) - 2 * weights) / 2
    return weights


def form_choice(term, names):
    return np.array([[values[name] for name in names] for _, values in term["forms"]]), term[
        "right"
    ]


def fit_forms(golds, names):
    return fit([form_choice(term, names) for gold in golds for term in gold], len(names))


def left_out_scores(golds, names):
    """For each set, the percentage that is right under weights fitted without its language."""
    scores = []
    for name, gold in golds.items():
        weights = fit_forms([golds[other] for other in golds if SETS[other] != SETS[name]], names)
        choices = (form_choice(term, names) for term in gold)
        scores.append(100 * np.mean([right[np.argmax(rows @ weights)] for rows, right in choices]))
    return np.round(scores, 1)


def fit_answers(answered, names):
    """Logistic regression, as a choice between a term and nothing."""
    rows = (
        [1, *(term["features"][name] for name in ["frequency", "is_phrase", *names])]
        for term, _ in answered
    )
    answers = (np.array([answer, not answer]) for _, answer in answered)
    return fit(
        [
            (np.array([row, np.zeros(len(row))]), answer)
            for row, answer in zip(rows, answers, strict=True)
        ],
        len(names) + 3,
    )[3:]


def plain_noun_phrases(name, terms, tagger):
    tagged = features_of(name, "", "", tagger)

    def is_one(key):
        is_plain = key in tagged and tagged[key]["lemmas"].split()[-1:] == key.split()[-1:]
        return is_plain and tagged[key]["features"]["nominal"] > np.log(0.6)

    common = sorted(terms, key=lambda key: -terms[key]["features"]["frequency"])[:2500]
    return [(terms[key], is_one(key)) for key in common]


def are_labels(terms, gold):
    """The gold has only terms of five pairs or more."""
    labels, least = {term["term"] for term in gold}, np.log(np.log(6.5))
    return [
        (term, key in labels)
        for key, term in terms.items()
        if term["features"]["frequency"] > least
    ]


def print_table(struct, example, fitted):
    for name in example:
        print(f'    {{"{name}", &{struct}::{name}, {(fitted | FIXED)[name]:.2f}F}},')


def main():
    if not have_data():
        return
    terms = {name: features_of(name, "", "") for name in SETS}
    golds = {name: mark_right_forms(name, terms[name]) for name in SETS}
    example = next(iter(golds.values()))[0]
    names = [name for name in example["forms"][0][1] if name not in FIXED]
    print("With its language left out:", *SETS, left_out_scores(golds, names))
    for name in names:
        print(
            f"  without {name}:", left_out_scores(golds, [each for each in names if each != name])
        )
    weights = fit_forms(golds.values(), names)
    print_table("FormFeatures", example["forms"][0][1], dict(zip(names, weights, strict=True)))

    names = [name for name in example["features"] if name not in FIXED]
    with tempfile.NamedTemporaryFile(suffix=".model") as tagger:
        treebank = next((DATA / "tag").glob("en*")) / "train.conllu.gz"
        subprocess.run(
            [BIN / "interlin-tag", "train", "-q", treebank, "-o", tagger.name], check=True
        )
        nouns = {name: plain_noun_phrases(name, terms[name], tagger.name) for name in SETS}
    right = [(term, term["right"][0]) for gold in golds.values() for term in gold]
    labels = [
        each
        for name in SETS
        if name.startswith("terms")
        for each in are_labels(terms[name], golds[name])
    ]
    # Prose is one set of four, but counts as much as the catalogues together.
    prose = nouns.pop("memories/handbook-en-de")
    catalogues = [each for answered in nouns.values() for each in answered]
    of_nouns = fit_answers(prose, names) + fit_answers(catalogues, names)
    weights = 0.7 * (fit_answers(right, names) + fit_answers(labels, names) + of_nouns / 2)
    print_table("TermFeatures", example["features"], dict(zip(names, weights, strict=True)))


if __name__ == "__main__":
    main()
