"""`reticent audit`."""

import json
import os
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import click

from reticent.analysis.preferences import Preferences
from reticent.cli.render import printable
from reticent.errors import InputError

if TYPE_CHECKING:
    from reticent.audit.run import Audit, Checked

DEFAULT_PAGE = Path("reticent-audit.html")
_ROWS_SHOWN = 5


def _as_json(audit: "Audit", results: Iterable["Checked"]) -> Iterator["Checked"]:
    """Prints each finding as it comes, so that the list is never held whole."""
    skipped = json.dumps([row.to_dict() for row in audit.skipped])
    sys.stdout.write(f'{{"posts": {audit.posts}, "skipped": {skipped}, "findings": [')
    separator = "\n"
    for checked in results:
        if checked.report.findings:
            sys.stdout.write(separator + json.dumps(checked.to_dict()))
            separator = ",\n"
        yield checked
    rest = {"skipped_count": audit.skipped_count, **{kind: audit.passed[kind] for kind in ("reposts", "private")}}
    sys.stdout.write(f"\n], {json.dumps({**rest, 'notes': audit.notes})[1:]}\n")


def _report_faults(audit: "Audit") -> None:
    lines = [f"Skipped {each.row.file}, row {each.row.number}: {each.reason}." for each in audit.skipped[:_ROWS_SHOWN]]
    if audit.skipped_count > _ROWS_SHOWN:
        lines.append(f"Skipped {audit.skipped_count - _ROWS_SHOWN:,} more rows.")
    lines += audit.notes
    if audit.needs_date_order:
        lines.append("Pass --day-first or --month-first.")
    for line in lines:
        click.echo(printable(line), err=True)


def _check_destination(out: Path, path: Path) -> None:
    """Before the work, not after it."""
    if out.exists() and (out.samefile(path) or out.suffix.lower() not in (".html", ".htm")):
        raise InputError(f"{out} exists and is not an audit page. Choose another name with --out.")
    if not os.access(out.parent, os.W_OK) or not out.parent.is_dir():
        raise InputError(f"Cannot write in {out.parent}. Choose another place with --out.")


@click.command()
@click.argument("path", type=click.Path(path_type=Path))
@click.option("--out", type=click.Path(dir_okay=False, path_type=Path), help=f"The page. Default: {DEFAULT_PAGE}")
@click.option("--json", "as_json", is_flag=True, help="Print JSON, and write the page only if --out is given.")
@click.option("--day-first/--month-first", default=None, help="How to read 01/02/2024 where the file does not show it.")
@click.option("--settings", is_flag=True, help="Apply your settings instead of the defaults.")
@click.option("--seed-history", is_flag=True, help="Add what is found to your exposure history.")
@click.option("--account", help="Whose posts these are, for the history. Default: the name in the export.")
def audit(
    path: Path,
    out: Path | None,
    as_json: bool,
    day_first: bool | None,
    settings: bool,
    seed_history: bool,
    account: str | None,
) -> None:
    """Show what an X, Reddit or Mastodon export, or a CSV or JSONL of posts, adds up to."""
    from reticent.analysis.aspect_model import aspect_model
    from reticent.audit.digest import Digest
    from reticent.audit.files import on_disk, opened
    from reticent.audit.page import write_page
    from reticent.audit.run import Audit
    from reticent.audit.seeding import seeding
    from reticent.store.history import History
    from reticent.store.home import home
    from reticent.store.settings import settings_document

    stored = settings_document(home()).read() if settings or seed_history else Preferences()
    if seed_history and not stored.history:
        raise InputError("The exposure history is off. Turn it on under History in Reticent's window first.")
    out = out or (None if as_json else DEFAULT_PAGE)
    picked, digest = on_disk(path), Digest()
    if out:
        _check_destination(out, path)
    aspect_model()
    with opened(picked) as files:
        run = Audit(files, path.resolve().name, day_first)
        results = run.results(stored if settings else Preferences())
        results = seeding(results, History(home()), account) if seed_history else results
        results = _as_json(run, results) if as_json else results
        hidden = not sys.stderr.isatty() or (as_json and sys.stdout.isatty())
        with click.progressbar(results, run.posts, "Checking", hidden=hidden, file=sys.stderr) as progress:
            for checked in progress:
                digest.add(checked)
    _report_faults(run)
    if out:
        write_page(out, run, digest)
        click.echo(f"{digest.warned:,} of {run.posts:,} posts may give something away. Open {out}", err=as_json)
