"""The user's preferences, in settings.json, and their export and import."""

import itertools
import json
from dataclasses import replace
from pathlib import Path

from reticent.analysis.preferences import Preferences
from reticent.errors import InputError, StoreError
from reticent.store.document import Document, write_atomically

VERSION = 1


def settings_document(home: Path) -> Document[Preferences]:
    return Document(home / "settings.json", VERSION, Preferences.parse, Preferences.to_dict)


def export_settings(settings: Preferences, folder: Path) -> Path:
    """Writes a new file in the form of settings.json. An earlier export is never replaced."""
    names = itertools.chain(["reticent-settings.json"], (f"reticent-settings-{n}.json" for n in itertools.count(2)))
    content = {"version": VERSION, "data": replace(settings, paused_until=None).to_dict()}
    try:
        folder.mkdir(parents=True, exist_ok=True)
        path = next(folder / name for name in names if not (folder / name).exists())
        write_atomically(path, json.dumps(content, indent=1).encode())
    except OSError as error:
        raise StoreError(f"Cannot save the settings in {folder}: {error.strerror}.") from error
    return path


def imported_settings(text: str, current: Preferences) -> Preferences:
    """The settings in an exported file. The current pause stays as it is, and so does the choice to keep a history."""
    try:
        stored = json.loads(text.removeprefix("\ufeff"))
        newer, data = stored["version"] > VERSION, stored["data"]
        if not newer and "sensitivity" not in data:
            raise KeyError("sensitivity")
    except (ValueError, KeyError, TypeError, RecursionError):
        raise InputError("That file does not hold Reticent settings. Choose one that Export made.") from None
    if newer:
        raise InputError("That file is from a newer Reticent. Update Reticent, then import it.")
    return replace(Preferences.parse(data), paused_until=current.paused_until, history=current.history)
