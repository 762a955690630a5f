"""Reticent tells you what a post gives away before you send it."""

__version__ = "0.1.0"
