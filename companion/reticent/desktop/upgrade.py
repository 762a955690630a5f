"""Notices that the installed program was replaced or removed while it ran, as package managers and Finder do."""

from pathlib import Path

# An installer replaces many files, so nothing is done until the program has stayed the same for this many looks.
SETTLED_LOOKS = 5


class ProgramWatch:
    def __init__(self, program: Path) -> None:
        self._program = program
        self._original = self._last = self._identity()
        self._steady = 0

    def _identity(self) -> tuple[int, int] | None:
        try:
            found = self._program.stat()
        except OSError:
            return None
        return found.st_ino, found.st_mtime_ns

    def look(self) -> bool:
        """Whether the program that is running is no longer the one on the disk."""
        now = self._identity()
        self._steady = self._steady + 1 if now == self._last else 0
        self._last = now
        return self.changed

    @property
    def changed(self) -> bool:
        return self._last != self._original and self._steady >= SETTLED_LOOKS

    @property
    def replaced(self) -> bool:
        return self.changed and self._last is not None
