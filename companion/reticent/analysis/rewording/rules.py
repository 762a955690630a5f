"""The two kinds of rewording rule. Each yields alternative edits for a spot, best first."""

from collections.abc import Iterator
from functools import cached_property

import regex

from reticent.analysis.report import Edit
from reticent.analysis.rewording.grammar import (
    CLOSED,
    PREPOSITIONS,
    VERBS,
    WORD,
    Spot,
    conjugate,
    words_of,
)

_VERB = regex.compile(r"\{(\w+)\}")
_PLURAL_DETERMINERS = {"these": "this", "those": "that", "some": ""}


class Rule:
    """Replaces a match that overlaps the spot. `{verb}` takes the form of the match's first word; "" removes it."""

    def __init__(self, pattern: str, *wordings: str) -> None:
        self._source, self.wordings = pattern, wordings

    @cached_property
    def _pattern(self) -> regex.Pattern[str]:
        """Compiled on first use: all of them together would slow the start. An apostrophe may be curly or missing."""
        source = self._source.replace("'", "['’]?")
        return regex.compile(rf"(?<![\w#@])(?:{source})(?![\w-])", regex.IGNORECASE)

    def matches(self, spot: Spot) -> Iterator[regex.Match[str]]:
        found = self._pattern.finditer(spot.text, max(0, spot.start - 60), spot.end + 60)
        return (match for match in found if match.start() < spot.end and match.end() > spot.start)

    def __call__(self, spot: Spot) -> Iterator[Edit]:
        if match := next(self.matches(spot), None):
            like = words_of(match[0])[0]
            for wording in self.wordings:
                worded = _VERB.sub(lambda verb: conjugate(verb[1], like), wording)
                yield spot.replace(*match.span(), worded) if worded else spot.remove(*match.span())


class Noun(Rule):
    """Replaces a whole noun phrase, keeping its "my" or "the" unless `whole`.

    Where the noun describes another ("wedding dress"), `modifier` stands in for it; None leaves it a noun.
    """

    def __init__(self, pattern: str, *wordings: str, modifier: str | None = "", whole: bool = False) -> None:
        super().__init__(pattern, *wordings)
        self.modifier, self.whole = modifier, whole

    def __call__(self, spot: Spot) -> Iterator[Edit]:
        if match := next(self.matches(spot), None):
            # Words of the spot just before the noun are part of the detail: "type 1" in "type 1 diabetes".
            start = match.start()
            while start > spot.start and (previous := spot.before(start))[0] and _describes(previous[0]):
                start = previous[1]
            yield from self.reword(spot, start, match.end())

    def reword(self, spot: Spot, start: int, end: int) -> Iterator[Edit]:
        if not self.whole and self.modifier is not None and spot.modifies_next(end):
            if spot.after(end)[1] > spot.end:
                yield spot.replace(start, end, self.modifier) if self.modifier else spot.remove(start, end)
                return
            end = spot.after(end)[1]
        determiner, phrase_start = spot.determiner(start)
        owner = determiner.endswith("'s")
        for wording in self.wordings:
            kept = _PLURAL_DETERMINERS.get(determiner, determiner)
            if (self.whole and not owner) or kept in ("", "a", "an"):
                yield spot.replace(phrase_start, end, wording)
            elif self.whole:
                yield spot.replace(phrase_start + len(determiner) + 1, end, "loved one")
            else:
                kept = spot.text[phrase_start : phrase_start + len(kept)] if kept == determiner else kept
                yield spot.replace(phrase_start, end, f"{kept} {regex.sub(r'^(?:an?|some) ', '', wording)}")


class AnyNoun(Noun):
    """Takes the spot itself for the noun, when it holds no verb and stands where a noun would."""

    def __init__(self, *wordings: str, modifier: str | None = "", whole: bool = False) -> None:
        super().__init__("", *wordings, modifier=modifier, whole=whole)

    def __call__(self, spot: Spot) -> Iterator[Edit]:
        words = list(WORD.finditer(spot.text, spot.start, spot.end))
        while words and words_of(words[0][0])[0] in CLOSED:
            words.pop(0)
        if not words or spot.text[words[0].start() - 1 : words[0].start()] == "#":
            return
        start = words[0].start()
        start -= bool(regex.match(r"\p{Sc}", spot.text[start - 1 : start]))
        inner = words_of(spot.text[start : spot.end])
        if not all(word in ("of", "and", "&") or word not in CLOSED for word in inner) or inner[0].endswith(
            ("ed", "ly")
        ):
            return
        previous, following = spot.before(start)[0], spot.after(spot.end)[0]
        governed = previous in (PREPOSITIONS | _TAKES_OBJECT) - {"to"} or (not previous and following in VERBS)
        if spot.determiner(start)[0] or governed:
            yield from self.reword(spot, start, spot.end)


_TAKES_OBJECT = frozenset(
    {"have", "has", "had", "having", "got", "get", "take", "takes", "took", "taking", "started", "need", "use", "quit"}
)


def _describes(word: str) -> bool:
    return word not in CLOSED and not word.endswith(("ed", "ing"))
