"""Work that must not hold up a hub: ending countdowns and setting PDFs."""
