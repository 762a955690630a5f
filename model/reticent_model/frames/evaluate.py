"""Scores an exported parser on FrameNet's full text, through the code that the companion runs."""

from collections.abc import Mapping, Sequence
from typing import TypeVar

from tqdm import tqdm

from reticent.analysis.frames.parser import Parser, Reading, Target
from reticent_model.frames.alignment import Aligned, align
from reticent_model.frames.corpus import Annotation, Sentence
from reticent_model.frames.inventory import FrameEntry

THRESHOLDS = [step / 20 for step in range(3, 13)]

T = TypeVar("T")


def weighted_f1(found: Mapping[T, float], wanted: Mapping[T, float]) -> float:
    """F1 as a percentage, in which each item counts by its weight."""
    total = sum(found.values()) + sum(wanted.values())
    return 200 * sum(weight for item, weight in found.items() if item in wanted) / total if total else 0.0


class Evaluation:
    def __init__(self, parser: Parser, frames: Sequence[FrameEntry], sentences: Sequence[Sentence]) -> None:
        self.parser = parser
        self._frames = {name: at for at, name in enumerate(parser.frames)}
        self._weights = {(frame.name, role.name): 1 if role.core else 0.5 for frame in frames for role in frame.roles}
        self._sentences: list[tuple[list[Annotation], Aligned, Reading]] = []
        for sentence in tqdm(sentences, desc="Reading", mininterval=5):
            text = align(sentence.tokens)
            self._sentences.append((sentence.annotations, text, parser.read(text.words)))

    def targets(self) -> float:
        """F1 over FrameNet's tokens."""
        found: dict[tuple, float] = {}
        wanted: dict[tuple, float] = {}
        for number, (annotations, text, reading) in enumerate(self._sentences):
            found |= {(number, text.token_of[w]): 1 for target in self.parser.targets(reading) for w in target.words}
            wanted |= {(number, token): 1 for annotation in annotations for token in annotation.target}
        return weighted_f1(found, wanted)

    def frames(self) -> float:
        """Accuracy given the gold target's position, but neither its lemma nor its part of speech."""
        right = [
            self.parser.frames[_given(reading, text, annotation).frame] == annotation.frame
            for annotations, text, reading in self._sentences
            for annotation in annotations
        ]
        return 100 * sum(right) / len(right)

    def arguments(self, *, unannotated: bool = True) -> float:
        """Exact-span F1 given the gold target and frame. Core roles count 1 and the others 0.5.

        A few targets never had their roles annotated. With `unannotated`, any role found for one counts as an error.
        """
        found: dict[tuple, float] = {}
        wanted: dict[tuple, float] = {}
        for number, (annotations, text, reading) in enumerate(self._sentences):
            known = [a for a in annotations if a.frame in self._frames and (a.has_roles or unannotated)]
            targets = [Target(text.words_in(a.target), self._frames[a.frame]) for a in known]
            for at, fillers in enumerate(self.parser.fillers(reading, targets)):
                frame, roles = known[at].frame, self.parser.roles[targets[at].frame]
                spans = [(roles[f.role], text.token_of[f.first], text.token_of[f.last]) for f in fillers]
                found |= {(number, at, *span): self._weights[frame, span[0]] for span in spans}
                wanted |= {(number, at, *span): self._weights.get((frame, span[0]), 0.5) for span in known[at].roles}
        return weighted_f1(found, wanted)

    def figures(self) -> dict[str, float]:
        figures = {
            "targets_f1": self.targets(),
            "frame_accuracy": self.frames(),
            "arguments_f1": self.arguments(),
            "arguments_f1_where_annotated": self.arguments(unannotated=False),
        }
        return {name: round(value, 1) for name, value in figures.items()}

    def tune(self) -> tuple[float, float]:
        """Leaves the parser at the target and role thresholds that do best here, and returns them."""
        by_target, by_role = {}, {}
        for threshold in THRESHOLDS:
            self.parser.target_threshold = self.parser.role_threshold = threshold
            by_target[threshold], by_role[threshold] = self.targets(), self.arguments()
        self.parser.target_threshold = max(THRESHOLDS, key=by_target.__getitem__)
        self.parser.role_threshold = max(THRESHOLDS, key=by_role.__getitem__)
        return self.parser.target_threshold, self.parser.role_threshold


def _given(reading: Reading, text: Aligned, annotation: Annotation) -> Target:
    """The best candidate that lies inside the gold target, among those that cover the most of it."""
    words = text.words_in(annotation.target)
    inside = [
        (len(candidate.words), reading.candidate_scores[at, column], candidate.unit.frame)
        for at in words
        for column, candidate in enumerate(reading.candidates[at])
        if set(candidate.words) <= set(words)
    ]
    return Target(words, max(inside)[2] if inside else int(reading.likeliest_frames[words[0]]))
