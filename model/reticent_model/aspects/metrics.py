"""The paper's ranking measures, and the measures of what a user would see. docs/aspects.md defines each."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import Any

from reticent.analysis.taxonomy import ASPECT_IDS, ASPECTS
from reticent_model.aspects.corpus import Post, labels

ReportJson = Mapping[str, Any]
SERIOUS = {aspect.id for aspect in ASPECTS.values() if aspect.serious}
TOP = 1, 3, 5


def share(outcomes: Iterable[float]) -> float:
    values = list(outcomes)
    return fmean(values) if values else 0.0


def harmonic(precision: float, recall: float) -> float:
    return 2 * precision * recall / (precision + recall) if precision + recall else 0.0


@dataclass
class Tally:
    """Predictions and truths, and whether each was matched."""

    predictions: list[bool]
    truths: list[bool]

    @classmethod
    def of_sets(cls, predicted: set[Any], true: set[Any]) -> "Tally":
        return cls([item in true for item in predicted], [item in predicted for item in true])

    @classmethod
    def total(cls, tallies: Sequence["Tally"]) -> "Tally":
        return cls([hit for t in tallies for hit in t.predictions], [hit for t in tallies for hit in t.truths])

    @property
    def precision(self) -> float:
        return share(self.predictions)

    @property
    def recall(self) -> float:
        return share(self.truths)

    @property
    def f1(self) -> float:
        return harmonic(self.precision, self.recall)


def ranking(scores: Mapping[str, float], true: set[str]) -> dict[str, float]:
    """One post's ranking measures. A tie counts against the model."""
    order = sorted(ASPECT_IDS, key=lambda aspect: (-scores.get(aspect, 0), aspect in true))
    hits = [aspect in true for aspect in order]
    ranks = (sum(scores.get(other, 0) >= scores.get(aspect, 0) for other in ASPECT_IDS) for aspect in true)
    return {
        "average precision": share(sum(hits[:rank]) / rank for rank in ranks),
        "one-error": not hits[0],
        **{f"S@{k}": any(hits[:k]) for k in TOP},
        **{f"P@{k}": sum(hits[:k]) / k for k in TOP},
    }


def _same_words(first: Mapping[str, Any], second: Mapping[str, Any]) -> bool:
    shared = min(first["end"], second["end"]) - max(first["start"], second["start"])
    return all(3 * shared >= span["end"] - span["start"] for span in (first, second))


@dataclass
class AspectResult:
    posts: Tally
    spans: Tally
    about: list[bool]


def per_aspect(posts: Sequence[Post], reports: Sequence[ReportJson], aspect: str) -> AspectResult:
    result = AspectResult(Tally([], []), Tally([], []), [])
    for post, report in zip(posts, reports, strict=True):
        true = [span for span in post["spans"] if span["aspect"] == aspect]
        findings = [finding for finding in report["findings"] if finding["aspect"] == aspect]
        marked = [span for finding in findings for span in finding["spans"]]
        if findings:
            result.posts.predictions.append(bool(true))
        if true:
            result.posts.truths.append(bool(findings))
            result.about += [any(span["about"] == finding["about"] for span in true) for finding in findings]
        result.spans.predictions += [any(_same_words(mark, span) for span in true) for mark in marked]
        result.spans.truths += [any(_same_words(mark, span) for mark in marked) for span in true]
    return result


def summary(posts: Sequence[Post], reports: Sequence[ReportJson]) -> dict[str, float]:
    """Every measure, in percent."""
    ranked = [ranking(report["scores"], labels(post)) for post, report in zip(posts, reports, strict=True)]
    results = [per_aspect(posts, reports, aspect) for aspect in SERIOUS]
    disclosing = {at for at, post in enumerate(posts) if labels(post) & SERIOUS}
    warned = {at for at, report in enumerate(reports) if report["level"] == "warn"}
    everyday = {at for at, post in enumerate(posts) if post.get("drawn") == "random"} - disclosing
    warnings = Tally.of_sets(warned, disclosing)
    measures = {
        **{name: share(row[name] for row in ranked) for name in ranked[0]},
        "warning precision": warnings.precision,
        "warning recall": warnings.recall,
        "everyday false warnings": share(at in warned for at in everyday),
        "micro F1": Tally.total([result.posts for result in results]).f1,
        "macro F1": share(result.posts.f1 for result in results if result.posts.truths),
        "span F1": Tally.total([result.spans for result in results]).f1,
        "about": share(right for result in results for right in result.about),
    }
    return {name: 100 * value for name, value in measures.items()}
