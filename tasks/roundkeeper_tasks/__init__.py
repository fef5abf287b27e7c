"""Work that must not hold up a hub: ending countdowns, setting PDFs and sending cues."""
