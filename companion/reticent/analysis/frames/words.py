"""Groups a sentence's WordPiece tokens into the words that the parser labels."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from reticent.analysis.tokens import tokenize, tokenizer, word_tokens


@dataclass(frozen=True)
class Words:
    """`ids` are the sentence's tokens. The other lists have an entry a word; a punctuation mark is a word too."""

    ids: list[int]
    pieces: list[list[int]]
    forms: list[str]
    offsets: list[tuple[int, int]]
    capitals: list[bool]

    def __len__(self) -> int:
        return len(self.forms)

    def pooling(self) -> NDArray[np.float32]:
        """The (word, token) matrix that averages each word's tokens."""
        matrix = np.zeros((len(self), len(self.ids)), np.float32)
        for row, pieces in zip(matrix, self.pieces, strict=True):
            row[pieces[0] : pieces[-1] + 1] = 1 / len(pieces)
        return matrix


def split_words(text: str) -> Words:
    tokens, spelling = tokenize(text), tokenizer().id_to_token
    pieces = word_tokens(tokens)
    forms = ["".join((spelling(tokens.ids[at]) or "").removeprefix("##") for at in word) for word in pieces]
    offsets = [(tokens.offsets[word[0]][0], tokens.offsets[word[-1]][1]) for word in pieces]
    return Words(tokens.ids, pieces, forms, offsets, [text[start : start + 1].isupper() for start, _ in offsets])
