"""Builds the parser's lexicon from FrameNet's lexical units, spaCy's lemmas and the training text."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence

from reticent.analysis.frames.lexicon import PARTS_OF_SPEECH, Lexicon, Unit
from reticent.analysis.frames.words import split_words
from reticent.analysis.tokens import tokenizer
from reticent_model.frames.alignment import align
from reticent_model.frames.corpus import Sentence
from reticent_model.frames.inventory import FrameEntry
from reticent_model.frames.syntax import lemmas

FOLDS = 10

Key = tuple[tuple[str, ...], int, int]


def unit_key(name: str, frame: int) -> Key:
    """From a name such as "give up.v" or "bank_(river).n"."""
    spelling, _, part = name.rpartition(".")
    forms = split_words(re.sub(r"[(\[].*[)\]]", " ", spelling)).forms
    return tuple(forms), PARTS_OF_SPEECH.index(part if part in PARTS_OF_SPEECH else "other"), frame


def build_lexicons(
    frames: Sequence[FrameEntry], train: Sequence[Sentence], exemplars: Sequence[Sentence]
) -> dict[str, Lexicon]:
    """The lexicon to ship, under "", and for each training document one whose counts leave that document out.

    Counts that included a sentence's own annotations would look far more telling in training than they are in use.
    """
    index = {frame.name: number for number, frame in enumerate(frames)}
    keys = {(frame.name, name): unit_key(name, index[frame.name]) for frame in frames for name in frame.units}
    in_exemplars = Counter(keys.get((a.frame, a.unit)) for s in exemplars for a in s.annotations)
    units = [Unit(*key, in_exemplars[key], 0, 0) for key in dict.fromkeys(keys.values()) if key[0]]
    uncounted = Lexicon(units, _inflections(keys, [*train, *exemplars]))

    fold_of = {name: number % FOLDS for number, name in enumerate(sorted({s.document for s in train}))}
    offered: list[Counter[tuple]] = [Counter() for _ in range(FOLDS)]
    chose: list[Counter[tuple | None]] = [Counter() for _ in range(FOLDS)]
    for sentence in train:
        forms, fold = align(sentence.tokens).words.forms, fold_of[sentence.document]
        offered[fold].update(c.unit[:3] for at in range(len(forms)) for c in uncounted.candidates(forms, at))
        chose[fold].update(keys.get((a.frame, a.unit)) for a in sentence.annotations)
    all_offered, all_chosen = sum(offered, Counter()), sum(chose, Counter())

    def counted(offers: Counter, choices: Counter) -> Lexicon:
        return Lexicon(
            [u._replace(offered=max(offers[u[:3]], choices[u[:3]]), chose=choices[u[:3]]) for u in units],
            uncounted.lemmas,
        )

    without = [counted(all_offered - offered[fold], all_chosen - chose[fold]) for fold in range(FOLDS)]
    return {"": counted(all_offered, all_chosen)} | {name: without[fold] for name, fold in fold_of.items()}


def _inflections(keys: dict[tuple[str, str], Key], sentences: Sequence[Sentence]) -> dict[str, list[str]]:
    """The lemmas of each form that has one in the lexicon: spaCy's, and other spellings that were annotated."""
    known = {(lemma, PARTS_OF_SPEECH[part]) for forms, part, _ in keys.values() for lemma in forms}
    frequency = Counter(token.lower() for sentence in sentences for token in sentence.tokens)
    forms = sorted(form for form in {*frequency, *tokenizer().get_vocab()} if form.isalpha())
    found: dict[str, set[str]] = defaultdict(set)
    for form, readings in lemmas(forms).items():
        found[form] |= {lemma for lemma, part in readings if (lemma, part) in known}
    annotated = Counter(
        (sentence.tokens[a.target[0]].lower(), key[0][0])
        for sentence in sentences
        for a in sentence.annotations
        if len(a.target) == 1 and (key := keys.get((a.frame, a.unit))) and len(key[0]) == 1
    )
    for (form, lemma), count in annotated.items():
        # A slip in an annotation's offsets must not make "the" a form of anything.
        if form.isalpha() and count >= 0.05 * frequency[form] and (count > 1 or form[:3] == lemma[:3]):
            found[form].add(lemma)
    return {form: sorted(others) for form, readings in found.items() if (others := readings - {form})}
