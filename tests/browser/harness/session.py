"""Everything running at once, for scripts outside pytest."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from .chromium import Chromium
from .companion import Companion
from .sites import Sites


@contextmanager
def paired_chromium(scale: float = 1) -> Iterator[Chromium]:
    with (
        tempfile.TemporaryDirectory() as folder,
        Sites() as sites,
        Companion(Path(folder)) as companion,
        Chromium(Path(folder, "profile"), sites.server_port, [companion.port], scale) as browser,
    ):
        browser.pair(companion)
        yield browser
