"""Who may see a record or a line of the story.

An audience is a set of keys, and so is a viewer: they see it when they hold one of its keys.
"""

from collections.abc import Iterable

Audience = tuple[str, ...]
Keys = frozenset[str]

GM_KEY = "gm"
PUBLIC_KEY = "all"
MEMBERS_KEY = "members"
SCREENS_KEY = "screens"

PUBLIC: Keys = frozenset({PUBLIC_KEY, SCREENS_KEY})
"""The keys of someone who sees only what the whole room does, if only on the projector."""

EVERYONE: Audience = (PUBLIC_KEY, GM_KEY)
EVERY_FACTION: Audience = (GM_KEY, MEMBERS_KEY)
"""Players who have been let in, but not the projector."""
GMS: Audience = (GM_KEY,)
SEALED: Audience = ()
"""Nobody, not even the GMs."""


def faction_key(faction: str) -> str:
    return f"faction:{faction}"


def seat_key(seat: str) -> str:
    return f"seat:{seat}"


def member_keys(faction: str, banner: str | None) -> Keys:
    """The keys that a faction’s players hold."""
    return frozenset({MEMBERS_KEY, faction_key(faction), faction_key(banner or faction)})


def for_factions(*ids: str) -> Audience:
    return joined(GMS, map(faction_key, ids))


def for_seat(seat_id: str) -> Audience:
    return (GM_KEY, seat_key(seat_id))


def joined(*audiences: Iterable[str]) -> Audience:
    """Everyone who is in any of them."""
    keys = {key for audience in audiences for key in audience}
    return EVERYONE if PUBLIC_KEY in keys else tuple(sorted(keys))
