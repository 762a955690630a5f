"""A Report for people, in the terminal."""

import re
from itertools import groupby
from typing import Any

import click

from reticent.analysis.report import Finding, Report
from reticent.analysis.taxonomy import REPORTABLE

_COLOURS = {"hold": "red", "underline": "yellow", "note": "cyan"}
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_LONGEST_SHOWN = 2000


def printable(text: str) -> str:
    """A draft must not be able to steer the terminal."""
    return _CONTROL.sub("", text)


def _marked(text: str, report: Report) -> str:
    colours: list[str | None] = [None] * len(text)
    for finding in reversed(report.findings):
        for span in finding.spans if finding.action != "note" else ():
            colours[span.start : span.end] = [_COLOURS[finding.action]] * (span.end - span.start)
    pieces = []
    for colour, run in groupby(zip(colours, text, strict=True), lambda pair: pair[0]):
        piece = printable("".join(character for _, character in run))
        pieces.append(click.style(piece, fg=colour, underline=True) if colour else piece)
    return "".join(pieces).strip()


def _describe(finding: Finding) -> list[str]:
    aspect = REPORTABLE[finding.aspect]
    whose = " (someone else's)" if finding.about == "other" else ""
    words = ", ".join(dict.fromkeys(f'"{printable(span.text)}"' for span in finding.spans))
    action = click.style(f"{finding.action:<9}", fg=_COLOURS[finding.action])
    details = [finding.explanation, aspect.why if finding.action != "note" else None]
    if finding.suggestions:
        details.append("Try: " + " | ".join(suggestion.label for suggestion in finding.suggestions))
    heading = f"{action} {click.style(aspect.name, bold=True)}{whose}: {words}"
    return [heading, *(f"{'':<10}{printable(detail)}" for detail in details if detail)]


def render(text: str, report: Report) -> str:
    if report.paused:
        return "Reticent is paused, so this was not checked."
    lines = [_marked(text, report), ""] if report.level == "warn" and len(text) <= _LONGEST_SHOWN else []
    lines += [line for finding in report.findings for line in _describe(finding)]
    if report.level == "clear":
        lines.append("Reticent noticed nothing.")
    return "\n".join([*lines, *report.notices])


def render_frames(report: Report) -> str:
    """The parse and the disclosure scores, to follow `render`. Empty if the draft was not parsed."""
    if not report.disclosure:
        return ""

    def quoted(part: dict[str, Any]) -> str:
        return f'"{" ".join(printable(part["text"]).split())}"'

    lines = []
    for frame in report.frames:
        lines.append(f"{click.style(frame['frame'], bold=True)} {quoted(frame['target'])}")
        lines += [f"  {element['role']}: {quoted(element)}" for element in frame["elements"]]
    scores = ", ".join(f"{kind} {score:.2f}" for kind, score in report.disclosure.items())
    return "\n".join(["\n", *(lines or ["No frames."]), "", f"Disclosure: {scores}"])
