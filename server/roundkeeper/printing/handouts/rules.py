"""A page for players and a page for GMs. Neither holds a secret."""

from itertools import accumulate

from roundkeeper.common.words import listed, span
from roundkeeper.features.nods import NodKeys
from roundkeeper.features.phases.rounds import SCHEDULE, Schedule
from roundkeeper.features.rulings import Primer
from roundkeeper.i18n import tr, trn
from roundkeeper.kernel.table import Table
from roundkeeper.printing.counting import fit_one_page
from roundkeeper.printing.orders import Handout
from roundkeeper.reports.handouts import HANDOUTS, para, section

MOST_ON_THE_PAGE = 4_500
"""Characters of the primer. A topic past these runs on, or the page's type would be too small."""


def players_rules(table: Table) -> Handout:
    topics = [topic for primer in table.open(Primer) for topic in primer.topics]
    lengths = accumulate(len(topic.text) + 100 for topic in topics)
    nod = tr("Spending waits for a teammate’s nod.") if NodKeys.of(table).nod else ""
    card = tr(
        "Scan it with your phone’s camera to take your seat, and again whenever you lose the page."
        " Keep it to yourself: it opens your secrets."
    )
    sections = (
        section(tr("Your card"), [f"{card} {nod}"]),
        *(
            section(topic.title, [topic.text]).but(runs_on=length > MOST_ON_THE_PAGE)
            for topic, length in zip(topics, lengths, strict=True)
        ),
        *(each for some in HANDOUTS.of(table) for each in some.for_players(table)),
        section(
            tr("If you need someone"),
            [
                para(tr("Call a GM"), tr("For a ruling, or anything else in the game")),
                para(
                    tr("Safety call"),
                    tr("For anything outside it. Only the GMs see it, and you need give no reason"),
                ),
            ],
        ),
    )
    if fit_one_page(sections):
        sections = tuple(each.but(runs_on=False) for each in sections)
    return Handout(
        kind="players", title=tr("How to play"), subtitle=_rounds(table), sections=sections
    )


def gms_rules(table: Table) -> Handout:
    sections = (
        *(each for some in HANDOUTS.of(table) for each in some.for_gms(table)),
        section(
            tr("If something goes wrong"),
            [
                para(
                    tr("A safety call"),
                    tr("Go at once. Stop pauses the game and covers every screen"),
                ),
                para(tr("A mistake"), tr("Undo it from the log")),
                para(tr("A lost card"), tr("The organiser gives a new one, and the old one stops")),
                para(tr("A latecomer"), tr("Give them a spare card, then let them in")),
                para(
                    tr("No server"),
                    tr("Start it again, or go on from the state sheets with pencils"),
                ),
            ],
        ),
    )
    return Handout(
        kind="gms", title=tr("How to run it"), subtitle=_rounds(table), sections=sections
    )


def _rounds(table: Table) -> str:
    steps = table.get(Schedule, SCHEDULE).steps
    if not steps:
        return ""
    # By the last round, since a GM who refits the schedule changes only what is to come.
    last = steps[-1].round
    phases = listed(
        step.name + f" ({span(step.length)})" * step.timed for step in steps if step.round == last
    )
    return trn("{count} round of {phases}", "{count} rounds of {phases}", last, phases=phases)
