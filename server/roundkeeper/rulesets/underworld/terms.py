"""The game's words, and the tables that hang on them."""

from typing import Literal, get_args

from .i18n import marked

CrewType = Literal["toughs", "killers", "thieves", "traders", "allies"]
CrewAction = Literal["smash", "command", "invoke", "aim", "run", "sneak", "study", "tinker", "sway"]
Role = Literal["fighting", "shooting", "sneaking", "charming", "planning", "magic", "gear"]
Species = Literal[
    "hobgoblin",
    "bullywug",
    "goblin",
    "tiefling",
    "duergar",
    "serpentfolk",
    "kobold",
    "dwarf",
    "dark_elf_man",
    "dark_elf_woman",
    "svirfneblin",
    "minotaur",
]
Feature = Literal["hidden", "quarters", "library", "workshop", "prison", "trophy_room", "wards"]
Reputation = Literal[
    "ambitious", "clever", "daring", "honorable", "professional", "subtle", "strange", "vicious"
]
Pastime = Literal["art", "romance", "revelry", "obligation", "gambling", "shopping"]
Motive = Literal["fame", "protection", "power", "revenge", "wealth"]
# fmt: off
Contact = Literal[
    "shaga", "rahea", "cervan", "busile", "lashkar", "zada", "amahlia", "hadir", "ahmurati",
    "dajhira", "noon", "edoghan", "usk", "gazka", "mirari", "legara", "chennoth", "varg",
    "shendrak", "zhinal", "grenn", "haverad", "ardwo", "necta", "aara", "kellen", "ondis", "eiret",
    "vayar", "niva", "kalsh",
]
# fmt: on
Plan = Literal["assault", "deception", "stealth", "occult", "social", "transport"]
Outcome = Literal["bad", "partial", "success", "critical"]
Resource = Literal["coin", "rep"]
Mode = Literal["building", "free", "job", "downtime"]
Attitude = Literal["friendly", "neutral", "hostile", "war"]
Boost = Literal[CrewAction, "heal"]
ComplicationType = Literal[
    "destroyed", "bystander", "lost", "countdown", "annoyed", "trauma", "penalty", "wound"
]
EntanglementType = Literal["dark_bargain", "rival_trouble", "hostile_faction", "unquiet_dead"]
UpgradeName = Literal[
    "war_dogs",
    "dangerous",
    "predators",
    "deadly",
    "avarice",
    "everyone_steals",
    "ghost_market",
    "silver_tongues",
    "leverage",
    "anointed",
    "chosen",
]

ACTIONS: tuple[CrewAction, ...] = get_args(CrewAction)
OUTCOMES: tuple[Outcome, ...] = get_args(Outcome)
ATTITUDES: tuple[Attitude, ...] = get_args(Attitude)

DOWNTIME = "downtime"
"""The phase that sends every idle crew to downtime."""

MOST_STARS = 3
MOST_MEMBERS = 7
STARTING_GEAR = 2
STARTING_FEATURES = 2
DEAD = 4
MOST_TRAUMA = 2
SLOT_COIN = 2
REP_TO_TRADE = 12

MEMBERS_FOR_PLAYERS = {1: 4, 2: 6, 3: 6, 4: 4, 5: 5, 6: 6, 7: 7}

TYPE_STARS: dict[CrewType, tuple[CrewAction, CrewAction]] = {
    "toughs": ("smash", "command"),
    "killers": ("run", "aim"),
    "thieves": ("study", "sneak"),
    "traders": ("tinker", "sway"),
    "allies": ("invoke", "sway"),
}

SPECIALISTS: dict[CrewAction, Role] = {
    "smash": "fighting",
    "invoke": "magic",
    "sneak": "sneaking",
    "tinker": "gear",
}

TRAUMAS: dict[Role, tuple[str, CrewAction]] = {
    "fighting": (marked("Soft", "Trauma"), "smash"),
    "shooting": (marked("Cold", "Trauma"), "aim"),
    "sneaking": (marked("Vicious", "Trauma"), "sneak"),
    "charming": (marked("Paranoid", "Trauma"), "sway"),
    "planning": (marked("Obsessed", "Trauma"), "study"),
    "magic": (marked("Haunted", "Trauma"), "invoke"),
    "gear": (marked("Reckless", "Trauma"), "tinker"),
}

WOUNDS = {
    1: (marked("Distracted", "wound"), marked("sixes count as fives")),
    2: (marked("Irritated", "wound"), marked("threes count as fours")),
    3: (marked("Losing it", "wound"), marked("one more die")),
}

CHILLS_WITH: dict[Pastime, tuple[CrewAction, ...]] = {
    "art": ("tinker", "study"),
    "romance": ("sway",),
    "revelry": ("sway",),
    "obligation": ("sway",),
    "gambling": ("sway",),
    "shopping": ("study",),
}

OUTCOME_WORDS: dict[Outcome, str] = {
    "bad": marked("a bad outcome"),
    "partial": marked("a partial success"),
    "success": marked("a full success"),
    "critical": marked("a critical success"),
}
