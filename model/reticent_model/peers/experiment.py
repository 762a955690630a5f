"""Trains the last layer of the disclosure model with and without the peer features, in the same folds."""

from collections.abc import Iterator, Mapping

import numpy as np
from scipy.special import logit
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import PredefinedSplit, cross_val_predict

from reticent.analysis.disclosure import Disclosure
from reticent_model.disclosure.metrics import Scores, Truth, auc_gain, decisions, f1_gain, interval, measures
from reticent_model.peers.examples import Replies


def _out_of_fold(features: Scores, truth: Truth, folds: np.ndarray) -> Scores:
    model = LogisticRegression(max_iter=1000)
    return cross_val_predict(model, features, truth, cv=PredefinedSplit(folds), method="predict_proba")[:, 1]


def compare(replies: Replies, fold_of: Mapping[str, int]) -> Iterator[str]:
    """Markdown rows: each measure without the features, and the gain from them with its interval."""
    folds = np.array([fold_of[thread] for thread in replies.threads])
    for kind, truth, scores in zip(Disclosure._fields, replies.truth.T, replies.scores.T, strict=True):
        text = logit(scores.clip(1e-4, 1 - 1e-4))[:, None]
        old, new = (_out_of_fold(features, truth, folds) for features in (text, np.hstack([text, replies.peers])))
        before = measures(truth, old, folds)
        f1 = interval(f1_gain(truth, decisions(truth, new, folds), decisions(truth, old, folds)), replies.threads)
        auc = interval(auc_gain(truth, new, old), replies.threads)
        yield f"| {kind} | {before['F1']:.3f} | {f1} | {before['AUC']:.3f} | {auc} |"
