"""The browsers that are signed in to the organiser's pages, and the codes that pair new ones.

Everything is kept in the store's settings, so all hubs agree and a restart forgets nothing. Each
device has a number and a token's digest, both claimed with a set-if-absent, so two hubs never
overwrite each other. A revocation replaces the digest, which no later write can undo.
"""

import hashlib
import hmac
import re
import secrets
from typing import Literal, NamedTuple

from pydantic import BaseModel, ValidationError

from roundkeeper.common.refusal import Refusal
from roundkeeper.games.codes import new_code, read_code
from roundkeeper.i18n import tr
from roundkeeper.store import Heartbeat, Store

Powers = Literal["door", "full"]
Way = Literal["key", "app", "terminal"]

DAY = 24 * 60 * 60 * 1000
PAIRING_MS = 5 * 60 * 1000
"""How long a pairing code works."""
PAIRED_MS = 7 * DAY
"""How long a paired device stays signed in. Its cookie crosses the hall's Wi-Fi."""
OWN_MS = 180 * DAY
"""The same for a browser that came in with the terminal's link or the admin key."""

_REVOKED = "revoked"
_TOKEN = re.compile(r"device\.([0-9]{1,9})\.[0-9a-f]{32}")


class Origin(NamedTuple):
    """A browser's operating system, and the way in which it signed in."""

    system: str
    way: Way


class Device(BaseModel, frozen=True):
    """One browser's sign-in. This shape is stored, so a new field needs a default."""

    number: int
    id: str
    name: str
    powers: Powers
    game: str | None
    """The game whose door it was paired for, or None for one of the organiser's own browsers."""
    code: str | None
    """The code that pairs it. It is no secret once it has been used, or has run out."""
    at: int
    steady_at: int
    """When it was made by the store's steady time, so that a clock set back prolongs nothing."""
    origin: Origin | None = None
    """Of one of the organiser's own browsers, which is named by this in each reader's language."""

    @property
    def is_paired(self) -> bool:
        return self.game is not None

    @property
    def lifetime(self) -> int:
        return PAIRED_MS if self.is_paired else OWN_MS


class MemorySettings:
    """Stands in for a store that cannot be written, so that the organiser can still sign in."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._settings: dict[str, str] = {}

    def setting(self, name: str) -> str | None:
        return self._settings.get(name)

    def put_setting(self, name: str, value: str) -> None:
        self._settings[name] = value

    def keep_setting(self, name: str, fresh: str) -> str:
        return self._settings.setdefault(name, fresh)

    def heartbeat(self) -> Heartbeat:
        return self._store.heartbeat()


class Devices:
    """The sign-ins under one admin key. A new key starts an empty list, signing everyone out."""

    def __init__(self, store: Store | MemorySettings, admin_key: str) -> None:
        self._store = store
        # The salt is secret, so nothing that a browser is sent helps in guessing the key.
        salt = store.setting("devices") or store.keep_setting("devices", secrets.token_hex(16))
        self._key = (salt + admin_key).encode()
        self.realm = self._derived("realm")[:12]

    def sign_in(self, name: str, origin: Origin | None = None) -> str:
        """Signs in one of the organiser's own browsers, and returns the token for its cookie."""
        device = self._add(name=name, powers="full", game=None, code=None, origin=origin)
        token = f"device.{device.number}.{secrets.token_hex(16)}"
        self._store.keep_setting(self._token_of(device), _digest(token))
        return token

    def offer(self, name: str, game: str) -> Device:
        """Adds a device that is waiting to be paired by its `code`."""
        device = self._add(name=name, powers="door", game=game, code=new_code())
        self._store.put_setting(self._name("code", device.code), str(device.number))
        return device

    def offered(self, typed: str) -> Device | None:
        """The device that this code was made for, whether or not the code still works."""
        code = read_code(typed)
        number = code and self._store.setting(self._name("code", code))
        device = self._stored(int(number)) if number else None
        return device if device and device.code == code else None

    def pair(self, device: Device, attempt: str) -> str:
        """Returns the token for its cookie. Only the first `attempt` gets it, also when resent."""
        token = f"device.{device.number}.{self._derived(device.id, attempt)[:32]}"
        if self.pairing_left(device) <= 0 or self._is_over(device):
            raise Refusal(
                "conflict",
                tr("That pairing code no longer works. Ask the organiser for a new one."),
            )
        first = self._store.keep_setting(self._token_of(device), _digest(token))
        if first != _digest(token):
            raise Refusal(
                "conflict",
                tr("That pairing code has been used. If it was not by you, tell the organiser."),
            )
        return token

    def holding(self, token: str) -> Device | None:
        """The device whose cookie this is, while its sign-in lasts."""
        device = self._stored(int(match[1])) if (match := _TOKEN.fullmatch(token)) else None
        if device is None or self._store.setting(self._token_of(device)) != _digest(token):
            return None
        return device if self._age(device) <= device.lifetime else None

    def listed(self) -> list[Device]:
        """Those that are signed in, or whose pairing code still works. Oldest first."""
        return [
            device
            for device in map(self._stored, range(1, self._count() + 1))
            if device
            and not self._is_over(device)
            and (self.pairing_left(device) > 0 or not self.is_waiting(device))
        ]

    def pairing_left(self, device: Device) -> int:
        """The milliseconds until its code runs out."""
        return PAIRING_MS - self._age(device)

    def is_waiting(self, device: Device) -> bool:
        return self._store.setting(self._token_of(device)) is None

    def grant(self, device: Device, powers: Powers) -> None:
        changed = device.model_copy(update={"powers": powers})
        self._store.put_setting(self._name(device.number), changed.model_dump_json())

    def revoke(self, device: Device) -> None:
        self._store.put_setting(self._token_of(device), _REVOKED)

    def _add(self, **fields: object) -> Device:
        number, heartbeat = self._count(), self._store.heartbeat()
        fields |= {"id": secrets.token_hex(8), "at": heartbeat.now, "steady_at": heartbeat.steady}
        while True:  # Again whenever another hub takes the number first.
            number += 1
            device = Device.model_validate(fields | {"number": number})
            text = device.model_dump_json()
            if self._store.keep_setting(self._name(number), text) == text:
                return device

    def _count(self) -> int:
        number = 0
        while self._store.setting(self._name(number + 1)) is not None:
            number += 1
        return number

    def _stored(self, number: int) -> Device | None:
        try:
            return Device.model_validate_json(self._store.setting(self._name(number)) or "")
        except ValidationError:
            return None  # A damaged one is signed out, and must not lock the organiser out too.

    def _is_over(self, device: Device) -> bool:
        return (
            self._store.setting(self._token_of(device)) == _REVOKED
            or self._age(device) > device.lifetime
        )

    def _token_of(self, device: Device) -> str:
        # By id, since a number is given out again if a repair of the store loses its row.
        return self._name("token", device.id)

    def _age(self, device: Device) -> int:
        return self._store.heartbeat().steady - device.steady_at

    def _name(self, *parts: object) -> str:
        return ":".join(map(str, ("devices-1", self.realm, *parts)))

    def _derived(self, *parts: str) -> str:
        return hmac.new(self._key, ascii(parts).encode(), "sha256").hexdigest()


def _digest(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()
