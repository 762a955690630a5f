"""The HTTP companion on 127.0.0.1: routes, guards and pairing."""
