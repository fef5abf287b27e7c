"""The venue's Wi-Fi, as a phone's camera reads it."""

import re
from typing import Annotated, Literal, Self

from pydantic import ConfigDict, Field, model_validator

from roundkeeper.common.values import Flag, Value
from roundkeeper.i18n import marked, tr, translated

Security = Literal["wpa", "wpa3", "wep", "open"]

NAME_BYTES = 32

_TYPES: dict[Security, str] = {"wpa": "WPA", "wpa3": "SAE", "wep": "WEP", "open": "nopass"}
# Each is matched against the password's bytes, which is how a router counts.
_PASSWORDS: dict[Security, tuple[bytes, str]] = {
    "wpa": (rb".{8,63}|[0-9a-fA-F]{64}", marked("A WPA password has 8 to 63 characters.")),
    "wpa3": (rb".{1,63}", marked("Give the WPA3 password, of up to 63 characters.")),
    "wep": (
        rb".{5}|.{13}|[0-9a-fA-F]{10}|[0-9a-fA-F]{26}",
        marked("A WEP key has 5 or 13 characters, or 10 or 26 hexadecimal digits."),
    ),
    "open": (rb"", marked("An open network has no password. Leave it out.")),
}
_UNTYPABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]")


class Wifi(Value):
    """Nothing is trimmed, since a space at either end is part of a name or a password."""

    model_config = ConfigDict(hide_input_in_errors=True)

    name: str
    password: Annotated[str, Field(repr=False)] = ""
    security: Security = "wpa"
    hidden: Flag = False

    @model_validator(mode="after")
    def _could_be_joined(self) -> Self:
        if _UNTYPABLE.search(self.name + self.password):
            raise ValueError(
                tr("The name or the password has a line break or a control character.")
            )
        if not 0 < len(self.name.encode()) <= NAME_BYTES:
            raise ValueError(
                tr(
                    "A network’s name has 1 to {most} characters, or fewer if they are not"
                    " plain letters. Copy it from a phone’s Wi-Fi settings.",
                    most=NAME_BYTES,
                )
            )
        shape, rule = _PASSWORDS[self.security]
        if not re.fullmatch(shape, self.password.encode()):
            raise ValueError(translated(rule))
        return self

    def as_qr_text(self) -> str:
        """A name or password of hexadecimal digits is left unquoted: iPhones keep the quotes."""
        fields = {
            "T": _TYPES[self.security],
            "S": _escaped(self.name),
            "P": _escaped(self.password),
            "H": "true" if self.hidden else "",
        }
        return "WIFI:" + "".join(f"{key}:{text};" for key, text in fields.items() if text) + ";"


def _escaped(text: str) -> str:
    return re.sub(r'[\\;,:"]', r"\\\g<0>", text)
