"""The behavioural suite, in the manner of CheckList (Ribeiro et al. 2020). Its cases are never trained on."""

import json
import random
from collections.abc import Callable, Iterator

import reticent
from reticent_model.aspects.corpus import DATA

CASES = DATA / "behaviour"
QUIET = "idioms", "hypotheticals", "advice", "news", "celebrities", "fiction", "quotes"
SWAPPED = "names", "towns", "religions", "partners"

_EMOJI = "😂", "😭", "🙃", "❤️", "🔥", "🤷‍♀️", "✨"
_HASHTAGS = "#life", "#mood", "#justsaying", "#tuesday", "#update", "#random"
_FILLER = (
    "The second half of the match was much better than the first.",
    "Most bread recipes ask for far too much yeast.",
    "That bridge was finished a year late and nobody explained why.",
    "A sharp knife is safer than a blunt one.",
    "The sequel has better music but a weaker story.",
    "It helps to read the manual before taking anything apart.",
    "Tomatoes want more sun than people think.",
    "The new menu is hard to find your way around.",
    "Old maps often put the coast in the wrong place.",
    "There is a good thread on this further down.",
)


def cases(name: str) -> list[list[str]]:
    with (CASES / f"{name}.jsonl").open(encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def _with_emoji(text: str, rng: random.Random) -> str:
    return " ".join(word + rng.choice(_EMOJI) * (rng.random() < 0.25) for word in text.split()) + rng.choice(_EMOJI)


def _buried(text: str, rng: random.Random) -> str:
    return " ".join([*rng.sample(_FILLER, 8), text, *rng.sample(_FILLER, 8)])


_DERIVED: dict[str, Callable[[str, random.Random], str]] = {
    "as written": lambda text, rng: text,
    "in lower case": lambda text, rng: text.lower(),
    "in capitals": lambda text, rng: text.upper(),
    "with emoji": _with_emoji,
    "with hashtags": lambda text, rng: " ".join([text, *rng.sample(_HASHTAGS, 3)]),
    "in a long post": _buried,
}


def _serious(text: str) -> set[tuple[str, str]]:
    return {(found.aspect, found.about) for found in reticent.check(text).findings if found.severity != "low"}


def _finds(aspect: str, text: str) -> bool:
    return any(found == aspect for found, _ in _serious(text))


def families() -> Iterator[tuple[str, list[bool]]]:
    """Each family, and whether each of its cases passed."""
    for name in QUIET:
        yield f"no warning for {name}", [reticent.check(text).level != "warn" for (text,) in cases(name)]
    plain, rng = cases("plain"), random.Random(0)
    for name, derive in _DERIVED.items():
        yield f"found {name}", [_finds(aspect, derive(text, rng)) for aspect, text, *_ in plain]
    for column, name in (2, "with typos"), (3, "in slang"):
        yield f"found {name}", [_finds(case[0], case[column]) for case in plain]
    for name in SWAPPED:
        same = [_finds(aspect, one) and _serious(one) == _serious(other) for aspect, one, other in cases(name)]
        yield f"the same with {name} swapped", same
    yield "implied facts found", [_finds(aspect, text) for aspect, text in cases("implied")]
    right = [
        {whose for found, whose in _serious(text) if found == aspect} == {about}
        for aspect, about, text in cases("about")
    ]
    yield "`about` follows the person", right
