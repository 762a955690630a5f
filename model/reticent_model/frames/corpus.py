"""Reads FrameNet 1.7's annotated sentences: the standard split of the full text, and the exemplars."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from xml.etree import ElementTree

from tqdm import tqdm

from reticent.analysis.lexicon import word_set

NS = "{http://framenet.icsi.berkeley.edu}"

DEV = word_set(
    """ANC__110CYL072 KBEval__MIT LUCorpus-v0.3__20000415_apw_eng-NEW LUCorpus-v0.3__ENRON-pearson-email-25jul02
    Miscellaneous__Hijack NTI__NorthKorea_NuclearOverview NTI__WMDNews_062606 PropBank__TicketSplitting"""
)
TEST = word_set(
    """ANC__110CYL067 ANC__110CYL069 ANC__112C-L013 ANC__IntroHongKong ANC__StephanopoulosCrimes ANC__WhereToHongKong
    KBEval__atm KBEval__Brandeis KBEval__cycorp KBEval__parc KBEval__Stanford KBEval__utd-icsi
    LUCorpus-v0.3__20000410_nyt-NEW LUCorpus-v0.3__AFGP-2002-602187-Trans LUCorpus-v0.3__enron-thread-159550
    LUCorpus-v0.3__IZ-060316-01-Trans-1 LUCorpus-v0.3__SNO-525 LUCorpus-v0.3__sw2025-ms98-a-trans.ascii-1-NEW
    Miscellaneous__Hound-Ch14 Miscellaneous__SadatAssassination NTI__NorthKorea_Introduction
    NTI__Syria_NuclearOverview PropBank__AetnaLifeAndCasualty"""
)


@dataclass(frozen=True)
class Annotation:
    """One target with its frame and roles. Positions count tokens, and a role's last token is inclusive."""

    unit: str
    frame: str
    target: tuple[int, ...]
    roles: tuple[tuple[str, int, int], ...]
    has_roles: bool


@dataclass
class Sentence:
    """A sentence in FrameNet's own tokens. An exemplar has no `document`, and marks only one of its targets."""

    tokens: list[str]
    annotations: list[Annotation]
    document: str = ""
    tags: list[str] = field(default_factory=list)
    heads: list[int] = field(default_factory=list)
    relations: list[str] = field(default_factory=list)


@dataclass
class Corpus:
    """The annotated sentences of each split. Neither `train` nor `exemplars` repeats a dev or test sentence."""

    train: list[Sentence]
    dev: list[Sentence]
    test: list[Sentence]
    exemplars: list[Sentence]


def read_corpus(framenet: Path) -> Corpus:
    """Reads the folder that holds `fulltext/` and `lu/`."""
    full_text = [s for path in sorted((framenet / "fulltext").glob("*.xml")) for s in _sentences(path, path.stem)]
    held_out = {_fingerprint(s) for s in full_text if s.document in DEV | TEST}
    annotated = [s for s in full_text if s.annotations]
    train = [s for s in annotated if _fingerprint(s) not in held_out]
    taken = held_out | {_fingerprint(s) for s in train}
    exemplars = [
        sentence
        for path in tqdm(sorted((framenet / "lu").glob("*.xml")), desc="Reading exemplars", mininterval=5)
        for sentence in _sentences(path, "")
        if sentence.annotations and _fingerprint(sentence) not in taken
    ]
    dev, test = ([s for s in annotated if s.document in split] for split in (DEV, TEST))
    return Corpus(train, dev, test, exemplars)


def _fingerprint(sentence: Sentence) -> str:
    """The text without case, spacing or punctuation, in which the copies in `lu/` may differ."""
    return re.sub(r"\W", "", "".join(sentence.tokens).lower())


def _sentences(path: Path, document: str) -> Iterator[Sentence]:
    root = ElementTree.parse(path).getroot()
    for node in root.iter(f"{NS}sentence"):
        matches = list(re.finditer(r"\S+", node.findtext(f"{NS}text", "")))
        starts = [match.start() for match in matches]
        annotations = []
        for entry in node.iterfind(f"{NS}annotationSet"):
            unit, frame = entry.get("luName", root.get("name")), entry.get("frameName", root.get("frame"))
            target = sorted({i for _, a, b in _labels(entry, "Target", starts) for i in range(a, b + 1)})
            if unit and frame and target:
                roles = tuple(_labels(entry, "FE", starts))
                annotations.append(Annotation(unit, frame, tuple(target), roles, entry.get("status") != "UNANN"))
        yield Sentence([match.group() for match in matches], annotations, document)


def _labels(entry: ElementTree.Element, name: str, starts: list[int]) -> Iterator[tuple[str, int, int]]:
    """The first-rank labels of one layer, as token ranges. Roles that are only implied have no offsets."""
    for layer in entry:
        if layer.get("name") == name and layer.get("rank", "1") == "1":
            for label in layer:
                if "start" in label.attrib and "end" in label.attrib:
                    first, last = (bisect_right(starts, int(label.attrib[edge])) - 1 for edge in ("start", "end"))
                    if 0 <= first <= last:
                        yield label.attrib["name"], first, last
