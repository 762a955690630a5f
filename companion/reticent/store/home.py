"""The per-user data folder."""

import os
from pathlib import Path

import platformdirs


def home() -> Path:
    return Path(os.environ.get("RETICENT_HOME") or platformdirs.user_data_dir("Reticent", appauthor=False)).expanduser()
