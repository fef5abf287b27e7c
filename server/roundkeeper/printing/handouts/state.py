"""The game as it stands, for GMs to go on with pencils."""

from collections.abc import Iterator
from itertools import groupby

from roundkeeper.common.words import capitalised, labelled, span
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
from roundkeeper.i18n import tr
from roundkeeper.kernel.play import PLAY, Play
from roundkeeper.kernel.table import Table
from roundkeeper.printing.orders import Handout
from roundkeeper.reports.handouts import HANDOUTS, Blank, Block, Boxes, Para, grid, para, section


def state_sheets(table: Table, as_of: str) -> Handout:
    """`as_of` is the time of day, in words."""
    handouts = HANDOUTS.of(table)
    sections = (
        section(tr("Rounds"), _schedule(table), wide=True),
        section(tr("Clocks"), _clocks(table), wide=True),
        *(each for some in handouts for each in some.ledger(table)),
        section(tr("Open offers"), _offers(table), wide=True),
        *(each for some in handouts for each in some.reference(table)),
    )
    subtitle = tr("As of {time}", time=as_of)
    return Handout(kind="state", title=_moment(table), subtitle=subtitle, sections=sections)


def _moment(table: Table) -> str:
    status = table.get(Play, PLAY).status
    if status in ("lobby", "ended"):
        return tr("Before the start") if status == "lobby" else tr("The game is over")
    moment = _under_way(table)
    return tr("{moment} (paused)", moment=moment) if status == "paused" else moment


def _under_way(table: Table) -> str:
    phase = present_phase(table)
    if phase is None:
        return tr("After {time} of play", time=span(table.now))
    if phase.phase == FINALE:
        return tr("The last round is over")
    named = labelled(round_in_words(phase), phase.name)
    if not phase.timed:
        return named
    if left := phase.left(table.now):
        return tr("{phase}, {time} left", phase=named, time=span(left))
    return tr("{phase}, time is up", phase=named)


def _schedule(table: Table) -> Iterator[Block]:
    steps, phase = table.get(Schedule, SCHEDULE).steps, present_phase(table)
    names = dict.fromkeys(step.name for step in steps)
    rows: list[list[Para | Boxes | Blank | str]] = []
    for (number, season), round_ in groupby(enumerate(steps), lambda s: (s[1].round, s[1].season)):
        boxes = {
            step.name: Boxes(
                of=1, filled=int(phase is not None and index < phase.step), label=span(step.length)
            )
            for index, step in round_
        }
        if not all(box.filled for box in boxes.values()):
            lead = Para(lead=tr("Round {round}", round=number), text=season)
            rows.append([lead, *(boxes.get(name, "") for name in names), Blank()])
    if rows:
        phases = dict.fromkeys(names, 1.0)
        yield grid({"": 1.5, **phases, tr("Began at (time of day)"): 1.3}, rows)


def _clocks(table: Table) -> Iterator[Block]:
    clocks = sorted(table.open(Clock), key=lambda clock: clock.order)
    for clock in clocks:
        marked = {at for each in HANDOUTS.of(table) for at in each.clock_marks(table, clock.id)}
        name = tr("{clock} (hidden)", clock=clock.name) if clock.hidden else clock.name
        label = tr(
            "{clock}: {filled} of {segments}",
            clock=name,
            filled=clock.filled,
            segments=clock.segments,
        )
        yield Boxes(
            filled=clock.filled, of=clock.segments, marked=tuple(sorted(marked)), label=label
        )
    if clocks:
        yield tr(
            "Shaded segments are filled: cross them out to turn a clock back."
            " At one with a heavy edge, a trigger or a scene is due."
        )


def _offers(table: Table) -> Iterator[Para]:
    for offer in table.open(Offer):
        giver, taker = (table.get(Faction, each).name for each in (offer.faction, offer.to))
        lead = tr("From {giver} to {taker}", giver=giver, taker=taker)
        yield para(lead, capitalised(offer.terms))
