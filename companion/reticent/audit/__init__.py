"""Checks an export of old posts, and shows what they add up to."""
