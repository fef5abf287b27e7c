"""A page for players and a page for GMs. Neither holds a secret."""

from itertools import accumulate

from roundkeeper.common.words import counted, listed, span
from roundkeeper.features.nods import NodKeys
from roundkeeper.features.phases.rounds import SCHEDULE, Schedule
from roundkeeper.features.rulings import Primer
from roundkeeper.kernel.table import Table
from roundkeeper.printing.counting import fit_one_page
from roundkeeper.printing.orders import Handout
from roundkeeper.reports.handouts import HANDOUTS, para, section

MOST_ON_THE_PAGE = 4_500
"""Characters of the primer. A topic past these runs on, or the page's type would be too small."""


def players_rules(table: Table) -> Handout:
    topics = [topic for primer in table.open(Primer) for topic in primer.topics]
    lengths = accumulate(len(topic.text) + 100 for topic in topics)
    nod = "Spending waits for a teammate’s nod." if NodKeys.of(table).nod else ""
    sections = (
        section(
            "Your card",
            [
                "Scan it with your phone’s camera to take your seat, and again whenever you lose"
                f" the page. Keep it to yourself: it opens your secrets. {nod}"
            ],
        ),
        *(
            section(topic.title, [topic.text]).but(runs_on=length > MOST_ON_THE_PAGE)
            for topic, length in zip(topics, lengths, strict=True)
        ),
        *(each for some in HANDOUTS.of(table) for each in some.for_players(table)),
        section(
            "If you need someone",
            [
                para("Call a GM", "For a ruling, or anything else in the game"),
                para(
                    "Safety call",
                    "For anything outside it. Only the GMs see it, and you need give no reason",
                ),
            ],
        ),
    )
    if fit_one_page(sections):
        sections = tuple(each.but(runs_on=False) for each in sections)
    return Handout(kind="players", title="How to play", subtitle=_rounds(table), sections=sections)


def gms_rules(table: Table) -> Handout:
    sections = (
        *(each for some in HANDOUTS.of(table) for each in some.for_gms(table)),
        section(
            "If something goes wrong",
            [
                para("A safety call", "Go at once. Stop pauses the game and covers every screen"),
                para("A mistake", "Undo it from the log"),
                para("A lost card", "The organiser gives a new one, and the old one stops"),
                para("A latecomer", "Give them a spare card, then let them in"),
                para("No server", "Start it again, or go on from the state sheets with pencils"),
            ],
        ),
    )
    return Handout(kind="gms", title="How to run it", subtitle=_rounds(table), sections=sections)


def _rounds(table: Table) -> str:
    steps = table.get(Schedule, SCHEDULE).steps
    if not steps:
        return ""
    # By the last round, since a GM who refits the schedule changes only what is to come.
    last = steps[-1].round
    phases = listed(
        step.phase + f" ({span(step.length)})" * step.timed for step in steps if step.round == last
    )
    return f"{counted(last, 'round')} of {phases}"
