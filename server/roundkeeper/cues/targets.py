"""Where the administrator wants a game's cues sent. Kept beside the log: a URL may be a secret."""

import ipaddress
import re
from collections.abc import Collection
from contextlib import suppress
from difflib import get_close_matches
from typing import Annotated, Literal
from urllib.parse import urlsplit

from pydantic import AfterValidator, Field, TypeAdapter, ValidationError

from roundkeeper.common.refusal import Refusal
from roundkeeper.common.validation import excerpt, refusal_for
from roundkeeper.common.values import Id, Input, Json, Name, Value
from roundkeeper.i18n import marked, tr

MOST_TARGETS = 20
MOST_DESK_ADDRESSES = 100

_HOST_NAME = re.compile(r"([\w-]{1,63}\.)*[\w-]*[a-z][\w-]*\.?", re.ASCII | re.IGNORECASE)
_OSC_ADDRESS = re.compile(r"(/[!\"$-.0-~]+)+")


def _is_host(host: str) -> bool:
    with suppress(ValueError):
        return not ipaddress.ip_address(host).is_unspecified
    with suppress(UnicodeError):
        return len(host.encode("idna")) < 254 and _HOST_NAME.fullmatch(host) is not None
    return False


def _host(given: str) -> str:
    if not _is_host(given.strip()):
        raise ValueError(tr("should be a computer's name or address alone, such as 192.168.1.50."))
    return given.strip()


def _url(given: str) -> str:
    url = given.strip()
    if not url.lower().startswith(("http://", "https://")):
        raise ValueError(tr("should start with http:// or https://."))
    if not re.fullmatch(r"[!-~]+", url):
        raise ValueError(tr("holds a space or an unusual character. Percent-encode it."))
    try:
        place = urlsplit(url)
        if place.port == 0:
            raise ValueError
    except ValueError:
        raise ValueError(tr("has a wrong address or port. A port is from 1 to 65,535.")) from None
    if place.username is not None:
        raise ValueError(
            tr("cannot hold a user name or password. Put a secret in its path instead.")
        )
    if not _is_host(place.hostname or ""):
        raise ValueError(tr("needs a computer's name or address after the //."))
    return url


def _osc_address(given: str) -> str:
    if not _OSC_ADDRESS.fullmatch(given.strip()):
        raise ValueError(tr("should be an OSC address with no spaces, such as /cue/12/start."))
    return given.strip()


class _Target(Input):
    name: Name
    happenings: Annotated[tuple[Id, ...], Field(min_length=1, max_length=200)]


class Webhook(_Target):
    type: Literal["webhook"]
    url: Annotated[str, Field(max_length=2_000), AfterValidator(_url)]


class OscAddress(Input):
    """An address of the desk's own, to send in place of ours."""

    happening: Id
    subject: Id | None = None
    address: Annotated[str, Field(max_length=200), AfterValidator(_osc_address)]


class OscTarget(_Target):
    """Anything that listens for OSC over UDP."""

    type: Literal["osc"]
    host: Annotated[str, Field(max_length=300), AfterValidator(_host)]
    port: Annotated[int, Field(strict=True, ge=1, le=65_535)]
    addresses: Annotated[tuple[OscAddress, ...], Field(max_length=MOST_DESK_ADDRESSES)] = ()


Target = Annotated[Webhook | OscTarget, Field(discriminator="type")]

_TARGET: TypeAdapter[Target] = TypeAdapter(Target)


class KeptTarget(Value):
    target: Target
    since: int
    """The length of the log when it was set. It is sent nothing from before."""


def read_target(given: Json, happenings: Collection[str]) -> Target:
    try:
        target = _TARGET.validate_python(given)
    except ValidationError as error:
        empty = {"too_short": marked("is empty. Choose at least one.")}
        raise refusal_for(error, given, empty) from None
    for name in target.happenings:
        if name not in happenings:
            guess = get_close_matches(name[:40], happenings, n=1)
            fault = tr("This game has no happening “{name}”.", name=excerpt(name))
            mend = tr("Use: {choices}.", choices=", ".join(happenings))
            mend = tr("Did you mean “{guess}”?", guess=guess[0]) if guess else mend
            raise Refusal(
                "malformed",
                f"{fault} {mend}",
                field="happenings",
            )
    for own in target.addresses if isinstance(target, OscTarget) else ():
        if own.happening not in target.happenings:
            raise Refusal(
                "malformed",
                tr(
                    "{address} is for a happening that is not chosen. Choose it too.",
                    address=own.address,
                ),
                field="addresses",
            )
    return target
