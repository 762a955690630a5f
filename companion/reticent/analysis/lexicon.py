"""Helps to write word lists compactly."""


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())
