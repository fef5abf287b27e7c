"""What a form calls a field, for refusals that a person reads."""

from collections.abc import Sequence
from itertools import pairwise

from roundkeeper.common.words import capitalised

_NOUNS = {
    "about": "description",
    "action": "roll",
    "at": "time",
    "bs": "Ballistic Skill",
    "buy": "number of bought hits",
    "by": "amount",
    "calm": "Calm",
    "coin": "Coin",
    "contempt": "Contempt",
    "count": "number of dice",
    "countdown": "countdown’s name",
    "creds": "price",
    "debt": "Debt",
    "dice": "number of dice",
    "fade_seconds": "fade",
    "gms": "number of GMs",
    "happenings": "things to send",
    "hindrance": "Hindrance",
    "interval_minutes": "interval",
    "lacked_motivation": "Motivation lacked",
    "lacked_quality": "Quality lacked",
    "minutes": "number of minutes",
    "players": "number of players",
    "profile_creds": "profile’s price",
    "rep": "Rep",
    "seconds": "number of seconds",
    "segments": "number of segments",
    "stars": "number of stars",
    "to": "receiver",
    "tries": "number of tries",
    "url": "URL",
    "using": "action",
    "what": "name",
    "ws": "Weapon Skill",
    "x": "place from the left",
    "xp": "XP",
    "y": "place from the top",
}
_ONE_OF = {
    "addresses": "address",
    "dice": "die",
    "gear": "item",
    "happenings": "choice",
    "qualities": "Quality",
    "reward": "reward",
    "roll_off": "die",
}
_NAMES_ITS_OWN = {"profile": "{}", "give": "the {} to give", "want": "the {} to get"}
"""Tables whose keys are the game's own words, such as a stat or a resource."""


def label(path: Sequence[int | str], *, is_list: bool = False) -> str:
    """As in "Option 2" for `("options", 1)`, and "The name of item 1" for `("gear", 0, "name")`."""
    keys = [step for step in path if isinstance(step, str)]
    entries = [
        f"{_ONE_OF.get(key, _plain(key).removesuffix('s'))} {step + 1}"
        for key, step in pairwise(path)
        if isinstance(key, str) and isinstance(step, int)
    ]
    if isinstance(path[-1], int) and entries:
        return capitalised(entries[-1])
    key = keys[-1] if keys else "value"
    if len(keys) > 1 and keys[-2] in _NAMES_ITS_OWN:
        return capitalised(_NAMES_ITS_OWN[keys[-2]].format(_NOUNS.get(key, _plain(key).title())))
    noun = _NOUNS.get(key, _plain(key))
    if is_list:
        noun = f"list of {'dice' if key == 'dice' else noun}"
    return f"The {noun} of {entries[-1]}" if entries else f"The {noun}"


def _plain(key: str) -> str:
    return key.replace("_", " ")
