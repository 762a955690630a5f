"""Shows the aspect model the word that was meant, where a slip of one key would break it into meaningless pieces."""

import gzip
import json
from collections.abc import Collection, Iterator, Sequence
from string import ascii_lowercase

import regex

from reticent.analysis.runtime import MODELS, once, reading
from reticent.analysis.tokens import Tokens, tokenize, word_tokens

WORDS = MODELS / "spelling.json.gz"

# A short word with a capital, or one with a capital inside it, is more often a name.
_MAY_BE_A_SLIP = regex.compile(r"[a-z]{4,20}|[A-Z]{4,20}|[A-Z][a-z]{6,19}")


def one_slip_away(word: str) -> Iterator[str]:
    """The word with a letter dropped, added, changed or swapped with the next. People rarely get the first wrong."""
    for at in range(1, len(word) + 1):
        head, tail = word[:at], word[at:]
        yield head + tail[1:]
        yield head + tail[1:2] + tail[:1] + tail[2:]
        for letter in ascii_lowercase:
            yield head + letter + tail
            yield head + letter + tail[1:]


class Speller:
    """`meant` lists the words worth mending, likeliest first. `real` has the true words that lie a slip from one."""

    def __init__(self, meant: Sequence[str], real: Collection[str]) -> None:
        self._ranks = {word: rank for rank, word in enumerate(meant)}
        self._real = {*meant, *real}

    def meant(self, typed: str) -> str | None:
        word = typed.lower()
        if word in self._real or not _MAY_BE_A_SLIP.fullmatch(typed):
            return None
        return min(self._ranks.keys() & one_slip_away(word), key=self._ranks.__getitem__, default=None)

    def mend(self, text: str, tokens: Tokens) -> Tokens:
        """Each token of a mended word has the offsets of the whole word as it was typed."""
        ids, offsets = list(tokens.ids), list(tokens.offsets)
        for pieces in reversed(word_tokens(tokens)):
            start, end = offsets[pieces[0]][0], offsets[pieces[-1]][1]
            if len(pieces) > 1 and (word := self.meant(text[start:end])):
                place, mended = slice(pieces[0], pieces[-1] + 1), tokenize(word).ids[1:-1]
                ids[place], offsets[place] = mended, [(start, end)] * len(mended)
        return Tokens(ids, offsets)


@once
def shipped_speller() -> Speller:
    with reading(WORDS):
        return Speller(**json.loads(gzip.decompress(WORDS.read_bytes())))
