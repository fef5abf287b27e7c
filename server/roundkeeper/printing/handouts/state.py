"""The game as it stands, for GMs to go on with pencils."""

from collections.abc import Iterator
from itertools import groupby

from roundkeeper.common.words import capitalised, span
from roundkeeper.features.clocks.ticking import Clock
from roundkeeper.features.factions.sides import Faction
from roundkeeper.features.phases.rounds import (
    FINALE,
    SCHEDULE,
    Schedule,
    present_phase,
    round_in_words,
)
from roundkeeper.features.trade.offers import Offer
from roundkeeper.kernel.play import PLAY, Play
from roundkeeper.kernel.table import Table
from roundkeeper.printing.orders import Handout
from roundkeeper.reports.handouts import HANDOUTS, Blank, Block, Boxes, Para, grid, para, section


def state_sheets(table: Table, as_of: str) -> Handout:
    """`as_of` is the time of day, in words."""
    handouts = HANDOUTS.of(table)
    sections = (
        section("Rounds", _schedule(table), wide=True),
        section("Clocks", _clocks(table), wide=True),
        *(each for some in handouts for each in some.ledger(table)),
        section("Open offers", _offers(table), wide=True),
        *(each for some in handouts for each in some.reference(table)),
    )
    return Handout(kind="state", title=_moment(table), subtitle=f"As of {as_of}", sections=sections)


def _moment(table: Table) -> str:
    status, phase = table.get(Play, PLAY).status, present_phase(table)
    if status in ("lobby", "ended"):
        return "Before the start" if status == "lobby" else "The game is over"
    paused = " (paused)" if status == "paused" else ""
    if phase is None:
        return f"After {span(table.now)} of play{paused}"
    if phase.phase == FINALE:
        return f"The last round is over{paused}"
    left = phase.left(table.now)
    time = "" if not phase.timed else f", {span(left)} left" if left else ", time is up"
    return f"{round_in_words(phase)}: {phase.phase}{time}{paused}"


def _schedule(table: Table) -> Iterator[Block]:
    steps, phase = table.get(Schedule, SCHEDULE).steps, present_phase(table)
    names = dict.fromkeys(step.phase for step in steps)
    rows: list[list[Para | Boxes | Blank | str]] = []
    for (number, season), round_ in groupby(enumerate(steps), lambda s: (s[1].round, s[1].season)):
        boxes = {
            step.phase: Boxes(
                of=1, filled=int(phase is not None and index < phase.step), label=span(step.length)
            )
            for index, step in round_
        }
        if not all(box.filled for box in boxes.values()):
            lead = Para(lead=f"Round {number}", text=season)
            rows.append([lead, *(boxes.get(name, "") for name in names), Blank()])
    if rows:
        phases = {capitalised(name): 1.0 for name in names}
        yield grid({"": 1.5, **phases, "Began at (time of day)": 1.3}, rows)


def _clocks(table: Table) -> Iterator[Block]:
    clocks = sorted(table.open(Clock), key=lambda clock: clock.order)
    for clock in clocks:
        marked = {at for each in HANDOUTS.of(table) for at in each.clock_marks(table, clock.id)}
        name = f"{clock.name} (hidden)" if clock.hidden else clock.name
        label = f"{name}: {clock.filled} of {clock.segments}"
        yield Boxes(
            filled=clock.filled, of=clock.segments, marked=tuple(sorted(marked)), label=label
        )
    if clocks:
        yield (
            "Shaded segments are filled: cross them out to turn a clock back."
            " At one with a heavy edge, a trigger or a scene is due."
        )


def _offers(table: Table) -> Iterator[Para]:
    for offer in table.open(Offer):
        giver, taker = (table.get(Faction, each).name for each in (offer.faction, offer.to))
        yield para(f"From {giver} to {taker}", capitalised(offer.terms))
