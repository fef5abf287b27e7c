"""More of a player’s story, told to them alone."""

from typing import Literal, Self

from roundkeeper.common import limits
from roundkeeper.common.values import Text
from roundkeeper.common.words import no_stop
from roundkeeper.features.factions.setups import PartSetup
from roundkeeper.features.phases.rounds import Phase, present_round
from roundkeeper.features.seats.belongings import OfPart, PlayerEffect, held_by, known_as
from roundkeeper.features.seats.places import Seat
from roundkeeper.i18n import tr
from roundkeeper.kernel.audience import GMS, for_seat
from roundkeeper.kernel.effects import Cause
from roundkeeper.kernel.table import Table
from roundkeeper.reports.episode import Episode


class Reveal(OfPart):
    """Something that one player has been told."""

    kind = "part_reveal"

    at: int
    round: int
    text: str


class PlannedReveal(OfPart):
    """What a player will be told as a `round` opens. Until then only GMs see it."""

    kind = "planned_reveal"

    round: int
    text: str

    def moved_to(self, seat: str) -> Self:
        return self.but(seat=seat)


def _reveal(table: Table, seat: Seat, text: str) -> None:
    own, when = for_seat(seat.id), {"at": table.happened_at, "round": present_round(table)}
    table.new(Reveal, own, seat=seat.id, text=text, **when)
    table.confide(own, tr("{name} learns something.", name=known_as(seat)), text)


def plan_reveals(table: Table, seat: Seat, part: PartSetup) -> None:
    """A latecomer is told at once what earlier rounds would have told them."""
    for reveal in part.reveals:
        if reveal.round <= present_round(table):
            _reveal(table, seat, reveal.text)
        else:
            table.new(PlannedReveal, GMS, seat=seat.id, **reveal.model_dump())


def reveal_what_is_due(table: Table, phase: Phase) -> None:
    for planned in table.open(PlannedReveal):
        if planned.round <= phase.round:
            table.remove(planned)
            if (seat := table.get(Seat, planned.seat)).is_open:
                _reveal(table, seat, planned.text)


def carry_reveals(table: Table, episode: Episode) -> None:
    """What has been told is known from the start. Past the limit, the oldest is left out."""
    for part in (*episode.spares.values(), *episode.shared_parts()):
        for reveal in part["reveals"]:
            if reveal["round"] <= present_round(table):
                reveal["round"] = 0
    told = [(each.seat, 0, each.text) for each in table.open(Reveal)]
    to_come = [(each.seat, each.round, each.text) for each in table.open(PlannedReveal)]
    for seat, due, text in (*told, *to_come):
        if own := episode.parts.get(seat):
            own["reveals"] = [*own["reveals"], {"round": due, "text": text}][-limits.REVEALS :]


class Tell(PlayerEffect):
    type: Literal["tell"] = "tell"
    text: Text

    def apply(self, table: Table, cause: Cause) -> None:
        for seat in self.players(table, cause):
            # Nobody is told the same thing twice.
            if all(each.text != self.text for each in held_by(table, Reveal, seat.id)):
                _reveal(table, seat, self.text)

    def words(self, table: Table) -> str:
        return tr("told in private: {text}", text=no_stop(self.text))
