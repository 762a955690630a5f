"""A frame with its name and its offsets in a text."""

from typing import Any, NamedTuple


class Element(NamedTuple):
    role: str
    start: int
    end: int
    score: float


class Frame(NamedTuple):
    """`start` and `end` are the target's. One in two parts, as in "gave it up", includes the words between."""

    name: str
    start: int
    end: int
    elements: tuple[Element, ...] = ()

    def moved(self, by: int) -> "Frame":
        elements = tuple(Element(role, start + by, end + by, score) for role, start, end, score in self.elements)
        return Frame(self.name, self.start + by, self.end + by, elements)

    def to_dict(self, text: str) -> dict[str, Any]:
        target = {"start": self.start, "end": self.end, "text": text[self.start : self.end]}
        elements = [{"role": role, "start": a, "end": b, "text": text[a:b]} for role, a, b, _ in self.elements]
        return {"frame": self.name, "target": target, "elements": elements}
