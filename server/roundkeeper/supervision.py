"""What the desktop app and its hub say to each other, as lines on the hub's standard streams.

The hub writes a report, and the app answers it at once with an order. The hub never waits on its
input otherwise, since on Windows a pending read blocks any other use of that handle.
"""

import json
from dataclasses import asdict, dataclass
from typing import Literal

MAY_SLEEP = "This computer may go to sleep. Turn sleep off until the game is over."

Order = Literal["carry on", "make a link", "stop"]
Remedy = Literal["another port", "repair"]


@dataclass(frozen=True)
class Status:
    address: str
    """The one on the cards."""
    warnings: list[str]
    """Reasons why phones cannot reach it."""
    phones: int
    """Players who are connected, but for simulated ones."""
    under_way: list[str]
    """The titles of the games that stopping would interrupt."""
    firewall_advice: str | None
    """Given until another device has got through."""
    stays_awake: bool
    link: str | None = None
    """A one-time link to the organiser's page, after an order to make one."""


@dataclass(frozen=True)
class Failure:
    """Why the hub cannot start."""

    message: str
    remedy: Remedy | None = None


def encoded(report: Status | Failure) -> bytes:
    return json.dumps(asdict(report)).encode() + b"\n"


def decoded(line: bytes) -> Status | Failure:
    fields = json.loads(line)
    return Failure(**fields) if "message" in fields else Status(**fields)
