"""Writes the files that are worked out from the server's models: `python -m scripts.generate`."""
