"""Faults that a user can act on. Each message is one line, says what to do and never quotes a draft."""


class ReticentError(Exception):
    """The base of every error that Reticent raises on purpose."""

    code = "error"


class InputError(ReticentError, ValueError):
    """A draft, thread, context or preference has the wrong shape."""

    code = "invalid_input"


class TooLongError(InputError):
    """A draft is longer than Reticent checks."""

    code = "too_long"


class ModelError(ReticentError):
    """A file that ships with Reticent is missing or damaged."""

    code = "model_damaged"


class StoreError(ReticentError):
    """The user's settings or pairings cannot be read or written."""

    code = "store_failed"
