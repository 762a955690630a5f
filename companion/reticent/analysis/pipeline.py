"""The one function that the Python API, the command line and the server all call."""

from dataclasses import replace

from reticent.analysis.detection import Detector
from reticent.analysis.inputs import Draft
from reticent.analysis.language import plainly_not_english
from reticent.analysis.policy import decide
from reticent.analysis.preferences import Preferences
from reticent.analysis.report import Edit, Report
from reticent.analysis.rewording.suggest import blur_again, suggest

NOT_ENGLISH = "This does not look like English, so only numbers, addresses and watch-list words were checked."


def _detector(draft: Draft, preferences: Preferences) -> Detector:
    return Detector(not plainly_not_english(draft.text), preferences.preset.caution, preferences.watchlist)


def screen(draft: Draft, preferences: Preferences) -> Report:
    """The findings alone, with no frames or suggestions, and paused or not: for posts that are already out."""
    return Report(tuple(decide(_detector(draft, preferences)(draft.text), draft, preferences)))


def analyse(draft: Draft, preferences: Preferences) -> Report:
    if preferences.paused(draft.context):
        return Report(paused=True)
    detector = _detector(draft, preferences)
    english = detector.english
    scores, found = detector.with_scores(draft.text)
    findings, blur = suggest(draft.text, decide(found, draft, preferences), english, detector)

    def blur_of(text: str) -> tuple[Edit, ...]:
        return suggest(text, decide(detector(text), replace(draft, text=text), preferences), english, detector)[1]

    return Report(
        findings=tuple(findings),
        scores=scores,
        coverage="full" if english else "patterns",
        blur=blur_again(draft.text, blur, blur_of),
        notices=() if english else (NOT_ENGLISH,),
    )


def warm_up() -> None:
    """Loads every model now, so that a damaged file shows at once and the first draft does not wait."""
    analyse(Draft("I am 34 and I live in Denver."), Preferences())
