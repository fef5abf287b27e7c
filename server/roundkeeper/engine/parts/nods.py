"""A second teammate's nod before anything is spent, where the scenario asks for it."""

from roundkeeper.engine import audience
from roundkeeper.engine.actor import Actor
from roundkeeper.engine.commands import PLAYER_OR_GM, Command, as_body, read_command
from roundkeeper.engine.parts.arrivals import Arrival, is_in_use
from roundkeeper.engine.parts.seats import Seat
from roundkeeper.engine.records import Record
from roundkeeper.engine.refusal import Refusal
from roundkeeper.engine.table import Table
from roundkeeper.engine.values import Id, Json

PATIENCE = 120_000
MOST_WAITING = 3
"""For each seat."""


class Nod(Record):
    """A spend that waits for a second teammate. It lapses at `ends_at`."""

    kind = "nod"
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


def apply_or_ask(table: Table, command: Command) -> Record | None:
    faction = table.actor.faction
    if not table.game.scenario.nod or faction is None or table.actor.standing != "player":
        return command.apply(table)
    wish = command.spending(table)
    if wish is None or not _has_teammate(table):
        return command.apply(table)
    body = as_body(command)
    for nod in table.open(Nod):
        if (nod.faction, nod.command, nod.text) == (faction, body, wish) and _asker(table, nod):
            return _agree(table, nod)
    command.apply(table.scratch())  # Nobody should be asked to agree to what would be refused.
    if sum(nod.seat == table.actor.id for nod in table.open(Nod)) >= MOST_WAITING:
        raise Refusal("limit", f"You have {MOST_WAITING} plans waiting for a nod. Drop one first.")
    nod = Nod(
        id=table.chance.token(),
        audience=audience.factions(faction),
        faction=faction,
        seat=table.actor.id,
        by=table.actor.name,
        text=wish,
        command=body,
        ends_at=table.now + PATIENCE,
    )
    table.say(nod.audience, f"{nod.by} wants to {wish}, and needs a teammate's nod.")
    return table.put(nod)


def nod_lapses(table: Table, nod: Nod) -> None:
    table.remove(nod)
    table.say(nod.audience, f"Nobody gave {nod.by} the nod to {nod.text}.")


def _has_teammate(table: Table) -> bool:
    """Nobody waits for an unused seat. A script may not say that its seats have arrived."""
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
        raise Refusal("conflict", "That is waiting for a nod from a teammate, not from you.")
    table.remove(nod)
    table.say(nod.audience, f"{table.actor.name} gives {nod.by} the nod.")
    # It is carried out as the asker's move, under the rules for players, whoever agreed.
    asker = _asker(table, nod)
    if asker is None:
        raise Refusal("conflict", f"{nod.by} no longer plays for this faction.")
    agreeing, table.actor = table.actor, asker
    command = read_command(table.game.ruleset.command_types, nod.command)
    if command.spending(table) != nod.text:
        raise Refusal("conflict", f"The cost has changed since {nod.by} asked. Drop that plan.")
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
        table.say(nod.audience, f"{table.actor.name} drops the plan to {nod.text}.")
