"""The HTTP API and the built screens."""
