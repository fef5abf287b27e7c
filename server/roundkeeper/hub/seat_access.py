"""Which seat a card's code opens, over HTTP or a socket."""

from collections.abc import Mapping

from roundkeeper.common.refusal import Refusal
from roundkeeper.games.registry import Holder
from roundkeeper.hub.context import Hub
from roundkeeper.i18n import tr
from roundkeeper.i18n.language import set_language

SEAT_COOKIE = "roundkeeper_seat_"


def seat_by(hub: Hub, code: object, seat: object, cookies: Mapping[str, str]) -> Holder:
    """A script gives a code. A browser's tab names its seat, whose cookie holds the code.

    The rest of the request speaks the language of that seat's game.
    """
    if not code and isinstance(seat, str):
        code = cookies.get(SEAT_COOKIE + seat)
    if not code or not isinstance(code, str):
        raise Refusal("unauthorised", tr("Scan your card, or type its code."))
    holder = hub.registry.holder(code)
    set_language(holder.live.game.language)
    if holder.poster_of:
        raise Refusal(
            "unauthorised", tr("That is a poster's code. Open its link to ask for a seat.")
        )
    if holder.prop:
        raise Refusal("unauthorised", tr("That is a prop's code. Scan your own card first."))
    if holder.tag_of:
        raise Refusal("unauthorised", tr("That is a tag's code. Scan your own card first."))
    return holder


def only_looking() -> Refusal:
    return Refusal("forbidden", tr("You are only looking through this seat's eyes."))
