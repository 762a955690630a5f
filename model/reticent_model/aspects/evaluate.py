"""Scores the product, as shipped, beside the baseline, and lays the figures out as Markdown tables."""

from collections.abc import Sequence

from tqdm import tqdm

import reticent
from reticent.analysis.preferences import RULED_ASPECTS
from reticent_model.aspects.baseline import baseline_reports
from reticent_model.aspects.behaviour import families
from reticent_model.aspects.corpus import Post
from reticent_model.aspects.metrics import per_aspect, share, summary
from reticent_model.tables import table


def evaluate(train: Sequence[Post], dev: Sequence[Post], posts: Sequence[Post]) -> str:
    ours = [reticent.check(post["text"]).to_dict() for post in tqdm(posts, unit="post", leave=False)]
    baseline = baseline_reports(train, dev, posts)
    totals, baseline_totals = summary(posts, ours), summary(posts, baseline)
    rows = []
    for aspect in RULED_ASPECTS:
        result = per_aspect(posts, ours, aspect)
        figures = result.posts.precision, result.posts.recall, result.posts.f1, result.spans.f1, share(result.about)
        baseline_f1 = per_aspect(posts, baseline, aspect).posts.f1
        rows.append([f"`{aspect}`", len(result.posts.truths), *(100.0 * value for value in (*figures, baseline_f1))])
    return "\n\n".join(
        [
            table(["measure", "Reticent", "TF-IDF"], [[name, totals[name], baseline_totals[name]] for name in totals]),
            table(["aspect", "posts", "precision", "recall", "F1", "span F1", "about", "TF-IDF F1"], rows),
            table(["behaviour", "passes of 100"], [[name, sum(passed)] for name, passed in families()]),
        ]
    )
