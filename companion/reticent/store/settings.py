"""The user's preferences, in settings.json."""

from pathlib import Path

from reticent.analysis.preferences import Preferences
from reticent.store.document import Document

VERSION = 1


def settings_document(home: Path) -> Document[Preferences]:
    return Document(home / "settings.json", VERSION, Preferences.parse, Preferences.to_dict)
