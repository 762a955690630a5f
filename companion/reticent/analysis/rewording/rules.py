"""The two kinds of rewording rule. Each yields alternative edits for a spot, best first."""

from collections.abc import Iterator
from functools import cached_property

import regex

from reticent.analysis.lexicon import word_set
from reticent.analysis.report import Edit
from reticent.analysis.rewording.grammar import (
    CLOSED,
    LINKS,
    PREPOSITIONS,
    VERBS,
    WORD,
    Spot,
    conjugate,
    words_of,
)
from reticent.analysis.rewording.times import TIME

_VERB = regex.compile(r"\{(\w+)\}")
_TAKES_OBJECT = word_set("have has had having got get take takes took taking started need use quit me")
_OBJECT_FORMS = {"my": "me", "our": "us", "his": "him", "her": "her", "their": "them"}
_PLURAL_DETERMINERS = {"these": "this", "those": "that", "some": ""}


class Rule:
    """Replaces a match that overlaps the spot. `{verb}` takes the form of the match's first word; "" removes it."""

    def __init__(self, pattern: str, *wordings: str) -> None:
        self._source, self.wordings = pattern, wordings

    @cached_property
    def _pattern(self) -> regex.Pattern[str]:
        """Compiled on first use: all of them together would slow the start. An apostrophe may be curly or missing."""
        source = regex.sub(r"(?<=[a-z])'", "['’]?", self._source)
        return regex.compile(rf"(?<![\w#@])#?(?:{source})(?![\w-])", regex.IGNORECASE)

    def matches(self, spot: Spot) -> Iterator[regex.Match[str]]:
        found = self._pattern.finditer(spot.text, max(0, spot.start - 60), spot.end + 60)
        return (match for match in found if match.start() < spot.end and match.end() > spot.start)

    def __call__(self, spot: Spot) -> Iterator[Edit]:
        if match := next(self.matches(spot), None):
            like = words_of(match[0])[0]
            for wording in self.wordings:
                worded = _VERB.sub(lambda verb: conjugate(verb[1], like), wording)
                yield spot.replace(match.start(), match.end(), worded) if worded else spot.remove(*match.span())


class Predicate(Rule):
    """Replaces what someone is said to be: the match must follow "am", "was" or the like, and describe no noun."""

    def matches(self, spot: Spot) -> Iterator[regex.Match[str]]:
        found = super().matches(spot)
        return (match for match in found if spot.follows_copula(match.start()) and not spot.modifies_next(match.end()))


class Noun(Rule):
    """Replaces a whole noun phrase, keeping its "my" or "the" unless `whole`.

    Where the noun describes another ("wedding dress"), `modifier` stands in for it; None leaves it a noun.
    """

    def __init__(self, pattern: str, *wordings: str, modifier: str | None = "", whole: bool = False) -> None:
        super().__init__(pattern, *wordings)
        self.modifier, self.whole = modifier, whole

    def __call__(self, spot: Spot) -> Iterator[Edit]:
        if (match := next(self.matches(spot), None)) and not spot.acts_as_verb(*match.span()):
            # Words of the spot just before the noun are part of the detail: "type 1" in "type 1 diabetes".
            start = match.start()
            while start > spot.start and (previous := spot.before(start))[0] and _describes(previous[0]):
                start = previous[1]
            yield from self.reword(spot, start, match.end())

    def reword(self, spot: Spot, start: int, end: int) -> Iterator[Edit]:
        if self.modifier is not None and spot.modifies_next(end):
            following, following_end = spot.after(end)
            if following_end <= spot.end and not self.modifier:
                end = following_end
            elif not (following.endswith("s") and _is_subject(spot, start)):
                yield spot.replace(start, end, self.modifier) if self.modifier else spot.remove(start, end)
                return
        determiner, phrase_start = spot.determiner(start)
        owner = determiner.endswith("'s")
        for wording in self.wordings:
            kept = _PLURAL_DETERMINERS.get(determiner, determiner)
            if (self.whole and not owner) or kept in ("", "a", "an"):
                yield spot.replace(phrase_start, end, wording)
            else:
                kept = spot.text[phrase_start : phrase_start + len(kept)] if kept == determiner else kept
                yield spot.replace(phrase_start, end, f"{kept} {regex.sub(r'^(?:an?|some) ', '', wording)}")


class Person(Noun):
    """A noun for someone in the writer's life. It goes whole, "my" and all."""

    def __init__(self, pattern: str, *wordings: str) -> None:
        super().__init__(pattern, *wordings, modifier=None, whole=True)

    def reword(self, spot: Spot, start: int, end: int) -> Iterator[Edit]:
        determiner, phrase_start = spot.determiner(start)
        if determiner.endswith("'s") or determiner in ("every", "any", "no"):
            yield spot.replace(phrase_start + len(determiner) + 1, end, "loved one")
        elif spot.text[end : end + 2] in ("'s", "’s") or determiner in ("a", "an"):
            yield spot.replace(phrase_start, end, "a loved one" if "close" in self.wordings[0] else "someone")
        else:
            owner = determiner if determiner in _OBJECT_FORMS else "my"
            for wording in self.wordings:
                theirs = wording.replace(" my ", f" {owner} ").replace(" to me", f" to {_OBJECT_FORMS[owner]}")
                yield spot.replace(phrase_start, end, theirs)


def _bare_phrase(spot: Spot) -> int | None:
    """Where the spot starts without its leading small words, if what is left has no verb or time in it."""
    words = list(WORD.finditer(spot.text, spot.start, spot.end))
    while words and words_of(words[0][0])[0] in CLOSED:
        words.pop(0)
    if not words or TIME.search(spot.text, words[0].start(), spot.end):
        return None
    if any(word in CLOSED - {"of", "and", "&"} for word in words_of(spot.text[words[0].start() : spot.end])):
        return None
    start = words[0].start()
    return start - bool(regex.match(r"[#\p{Sc}]", spot.text[start - 1 : start]))


class AnyNoun(Noun):
    """Takes the spot itself for the noun, when it stands where a noun would."""

    def __init__(self, *wordings: str, modifier: str | None = "", whole: bool = False) -> None:
        super().__init__("", *wordings, modifier=modifier, whole=whole)

    def __call__(self, spot: Spot) -> Iterator[Edit]:
        start = _bare_phrase(spot)
        if start is None or words_of(spot.text[start : spot.end])[0].endswith(("ed", "ly")):
            return
        previous, following = spot.before(start)[0], spot.after(spot.end)[0]
        governed = previous in (PREPOSITIONS | _TAKES_OBJECT) - {"to"} or (not previous and following in VERBS)
        if spot.determiner(start)[0] or governed:
            yield from self.reword(spot, start, spot.end)


class AnyPredicate(Rule):
    """Takes the spot itself for what someone is: "a dancer" in "I was a dancer"."""

    def __init__(self, *wordings: str) -> None:
        super().__init__("", *wordings)

    def __call__(self, spot: Spot) -> Iterator[Edit]:
        start = _bare_phrase(spot)
        if start is None or spot.modifies_next(spot.end) or spot.acts_as_verb(start, spot.end):
            return
        determiner, start = spot.determiner(start)
        if spot.before(start)[0] in (*_TAKES_OBJECT, "getting") or (not determiner and spot.words.endswith("ing")):
            return
        while (previous := spot.before(start))[0] in ("so", "very", "really", "too"):
            start = previous[1]
        if spot.follows_copula(start):
            yield from (spot.replace(start, spot.end, wording) for wording in self.wordings)


def _is_subject(spot: Spot, start: int) -> bool:
    """After a subject, a word in -s is more likely a verb than a plural: "my new job includes"."""
    previous = spot.before(spot.determiner(start)[1])[0]
    return not previous or previous in LINKS


def _describes(word: str) -> bool:
    return word not in CLOSED and not word.endswith(("ed", "ing", "'s"))
