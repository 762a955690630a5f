"""Builds the installers. docs/releasing.md describes them."""
