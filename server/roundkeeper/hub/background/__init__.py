"""The loops that run for as long as the hub does."""
