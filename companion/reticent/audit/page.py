"""The audit as one HTML page with no script and nothing remote."""

import calendar
import re
from collections import Counter
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from jinja2 import Environment, FileSystemLoader

from reticent.analysis.taxonomy import REPORTABLE
from reticent.audit.digest import Digest
from reticent.audit.run import Audit, Checked
from reticent.errors import StoreError
from reticent.store.document import write_atomically

POLICY = "default-src 'none'; style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'"

_CONTEXT = 160
_MOST_MONTHS = 24


class Period(NamedTuple):
    label: str
    posts: int
    warned: int


def _timeline(digest: Digest) -> list[Period]:
    """By month over a short time, else by year."""
    months = sorted(digest.posts_by_month)
    monthly = bool(months) and 12 * (months[-1][0] - months[0][0]) + months[-1][1] - months[0][1] < _MOST_MONTHS
    posts: Counter[str] = Counter()
    warned: Counter[str] = Counter()
    for year, month in months:
        label = f"{calendar.month_abbr[month]} {year}" if monthly else str(year)
        posts[label] += digest.posts_by_month[year, month]
        warned[label] += digest.warned_by_month[year, month]
    return [Period(label, count, warned[label]) for label, count in posts.items()]


def _excerpt(checked: Checked) -> list[tuple[str, bool]]:
    """The post in marked and unmarked pieces, with long unmarked ones cut short."""
    text = checked.post.text
    spans = [span for finding in checked.report.findings if finding.action != "note" for span in finding.spans]
    marked = {at for span in spans for at in range(span.start, span.end)}
    pieces = []
    for is_marked, run in groupby(range(len(text)), marked.__contains__):
        piece = "".join(text[at] for at in run)
        if not is_marked and len(piece) > 2 * _CONTEXT:
            piece = f"{piece[:_CONTEXT]} … {piece[-_CONTEXT:]}"
        pieces.append((piece, is_marked))
    return pieces


def _names(checked: Checked) -> list[str]:
    return list(dict.fromkeys(REPORTABLE[f.aspect].name for f in checked.report.findings if f.action != "note"))


def _is_web_link(url: str | None) -> bool:
    return bool(url and re.match(r"https?://", url, re.IGNORECASE))


def write_page(path: Path, audit: Audit, digest: Digest) -> None:
    templates = Environment(loader=FileSystemLoader(Path(__file__).parent / "templates"), autoescape=True)
    templates.filters |= {"excerpt": _excerpt, "names": _names, "number": "{:,}".format}
    templates.tests["web_link"] = _is_web_link
    page = templates.get_template("audit.html")
    html = page.render(audit=audit, digest=digest, timeline=_timeline(digest), policy=POLICY)
    try:
        write_atomically(path, html.encode("utf-8", "replace"))
    except OSError as error:
        raise StoreError(f"Cannot write {path}: {error.strerror}.") from error
