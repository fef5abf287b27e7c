from collections.abc import Iterator
from functools import partial

from roundkeeper import kit
from roundkeeper_pearls.dice import MOST_DIVERS, PEARL, SIDES, read
from roundkeeper_pearls.rules import HOW_TO_DIVE, Boat, Chest, Dive, Give, Land, Reward, Tale, Tell


def panels(table: kit.Table) -> Iterator[kit.Panel]:
    for crew in table.open(kit.Faction):
        boat, chest = table.get(Boat, crew.id), table.get(Chest, crew.id)
        ours = partial(kit.Panel, audience=boat.audience, faction=crew.id, order=crew.order)
        safe = kit.Figure(label="Pearls", value=chest.pearls)
        basket = kit.Figure(label="Basket", value=boat.basket)
        trips = kit.Figure(label="Trips", value=boat.trips)
        yield ours(id=f"gauge-{crew.id}", place="gauge", figures=(safe, basket, trips))
        yield ours(id=f"score-{crew.id}", place="wall", audience=kit.EVERYONE, figures=(safe,))
        yield from _now(table, crew.id, ours)

        gift = kit.ask_faction("to", "To"), kit.ask_number("pearls", "Pearls", 1, 20)
        correction = kit.ask_number("pearls", "Add or take", -20, 20)
        yield ours(
            id=f"chest-{crew.id}",
            place="sheet",
            title="The chest",
            text="No shark can reach these. The fullest chest wins.",
            figures=(safe,),
            moves=(
                kit.move("Give pearls", Give, *gift, faction=crew.id),
                kit.move("Correct the chest", Reward, correction, faction=crew.id),
            ),
        )


def _now(table: kit.Table, faction: str, ours: partial[kit.Panel]) -> Iterator[kit.Panel]:
    boat, phase = table.get(Boat, faction), kit.present_phase(table)
    if phase and phase.phase == "diving":
        shark = boat.last_dive and read(boat.last_dive) == "shark"
        divers = kit.ask_number("divers", "Divers", 1, MOST_DIVERS, start=3)
        dive = kit.move("Dive", Dive, divers, kit.ask_dice("dice"), faction=faction)
        land = kit.move("Land it", Land, faction=faction)
        yield ours(
            id=f"lagoon-{faction}",
            place="now",
            tone="calling" if boat.trips else "plain",
            title="A shark takes the basket!" if shark else "On the lagoon",
            text=HOW_TO_DIVE,
            dice=tuple(
                kit.Die(sides=SIDES, face=face, counts=face == 1 if shark else face >= PEARL)
                for face in boat.last_dive
            ),
            moves=(dive, land) if boat.trips else (),
        )
    if tale := table.find(Tale, faction):
        worth = kit.ask_number("pearls", "It is worth", 0, 3, start=1)
        judge = kit.move("Judge the tale", Reward, worth, faction=faction, for_tale=True)
        yield ours(id=f"judge-{faction}", place="queue", title=tale.text, moves=(judge,))
        yield ours(id=f"told-{faction}", place="now", title="A GM is on the way", text=tale.text)
    elif phase and phase.phase == "tavern":
        gist = kit.ask_text("text", "In one line")
        yield ours(
            id=f"tavern-{faction}",
            place="now",
            tone="calling",
            title="In the tavern",
            text="Strike your bargains. A good tale of the deep is worth up to 3 pearls.",
            moves=(kit.move("Tell a tale", Tell, gist, faction=faction),),
        )
