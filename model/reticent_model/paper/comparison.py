"""The paper's tables, with bootstrap intervals over the held-out posts, and a verdict on each of its claims."""

from collections.abc import Mapping, Sequence

import numpy as np
from numpy.typing import NDArray

from reticent_model.aspects.corpus import Post
from reticent_model.aspects.metrics import ranking
from reticent_model.paper.networks import PAPER
from reticent_model.paper.runs import SHIPPED, SVM, Result
from reticent_model.paper.view import VIEW, view_labels
from reticent_model.tables import table

RESAMPLES = 2000
HEADLINE = "average precision"

# The paper's other names for two of the ablations.
ALIASES = {"LSAN": "SL", "GCN-2": PAPER}
TABLES = {
    "Baselines": (SVM, "TextCNN", "TextRNN", "LSAN", "LDGN", PAPER, SHIPPED),
    "Ablations": ("S", "L", "SG", "LG", "SL", PAPER),
    "Dot-product fusions": ("Dot-S", "Dot-L", "Dot-SL", PAPER),
    "GCN depth": tuple(f"GCN-{depth}" for depth in range(1, 6)),
}
# Each claim, and the pairs in which it puts the first above the second.
CLAIMS = {
    "The model beats every baseline": [(PAPER, other) for other in (SVM, "TextCNN", "TextRNN", "LSAN", "LDGN")],
    "Deep models beat shallow ones": [("TextCNN", SVM), ("TextRNN", SVM)],
    "Label-aware models beat text-only ones": [("LSAN", "TextCNN"), ("LSAN", "TextRNN")],
    "Label attention beats self-attention": [("L", "S"), ("LG", "SG")],
    "Two attentions beat one": [("SL", "S"), ("SL", "L"), ("SL", "SG"), ("SL", "LG")],
    "The GCN helps": [("SG", "S"), ("LG", "L"), (PAPER, "SL")],
    "Compensation beats a dot product": [(PAPER, other) for other in ("Dot-S", "Dot-L", "Dot-SL")],
    "Two GCN layers are best": [("GCN-2", f"GCN-{depth}") for depth in (1, 3, 4, 5)],
}


def interval(values: NDArray[np.floating]) -> tuple[float, float]:
    """The 95% bootstrap interval of the mean."""
    rng = np.random.default_rng(0)
    low, high = np.percentile([rng.choice(values, len(values)).mean() for _ in range(RESAMPLES)], [2.5, 97.5])
    return float(low), float(high)


def verdict(differences: NDArray[np.floating]) -> str:
    low, high = interval(differences)
    return "holds" if low > 0 else "does not hold" if high < 0 else "within noise"


def _with_interval(values: NDArray[np.floating], digits: int = 1) -> str:
    low, high = interval(values)
    return f"{values.mean():.{digits}f} ({low:.{digits}f} to {high:.{digits}f})"


def _measures(posts: Sequence[Post], result: Result) -> dict[str, NDArray[np.floating]]:
    """Each measure for each post, in percent."""
    scores = (dict(zip(VIEW, row.tolist(), strict=True)) for row in result.scores)
    ranked = [ranking(row, view_labels(post)) for row, post in zip(scores, posts, strict=True)]
    return {name: 100.0 * np.array([row[name] for row in ranked]) for name in ranked[0]}


def comparison(posts: Sequence[Post], results: Mapping[str, Result]) -> str:
    results = {**results, **{alias: results[name] for alias, name in ALIASES.items()}}
    measures = {name: _measures(posts, result) for name, result in results.items()}
    others = [measure for measure in measures[PAPER] if measure != HEADLINE]

    def row(name: str) -> list[object]:
        figures = (float(measures[name][measure].mean()) for measure in others)
        cost = f"{results[name].parameters / 1e6:.2f}", f"{results[name].flops / 1e6:.3g}"
        return [name, _with_interval(measures[name][HEADLINE]), *figures, *cost]

    header = ["model", HEADLINE, *others, "M parameters", "MFLOPs"]
    sections = {
        title: table(header, [row(name) for name in names if name in results]) for title, names in TABLES.items()
    }
    claims = []
    for claim, pairs in CLAIMS.items():
        for at, (better, worse) in enumerate(pairs):
            gain = measures[better][HEADLINE] - measures[worse][HEADLINE]
            claims.append(["" if at else claim, f"{better} over {worse}", _with_interval(gain, 2), verdict(gain)])
    sections["Claims"] = table(["claim", "pair", f"gain in {HEADLINE}", "verdict"], claims)
    return "\n\n".join(f"## {title}\n\n{text}" for title, text in sections.items())
