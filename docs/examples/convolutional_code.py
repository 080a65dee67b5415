"""Sends random bits through a convolutional code and a noisy channel, and decodes them as an HMM.

The code has rate 1/2 and the generators 111 and 101. Its state is the last two bits of the message,
newest first, and each transition sends two bits, which the channel may flip.
"""

import json
import random
import subprocess
import tempfile

PAIRS = ["00", "01", "10", "11"]
MESSAGE_BITS = 100_000


def encode(state: str, bit: str) -> str:
    new, last, oldest = map(int, bit + state)
    return f"{new ^ last ^ oldest}{new ^ oldest}"


def channel_model(noise: float) -> dict[str, object]:
    def chance(sent: str, received: str) -> float:
        flips = sum(a != b for a, b in zip(sent, received, strict=True))
        return noise**flips * (1 - noise) ** (2 - flips)

    return {
        "states": PAIRS,
        "symbols": PAIRS,
        "initial": [1, 0, 0, 0],
        "transition": [[0.5 if to[1] == state[0] else 0 for to in PAIRS] for state in PAIRS],
        "arc_emission": [
            [[chance(encode(state, to[0]), pair) for pair in PAIRS] for to in PAIRS]
            for state in PAIRS
        ],
    }


def transmit(message: list[str], noise: float, dice: random.Random) -> list[str]:
    state, received = "00", []
    for bit in message:
        flipped = (int(sent) ^ (dice.random() < noise) for sent in encode(state, bit))
        received.append("".join(map(str, flipped)))
        state = bit + state[0]
    return received


def decode(received: list[str], noise: float) -> list[str]:
    with tempfile.NamedTemporaryFile("w", suffix=".json") as model:
        json.dump(channel_model(noise), model)
        model.flush()
        command = ["interlin-hmm", "decode", "--quiet", "--model", model.name]
        path = subprocess.check_output(command, input=" ".join(received), text=True).split()
    return [state[0] for state in path[1:]]


def main() -> None:
    dice = random.Random(1)
    message = ["1" if dice.random() < 0.5 else "0" for _ in range(MESSAGE_BITS)]
    print("bits flipped by the channel\tbits wrong after decoding")
    for noise in (0.01, 0.03, 0.05, 0.1):
        decoded = decode(transmit(message, noise, dice), noise)
        errors = sum(a != b for a, b in zip(message, decoded, strict=True))
        print(f"{noise:.0%}\t{errors / MESSAGE_BITS:.2%}")


if __name__ == "__main__":
    main()
