"""The stated limits. docs/api.md lists them, and a test holds it to these values."""

SEATS = 2_000
FACTIONS = 200
CLOCKS = 50
SEGMENTS = 60
ROUNDS = 100
TEXT_CHARACTERS = 2_000
NAME_CHARACTERS = 80
COMMAND_BYTES = 64 * 1024
SCENARIO_BYTES = 1024 * 1024
COUNTDOWN_SECONDS = 24 * 60 * 60
UPLOADS = 100
IMAGE_BYTES = 10 * 1024 * 1024
AUDIO_BYTES = 30 * 1024 * 1024
WALK_INS_WAITING = 50
"""For each faction, so that a photographed poster cannot use up a game's seats."""
