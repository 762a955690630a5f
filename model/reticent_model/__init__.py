"""Training and evaluation. Imports `reticent`, never the reverse, and is not part of the installed companion."""
