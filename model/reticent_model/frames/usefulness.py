"""Would frame features improve `about` or the false warnings? A cross-validated test on the dev posts.

Each question gets two logistic regressions, one on what the aspect model says and one on that and the parse.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import log

import numpy as np
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GroupKFold, cross_val_predict
from tqdm import tqdm

from reticent.analysis.aspect_model import aspect_model
from reticent.analysis.disclosure import disclosure_model
from reticent.analysis.frames.frame import Frame
from reticent.analysis.report import Finding
from reticent.analysis.taxonomy import ASPECTS
from reticent_model.aspects.corpus import Post
from reticent_model.disclosure.metrics import Scores, auc_gain, interval

Features = dict[str, float]

_PEOPLE = {
    "writer": re.compile(r"(i|we)('?\w{1,2})?|me|my|us|our", re.IGNORECASE),
    "reader": re.compile(r"(you|your|u|ur)\b.*", re.IGNORECASE),
    "writer's": re.compile(r"(my|our) .+", re.IGNORECASE),
    "third": re.compile(r"(he|she|they|his|her|their|him|them)\b.*", re.IGNORECASE),
}


@dataclass(frozen=True)
class Case:
    """One serious phrase that the aspect model flags. `abouts` is empty where the post lacks its aspect."""

    post: Post
    finding: Finding
    abouts: set[str]
    own: Features
    parsed: Features


def frame_features(finding: Finding, text: str, frames: Sequence[Frame]) -> Features:
    """The frames that the phrase evokes or has a role in, and which kinds of people fill their other roles."""
    (span,) = finding.spans
    features: Features = {}
    for frame in frames:
        evokes = frame.start < span.end and span.start < frame.end
        roles = [element.role for element in frame.elements if element.start < span.end and span.start < element.end]
        if evokes or roles:
            link = "evokes" if evokes else "fills"
            features |= dict.fromkeys([link, f"{link} {frame.name}", *(f"role {role}" for role in roles)], 1.0)
            for element in frame.elements:
                words = text[element.start : element.end]
                features |= {f"{link} with {kind}": 1.0 for kind, shape in _PEOPLE.items() if shape.fullmatch(words)}
    return features


def cases(posts: Sequence[Post]) -> Iterator[Case]:
    for post in tqdm(posts, desc="Reading", mininterval=5):
        serious = [found for found in aspect_model().detect(post["text"])[1] if ASPECTS[found.aspect].serious]
        frames = disclosure_model().read(post["text"])[0] if serious else []
        for finding in serious:
            score = min(finding.score, 0.9999)
            own = {"logit": log(score / (1 - score)), "other": 3.0 * (finding.about == "other")}
            abouts = {span["about"] for span in post["spans"] if span["aspect"] == finding.aspect}
            yield Case(post, finding, abouts, own, own | frame_features(finding, post["text"], frames))


def _predict(chosen: Sequence[Case], truth: Sequence[bool]) -> list[Scores]:
    """Out-of-fold scores without frames, and with them."""
    return [
        cross_val_predict(
            LogisticRegression(C=0.3, max_iter=1000),
            DictVectorizer(sparse=False).fit_transform(features),
            np.array(truth),
            groups=[case.post["id"] for case in chosen],
            cv=GroupKFold(10),
            method="predict_proba",
        )[:, 1]
        for features in ([case.own for case in chosen], [case.parsed for case in chosen])
    ]


def _about(found: Sequence[Case]) -> Iterator[str]:
    judged = [case for case in found if len(case.abouts) == 1]
    truth = np.array([case.abouts == {"other"} for case in judged])
    without, with_frames = (((scores >= 0.5) == truth) * 100.0 for scores in _predict(judged, truth.tolist()))
    gain = interval(lambda w: float(np.average(with_frames - without, weights=w)), [c.post["id"] for c in judged])
    yield f"about, {len(judged)} phrases: {without.mean():.1f}% right, with frames {with_frames.mean():.1f}%: {gain}"


def _false_warnings(found: Sequence[Case]) -> Iterator[str]:
    truth = np.array([bool(case.abouts) for case in found])
    without, with_frames = _predict(found, truth.tolist())
    left = [int((scores[~truth] >= np.quantile(scores[truth], 0.05)).sum()) for scores in (without, with_frames)]
    yield f"false phrases, of {(~truth).sum()}, left when 95% of the {truth.sum()} true ones stay: {left[0]}, "
    yield f"  with frames {left[1]}"
    gain = interval(auc_gain(truth, with_frames, without), [case.post["id"] for case in found])
    yield f"AUC of true against false phrases, gain with frames: {gain}"


def report(posts: Sequence[Post]) -> list[str]:
    found = list(cases(posts))
    return [*_about(found), *_false_warnings(found)]
