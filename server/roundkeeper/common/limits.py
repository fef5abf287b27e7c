"""The stated limits. docs/api.md lists them, and a test holds it to these values."""

SEATS = 2_000
FACTIONS = 200
CLOCKS = 50
SEGMENTS = 1_000
ROUNDS = 100
TEXT_CHARACTERS = 2_000
NAME_CHARACTERS = 80
COMMAND_BYTES = 64 * 1024
SCENARIO_BYTES = 1024 * 1024
COUNTDOWN_SECONDS = 24 * 60 * 60
SITES = 500
SCENES = 100
"""And as many puzzles, and as many planned votes."""
PROPS = 200
TRIES = 100
OPTIONS = 8
OPEN_VOTES = 5
PLANNED_NEWS = 100
RULINGS = 200
UPLOADS = 100
IMAGE_BYTES = 10 * 1024 * 1024
AUDIO_BYTES = 30 * 1024 * 1024
ARCHIVE_BYTES = 200 * 1024 * 1024
"""A scenario with its uploads, packed or unpacked."""
EMBLEM_CHARACTERS = 1_500
ALL_EMBLEM_CHARACTERS = 40_000
"""Of a scenario's own emblems together, since every phone is sent them."""
WALK_INS_WAITING = 50
"""For each faction, so that a photographed poster cannot use up a game's seats."""
FUSES = 20
"""For each faction, and as many for the whole room."""


GROUPS = 100
ITEMS = 200
"""Kinds of item in a scenario."""
ITEMS_HELD = 50
"""By one player."""
REVEALS = 20
"""For one part."""
COUNTERS = 50
COUNTERS_HELD = 20_000
"""In all: each faction's and each player's of every counter."""
ACTIONS = 200
DICE = 100
ORDERS = 2_000
"""Open at once, as in one turn."""
ARTICLES = 500
ARTICLES_WAITING = 3
"""For each writer."""
