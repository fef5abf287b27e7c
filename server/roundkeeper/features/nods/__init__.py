"""A second teammate's nod before anything is spent, where the scenario asks for it."""

from roundkeeper.common.refusal import Refusal
from roundkeeper.common.values import Flag, Id, Json
from roundkeeper.features.seats.arrivals import Arrival, is_in_use
from roundkeeper.features.seats.places import Seat
from roundkeeper.i18n import marked, tr
from roundkeeper.kernel.actor import Actor
from roundkeeper.kernel.audience import for_factions
from roundkeeper.kernel.commands import PLAYER_OR_GM, Command, as_body, read_command
from roundkeeper.kernel.decide import INTERCEPT
from roundkeeper.kernel.feature import Feature
from roundkeeper.kernel.records import Record
from roundkeeper.kernel.scenario import ScenarioKeys
from roundkeeper.kernel.table import Table

WAIT_MILLISECONDS = 120_000
MOST_WAITING = 3
"""For each seat."""


class Nod(Record):
    """A spend that waits for a second teammate. It lapses at `ends_at`."""

    kind = "nod"
    no_such = marked("There is no such plan.")
    reversible = False

    faction: str
    seat: str
    by: str
    text: str
    command: Json
    ends_at: int

    @property
    def deadline(self) -> int:
        return self.ends_at


class NodKeys(ScenarioKeys):
    nod: Flag = False


def _hold_for_a_nod(table: Table, command: Command) -> Command:
    """A spend becomes a request for a nod or, if a teammate has asked for the same, that nod."""
    faction = table.actor.faction
    if not NodKeys.of(table).nod or faction is None or table.actor.standing != "player":
        return command
    cost = command.spending(table)
    if cost is None or not _has_teammate(table):
        return command
    plan = (faction, as_body(command), cost)
    for nod in table.open(Nod):
        if (nod.faction, nod.command, nod.text) == plan and _asker(table, nod):
            return GiveNod(nod=nod.id)
    return _AskForNod(faction=faction, command=command, cost=cost)


class _AskForNod(Command):
    faction: str
    command: Command
    cost: str

    def apply(self, table: Table) -> Record:
        self.command.apply(table.scratch())  # Nobody is asked to agree to what would be refused.
        if sum(nod.seat == table.actor.id for nod in table.open(Nod)) >= MOST_WAITING:
            raise Refusal(
                "limit",
                tr("You have {most} plans waiting for a nod. Drop one first.", most=MOST_WAITING),
            )
        nod = table.new(
            Nod,
            for_factions(self.faction),
            faction=self.faction,
            seat=table.actor.id,
            by=table.actor.name,
            text=self.cost,
            command=as_body(self.command),
            ends_at=table.now + WAIT_MILLISECONDS,
        )
        table.say(
            nod.audience,
            tr("{name} wants to {plan}, and needs a teammate's nod.", name=nod.by, plan=self.cost),
        )
        return nod


def _lapse(table: Table, nod: Nod) -> None:
    table.remove(nod)
    table.say(nod.audience, tr("Nobody gave {name} the nod to {plan}.", name=nod.by, plan=nod.text))


def _has_teammate(table: Table) -> bool:
    """Whether another seat is in use. Under a script that sends no arrivals, any counts."""
    arrivals_are_told = table.find(Arrival, table.actor.id) is not None
    return any(
        (seat.faction, seat.status) == (table.actor.faction, "playing")
        and seat.id != table.actor.id
        and (is_in_use(table, seat) or not arrivals_are_told)
        for seat in table.open(Seat)
    )


def _asker(table: Table, nod: Nod) -> Actor | None:
    asker = table.get(Seat, nod.seat).actor()
    return asker if (asker.standing, asker.faction) == ("player", nod.faction) else None


def _agree(table: Table, nod: Nod) -> Record | None:
    if nod.seat == table.actor.id:
        raise Refusal("conflict", tr("That is waiting for a nod from a teammate, not from you."))
    table.remove(nod)
    table.say(
        nod.audience, tr("{name} gives {asker} the nod.", name=table.actor.name, asker=nod.by)
    )
    # It is carried out as the asker's move, under the rules for players, whoever agreed.
    asker = _asker(table, nod)
    if asker is None:
        raise Refusal("conflict", tr("{name} no longer plays for this faction.", name=nod.by))
    agreeing, table.actor = table.actor, asker
    command = read_command(table.game.ruleset.command_types, nod.command)
    if command.spending(table) != nod.text:
        raise Refusal(
            "conflict", tr("The cost has changed since {name} asked. Drop that plan.", name=nod.by)
        )
    table.blind |= command.blind
    created = command.apply(table)
    table.actor = agreeing
    return created


class GiveNod(Command):
    """Agrees to a teammate's spend, which is then made."""

    type = "nod.give"
    senders = PLAYER_OR_GM

    nod: Id

    def apply(self, table: Table) -> Record | None:
        return _agree(table, table.named(Nod, self.nod))


class DropNod(Command):
    """Says no to a teammate's spend, or takes back one's own."""

    type = "nod.drop"
    senders = PLAYER_OR_GM
    final = True

    nod: Id

    def apply(self, table: Table) -> None:
        nod = table.named(Nod, self.nod)
        table.remove(nod)
        table.say(
            nod.audience,
            tr("{name} drops the plan to {plan}.", name=table.actor.name, plan=nod.text),
        )


NODS = Feature(__name__, deadlines={Nod.kind: _lapse}, hooks=[INTERCEPT(_hold_for_a_nod)])
