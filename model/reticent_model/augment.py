"""Makes clean text look typed in a hurry, and keeps labels on their words. The tokenizer folds case by itself."""

import random
import re
from collections.abc import Callable

_ROWS = "qwertyuiop", "asdfghjkl", "zxcvbnm"
_NEIGHBOURS = {key: row[max(0, at - 1) : at] + row[at + 1 : at + 2] for row in _ROWS for at, key in enumerate(row)}
_SHORTHAND = {
    "you": "u", "your": "ur", "because": "bc", "with": "w", "and": "&", "tomorrow": "tmrw", "people": "ppl",
    "boyfriend": "bf", "girlfriend": "gf", "birthday": "bday", "years": "yrs", "really": "rly", "about": "abt",
    "husband": "hubby", "mom": "mum", "mum": "mom", "appointment": "appt", "tonight": "tonite", "though": "tho",
}  # fmt: skip
_PIECE = re.compile(r"https?://\S+|@\w+|\d+(?:[.,:']\d+)*|[A-Za-z]+|.", re.DOTALL)
_PUNCTUATION = frozenset(".,!?'’\"“”;:")


def _typo(word: str, rng: random.Random) -> str:
    at = rng.randrange(1, len(word) - 1)
    return rng.choice(
        [
            word[:at] + word[at + 1 :],
            word[:at] + word[at] + word[at:],
            word[:at] + word[at + 1] + word[at] + word[at + 2 :],
            word[:at] + rng.choice(_NEIGHBOURS[word[at].lower()]) + word[at + 1 :],
        ]
    )


def roughen(text: str, rng: random.Random) -> tuple[str, Callable[[int], int]]:
    """The text with, by chance, lower case, typos, shorthand or no punctuation, and a map from old offsets to new."""
    lower, bare, sloppy, brief = (rng.random() < chance for chance in (0.3, 0.25, 0.2, 0.2))
    pieces, moved, length = [], [], 0
    for old in _PIECE.findall(text):
        new = old
        if bare and old in _PUNCTUATION:
            new = ""
        elif brief and old.lower() in _SHORTHAND:
            new = _SHORTHAND[old.lower()]
        elif sloppy and len(old) > 4 and old.isascii() and old.isalpha() and rng.random() < 0.2:
            new = _typo(old, rng)
        if lower and new.isascii():
            new = new.lower()
        moved += [length + min(inside, len(new)) for inside in range(len(old))]
        pieces.append(new)
        length += len(new)
    return "".join(pieces), [*moved, length].__getitem__
