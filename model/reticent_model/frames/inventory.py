"""Reads FrameNet's frames: their roles, their lexical units, and the roles that they inherit."""

from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree

from reticent_model.frames.corpus import NS

KINSHIPS = "Inheritance", "Using", "Perspective_on", "Causative_of", "Inchoative_of", "Subframe"


@dataclass(frozen=True)
class Role:
    """`traits` name what the role shares with roles of other frames, so that a rare role learns from common ones."""

    name: str
    core: bool
    traits: tuple[str, ...]


@dataclass(frozen=True)
class FrameEntry:
    name: str
    roles: list[Role]
    units: list[str]


def read_inventory(framenet: Path) -> list[FrameEntry]:
    parents = _parents(framenet / "frRelation.xml")
    frames = []
    for path in sorted((framenet / "frame").glob("*.xml")):
        root = ElementTree.parse(path).getroot()
        roles = []
        for place, node in enumerate(root.iterfind(f"{NS}FE")):
            name, kind = node.attrib["name"], node.attrib["coreType"]
            traits = [f"name {name}", f"kind {kind} {min(place, 3) if kind == 'Core' else ''}"]
            traits += [f"type {entry.attrib['name']}" for entry in node.findall(f"{NS}semType")[:1]]
            traits += [f"role {ancestor}" for ancestor in _lineage(node.attrib["ID"], parents)]
            roles.append(Role(name, kind.startswith("Core"), tuple(traits)))
        units = [node.attrib["name"] for node in root.iterfind(f"{NS}lexUnit")]
        frames.append(FrameEntry(root.attrib["name"], roles, units))
    return frames


def _parents(path: Path) -> dict[str, list[str]]:
    """Each role's counterparts in more general frames, the closest kind of relation first."""
    relations = {node.attrib["name"]: node for node in ElementTree.parse(path).getroot()}
    parents = defaultdict(list)
    for kinship in KINSHIPS:
        for link in relations[kinship].iter(f"{NS}FERelation"):
            parents[link.attrib["subID"]].append(link.attrib["supID"])
    return dict(parents)


def _lineage(role: str, parents: dict[str, list[str]]) -> list[str]:
    """The role itself, its parent and its two most general ancestors."""
    line = [role]
    while line[-1] in parents and parents[line[-1]][0] not in line:
        line.append(parents[line[-1]][0])
    return line[:2] + line[2:][-2:]
