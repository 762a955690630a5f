"""Runs the built extension in real browsers, against the real companion and local replicas of the sites."""
