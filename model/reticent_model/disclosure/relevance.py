"""The frame-relevance plot of Akiti et al., section 6.2."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from matplotlib.figure import Figure
from sklearn.ensemble import RandomForestClassifier
from sklearn.feature_extraction.text import TfidfVectorizer

from reticent.analysis.disclosure import Disclosure
from reticent_model.disclosure.metrics import Truth

SHOWN = 40
COLOURS = "#d55e00", "#0072b2"


def relevance(frames: Sequence[Sequence[str]], truth: Truth) -> dict[str, Disclosure]:
    """A random forest's importance for the TF-IDF of each frame, the most relevant first. Each kind's highest is 1."""
    counter = TfidfVectorizer(analyzer=list)
    weights = counter.fit_transform(frames)
    forest = RandomForestClassifier(200, min_samples_leaf=10, random_state=0)
    importances = np.column_stack([forest.fit(weights, labels).feature_importances_ for labels in truth.T])
    importances /= importances.max(0)
    names = counter.get_feature_names_out()
    return {names[at]: Disclosure(*importances[at].tolist()) for at in np.argsort(-importances.sum(1))}


def plot(relevances: dict[str, Disclosure], path: Path) -> None:
    names = list(relevances)[:SHOWN]
    figure = Figure(figsize=(11, 4.8), layout="constrained")
    axes, at = figure.subplots(), np.arange(len(names))
    for side, (kind, colour) in enumerate(zip(Disclosure._fields, COLOURS, strict=True)):
        axes.bar(at - 0.2 + 0.4 * side, [relevances[name][side] for name in names], 0.4, label=kind, color=colour)
    axes.set_xticks(at, names, rotation=60, horizontalalignment="right", rotation_mode="anchor", fontsize=8)
    axes.set(ylabel="relevance", xlim=(-0.7, len(names) - 0.3), title="Which frames tell of disclosure")
    axes.spines[["top", "right"]].set_visible(False)
    axes.legend(frameon=False)
    path.parent.mkdir(parents=True, exist_ok=True)
    figure.savefig(path, dpi=110)
