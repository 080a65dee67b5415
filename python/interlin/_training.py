"""How a call on a bitext gets its model."""

import os
import re
from collections.abc import Callable

from . import _core
from ._calls import Keywords, Result, run
from ._encoder import take_encoder
from ._types import AnyAligner, Links, Seeds, Side
from ._values import is_table, rows_of
from .bitext import AnyBitext, core_of


def take_training(given: Keywords) -> _core.AlignerTraining:
    seeds, seed_dictionary = split_seeds(given.pop("seeds", ()))
    corrections, earlier = given.pop("corrections", ()), given.pop("continue_from", None)
    is_file = isinstance(corrections, str | os.PathLike)
    training = _core.AlignerTraining(
        given, seed_dictionary=seed_dictionary, corrections_file=corrections if is_file else None
    )
    training.seeds, training.encoder = seeds, take_encoder(given, _core.EncoderOptions)
    training.corrections = [] if is_file else [_correction(*pair) for pair in corrections]
    if earlier is not None:
        is_file = isinstance(earlier, str | os.PathLike)
        training.continue_from = os.fsencode(earlier) if is_file else earlier._model
    return training


def split_seeds(seeds: Seeds) -> tuple[list[tuple[str, str]], Seeds | None]:
    """The pairs, or else their file."""
    if isinstance(seeds, str | os.PathLike):
        return [], seeds
    return list(seeds.items() if isinstance(seeds, dict) else rows_of(seeds)), None


def _correction(source: Side, target: Side, links: Links, possible: Links = ()) -> _core.Correction:
    made = _core.Correction()
    made.tokens = [
        re.findall(r"[^ \t\n]+", side) if isinstance(side, str) else list(side)
        for side in (source, target)
    ]
    made.links, made.possible_links = list(links), list(possible)
    return made


def core_model(model: AnyAligner) -> _core.Aligner:
    if isinstance(model, str | os.PathLike):
        raise _core.UsageError("model= takes an Aligner, not its file; call Aligner.load")
    return model._model


def run_on(
    bitext: AnyBitext,
    given: Keywords,
    work: Callable[[_core.Bitext, _core.AlignerTraining | _core.Aligner, _core.Watch], Result],
) -> Result:
    """Runs `work` with the `model` that is given, or with one that is trained on the bitext."""
    model, encoder = given.pop("model", None), take_encoder(given, _core.EncoderOptions)
    stated = [name for name, value in given.items() if is_table(value) or value]
    training = take_training(given)
    training.encoder = encoder
    if model is not None and (unused := [name for name in stated if name not in given]):
        raise _core.UsageError(f"{unused[0]}= cannot be used with a model; leave one out")
    pairs = core_of(bitext)
    source = training if model is None else core_model(model).with_encoder(encoder)
    return run(lambda watch: work(pairs, source, watch), given)
