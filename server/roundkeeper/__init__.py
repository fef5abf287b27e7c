"""Roundkeeper: a server for live-action faction games."""
