"""The one function that the Python API, the command line and the server all call."""

from reticent.analysis.detection import detect
from reticent.analysis.inputs import Draft
from reticent.analysis.language import plainly_not_english
from reticent.analysis.policy import decide
from reticent.analysis.preferences import Preferences
from reticent.analysis.report import Report
from reticent.analysis.rewording.suggest import suggest

NOT_ENGLISH = "This does not look like English, so only numbers, addresses and watch-list words were checked."


def analyse(draft: Draft, preferences: Preferences) -> Report:
    if preferences.paused(draft.context):
        return Report(paused=True)
    english = not plainly_not_english(draft.text)
    scores, found = detect(draft.text, preferences, english)
    findings, blur = suggest(
        draft.text, decide(found, draft, preferences), english, lambda text: detect(text, preferences, english)[1]
    )
    return Report(
        findings=tuple(findings),
        scores=scores,
        coverage="full" if english else "patterns",
        blur=blur,
        notices=() if english else (NOT_ENGLISH,),
    )


def warm_up() -> None:
    """Loads every model now, so that a damaged file shows at once and the first draft does not wait."""
    analyse(Draft("I am 34 and I live in Denver."), Preferences())
