"""What the game's terms are called, in the current language."""

from collections.abc import Iterable
from typing import get_args

from roundkeeper.kit.words import listed, translated

from .i18n import marked, trn
from .terms import (
    Attitude,
    Contact,
    CrewAction,
    CrewType,
    EntanglementType,
    Feature,
    Mode,
    Motive,
    Plan,
    Reputation,
    Resource,
    Role,
    UpgradeName,
)

TYPE_NAMES: dict[CrewType, str] = {
    "toughs": marked("Toughs", "type of crew"),
    "killers": marked("Killers", "type of crew"),
    "thieves": marked("Thieves", "type of crew"),
    "traders": marked("Traders", "type of crew"),
    "allies": marked("Allies", "type of crew"),
}
ACTION_NAMES: dict[CrewAction, str] = {
    "smash": marked("Smash", "action"),
    "command": marked("Command", "action"),
    "invoke": marked("Invoke", "action"),
    "aim": marked("Aim", "action"),
    "run": marked("Run", "action"),
    "sneak": marked("Sneak", "action"),
    "study": marked("Study", "action"),
    "tinker": marked("Tinker", "action"),
    "sway": marked("Sway", "action"),
}
ROLE_NAMES: dict[Role, str] = {
    "fighting": marked("Fighting", "role"),
    "shooting": marked("Shooting", "role"),
    "sneaking": marked("Sneaking", "role"),
    "charming": marked("Charming", "role"),
    "planning": marked("Planning", "role"),
    "magic": marked("Magic", "role"),
    "gear": marked("Gear", "role"),
}
FEATURE_NAMES: dict[Feature, str] = {
    "hidden": marked("Hidden", "headquarters"),
    "quarters": marked("Quarters", "headquarters"),
    "library": marked("Library", "headquarters"),
    "workshop": marked("Workshop", "headquarters"),
    "prison": marked("Prison", "headquarters"),
    "trophy_room": marked("Trophy Room", "headquarters"),
    "wards": marked("Wards", "headquarters"),
}
REPUTATION_NAMES: dict[Reputation, str] = {
    "ambitious": marked("Ambitious", "reputation"),
    "clever": marked("Clever", "reputation"),
    "daring": marked("Daring", "reputation"),
    "honorable": marked("Honorable", "reputation"),
    "professional": marked("Professional", "reputation"),
    "subtle": marked("Subtle", "reputation"),
    "strange": marked("Strange", "reputation"),
    "vicious": marked("Vicious", "reputation"),
}
MOTIVE_NAMES: dict[Motive, str] = {
    "fame": marked("Fame", "motive"),
    "protection": marked("Protection", "motive"),
    "power": marked("Power", "motive"),
    "revenge": marked("Revenge", "motive"),
    "wealth": marked("Wealth", "motive"),
}
PLAN_NAMES: dict[Plan, str] = {
    "assault": marked("Assault", "plan"),
    "deception": marked("Deception", "plan"),
    "stealth": marked("Stealth", "plan"),
    "occult": marked("Occult", "plan"),
    "social": marked("Social", "plan"),
    "transport": marked("Transport", "plan"),
}
ENTANGLEMENT_NAMES: dict[EntanglementType, str] = {
    "dark_bargain": marked("Dark Bargain"),
    "rival_trouble": marked("Rival Trouble"),
    "hostile_faction": marked("Hostile Faction"),
    "unquiet_dead": marked("Unquiet Dead"),
}
UPGRADE_NAMES: dict[UpgradeName, str] = {
    "war_dogs": marked("War Dogs", "upgrade"),
    "dangerous": marked("Dangerous", "upgrade"),
    "predators": marked("Predators", "upgrade"),
    "deadly": marked("Deadly", "upgrade"),
    "avarice": marked("Avarice", "upgrade"),
    "everyone_steals": marked("Everyone Steals", "upgrade"),
    "ghost_market": marked("Ghost Market", "upgrade"),
    "silver_tongues": marked("Silver Tongues", "upgrade"),
    "leverage": marked("Leverage", "upgrade"),
    "anointed": marked("Anointed", "upgrade"),
    "chosen": marked("Chosen", "upgrade"),
}
CONTACT_NAMES: dict[Contact, str] = {each: each.title() for each in get_args(Contact)}
"""They are the same in every language."""
MODE_NAMES: dict[Mode, str] = {
    "building": marked("Forming"),
    "free": marked("Free play"),
    "job": marked("On a job"),
    "downtime": marked("Downtime"),
}
ATTITUDE_NAMES: dict[Attitude, str] = {
    "friendly": marked("Friendly"),
    "neutral": marked("Neutral"),
    "hostile": marked("Hostile"),
    "war": marked("At war"),
}


def type_name(crew_type: CrewType | None) -> str:
    return translated(TYPE_NAMES[crew_type]) if crew_type else ""


def trouble_name(trouble: EntanglementType | None) -> str:
    return translated(ENTANGLEMENT_NAMES[trouble]) if trouble else ""


def actions_listed(actions: Iterable[CrewAction], *, either: bool = False) -> str:
    return listed((translated(ACTION_NAMES[each]) for each in actions), either=either)


def amount_of(amount: int, resource: Resource) -> str:
    if resource == "coin":
        return trn("{count} Coin", "{count} Coin", amount)
    return trn("{count} Rep", "{count} Rep", amount)


def change_of(by: int, resource: Resource) -> str:
    """As in "+2 Coin"."""
    return ("−" if by < 0 else "+") + amount_of(abs(by), resource)


def pay_of(coin: int, rep: int) -> str:
    """As in "3 Coin and 0 Rep"."""
    return listed((amount_of(coin, "coin"), amount_of(rep, "rep")))


def segment_count(count: int) -> str:
    return trn("{count} segment", "{count} segments", count)


def complication_count(count: int) -> str:
    return trn("{count} complication", "{count} complications", count)
