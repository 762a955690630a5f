"""The per-user data folder."""

import os
from pathlib import Path

import platformdirs


def default_home() -> Path:
    return platformdirs.user_data_path("Reticent", appauthor=False)


def home() -> Path:
    return Path(os.environ.get("RETICENT_HOME") or default_home()).expanduser().absolute()
