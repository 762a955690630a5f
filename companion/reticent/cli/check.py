"""`reticent check`."""

import json
import sys
from collections.abc import Iterable
from typing import Any

import click

from reticent.analysis.inputs import MAX_CHARACTERS, Draft, parse_json_object
from reticent.analysis.preferences import Preferences
from reticent.analysis.report import Report, apply_edits
from reticent.cli.render import render, render_frames
from reticent.errors import InputError, TooLongError
from reticent.textio import open_text

_NOT_TEXT = "The input is not UTF-8, or UTF-16 with a byte-order mark. Save it as UTF-8."


def _read_draft() -> str:
    if sys.stdin.isatty():
        click.echo("Type the draft, then press Ctrl+D (on Windows, Ctrl+Z and Enter).", err=True)
    text = open_text(sys.stdin.buffer, "surrogatepass").read(MAX_CHARACTERS + 1)
    if len(text) > MAX_CHARACTERS:
        raise TooLongError(f"The draft is longer than {MAX_CHARACTERS:,} characters. Check it in parts.")
    if "\0" in text:
        raise InputError(_NOT_TEXT)
    return text


def _analyse(draft: Draft, preferences: Preferences) -> Report:
    from reticent.analysis.pipeline import analyse

    return analyse(draft, preferences)


def _check_lines(lines: Iterable[str], preferences: Preferences) -> int:
    status = 0
    for line in filter(str.strip, lines):
        fields: dict[str, Any] = {}
        try:
            # Bytes that were not UTF-8 come back here, and fail this line alone.
            fields = parse_json_object(line.encode("utf-8", "surrogateescape") if not line.isascii() else line)
            report = _analyse(Draft.from_request(fields), preferences)
            answer, status = report.to_dict(), max(status, report.level == "warn")
        except InputError as error:
            answer, status = {"error": {"code": error.code, "message": str(error)}}, 2
        click.echo(json.dumps({"id": fields.get("id"), **answer}))
    return status


def _check_one(text: str, output: str | None, preferences: Preferences) -> int:
    report = _analyse(Draft.parse(text), preferences)
    if output == "json":
        click.echo(json.dumps(report.to_dict()))
    elif output == "blur":
        blurred = apply_edits(text, report.blur)
        click.echo(blurred.encode("utf-8", "surrogatepass"), nl=not blurred.endswith("\n"))
    else:
        encoding = sys.stdout.encoding or "utf-8"
        shown = render(text, report) + (render_frames(report) if output == "frames" else "")
        click.echo(shown.encode(encoding, "replace").decode(encoding))
    return report.level == "warn"


@click.command()
@click.argument("text", required=False)
@click.option("--json", "as_json", is_flag=True, help="Print the report as JSON.")
@click.option("--jsonl", is_flag=True, help='Check each line {"id", "text"} of standard input.')
@click.option("--blur", is_flag=True, help="Print the draft with every suggestion applied.")
@click.option("--frames", is_flag=True, help="Also show the FrameNet parse and the disclosure scores.")
@click.option("--settings", is_flag=True, help="Apply your settings instead of the defaults.")
def check(text: str | None, as_json: bool, jsonl: bool, blur: bool, frames: bool, settings: bool) -> None:
    """Check TEXT, or standard input. Exits 1 on a warning, 2 on an error."""
    if blur and (as_json or jsonl):
        raise click.UsageError('--blur prints text. The JSON report has the same edits under "blur".')
    if blur and frames:
        raise click.UsageError("--blur prints the draft alone, so it takes no --frames.")
    if jsonl and text is not None:
        raise click.UsageError("--jsonl reads standard input and takes no TEXT.")
    preferences = Preferences()
    if settings:
        from reticent.store.home import home
        from reticent.store.settings import settings_document

        preferences = settings_document(home()).read()
    try:
        if jsonl:
            status = _check_lines(open_text(sys.stdin.buffer, "surrogateescape"), preferences)
        else:
            output = "json" if as_json else "blur" if blur else "frames" if frames else None
            status = _check_one(_read_draft() if text is None else text, output, preferences)
    except UnicodeError:
        raise InputError(_NOT_TEXT) from None
    sys.exit(int(status))
