"""A pretrained encoder of the BERT family, run by `transformers`."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import torch
import transformers

from . import _core

# Words align best in the middle layers, so the later ones are not even loaded.
SHARE_OF_LAYERS = 2 / 3
PIECES_IN_BATCH = 1024


class Transformer:
    """A token's vector is the sum of those of its pieces."""

    def __init__(self, name: str, threads: int) -> None:
        self.threads = threads
        self.device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
        try:
            with _quietly():
                self._load(name)
        except (OSError, ValueError, AttributeError, NotImplementedError) as error:
            reason = str(error).strip().partition("\n")[0]
            raise _core.Error(
                f"{name}: cannot load the encoder: {reason}; name a multilingual model of the BERT "
                "family, such as FacebookAI/xlm-roberta-base, or its folder"
            ) from None

    def _load(self, name: str) -> None:
        safely = {"trust_remote_code": False}
        config = transformers.AutoConfig.from_pretrained(name, **safely)
        if config.is_encoder_decoder:
            raise ValueError("it has a decoder")
        config.num_hidden_layers = max(1, round(SHARE_OF_LAYERS * config.num_hidden_layers))
        self.tokenizer = transformers.AutoTokenizer.from_pretrained(
            name, add_prefix_space=True, **safely
        )
        if not self.tokenizer.is_fast or self.tokenizer.pad_token_id is None:
            raise ValueError("its tokenizer cannot take a batch of words")
        model = transformers.AutoModel.from_pretrained(name, config=config, **safely)
        self.model = model.to(self.device, _fastest_numbers(self.device)).eval()
        # RoBERTa's positions start at 2.
        self.window = min(self.tokenizer.model_max_length, config.max_position_embeddings - 2)

    def encode(self, sentences: list[list[str]]) -> list[Any]:
        cut = self.tokenizer(sentences, is_split_into_words=True, verbose=False)
        pieces = cut["input_ids"]
        vectors: list[Any] = [()] * len(sentences)
        with torch.inference_mode(), _threads(self.threads):
            for batch in _batches([len(each) for each in pieces], self.window):
                for index, states in zip(batch, self._run([pieces[i] for i in batch]), strict=True):
                    owners = self._owners(pieces[index], cut.word_ids(index), len(sentences[index]))
                    sums = torch.zeros(len(sentences[index]) + 1, states.shape[1])
                    vectors[index] = sums.index_add_(0, owners, states[: len(owners)])[:-1].numpy()
        return vectors

    def _run(self, pieces: list[list[int]]) -> Any:
        longest, pad = max(map(len, pieces)), self.tokenizer.pad_token_id
        ids = [each + [pad] * (longest - len(each)) for each in pieces]
        mask = [[1] * len(each) + [0] * (longest - len(each)) for each in pieces]
        result = self.model(
            input_ids=torch.tensor(ids, device=self.device),
            attention_mask=torch.tensor(mask, device=self.device),
        )
        return result.last_hidden_state.float().cpu()

    def _owners(self, pieces: list[int], words: list[int | None], nobody: int) -> Any:
        """The token that each piece counts for. Marks of the model and unknown pieces have none."""
        unknown = self.tokenizer.unk_token_id
        unknown_words = {
            word for piece, word in zip(pieces, words, strict=True) if piece == unknown
        }
        return torch.tensor(
            [nobody if word is None or word in unknown_words else word for word in words]
        )


def _batches(lengths: list[int], window: int) -> Iterator[list[int]]:
    """The indices of the sentences that fit the window, in batches of like lengths."""
    batch: list[int] = []
    for index in sorted(range(len(lengths)), key=lengths.__getitem__):
        if lengths[index] > window:
            break
        if batch and (len(batch) + 1) * lengths[index] > PIECES_IN_BATCH:
            yield batch
            batch = []
        batch.append(index)
    if batch:
        yield batch


def _fastest_numbers(device: Any) -> Any:
    """Half the bits are twice as fast where the processor has them, and align as well."""
    if device.type == "cuda":
        return torch.float16
    has_them = getattr(torch.cpu, "_is_avx512_bf16_supported", lambda: False)()
    return torch.bfloat16 if has_them else torch.float32


@contextmanager
def _threads(count: int) -> Iterator[None]:
    before = torch.get_num_threads()
    torch.set_num_threads(count)
    try:
        yield
    finally:
        torch.set_num_threads(before)


@contextmanager
def _quietly() -> Iterator[None]:
    """`transformers` would list the weights of the layers that are left out."""
    logging = transformers.utils.logging
    level, has_bars = logging.get_verbosity(), logging.is_progress_bar_enabled()
    logging.set_verbosity_error()
    logging.disable_progress_bar()
    try:
        yield
    finally:
        logging.set_verbosity(level)
        if has_bars:
            logging.enable_progress_bar()
