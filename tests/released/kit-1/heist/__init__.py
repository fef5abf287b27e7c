from importlib.resources import files

from roundkeeper import kit


class Stash(kit.Record):
    """Its id is the faction's."""

    kind = "stash"
    cash: kit.Supply = 3
    loot: kit.Supply = 0


def set_up(table):
    for gang in table.open(kit.Faction):
        table.put(Stash(id=gang.id, audience=kit.for_factions(gang.id)))


DECK = ("Lockpick", "Forged pass", "Smoke", "Rope")


class Hand(kit.Record):
    """Its id is the seat's."""

    kind = "hand"
    cards: tuple[str, ...] = ()


def hand_of(table, seat):
    return table.find(Hand, seat.id) or Hand(id=seat.id, audience=kit.for_seat(seat.id))


class Draw(kit.Command):
    type = "hand.draw"
    senders = kit.PLAYER_OR_GM
    seat: kit.Id

    def apply(self, table):
        seat = kit.acting_seat(table, self.seat)
        hand = hand_of(table, seat)
        if len(hand.cards) == 4:
            raise kit.Refusal("limit", "Those pockets are full.")
        card = DECK[table.chance.die(len(DECK)) - 1]
        table.put(hand.but(cards=(*hand.cards, card)))
        table.say(hand.audience, f"{seat.name} draws: {card}.")


def pockets(table):
    for seat in table.open(kit.Seat):
        if seat.role == "player" and seat.status == "playing":
            hand = hand_of(table, seat)
            card = kit.ask_choice("card", "Using", {each: each for each in hand.cards})
            plan = kit.move("Plan a job", Plan, card, kit.ask_text("text", "How"), seat=seat.id)
            draw = kit.move("Draw a card", Draw, seat=seat.id)
            yield kit.Panel(
                id=f"hand-{seat.id}",
                audience=hand.audience,
                seat=seat.id,
                place="now",
                title="Your pockets",
                cards=[kit.PlayingCard(face=each) for each in hand.cards],
                moves=[draw, plan] if hand.cards else [draw],
            )


class Job(kit.Record):
    kind = "job"
    faction: str
    card: str
    text: str


class Plan(kit.Command):
    type = "job.plan"
    senders = kit.PLAYER_OR_GM
    seat: kit.Id
    card: kit.Name
    text: kit.Text

    def apply(self, table):
        seat = kit.acting_seat(table, self.seat)
        cards = list(hand_of(table, seat).cards)
        if self.card not in cards:
            raise kit.Refusal("unaffordable", "That card is not in those pockets.")
        cards.remove(self.card)
        table.change(table.get(Hand, seat.id), cards=cards)
        ours = {"audience": kit.for_factions(seat.faction), "faction": seat.faction}
        job = table.put(Job(id=table.chance.token(), card=self.card, text=self.text, **ours))
        table.say(job.audience, f"{seat.name} has a plan, and a GM is on the way.")


class Judge(kit.Command):
    type = "job.judge"
    senders = kit.GM
    job: kit.Id
    clever: bool
    dice: tuple[kit.Count, ...] | None = None

    def apply(self, table):
        job = table.named(Job, self.job)
        table.remove(job)
        (face,) = table.roll(1, self.dice, sides=20)
        if face >= (6 if self.clever else 11):
            table.put(
                Getaway(
                    id=job.id,
                    audience=job.audience,
                    faction=job.faction,
                    ends_at=table.now + 60_000,
                )
            )
            table.say(job.audience, f"The d20 shows {face}. They are in!")
        else:
            table.say(job.audience, f"The d20 shows {face}. The job is off.")


def jobs(table):
    for job in table.open(Job):
        clever = kit.ask_yes_no("clever", "The card suits the plan")
        yield kit.Panel(
            id=f"job-{job.id}",
            audience=kit.GMS,
            faction=job.faction,
            place="queue",
            title=job.text,
            cards=[kit.PlayingCard(face=job.card)],
            moves=[kit.move("Roll for it", Judge, clever, kit.ask_dice("dice"), job=job.id)],
        )


class Getaway(kit.Countdown):
    kind = "getaway"
    faction: str


def get_away(table, getaway):
    table.remove(getaway)
    stash = table.get(Stash, getaway.faction)
    table.change(stash, loot=stash.loot + 1)
    table.say(stash.audience, "The van pulls away with 1 Loot.")


class LetGo(kit.Command):
    type = "getaway.finish"
    senders = kit.GM
    getaway: kit.Id

    def apply(self, table):
        get_away(table, table.named(Getaway, self.getaway))


def getaways(table):
    for each in table.open(Getaway):
        yield kit.Panel(
            id=f"getaway-{each.id}",
            audience=each.audience,
            faction=each.faction,
            place="now",
            order=-1,
            tone="danger",
            title="Get to the van",
            ends_at=each.deadline,
            moves=[kit.move("They get away", LetGo, getaway=each.id)],
        )


MARKET = kit.Market(Stash, "cash", "loot", phases=["planning"])


class Savings(kit.Input):
    loot: kit.Count


def places(table):
    for gang in table.open(kit.Faction):
        stash = table.get(Stash, gang.id)
        yield kit.Sheet(
            gang.id, gang.name, gang.motto, gang.id, stash.audience, made=stash.loot > 0
        )


def on_paper(table, gang):
    stash = table.get(Stash, gang)
    rows = [("Cash", str(stash.cash)), ("Loot", kit.Boxes(filled=stash.loot, of=12))]
    yield kit.section(
        "The stash", ["Keep this from the police.", kit.grid({"What": 1, "Held": 3}, rows)]
    )


def unpack(table, gang, savings):
    if savings.loot > 12:
        raise kit.Refusal("malformed", "No van holds more than 12 Loot.")
    table.change(table.get(Stash, gang), loot=savings.loot)


SHEETS = kit.Sheets(
    noun="gang",
    every=places,
    on_paper=on_paper,
    packed=Savings,
    pack=lambda table, gang: Savings(loot=table.get(Stash, gang).loot),
    unpack=unpack,
)


def stashes(table):
    for stash in table.open(Stash):
        ours = {"audience": stash.audience, "faction": stash.id}
        figures = [
            kit.Figure(label="Cash", value=stash.cash),
            kit.Figure(label="Loot", value=stash.loot),
        ]
        yield kit.Panel(id=f"gauge-{stash.id}", place="gauge", figures=figures, **ours)
        if stash.loot:
            yield kit.Panel(
                id=f"sheet-{stash.id}", place="sheet", title="The stash", sheet=stash.id, **ours
            )


def panels(table):
    for some in (stashes, pockets, jobs, getaways, MARKET.panels):
        yield from some(table)


RULESET = kit.Ruleset(
    id="heist",
    bundled=files(__name__),
    records=(*kit.RECORDS, Stash, Hand, Job, Getaway),
    commands=(*kit.COMMANDS, Draw, Plan, Judge, LetGo),
    deadlines={**kit.DEADLINES, Getaway.kind: get_away},
    treasury=MARKET,
    sheets=SHEETS,
    set_up=set_up,
    panels=panels,
)
