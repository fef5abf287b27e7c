"""The Wi-Fi that goes on cards and posters. It is the server's, so no game's backup holds it."""

import hashlib

from pydantic import ValidationError

from roundkeeper.common.refusal import Refusal
from roundkeeper.common.values import Json
from roundkeeper.i18n import marked
from roundkeeper.printing.wifi import Wifi
from roundkeeper.store import Store

_SETTING = "wifi-1"
"""The number is the version of the stored format."""

_SHAPE = marked(
    "The Wi-Fi is a “name” and a “password” in text, a “security” of wpa, wpa3, wep or open,"
    " and “hidden” as true or false."
)


def kept(store: Store) -> Wifi | None:
    stored = store.setting(_SETTING)
    return Wifi.model_validate_json(stored) if stored else None


def fingerprint(wifi: Wifi | None, game: str) -> str:
    """Tells one Wi-Fi from another on any computer. Empty if none is set.

    It goes into the game's backups, so it has only 16 bits: too few to give the password away.
    """
    if wifi is None:
        return ""
    return hashlib.blake2b((game + wifi.as_qr_text()).encode(), digest_size=2).hexdigest()


def keep(store: Store, given: Json) -> None:
    try:
        wifi = Wifi.model_validate(given)
    except ValidationError as error:
        # Never pydantic's own words, which could quote the password.
        rule = error.errors()[0].get("ctx", {}).get("error")
        raise Refusal("malformed", str(rule) if rule else _SHAPE) from None
    store.put_setting(_SETTING, wifi.model_dump_json())


def forget(store: Store) -> None:
    if store.setting(_SETTING):
        store.put_setting(_SETTING, "")
        store.scrub()
