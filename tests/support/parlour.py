"""A card game that uses the parts of the kit that the example does not."""

from importlib.resources import files

from roundkeeper import kit

DEAL = ("Q♠", "7♥", "The Tower")


class Hand(kit.Record):
    kind = "hand"
    cards: tuple[str, ...] = ()
    played: tuple[str, ...] = ()


class Packed(kit.Input):
    cards: tuple[kit.Name, ...]


class Deal(kit.Command):
    type = "hand.deal"
    senders = kit.PLAYER_OR_GM
    while_stopped = True
    faction: kit.Id

    def apply(self, table):
        own = kit.acting_faction(table, kit.Faction, self.faction).id
        unpack(table, own, Packed(cards=DEAL))


class Play(kit.Command):
    type = "hand.play"
    senders = kit.PLAYER_OR_GM
    faction: kit.Id
    cards: tuple[kit.Name, ...]
    boast: kit.Text = "Nothing"

    def apply(self, table):
        hand = table.named(Hand, kit.acting_faction(table, kit.Faction, self.faction).id)
        if len(self.cards) != 2:
            raise kit.Refusal("malformed", "Play two cards.")
        kept = tuple(card for card in hand.cards if card not in self.cards)
        table.change(hand, cards=kept, played=self.cards)
        kit.prompt(table, hand.id, "boast", "A boast", self.boast)
        kit.light_fuse(table, "The candle", kit.FuseLength(segments=3), None, kit.EVERYONE)


class Sweep(kit.Command):
    type = "hand.sweep"
    senders = kit.GM
    hand: kit.Id

    def apply(self, table):
        table.change(table.named(Hand, self.hand), played=())


def unpack(table, faction, packed):
    table.put(Hand(id=faction, audience=kit.for_factions(faction), cards=packed.cards))


def sheets(table):
    for each in table.open(kit.Faction):
        made = bool(table.find(Hand, each.id))
        yield kit.Sheet(each.id, each.name, "", each.id, kit.for_factions(each.id), made)


def panels(table):
    dealt = kit.Figure(label="Dealt", value=len(table.open(Hand)), of=2, clock=True)
    yield kit.Panel(id="dealt", audience=kit.EVERYONE, place="gauge", figures=[dealt])
    for faction in table.open(kit.Faction):
        yield from _panels_of(faction.id, table.find(Hand, faction.id))


def _panels_of(faction, hand):
    def panel(place, **fields):
        fields.setdefault("audience", kit.for_factions(faction))
        return kit.Panel(id=f"{place}-{faction}", place=place, faction=faction, **fields)

    if hand is None:
        yield panel("now", title="No hand yet", moves=[kit.move("Deal", Deal, faction=faction)])
        return
    which = kit.ask_choice("cards", "Cards", {card: card for card in hand.cards}, many=True)
    boast = kit.ask_text("boast", "Boast", optional=True)
    play = kit.move("Play", Play, which, boast, faction=faction)
    held = [kit.PlayingCard(face=card) for card in hand.cards]
    yield panel("gauge", figures=[kit.Figure(label="Cards", value=len(held), of=3)])
    yield panel("now", title="Your hand", cards=held, moves=[play], sheet=faction)
    if hand.played:
        shown = [kit.PlayingCard(face=card, counts=True) for card in hand.played]
        dice = [kit.Die(sides=sides, face=sides) for sides in (4, 6, 8, 10, 20, 100)]
        yield panel("wall", audience=kit.EVERYONE, cards=shown, dice=dice)
        sweep = kit.move("Sweep", Sweep, hand=hand.id)
        yield panel("queue", audience=kit.GMS, title="A trick", cards=shown, moves=[sweep])


RULESET = kit.Ruleset(
    id="parlour",
    bundled=files(__package__),
    records=(*kit.RECORDS, Hand),
    commands=(*kit.COMMANDS, Deal, Play, Sweep),
    panels=panels,
    sheets=kit.Sheets(
        noun="hand",
        every=sheets,
        on_paper=lambda table, sheet: [kit.section("Cards", table.get(Hand, sheet).cards)],
        packed=Packed,
        pack=lambda table, sheet: Packed(cards=table.get(Hand, sheet).cards),
        unpack=unpack,
    ),
)
