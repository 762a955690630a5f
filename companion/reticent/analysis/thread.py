"""Whether the thread is drawing the writer out: the peer-influence features of Akiti et al., section 10."""

from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

from reticent.analysis.disclosure import disclosure_model, reaches
from reticent.analysis.inputs import Comment
from reticent.analysis.language import plainly_not_english

CONSIDERED = 4

# A comment is judged by its opening, so that a long one cannot hold up the writer's own check.
READ_CHARACTERS = 1200


class Thread(NamedTuple):
    considered: int = 0
    disclosing: int = 0


class PeerFeatures(NamedTuple):
    """Times are shares of a day, and 1 for longer ago, never or unknown."""

    disclosures: int
    own_disclosure: bool
    users: int
    previous_discloses: bool
    since_disclosure: float
    since_previous: float


def peer_features(above: Sequence[Comment], discloses: Sequence[bool], now: datetime) -> PeerFeatures:
    """`above` is oldest first. The writer is one of the users, and each comment with no author counts as another."""

    def elapsed(comments: Sequence[Comment]) -> float:
        time = comments[-1].time if comments else None
        return 1.0 if time is None else min(1.0, max(0.0, (now - time) / timedelta(days=1)))

    disclosing = [comment for comment, personal in zip(above, discloses, strict=True) if personal]
    others = {comment.author or at for at, comment in enumerate(above) if not comment.mine}
    return PeerFeatures(
        disclosures=len(disclosing),
        own_disclosure=any(comment.mine for comment in disclosing),
        users=1 + len(others),
        previous_discloses=any(discloses[-1:]),
        since_disclosure=elapsed(disclosing),
        since_previous=elapsed(above),
    )


def is_personal(comment: Comment) -> bool:
    opening, model = comment.text[:READ_CHARACTERS], disclosure_model()
    return not plainly_not_english(opening) and reaches(model.read(opening)[1], model.personal)


def read_thread(thread: Sequence[Comment]) -> Thread:
    """Only the last few comments are read, however many there are."""
    above = thread[-CONSIDERED:]
    return Thread(len(above), peer_features(above, list(map(is_personal, above)), datetime.now(UTC)).disclosures)
