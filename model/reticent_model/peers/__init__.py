"""Peer influence: do the comments above a draft help to tell whether it discloses?"""
