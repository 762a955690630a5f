"""The routes behind the window's Audit and History pages."""

from typing import TYPE_CHECKING, Any

from flask import Blueprint, current_app, request

from reticent.analysis.inputs import as_flag, as_list, as_object, as_string
from reticent.analysis.taxonomy import ASPECTS
from reticent.desktop.system import open_outside
from reticent.errors import InputError
from reticent.server.api import body
from reticent.server.companion import companion

if TYPE_CHECKING:
    from reticent.desktop.audit_job import AuditJob

Answer = dict[str, Any]

past_posts = Blueprint("past_posts", __name__)


def _job() -> "AuditJob":
    if job := current_app.extensions["desktop"].audit:
        return job
    raise InputError("No audit is running. Choose an export first.")


def _picked(value: object) -> tuple[str, int]:
    file = as_object(value, "files")
    if not isinstance(size := file.get("size"), int) or size < 0:
        raise InputError('"size" must be a number of bytes.')
    return as_string(file.get("name"), "name"), size


@past_posts.post("/audit/start")
def start() -> Answer:
    from reticent.desktop.audit_job import AuditJob

    fields, desktop = body(), current_app.extensions["desktop"]
    picked = [_picked(file) for file in as_list(fields.get("files"), "files")]
    day_first = None if fields.get("day_first") is None else as_flag(fields["day_first"], "day_first")
    desktop.stop_audit()
    desktop.audit = AuditJob(companion(), picked, as_flag(fields.get("seed"), "seed"), day_first)
    return {}


@past_posts.post("/audit/next")
def next_step() -> Answer:
    """Waits a moment, so that the page can ask again at once: timers stall in a hidden tab."""
    job = _job()
    need = job.blocks.wait(0.25)
    return {**job.status, "need": need}


@past_posts.post("/audit/block/<int:file>/<int:start>")
def block(file: int, start: int) -> Answer:
    _job().blocks.supply(file, start, request.get_data(cache=False))
    return {}


@past_posts.post("/audit/cancel")
def cancel() -> Answer:
    _job().cancel()
    return {}


@past_posts.post("/audit/open")
def open_page() -> Answer:
    if not (page := _job().page):
        raise InputError("The audit has not finished.")
    open_outside(str(page))
    return {}


@past_posts.post("/history")
def history() -> Answer:
    rows = (row for row in companion().history.summary() if row.aspect in ASPECTS)
    return {"shared": [{**row._asdict(), "name": ASPECTS[row.aspect].name} for row in rows]}


@past_posts.post("/history/erase")
def erase_history() -> Answer:
    companion().history.erase()
    return {}
