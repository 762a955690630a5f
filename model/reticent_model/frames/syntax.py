"""spaCy's part in training: lemmas for the lexicon, and dependency trees as a second lesson for the encoder."""

from collections.abc import Iterable
from functools import cache

import spacy
from spacy.cli.download import download
from spacy.language import Language
from spacy.pipeline import Lemmatizer
from spacy.tokens import Doc
from tqdm import tqdm

from reticent_model.frames.corpus import Sentence

PIPELINE = "en_core_web_sm"
INFLECTED = {"n": "NOUN", "v": "VERB", "a": "ADJ"}


@cache
def _english() -> Language:
    if not spacy.util.is_package(PIPELINE):
        download(PIPELINE)
    return spacy.load(PIPELINE, exclude=["ner"])


def add_syntax(sentences: list[Sentence]) -> None:
    """Fills each sentence's tags, heads and relations."""
    english = _english()
    docs = (Doc(english.vocab, s.tokens, sent_starts=[i == 0 for i in range(len(s.tokens))]) for s in sentences)
    parsed = english.pipe(docs, batch_size=64, disable=["lemmatizer", "attribute_ruler"])
    for sentence, doc in zip(tqdm(sentences, desc="Tagging", mininterval=5), parsed, strict=True):
        sentence.tags = [token.tag_ for token in doc]
        sentence.heads = [token.head.i for token in doc]
        sentence.relations = [token.dep_ for token in doc]


def lemmas(forms: Iterable[str]) -> dict[str, set[tuple[str, str]]]:
    """Each form's possible (lemma, FrameNet part of speech) pairs, whatever its context."""
    english = _english()
    lemmatizer = english.get_pipe("lemmatizer")
    assert isinstance(lemmatizer, Lemmatizer)
    found: dict[str, set[tuple[str, str]]] = {}
    for form in forms:
        doc = Doc(english.vocab, [form] * len(INFLECTED), pos=list(INFLECTED.values()))
        found[form] = {
            (lemma, part)
            for part, token in zip(INFLECTED, doc, strict=True)
            for lemma in lemmatizer.rule_lemmatize(token)
        }
    return found
