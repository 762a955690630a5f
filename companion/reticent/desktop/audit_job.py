"""An audit that runs behind the window, with progress and Cancel."""

import logging
import threading
from datetime import datetime
from functools import partial
from pathlib import Path, PurePosixPath
from typing import Any

from reticent.audit.digest import Digest
from reticent.audit.files import File, opened
from reticent.audit.page import write_page
from reticent.audit.run import Audit
from reticent.audit.seeding import seeding
from reticent.desktop.picked_files import BlockExchange, Cancelled
from reticent.errors import ReticentError
from reticent.server.companion import Companion

log = logging.getLogger(__name__)


class AuditJob:
    """`status["stage"]` goes from reading through checking to done, failed or cancelled."""

    def __init__(self, companion: Companion, picked: list[tuple[str, int]], seed: bool, day_first: bool | None) -> None:
        self.blocks = BlockExchange()
        self.status: dict[str, Any] = {"stage": "reading"}
        self.page: Path | None = None
        self._companion, self._seed, self._day_first = companion, seed, day_first
        self._files = [
            File(PurePosixPath(name), partial(self.blocks.open, index, size))
            for index, (name, size) in enumerate(picked)
        ]
        self._thread = threading.Thread(target=self._run, name="audit", daemon=True)
        self._thread.start()

    def cancel(self) -> None:
        """Returns once the audit can write nothing more."""
        self.blocks.close()
        self._thread.join()

    def _run(self) -> None:
        try:
            self.status = self._audit()
        except Cancelled:
            self.status = {"stage": "cancelled"}
        except ReticentError as error:
            self.status = {"stage": "failed", "message": str(error)}
        except Exception as error:
            # The message may quote a post.
            log.error("An audit failed with %s", type(error).__name__)
            self.status = {"stage": "failed", "message": "Something went wrong in Reticent. The audit did not finish."}
        finally:
            self.blocks.close()

    def _audit(self) -> dict[str, Any]:
        preferences, digest = self._companion.settings.read(), Digest()
        with opened(self._files) as files:
            audit = Audit(files, ", ".join(file.name for file in self._files[:3]), self._day_first)
            results = audit.results(preferences)
            if self._seed and preferences.history:
                results = seeding(results, self._companion.history)
            for done, checked in enumerate(results):
                if self.blocks.closed:
                    raise Cancelled
                self.status = {"stage": "checking", "done": done, "posts": audit.posts}
                digest.add(checked)
        page = self._companion.home / "audits" / f"audit-{datetime.now():%Y-%m-%d-%H%M%S}.html"
        page.parent.mkdir(mode=0o700, exist_ok=True)
        write_page(page, audit, digest)
        self.page = page
        totals = {"posts": audit.posts, "warned": digest.warned, "skipped": audit.skipped_count}
        dates = {"notes": audit.notes, "needsDateOrder": audit.needs_date_order}
        return {"stage": "done", **totals, **dates, "page": str(page)}
