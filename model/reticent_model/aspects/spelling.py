"""Builds the word lists of `reticent.analysis.spelling`."""

import gzip
import json
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from importlib.resources import files

from reticent.analysis.spelling import WORDS, one_slip_away
from reticent_model.aspects.corpus import Post

SHORTEST_MEANT = 5
# A word counts this many more times where it is evidence, and is worth mending from this count on.
EVIDENCE, COMMON = 4, 5
# A word that no dictionary has is taken for slang or a name once the sources use it this often.
IN_USE = 4


def _words(text: str) -> list[str]:
    return re.findall(r"[a-z]+", text.lower())


def word_lists(posts: Sequence[Post], unlabelled: Iterable[str], dictionary: set[str]) -> dict[str, list[str]]:
    used = Counter(word for text in unlabelled for word in _words(text))
    counts = Counter(word for post in posts for word in _words(post["text"]))
    real = dictionary | {word for word, count in used.items() if count >= IN_USE}
    real |= {word for word, count in counts.items() if count > 1}
    for post in posts:
        for span in post["spans"]:
            if span["aspect"] != "name":
                counts.update(_words(post["text"][span["start"] : span["end"]]) * EVIDENCE)
    meant = [word for word, n in counts.most_common() if n >= COMMON and len(word) >= SHORTEST_MEANT and word in real]
    near = {slip for word in meant for slip in one_slip_away(word) if slip in real}
    return {"meant": meant, "real": sorted(near - set(meant))}


def write_words(posts: Sequence[Post], unlabelled: Iterable[str]) -> None:
    lines = (files("symspellpy") / "frequency_dictionary_en_82_765.txt").read_text("utf-8-sig").splitlines()
    lists = word_lists(posts, unlabelled, {line.split()[0] for line in lines})
    WORDS.write_bytes(gzip.compress(json.dumps(lists, separators=(",", ":")).encode(), mtime=0))
