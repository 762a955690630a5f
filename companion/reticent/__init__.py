"""Reticent tells you what a post gives away before you send it. The names here are public: see docs/api.md."""

import os
from collections.abc import Mapping, Sequence
from typing import Any

from reticent.analysis.report import Report
from reticent.errors import InputError, ModelError, ReticentError, TooLongError

# ONNX Runtime reports to its maker from the moment it is imported, unless this is set first.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"

__version__ = "0.1.0"
__all__ = ["InputError", "ModelError", "Report", "ReticentError", "TooLongError", "check"]


def check(
    text: str,
    *,
    thread: Sequence[Mapping[str, Any]] | None = None,
    context: Mapping[str, Any] | None = None,
    preferences: Mapping[str, Any] | None = None,
) -> Report:
    """Reports what `text` gives away. The first call loads the models."""
    from reticent.analysis.inputs import Draft
    from reticent.analysis.pipeline import analyse
    from reticent.analysis.preferences import Preferences

    return analyse(Draft.parse(text, thread, context), Preferences.parse(preferences))
