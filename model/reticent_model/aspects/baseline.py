"""The baseline: TF-IDF of words and word pairs, and one logistic regression an aspect. It marks no spans."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression

from reticent.analysis.taxonomy import ASPECT_IDS
from reticent_model.aspects.corpus import Post, labels
from reticent_model.aspects.metrics import SERIOUS, ReportJson
from reticent_model.aspects.thresholds import choose_thresholds


def baseline_reports(train: Sequence[Post], dev: Sequence[Post], posts: Sequence[Post]) -> list[ReportJson]:
    """Every finding is said to be about the writer."""
    words = TfidfVectorizer(ngram_range=(1, 2), min_df=2, sublinear_tf=True, token_pattern=r"\w+|[@#$]")
    features = words.fit_transform(post["text"] for post in train)
    models = [
        LogisticRegression(C=10, class_weight="balanced", solver="liblinear", random_state=0).fit(
            features, [aspect in labels(post) for post in train]
        )
        for aspect in ASPECT_IDS
    ]

    def predict(batch: Sequence[Post]) -> NDArray[np.floating]:
        rows = words.transform(post["text"] for post in batch)
        return np.column_stack([model.predict_proba(rows)[:, 1] for model in models])

    thresholds = choose_thresholds(predict(dev), dev)
    reports: list[ReportJson] = []
    for row in predict(posts):
        scores = dict(zip(ASPECT_IDS, row, strict=True))
        found = [aspect for aspect in ASPECT_IDS if scores[aspect] >= thresholds[aspect]]
        findings = [{"aspect": aspect, "about": "self", "spans": []} for aspect in found]
        reports.append({"scores": scores, "findings": findings, "level": "warn" if SERIOUS & set(found) else "clear"})
    return reports
