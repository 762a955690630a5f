"""Vaguer wordings for findings, each checked against the models before it is offered."""
