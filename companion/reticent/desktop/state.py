"""What the tray and the window both show, and what both can do."""

import logging
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta
from typing import TYPE_CHECKING, Literal

from reticent.desktop.autostart import autostart
from reticent.desktop.tickets import Tickets
from reticent.desktop.window import Window
from reticent.errors import StoreError
from reticent.server.companion import Companion
from reticent.store.folder import erase, set_aside
from reticent.store.progress import progress_document

if TYPE_CHECKING:
    from reticent.desktop.audit_job import AuditJob

PAUSE = timedelta(hours=1)

Level = Literal["running", "paused", "attention"]

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Problem:
    message: str
    # Given to `dismiss`. A problem without one stays until it is put right.
    id: str | None = None


@dataclass(frozen=True)
class Status:
    level: Level
    headline: str
    paused: bool
    problems: tuple[Problem, ...]
    starts_at_login: bool


class Desktop:
    def __init__(self, companion: Companion) -> None:
        self.companion = companion
        self.tickets = Tickets(companion.url)
        self.window = Window(self.tickets)
        self.autostart = autostart(companion.home)
        self.progress = progress_document(companion.home)
        # A plain flag, since a signal handler sets it and must take no lock.
        self.quitting = False
        self.audit: AuditJob | None = None
        self._faults: list[Problem] = []

    def report(self, problem: Problem) -> None:
        log.warning("%s", problem.message)
        self._faults = [*(fault for fault in self._faults if fault != problem), problem]

    def dismiss(self, problem_id: str) -> None:
        self._faults = [fault for fault in self._faults if fault.id != problem_id]
        if problem_id in (path.name for path in set_aside(self.companion.home)):
            self.progress.update(lambda progress: replace(progress, seen=(*progress.seen, problem_id)))

    def status(self) -> Status:
        companion, problems = self.companion, list(self._faults)
        paused_until, has_browser = None, False
        try:
            paused_until = companion.settings.read().paused_until
            has_browser = any(pairing.kind == "browser" for pairing in companion.pairings.all())
            seen = self.progress.read().seen
            problems += [
                Problem(f"A damaged file was set aside as {path}, and Reticent started that file afresh.", path.name)
                for path in set_aside(companion.home)
                if path.name not in seen
            ]
        except StoreError as error:
            problems.append(Problem(str(error)))

        paused = paused_until is not None and paused_until > datetime.now(UTC)
        level: Level = "attention"
        if problems:
            headline = "Needs attention"
        elif companion.approvals.waiting():
            headline = "A browser asks to pair"
        elif paused_until and paused:
            level, headline = "paused", _paused_headline(paused_until)
        elif not has_browser:
            headline = "No browser is paired"
        else:
            level, headline = "running", "Running"
        return Status(level, headline, paused, tuple(problems), self.autostart.state() == "on")

    def is_first_run(self) -> bool:
        """True until the welcome is finished or a browser is paired, and whenever neither can be read."""
        try:
            paired = any(pairing.kind == "browser" for pairing in self.companion.pairings.all())
            return not (paired or self.progress.read().welcomed)
        except StoreError:
            return True

    def pause(self, paused: bool) -> None:
        until = datetime.now(UTC) + PAUSE if paused else None
        self.companion.settings.update(lambda settings: replace(settings, paused_until=until))

    def stop_audit(self) -> None:
        if self.audit:
            self.audit.cancel()

    def delete_data(self) -> None:
        self.stop_audit()
        self.companion.approvals.clear()
        erase(self.companion.home)
        if self.autostart.state() == "on":
            self.autostart.set(False)

    def quit(self) -> None:
        self.quitting = True


def _paused_headline(until: datetime) -> str:
    return f"Paused until {until.astimezone():%H:%M}" if until - datetime.now(UTC) < timedelta(days=1) else "Paused"
