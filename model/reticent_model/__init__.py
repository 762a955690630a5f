"""Training and evaluation. Imports `reticent`, never the reverse, and is not part of the installed companion."""

import reticent  # noqa: F401 - first, since it turns off ONNX Runtime's telemetry
