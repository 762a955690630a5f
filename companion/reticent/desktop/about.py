"""What the About page shows: versions, model cards, licences and stored files."""

import platform
import sys
from importlib import metadata
from pathlib import Path
from typing import Any

import onnxruntime
from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

import reticent
from reticent.analysis.runtime import MODELS
from reticent.desktop.extension import bundled_version
from reticent.store.folder import STORED

# The installers put it beside the bundled libraries.
NOTICES = "NOTICES.txt"

_TAGS = {"h1": "h3", "h2": "h4", "h3": "h4", "a": "span", "img": "span", "": "span"}


def _outline(node: SyntaxTreeNode) -> Any:
    """Markdown as `[tag, child, …]` and strings, from which the page builds nodes. No attribute is carried."""
    match node.type:
        case "text":
            return node.content
        case "softbreak":
            return " "
        case "fence" | "code_block":
            return ["pre", node.content]
        case "code_inline":
            return ["code", node.content]
    return [_TAGS.get(node.tag, node.tag), *map(_outline, node.children)]


def model_cards() -> list[dict[str, Any]]:
    parser, cards = MarkdownIt("commonmark", {"html": False}).enable("table"), []
    for path in sorted(MODELS.glob("*/*.md")):
        blocks = SyntaxTreeNode(parser.parse(path.read_text(encoding="utf-8", errors="replace"))).children
        title = blocks.pop(0).children[0].content if blocks and blocks[0].tag == "h1" else path.parent.name.title()
        cards.append({"title": title, "blocks": [_outline(block) for block in blocks]})
    return cards


def licences() -> str:
    if bundle := getattr(sys, "_MEIPASS", None):
        return Path(bundle, NOTICES).read_text(encoding="utf-8")
    try:
        package = metadata.distribution("reticent")
    except metadata.PackageNotFoundError:
        return ""
    return package.read_text("licenses/LICENSE") or package.read_text("LICENSE") or ""


def about(home: Path) -> dict[str, Any]:
    return {
        "versions": [
            ["Reticent", reticent.__version__],
            ["Extension", bundled_version()],
            ["ONNX Runtime", onnxruntime.__version__],
            ["Python", platform.python_version()],
            ["System", f"{platform.system()} {platform.machine()}"],
        ],
        "cards": model_cards(),
        "licences": licences(),
        "home": str(home),
        "stored": [[item.name, item.holds] for item in STORED],
    }
