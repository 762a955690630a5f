"""Words near a number that say what it is."""

import regex

# A number stands alone: it is no part of a word, GUID, version, path, price or longer number.
ALONE_BEFORE = r"(?<![\p{L}\p{N}\p{Sc}=]|[\p{L}\p{N}][_/-]|\d[.,:])"
ALONE_AFTER = r"(?![\p{L}\p{N}%]|[_-][\p{L}\p{N}]|[.,:/]\d)"


class Cue:
    """Matches whole words only, in any case."""

    def __init__(self, words: str) -> None:
        self._pattern = regex.compile(rf"(?<![\p{{L}}])(?:{words})(?![\p{{L}}])", regex.IGNORECASE)

    def before(self, text: str, position: int, reach: int = 40) -> bool:
        return bool(self._pattern.search(text, max(0, position - reach), position))

    def after(self, text: str, position: int, reach: int = 24) -> bool:
        match = self._pattern.search(text, position, position + reach + 30)
        return bool(match and match.start() < position + reach)
