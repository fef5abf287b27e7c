from collections.abc import Iterator
from typing import cast

from roundkeeper import kit
from roundkeeper_pearls.dice import MOST_DIVERS, PEARL, SIDES, odds, read

HOW_TO_DIVE = (
    "Each diver rolls a d12. An 8 or more finds a pearl, but any 1 loses the basket."
    " Diving takes a trip, and so does landing."
)


class Lagoon(kit.Scenario):
    trips: kit.Count = 4

    def problems(self) -> Iterator[tuple[str, str]]:
        yield from super().problems()
        if all(clock.id != "sharks" for clock in self.clocks):
            yield "clocks", "needs a clock with the id “sharks”. Add one."
        if "diving" not in self.phases:
            yield "phases", "needs a phase called “diving”. Add one."


class Boat(kit.Record):
    """What only its own faction knows. Its id is the faction's."""

    kind = "boat"
    basket: kit.Supply = 0
    trips: kit.Supply = 0
    last_dive: tuple[int, ...] = ()


class Chest(kit.Record):
    """Pearls that are safe ashore, for all to see. Its id is the faction's."""

    kind = "chest"
    pearls: kit.Supply = 0


class Tale(kit.Record):
    """It waits for a GM. Its id is the faction's."""

    kind = "tale"
    text: str


class _ByAFaction(kit.Command):
    senders = kit.PLAYER_OR_GM
    faction: kit.Id | None = None

    def crew(self, table: kit.Table) -> kit.Faction:
        return kit.acting_faction(table, kit.Faction, self.faction)


class Dive(_ByAFaction):
    """Sends `divers` down. A GM may give the faces of real `dice`."""

    type = "boat.dive"
    divers: kit.Count
    dice: tuple[kit.Count, ...] | None = None

    def apply(self, table: kit.Table) -> None:
        if not 1 <= self.divers <= MOST_DIVERS:
            raise kit.Refusal("malformed", f"Send down 1 to {MOST_DIVERS} divers.")
        crew = self.crew(table)
        boat = _make_a_trip(table, crew)
        faces = table.roll(self.divers, self.dice, sides=SIDES)
        if read(faces) == "shark":
            table.change(boat, last_dive=faces, basket=0)
            kit.tick(table, "sharks", 1, f"{crew.name} stirred one up")
        else:
            found = sum(face >= PEARL for face in faces)
            table.change(boat, last_dive=faces, basket=boat.basket + found)
            table.say(boat.audience, f"{crew.name} dive, and bring up {found}.")

    def foresee(self, table: kit.Table) -> tuple[str, ...]:
        return (f"The chance of a shark is {float(odds(self.divers)['shark']):.0%}.",)


class Land(_ByAFaction):
    """Rows the basket ashore."""

    type = "boat.land"

    def apply(self, table: kit.Table) -> None:
        crew = self.crew(table)
        boat = _make_a_trip(table, crew)
        if not boat.basket:
            raise kit.Refusal("conflict", "The basket is empty.")
        table.change(boat, basket=0, last_dive=())
        _add(table, crew, boat.basket, "from the lagoon")


class Give(_ByAFaction):
    """Gives `pearls` from the chest `to` another faction."""

    type = "chest.give"
    to: kit.Id
    pearls: kit.Count

    def apply(self, table: kit.Table) -> None:
        crew, other = self.crew(table), table.named(kit.Faction, self.to)
        if other == crew or not self.pearls:
            raise kit.Refusal("malformed", "Give at least one pearl, to another boat.")
        _add(table, crew, -self.pearls, f"to {other.name}")
        _add(table, other, self.pearls, f"from {crew.name}")


class Tell(_ByAFaction):
    """Sums up the tale that the faction tells in the tavern."""

    type = "tale.tell"
    text: kit.Text

    def apply(self, table: kit.Table) -> None:
        kit.require_phase(table, "tavern", otherwise="Keep it for the tavern.")
        crew = self.crew(table)
        if table.find(Tale, crew.id):
            raise kit.Refusal("conflict", "A GM has yet to judge your last tale.")
        table.put(Tale(id=crew.id, audience=kit.for_factions(crew.id), text=self.text))
        table.say(kit.EVERYONE, f"{crew.name} have a tale to tell.")


class Reward(_ByAFaction):
    """Adds `pearls` to a chest, or takes them. With `for_tale`, that settles the faction's tale."""

    type = "chest.reward"
    senders = kit.GM
    pearls: kit.Difference
    for_tale: bool = False

    def apply(self, table: kit.Table) -> None:
        crew = self.crew(table)
        if self.for_tale:
            table.remove(table.named(Tale, crew.id))
        _add(table, crew, self.pearls, "for a tale" if self.for_tale else "by a GM's ruling")


def _make_a_trip(table: kit.Table, crew: kit.Faction) -> Boat:
    kit.require_phase(table, "diving", otherwise="The tide is wrong for that.")
    boat = table.get(Boat, crew.id)
    if not boat.trips:
        raise kit.Refusal("unaffordable", "The boat has no trips left on this tide.")
    return table.change(boat, trips=boat.trips - 1)


def _add(table: kit.Table, crew: kit.Faction, pearls: int, why: str) -> None:
    chest = table.get(Chest, crew.id)
    if chest.pearls + pearls < 0:
        raise kit.Refusal("unaffordable", f"The chest holds only {chest.pearls}.")
    table.change(chest, pearls=chest.pearls + pearls)
    table.say(kit.EVERYONE, f"{crew.name} {'lose' if pearls < 0 else 'gain'} {abs(pearls)} {why}.")


def set_up(table: kit.Table) -> None:
    topics = (kit.Topic(title="Diving", text=HOW_TO_DIVE),)
    table.put(kit.Primer(id="primer", audience=kit.EVERYONE, topics=topics))
    for crew in table.open(kit.Faction):
        table.put(Boat(id=crew.id, audience=kit.for_factions(crew.id)))
        table.put(Chest(id=crew.id, audience=kit.EVERYONE))


def phase_opened(table: kit.Table, phase: kit.Phase) -> None:
    trips = cast(Lagoon, table.game.scenario).trips if phase.phase == "diving" else 0
    for boat in table.open(Boat):
        table.change(boat, trips=trips)


def epilogue(table: kit.Table) -> tuple[str, ...]:
    chests = sorted(table.open(Chest), key=lambda chest: -chest.pearls)
    return tuple(f"{table.get(kit.Faction, each.id).name}: {each.pearls}." for each in chests)


def fortunes(past: kit.Past) -> Iterator[kit.Level]:
    for step in past.steps(Chest):
        yield kit.Level(step, step.record.id, "Pearls", step.record.pearls)
