"""What an analysis says of a draft. docs/api.md describes the JSON form."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, Literal, Protocol

from reticent.analysis.taxonomy import REPORTABLE, Severity

About = Literal["self", "other"]
Action = Literal["hold", "underline", "note"]
Source = Literal["model", "pattern", "watchlist"]


class Extent(Protocol):
    @property
    def start(self) -> int: ...
    @property
    def end(self) -> int: ...


def overlap(first: Extent, second: Extent) -> bool:
    return first.start < second.end and second.start < first.end


@dataclass(frozen=True)
class Span:
    start: int
    end: int
    text: str
    weight: float = 1.0

    def overlaps(self, other: "Span | Edit") -> bool:
        return overlap(self, other)


@dataclass(frozen=True, order=True)
class Edit:
    start: int
    end: int
    text: str


def apply_edits(text: str, edits: Iterable[Edit]) -> str:
    """The edits must not overlap."""
    pieces, position = [], 0
    for edit in sorted(edits):
        pieces += [text[position : edit.start], edit.text]
        position = edit.end
    return "".join(pieces) + text[position:]


@dataclass(frozen=True)
class Suggestion:
    label: str
    kind: Literal["reword", "remove"]
    edits: tuple[Edit, ...]

    def to_dict(self) -> dict[str, Any]:
        return {"label": self.label, "kind": self.kind, "edits": [vars(edit).copy() for edit in self.edits]}


@dataclass(frozen=True)
class Finding:
    aspect: str
    about: About
    score: float
    source: Source
    spans: tuple[Span, ...]
    action: Action = "note"
    suggestions: tuple[Suggestion, ...] = ()
    explanation: str | None = None

    @property
    def severity(self) -> Severity:
        return REPORTABLE[self.aspect].severity

    def to_dict(self) -> dict[str, Any]:
        aspect = REPORTABLE[self.aspect]
        return {
            "aspect": self.aspect,
            "about": self.about,
            "severity": self.severity,
            "action": self.action,
            "score": self.score,
            "source": self.source,
            "name": aspect.name,
            "why": aspect.why,
            **({"explanation": self.explanation} if self.explanation else {}),
            "spans": [vars(span).copy() for span in self.spans],
            "suggestions": [suggestion.to_dict() for suggestion in self.suggestions],
        }


@dataclass(frozen=True)
class Report:
    findings: tuple[Finding, ...] = ()
    scores: dict[str, float] = field(default_factory=dict)
    coverage: Literal["full", "patterns"] = "full"
    paused: bool = False
    blur: tuple[Edit, ...] = ()
    notices: tuple[str, ...] = ()
    frames: tuple[dict[str, Any], ...] = ()
    disclosure: dict[str, float] = field(default_factory=dict)
    thread: dict[str, int] = field(default_factory=dict)
    quiet_note: bool = False

    @property
    def level(self) -> Literal["clear", "note", "warn"]:
        if any(finding.action != "note" for finding in self.findings):
            return "warn"
        return "note" if self.findings or self.quiet_note else "clear"

    @property
    def hold(self) -> bool:
        underlined = {finding.aspect for finding in self.findings if finding.action == "underline"}
        return len(underlined) > 1 or any(finding.action == "hold" for finding in self.findings)

    def to_dict(self) -> dict[str, Any]:
        return {
            "level": self.level,
            "hold": self.hold,
            "coverage": self.coverage,
            "paused": self.paused,
            "findings": [finding.to_dict() for finding in self.findings],
            "blur": [vars(edit).copy() for edit in self.blur],
            "notices": list(self.notices),
            "scores": dict(self.scores),
            "disclosure": dict(self.disclosure),
            "frames": list(self.frames),
            "thread": dict(self.thread),
        }
