"""What a player's phone would be sent, in a game that is made from a draft and thrown away."""

from contextlib import suppress

from typing_extensions import TypedDict

from roundkeeper.common.refusal import Refusal
from roundkeeper.common.values import Count, Id, Input, Json
from roundkeeper.editing.checking import valid_scenario
from roundkeeper.editing.form import form_of
from roundkeeper.features.factions.sides import Faction
from roundkeeper.features.seats.places import Seat
from roundkeeper.i18n import InLanguage, tr
from roundkeeper.kernel.decide import preview
from roundkeeper.kit.ruleset import Ruleset
from roundkeeper.kit.testing.game import InMemoryGame


class PhoneRequest(Input):
    seat: Count = 0
    """Its place among the reply's `seats`."""
    phase: Id | None = None
    preview: Json | None = None
    """A command, to be answered in place of the view."""


class PhoneSeat(TypedDict):
    faction: str
    part: str | None


class Phone(TypedDict):
    seats: list[PhoneSeat]
    seat: str
    view: Json


def on_a_phone(ruleset: Ruleset, settings: Json, asked: PhoneRequest) -> Phone | Json:
    """In the first round, with no move made."""
    scenario = valid_scenario(form_of(ruleset), settings)
    played = InMemoryGame(ruleset, scenario)
    kinds: dict[tuple[str, str | None], Seat] = {}
    for each in played.state.open(Seat):
        if each.faction:
            kinds.setdefault((played.state.get(Faction, each.faction).name, each.part), each)
    if not kinds:
        raise Refusal("conflict", tr("Give a faction some players, to see a phone."))
    seat = [*kinds.values()][min(asked.seat, len(kinds) - 1)]
    gm = next(each.id for each in played.state.open(Seat) if each.role == "gm")
    played.send(gm, "game.start")
    phases = [*scenario.phases]
    with suppress(Refusal):  # A phase that waits for a vote is as far as it can go.
        for _ in range(phases.index(asked.phase) if asked.phase in phases else 0):
            played.send(gm, "phase.next")
    if asked.preview is not None:
        return preview(played.game, seat.actor(), asked.preview, played.wall)
    with InLanguage(scenario.language):
        records = played.view(seat.id)
    return Phone(
        seats=[PhoneSeat(faction=faction, part=part) for faction, part in kinds],
        seat=seat.id,
        view={"now": played.now, "paused": True, "records": records},
    )
