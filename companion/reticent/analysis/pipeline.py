"""The one function that the Python API, the command line and the server all call."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from typing import Any

from reticent.analysis.detection import Detector
from reticent.analysis.disclosure import Disclosure, disclosure_model
from reticent.analysis.frames.explain import explain
from reticent.analysis.frames.frame import Frame
from reticent.analysis.inputs import Draft
from reticent.analysis.language import plainly_not_english
from reticent.analysis.notices import PERSONAL, notices_for
from reticent.analysis.policy import decide
from reticent.analysis.preferences import Preferences
from reticent.analysis.report import Edit, Finding, Report
from reticent.analysis.rewording.suggest import blur_again, suggest
from reticent.analysis.thread import read_thread

NOT_ENGLISH = "This does not look like English, so only numbers, addresses and watch-list words were checked."


def _detector(draft: Draft, preferences: Preferences) -> Detector:
    return Detector(not plainly_not_english(draft.text), preferences.preset.caution, preferences.watchlist)


def screen(draft: Draft, preferences: Preferences) -> Report:
    """The findings alone, with no frames or suggestions, and paused or not: for posts that are already out."""
    return Report(tuple(decide(_detector(draft, preferences)(draft.text), draft, preferences)))


def _aspects(draft: Draft, preferences: Preferences, detector: Detector) -> tuple[Report, list[Finding]]:
    """The report without frames, and all that was found, whether or not the user wants to hear of it."""
    english = detector.english
    scores, found = detector.with_scores(draft.text)
    findings, blur = suggest(draft.text, decide(found, draft, preferences), english, detector)

    def blur_of(text: str) -> tuple[Edit, ...]:
        return suggest(text, decide(detector(text), replace(draft, text=text), preferences), english, detector)[1]

    report = Report(
        findings=tuple(findings),
        scores=scores,
        coverage="full" if english else "patterns",
        blur=blur_again(draft.text, blur, blur_of),
        notices=() if english else (NOT_ENGLISH,),
    )
    return report, found


def _frames(text: str) -> tuple[list[Frame], tuple[dict[str, Any], ...], Disclosure]:
    frames, disclosure = disclosure_model().read(text)
    return frames, tuple(frame.to_dict(text) for frame in frames), disclosure


def analyse(draft: Draft, preferences: Preferences) -> Report:
    if preferences.paused(draft.context):
        return Report(paused=True)
    detector = _detector(draft, preferences)
    if not detector.english:
        return _aspects(draft, preferences, detector)[0]
    # ONNX Runtime releases the interpreter's lock, so the parser runs beside the aspect model.
    # This thread helps it once its own work is done.
    with ThreadPoolExecutor(1) as beside:
        parsing = beside.submit(_frames, draft.text)
        report, found = _aspects(draft, preferences, detector)
        thread = read_thread(draft.thread)
        disclosure_model().read_from_the_end(draft.text)
        frames, quoted, disclosure = parsing.result()
    notices = tuple(notices_for(disclosure, thread, found))
    return replace(
        report,
        findings=tuple(replace(each, explanation=explain(each, draft.text, frames)) for each in report.findings),
        notices=notices,
        frames=quoted,
        disclosure=disclosure._asdict(),
        thread=thread._asdict(),
        quiet_note=PERSONAL in notices,
    )


def warm_up() -> None:
    """Loads every model now, so that a damaged file shows at once and the first draft does not wait."""
    analyse(Draft("I am 34 and I live in Denver."), Preferences())
