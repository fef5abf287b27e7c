"""The recipe for the desktop app, on whichever system runs it."""
