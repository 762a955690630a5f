"""OffMyChest's comments, each with the features of the comments above it."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime

import numpy as np

from reticent.analysis.inputs import Comment
from reticent.analysis.thread import CONSIDERED, peer_features
from reticent_model.disclosure.corpus import Row, comments, label_matrix
from reticent_model.disclosure.metrics import Scores, Truth

DELETED = "[deleted]"


@dataclass(frozen=True)
class Replies:
    """A row for each comment that has one above it. `scores` are what its own text suggests."""

    threads: list[str]
    truth: Truth
    scores: Scores
    peers: Scores


def replies(rows: Sequence[Row], scores: Scores, discloses: Truth) -> Replies:
    """`scores` and `discloses` have an entry a sentence, and a comment takes the highest of its sentences'.

    The corpus has no reply links, so the earlier comments on the same post stand for those above.
    """
    groups, labels = comments(rows), label_matrix(rows)
    kept, features = [], []
    for at, group in enumerate(groups):
        row = rows[group[0]]
        earlier = [other for other in groups[max(0, at - CONSIDERED) : at] if rows[other[0]].thread == row.thread]
        if earlier:
            above = [_comment(rows[other[0]], row) for other in earlier]
            personal = [bool(discloses[other].any()) for other in earlier]
            features.append(peer_features(above, personal, datetime.fromtimestamp(row.time, UTC)))
            kept.append(group)
    return Replies(
        [rows[group[0]].thread for group in kept],
        np.array([labels[group].any(0) for group in kept]),
        np.array([scores[group].max(0) for group in kept]),
        np.array(features, float),
    )


def _comment(row: Row, reply: Row) -> Comment:
    author = None if row.author == DELETED else row.author
    return Comment(row.text, author, datetime.fromtimestamp(row.time, UTC), mine=author == reply.author)
