"""Sentences about a draft as a whole. None of them holds a post."""

from collections.abc import Iterator, Sequence

from reticent.analysis.disclosure import Disclosure, disclosure_model, reaches
from reticent.analysis.report import Finding
from reticent.analysis.thread import Thread

PERSONAL = "This reads as very personal, even though no single detail stands out."


def thread_sentence(thread: Thread) -> str:
    if thread.considered == 1:
        return "The comment above shares something personal."
    verb = "shares" if thread.disclosing == 1 else "share"
    return f"{thread.disclosing} of the {thread.considered} comments above {verb} something personal."


def notices_for(disclosure: Disclosure, thread: Thread, found: Sequence[Finding]) -> Iterator[str]:
    """`found` includes the aspects that the user has turned off, so that those do not come back as the quiet note."""
    model, serious = disclosure_model(), any(finding.severity != "low" for finding in found)
    if not serious and reaches(disclosure, model.strong):
        yield PERSONAL
    if thread.disclosing and (serious or reaches(disclosure, model.personal)):
        yield thread_sentence(thread)
