"""Sharing one queue between GMs: who has which request, and who looks after which factions."""

from typing import Annotated

from pydantic import Field

from roundkeeper.common import limits
from roundkeeper.common.refusal import Refusal
from roundkeeper.common.values import Flag, Id
from roundkeeper.features.calls.safety import SafetyCall
from roundkeeper.features.factions.sides import Faction
from roundkeeper.features.seats.places import Seat
from roundkeeper.i18n import tr
from roundkeeper.kernel.audience import GMS
from roundkeeper.kernel.commands import Command
from roundkeeper.kernel.records import Record
from roundkeeper.kernel.table import Table

JUST_NOW = 60_000


class Claim(Record):
    """The GM, by `seat`, who has a request. Its id is `about`, a colon and `request`."""

    kind = "claim"
    reversible = False

    about: str
    request: str
    seat: str
    handed_by: str | None = None


class Desk(Record):
    """The factions that a GM looks after. Its id is the seat's."""

    kind = "desk"
    reversible = False

    factions: tuple[str, ...]


def drop_spent_claims(table: Table) -> None:
    for claim in table.open(Claim):
        request = table.at_ref((claim.about, claim.request))
        waits = request and request.is_request and table.get(Seat, claim.seat).is_open
        # Someone who makes a safety call again has not been reached, so it must sound again.
        if not waits or (isinstance(request, SafetyCall) and request.ref in table.drafts):
            table.remove(claim)


class _OnRequest(Command):
    final = True

    about: Id
    request: Id

    def claim_for(self, table: Table, seat: str, *, seize: bool = False) -> Claim:
        kind = table.game.ruleset.kinds.get(self.about)
        if kind is None or not table.named(kind, self.request).is_request:
            raise Refusal("conflict", tr("That is not waiting for a GM."))
        claim_id = f"{self.about}:{self.request}"
        held = table.find(Claim, claim_id)
        if held and held.seat != table.actor.id and not seize:
            table.asked_for.clear()  # Whoever last ruled on the request is beside the point.
            raise Refusal(
                "conflict", tr("{name} already has that one.", name=table.get(Seat, held.seat).name)
            )
        return Claim(id=claim_id, audience=GMS, about=self.about, request=self.request, seat=seat)


class ClaimRequest(_OnRequest):
    """Takes a waiting `request` of the kind `about`. `seize` takes it from another GM."""

    type = "request.claim"

    seize: Flag = False

    def apply(self, table: Table) -> None:
        table.put(self.claim_for(table, table.actor.id, seize=self.seize))


class HandOver(_OnRequest):
    """Hands a request `to` another GM's seat."""

    type = "request.hand_over"

    to: Id

    def apply(self, table: Table) -> None:
        gm = table.named(Seat, self.to)
        if gm.role != "gm" or not gm.is_open:
            raise Refusal("conflict", tr("{name} is not a GM of this game.", name=gm.name))
        table.put(self.claim_for(table, gm.id).but(handed_by=table.actor.name))


class ReleaseRequest(_OnRequest):
    """Puts a claimed request back for any GM."""

    type = "request.release"

    def apply(self, table: Table) -> None:
        table.remove(self.claim_for(table, table.actor.id))


class SetDesk(Command):
    """Sets the factions that one looks after, by which a console can filter the queue."""

    type = "desk.set"
    final = True

    factions: Annotated[tuple[Id, ...], Field(max_length=limits.FACTIONS)]

    def apply(self, table: Table) -> None:
        factions = sorted({table.named(Faction, each).id for each in self.factions})
        table.put(Desk(id=table.actor.id, audience=GMS, factions=tuple(factions)))


def name_the_quicker_gm(table: Table, refusal: Refusal) -> Refusal | None:
    """Tells a GM which other GM has just ruled on the same thing."""
    if not (table.actor.is_gm and table.asked_for and refusal.code in ("conflict", "not_found")):
        return None
    subject = table.asked_for[-1]
    last = next(table.game.history.standing_on(subject), None)
    if last is None or last.actor == table.actor.id or table.wall - last.wall > JUST_NOW:
        return None
    other = table.game.state.find(Seat, last.actor)
    if other is None or other.role != "gm":
        return None
    if refusal.code == "conflict":
        first = tr("{name} got there first.", name=other.name)
        return Refusal(refusal.code, f"{refusal.message} {first}", refusal.details)
    if table.game.state.at_ref(subject) is None:
        return Refusal(refusal.code, tr("{name} has just seen to that.", name=other.name))
    return None
