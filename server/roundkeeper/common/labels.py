"""What a form calls a field, for refusals that a person reads. Any other is called by its key."""

from collections.abc import Sequence
from itertools import pairwise

from roundkeeper.common.words import capitalised
from roundkeeper.i18n import marked, tr, translated

_FIELDS = {
    "about": marked("The description"),
    "action": marked("The roll"),
    "activity": marked("The activity"),
    "amount": marked("The amount"),
    "answer": marked("The answer"),
    "at": marked("The time"),
    "bs": marked("The Ballistic Skill"),
    "buy": marked("The number of bought hits"),
    "by": marked("The amount"),
    "byline": marked("The byline"),
    "calm": marked("The Calm"),
    "caption": marked("The caption"),
    "cause": marked("The cause"),
    "character": marked("The character"),
    "clock": marked("The clock"),
    "coin": marked("The Coin"),
    "contempt": marked("The Contempt"),
    "count": marked("The number of dice"),
    "countdown": marked("The countdown’s name"),
    "counter": marked("The counter"),
    "creds": marked("The price"),
    "debt": marked("The Debt"),
    "dice": marked("The number of dice"),
    "digits": marked("The digits"),
    "effect": marked("The effect"),
    "faction": marked("The faction"),
    "fade_seconds": marked("The fade"),
    "foe": marked("The foe"),
    "gms": marked("The number of GMs"),
    "headline": marked("The headline"),
    "hindrance": marked("The Hindrance"),
    "host": marked("The host"),
    "interval_minutes": marked("The interval"),
    "lacked_motivation": marked("The Motivation lacked"),
    "lacked_quality": marked("The Quality lacked"),
    "limit": marked("The limit"),
    "minutes": marked("The number of minutes"),
    "name": marked("The name"),
    "option": marked("The option"),
    "part": marked("The part"),
    "password": marked("The password"),
    "players": marked("The number of players"),
    "port": marked("The port"),
    "position": marked("The position"),
    "profile_creds": marked("The profile’s price"),
    "question": marked("The question"),
    "reason": marked("The reason"),
    "rep": marked("The Rep"),
    "resource": marked("The resource"),
    "role": marked("The role"),
    "secret": marked("The secret"),
    "seconds": marked("The number of seconds"),
    "segments": marked("The number of segments"),
    "site": marked("The site"),
    "stake": marked("The stake"),
    "stars": marked("The number of stars"),
    "text": marked("The text"),
    "title": marked("The title"),
    "to": marked("The receiver"),
    "tries": marked("The number of tries"),
    "url": marked("The URL"),
    "using": marked("The action"),
    "volume": marked("The volume"),
    "what": marked("The name"),
    "ws": marked("The Weapon Skill"),
    "x": marked("The place from the left"),
    "xp": marked("The XP"),
    "y": marked("The place from the top"),
}
_LISTS = {
    "addresses": marked("The list of addresses"),
    "consequences": marked("The list of consequences"),
    "dice": marked("The list of dice"),
    "factions": marked("The list of factions"),
    "happenings": marked("The list of things to send"),
    "options": marked("The list of options"),
    "results": marked("The list of results"),
    "seats": marked("The list of seats"),
}
_ENTRIES = {
    "addresses": marked("address {number}"),
    "consequences": marked("consequence {number}"),
    "dice": marked("die {number}"),
    "gear": marked("item {number}"),
    "happenings": marked("choice {number}"),
    "options": marked("option {number}"),
    "qualities": marked("Quality {number}"),
    "results": marked("result {number}"),
    "reward": marked("reward {number}"),
    "roll_off": marked("die {number}"),
    "seats": marked("seat {number}"),
}
_NAMES_ITS_OWN = {
    "profile": "{name}",
    "give": marked("The {name} to give"),
    "want": marked("The {name} to get"),
}
"""Tables whose keys are the game's own words, such as a stat or a resource."""
_STATS = {"bs": marked("Ballistic Skill"), "ws": marked("Weapon Skill")}


def label(path: Sequence[int | str], *, is_list: bool = False) -> str:
    """As in "Option 2" for `("options", 1)`, and "The name of item 1" for `("gear", 0, "name")`."""
    keys = [step for step in path if isinstance(step, str)]
    entries = [
        translated(_ENTRIES.get(key, _plain(key).removesuffix("s") + " {number}"), number=step + 1)
        for key, step in pairwise(path)
        if isinstance(key, str) and isinstance(step, int)
    ]
    if isinstance(path[-1], int) and entries:
        return capitalised(entries[-1])
    key = keys[-1] if keys else "value"
    if len(keys) > 1 and keys[-2] in _NAMES_ITS_OWN:
        return translated(_NAMES_ITS_OWN[keys[-2]], name=_STATS.get(key, _plain(key).title()))
    if is_list:
        field = translated(_LISTS.get(key) or tr("The list of {key}", key=_plain(key)))
    else:
        field = translated(_FIELDS.get(key) or tr("The {key}", key=_plain(key)))
    # Translators: As in "The name" of "item 1". Brackets will do, where the words would inflect.
    return tr("{field} of {entry}", field=field, entry=entries[-1]) if entries else field


def _plain(key: str) -> str:
    return key.replace("_", " ")
