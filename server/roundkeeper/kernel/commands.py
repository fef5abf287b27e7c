"""Commands: requests to change the game."""

from collections.abc import Mapping, Sequence
from difflib import get_close_matches
from typing import ClassVar, NamedTuple

from pydantic import ValidationError

from roundkeeper.common.refusal import Refusal
from roundkeeper.common.validation import refusal_for
from roundkeeper.common.values import Input, Json
from roundkeeper.i18n import tr
from roundkeeper.kernel.actor import Standing
from roundkeeper.kernel.records import Record
from roundkeeper.kernel.table import Table

Senders = frozenset[Standing]

GM: Senders = frozenset({"gm"})
PLAYER_OR_GM: Senders = frozenset({"player", "gm"})
ANY_PHONE: Senders = frozenset({"player", "watcher", "waiting"})
GM_OR_ORGANISER: Senders = frozenset({"gm", "organiser"})


class Prospect(NamedTuple):
    """What some faces of the dice would bring."""

    faces: str
    words: str

    def __str__(self) -> str:
        return f"{self.faces}: {self.words}"


class Command(Input):
    """A request to change the game. The `id` that comes with it is an idempotency key.

    Its docstring and fields are published in the API reference.
    """

    type: ClassVar[str]
    senders: ClassVar[Senders] = GM
    final: ClassVar[bool] = False
    """True if its entry cannot be undone."""
    while_stopped: ClassVar[bool] = False
    """True if players may send it in the lobby, in a pause and after the end."""
    blind: ClassVar[bool] = False
    """True if a preview must say only whether it would be refused."""

    only_asks: ClassVar[bool] = False
    """True if it can only be previewed, at any time. Its records are an answer, and never kept."""
    replaceable: ClassVar[bool] = False
    """True if a ruleset may use this `type` for a command of its own, as older ones do."""

    def apply(self, table: Table) -> Record | None:
        """Makes the changes or raises a Refusal. Returns the record that it created, if any."""
        raise NotImplementedError

    def foresee(self, table: Table) -> Sequence[str | Prospect]:
        """What its dice could bring, for a preview."""
        return ()

    def spending(self, table: Table) -> str | None:
        """What this costs the faction, in words that follow "wants to", if it costs anything."""
        return None


def require_as_seen(seen: object, present: object, what: str) -> None:
    """For a command that adds to something: of two taps that cross on the way, one counts."""
    if seen is not None and seen != present:
        raise Refusal(
            "conflict",
            tr("Someone has just changed {what}. Look, and tap again if need be.", what=what),
        )


def read_command(known: Mapping[str, type[Command]], body: Json) -> Command:
    name = body.get("type")
    if not isinstance(name, str):
        raise Refusal("malformed", tr("A command needs a “type”."), field="type")
    if name not in known:
        guess = get_close_matches(name[:40], known, n=1, cutoff=0.8)
        hints = (tr("Did you mean “{guess}”?", guess=each) for each in guess)
        words = " ".join((tr("This game has no command of that type."), *hints))
        raise Refusal("malformed", words, field="type")
    fields = {key: value for key, value in body.items() if key not in ("id", "type")}
    try:
        return known[name].model_validate(fields)
    except ValidationError as error:
        raise refusal_for(error, fields) from None


def as_body(command: Command) -> Json:
    return {"type": command.type, **command.model_dump(mode="json", by_alias=True)}
