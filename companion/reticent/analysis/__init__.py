"""Text in, Report out. Nothing here knows of HTTP, browsers or the user's files."""
